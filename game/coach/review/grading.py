"""A game under review, with its hands graded one at a time by the background worker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.coach.opinion import Coach
from game.coach.review.grades import grade_hand_once
from game.coach.review.hands import split
from game.coach.review.report import kept_grades, report, to_grade
from game.storage.games.record import Record
from game.text.players import YOU
from game.workers.worker import Job, Worker


class Grading:
    """Hands that were graded during the game cost nothing. `keep` is given the record whenever there is more in it."""

    def __init__(self, record: Record, coach: Coach, worker: Worker, keep: Callable[[Record], object]) -> None:
        self.game, self.coach, self.worker, self._keep = split(record), coach, worker, keep
        self._grades = kept_grades(self.game)
        self._wanted = to_grade(self.game) if YOU in record.characters else []
        self.waiting = [number for number in self._wanted if number not in self._grades]
        self.failed: list[int] = []
        self.report = report(self.game, self._grades)
        self._job: Job | None = None

    @property
    def progress(self) -> float:
        return 1 - len(self.waiting) / max(1, len(self._wanted))

    def work(self, first: int = 0) -> None:
        if self.waiting and not self._job:
            number = first if first in self.waiting else self.waiting[0]
            then = partial(self._graded, number)
            self._job = self.worker.submit(grade_hand_once, self.game.record, number, self.coach, then=then)

    def _graded(self, number: int, job: Job) -> None:
        self._job = None
        self.waiting.remove(number)
        if job.result is None:
            self.failed.append(number)
            return
        self._grades[number] = job.result
        self.report = report(self.game, self._grades)
        self._keep(replace(self.game.record, graded=tuple(self._grades[each] for each in sorted(self._grades))))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
