"""One exercise of a lesson, with the tutor at the player's elbow."""

from collections.abc import Callable

from game.coach.lessons.tutor import Tutor
from game.match.mode import NOTHING_EXTRA, Mode
from game.rules import Action, Table, View


class Tutorial(Mode):
    allowed = NOTHING_EXTRA

    def __init__(self, tutor: Tutor, then: Callable[[], object]) -> None:
        super().__init__(tutor.record)
        self.tutor, self.start, self.script, self._then = tutor, tutor.start, tutor.move_for, then
        self._correction: tuple[Table | None, str] = None, ""

    def note(self, view: View) -> str:
        return self._correction[1] if self._correction[0] == view.table else self.tutor.note(view)

    def pause(self, view: View) -> str:
        return "Next" if self.tutor.is_waiting(view) else ""

    def proceed(self, view: View) -> None:
        self.tutor.proceed(view)

    def answer(self, view: View) -> Action | None:
        return self.tutor.answer(view)

    def objection(self, view: View, action: Action) -> str:
        """The correction takes the note's place beside the table, where it covers nothing."""
        words = self.tutor.objection(view, action)
        if not words or self.tutor.answer(view) is None:
            return words
        self._correction = view.table, f"Not that. {words}"
        return "Try again"

    def finished(self, view: View) -> bool:
        return self.tutor.finished(view) or view.table.ending is not None

    def left(self, finished: bool) -> None:
        if finished:
            self._then()
