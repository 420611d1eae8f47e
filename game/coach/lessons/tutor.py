"""Takes a player through one exercise. Its place follows from the table, so an undo cannot lose it."""

from game.coach.lessons.script import Ask, Exercise, PlayOn, Say, Step, They
from game.coach.notation import action_for
from game.rules import Action, Phase, Table, View
from game.rules.seats import SOUTH
from game.storage.games.record import Record

_CHARACTERS = ("ruby", "mina", "you", "otis")  # the lessons call them by name


def _moves_made(table: Table) -> int:
    return len(table.counts) + len(table.bids) + len(table.plays) + len(table.rulings)


class Tutor:
    def __init__(self, exercise: Exercise, title: str) -> None:
        self.exercise, self.start = exercise, exercise.start()
        self.record = Record("lesson", "", 1, exercise.rules, title, _CHARACTERS, ("medium", "easy") * 2)
        self._read: set[Say] = set()
        self._steps: list[tuple[int, Step]] = []  # each with the moves made before it
        made = _moves_made(self.start.table)
        for step in exercise.steps:
            for each in map(They, step.moves.split()) if isinstance(step, They) else (step,):
                self._steps.append((made, each))
                made += isinstance(each, They | Ask)

    def step(self, view: View) -> Step | None:
        """None once the steps have run out."""
        made = _moves_made(view.table)
        due = (step for at, step in self._steps if at == made or (isinstance(step, PlayOn) and at < made))
        return next((step for step in due if step not in self._read), None)

    def move_for(self, view: View) -> Action | None:
        """A computer player's prepared move."""
        step = self.step(view)
        return action_for(step.moves, view.seat) if isinstance(step, They) else None

    def note(self, view: View) -> str:
        step = self.step(view)
        if isinstance(step, They):
            return "Watch the others bid." if view.table.phase in (Phase.COUNT, Phase.BID) else "Watch the others play."
        return step.text if step else ""

    def is_waiting(self, view: View) -> bool:
        return isinstance(self.step(view), Say)

    def proceed(self, view: View) -> None:
        if isinstance(step := self.step(view), Say):
            self._read.add(step)

    def _right(self, step: Ask) -> list[Action]:
        return [action_for(move, SOUTH) for move in step.right.split()]

    def answer(self, view: View) -> Action | None:
        return self._right(step)[0] if isinstance(step := self.step(view), Ask) else None

    def objection(self, view: View, action: Action) -> str:
        step = self.step(view)
        if step is None or isinstance(step, PlayOn) or (isinstance(step, Ask) and action in self._right(step)):
            return ""
        if isinstance(step, Ask):
            return step.otherwise or step.text
        return "That can wait for a real game."

    def finished(self, view: View) -> bool:
        return bool(view.table.results) if self.exercise.scored else self.step(view) is None
