"""Has each finished hand studied in the background: its luck and skill for the game, its mistakes for the notebook."""

from dataclasses import replace

from game.coach.opinion import Coach
from game.coach.puzzles.making import mistakes_in
from game.coach.puzzles.notebook import Notebook
from game.coach.review.skill import hand_skill
from game.match.match import Match
from game.workers.worker import Job, Worker


class SkillKeeper:
    def __init__(self, match: Match, worker: Worker, notebook: Notebook, coach: Coach, wanted: bool) -> None:
        self.match, self.worker, self.notebook, self.coach = match, worker, notebook, coach
        self.wanted = wanted and match.keeper is not None and not match.record.autoplayed
        self.jobs: dict[int, Job] = {}

    def catch_up(self) -> None:
        """Start on any hand that has no figure yet."""
        record = self.match.record
        known = {skill.hand for skill in record.skill} | set(self.jobs)
        for result in self.match.table.results if self.wanted else ():
            if result.number not in known and result.scored:
                number = result.number
                self.jobs[number] = self.worker.submit(hand_skill, record, number, self.coach.effort, then=self._keep)
                if result is self.match.table.results[-1]:
                    self.worker.submit(mistakes_in, record, number, self.coach, then=self._note)

    @property
    def pending(self) -> frozenset[int]:
        return frozenset(hand for hand, job in self.jobs.items() if not job.done)

    def _keep(self, job: Job) -> None:
        if job.result is not None:
            skill = sorted((*self.match.record.skill, job.result), key=lambda each: each.hand)
            self.match.record = replace(self.match.record, skill=tuple(skill))
            self.match.save()

    def _note(self, job: Job) -> None:
        if job.result:
            record, number, _ = job.arguments
            self.notebook.note_hand(f"{record.id}-{number}", job.result)

    def close(self) -> None:
        """A finished game still takes late figures. An unfinished one may be replaced, so it asks again on resuming."""
        if not self.match.table.ending:
            for job in self.jobs.values():
                job.cancel()
