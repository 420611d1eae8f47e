"""Has each finished hand's luck and skill worked out in the background, and kept with the game."""

from dataclasses import replace

from game.coach.review.skill import hand_skill
from game.match.match import Match
from game.workers.worker import Job, Worker


class SkillKeeper:
    def __init__(self, match: Match, worker: Worker, effort: float = 1.0) -> None:
        self.match, self.worker, self.effort = match, worker, effort
        self.jobs: dict[int, Job] = {}

    def catch_up(self) -> None:
        """Start on any hand that has no figure yet."""
        record = self.match.record
        if self.match.store is None or record.autoplayed:
            return
        known = {skill.hand for skill in record.skill} | set(self.jobs)
        for result in self.match.table.results:
            if result.number not in known and result.scored:
                self.jobs[result.number] = self.worker.submit(
                    hand_skill, record, result.number, self.effort, then=self._keep
                )

    @property
    def pending(self) -> frozenset[int]:
        return frozenset(hand for hand, job in self.jobs.items() if not job.done)

    def _keep(self, job: Job) -> None:
        if job.result is not None:
            skill = sorted((*self.match.record.skill, job.result), key=lambda each: each.hand)
            self.match.record = replace(self.match.record, skill=tuple(skill))
            self.match.save()

    def close(self) -> None:
        """A finished game still takes late figures. An unfinished one may be replaced, so it asks again on resuming."""
        if not self.match.table.ending:
            for job in self.jobs.values():
                job.cancel()
