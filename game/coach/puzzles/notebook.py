"""What the coach remembers of the player: the puzzles solved, the blunders to come back to, and what mistakes cost."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path

from game.coach.ideas.catalogue import IDEAS
from game.coach.puzzles.making import Mistake
from game.storage.progress.documents import Documents, Format
from game.storage.progress.puzzles import PROGRESS, Cost, Progress, Puzzle, Standing

SHIPPED = Path(__file__).with_name("shipped.json")
_NAME = "puzzles.json"
_MOST_GRADED = 50


@dataclass(frozen=True)
class Book:
    puzzles: tuple[Puzzle, ...]


BOOK = Format("spades-puzzles", 1, Book, "The puzzles", lambda _: None)  # shipped, and checked by the tests


@cache
def shipped() -> tuple[Puzzle, ...]:
    """In the catalogue's order of ideas, the easiest of each first."""
    order = list(IDEAS)
    puzzles = BOOK.parse(SHIPPED.read_text(encoding="utf-8")).puzzles
    return tuple(sorted(puzzles, key=lambda each: (order.index(each.idea), each.grade)))


def _tomorrow() -> str:
    return str(date.today() + timedelta(1))


class Notebook:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def read(self) -> Progress:
        return self._documents.load(PROGRESS, _NAME) or Progress()

    def _write(self, progress: Progress) -> None:
        self._documents.save(PROGRESS, _NAME, progress)

    def note_hand(self, hand: str, mistakes: Iterable[Mistake]) -> None:
        progress = self.read()
        if hand in progress.graded:
            return
        costs, own = dict(progress.costs), list(progress.own)
        for idea, points, puzzle in mistakes:
            before = costs.get(idea, Cost(0, 0))
            costs[idea] = Cost(round(before.points + points, 1), before.times + 1)
            own += [replace(puzzle, due=_tomorrow())] if puzzle else []
        self._write(replace(progress, own=tuple(own), costs=costs, graded=(*progress.graded, hand)[-_MOST_GRADED:]))

    def note_answer(self, puzzle: Puzzle, is_right: bool) -> None:
        """Only the first answer of a try is noted. A blunder that is missed again comes back the next day."""
        progress = self.read()
        if puzzle.due:
            own = [each for each in progress.own if each.id != puzzle.id]
            self._write(replace(progress, own=(*own, *([] if is_right else [replace(puzzle, due=_tomorrow())]))))
        elif puzzle.id in progress.missed:
            if is_right and puzzle.id not in progress.learnt:
                self._write(replace(progress, learnt=(*progress.learnt, puzzle.id)))
        elif not is_right and puzzle.id not in progress.solved:
            self._write(replace(progress, missed=(*progress.missed, puzzle.id)))
        elif puzzle.id not in progress.solved:
            self._write(replace(progress, solved=(*progress.solved, puzzle.id)))

    def note_standing(self, standing: Standing) -> None:
        progress = self.read()
        others = (each for each in progress.drills if each.drill != standing.drill)
        self._write(replace(progress, drills=(*others, standing)))


def due_today(progress: Progress) -> list[Puzzle]:
    """None is ever put off beyond tomorrow, so a later date means that the clock has been set back."""
    return [each for each in progress.own if (datetime.fromisoformat(each.due).date() - date.today()).days != 1]


def costliest_ideas(progress: Progress, most: int = 3) -> list[tuple[str, Cost]]:
    known = [(idea, cost) for idea, cost in progress.costs.items() if idea in IDEAS]
    return sorted(known, key=lambda each: -each[1].points)[:most]
