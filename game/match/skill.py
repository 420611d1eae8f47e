"""Has each finished hand graded in the background: for the game's report, and its mistakes for the notebook."""

from game.coach.opinion import Coach
from game.coach.puzzles.making import mistakes_in
from game.coach.puzzles.notebook import Notebook
from game.coach.review.grades import grade_hand_once, with_grades
from game.match.match import Match
from game.workers.worker import Job, Worker


class SkillKeeper:
    def __init__(self, match: Match, worker: Worker, notebook: Notebook, coach: Coach, wanted: bool) -> None:
        self.match, self.worker, self.notebook, self.coach = match, worker, notebook, coach
        self.wanted = wanted and match.keeper is not None and not match.record.autoplayed
        self.jobs: dict[int, Job] = {}

    def catch_up(self) -> None:
        """Start on any hand that has no grades yet."""
        record = self.match.record
        known = {graded.hand for graded in record.graded} | set(self.jobs)
        for result in self.match.table.results if self.wanted else ():
            if (number := result.number) not in known and result.scored:
                self.jobs[number] = self.worker.submit(grade_hand_once, record, number, self.coach, then=self._keep)

    def _keep(self, job: Job) -> None:
        if job.result is not None:
            record = self.match.record = with_grades(self.match.record, job.result)
            self.match.save()
            if job.result.mistakes:
                self.worker.submit(mistakes_in, record, job.result.hand, self.coach, then=self._note)

    def _note(self, job: Job) -> None:
        if job.result:
            record, number, _ = job.arguments
            self.notebook.note_hand(f"{record.id}-{number}", job.result)

    def close(self) -> None:
        """A finished game still takes late grades. An unfinished one may be replaced, so it asks again on resuming."""
        if not self.match.table.ending:
            for job in self.jobs.values():
                job.cancel()
