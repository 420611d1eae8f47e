"""One exercise of a lesson, with the tutor at the player's elbow."""

from collections.abc import Callable

from game.coach.lessons.tutor import Tutor
from game.match.mode import NOTHING_EXTRA, Mode
from game.rules import Action, View


class Tutorial(Mode):
    allowed = NOTHING_EXTRA

    def __init__(self, tutor: Tutor, then: Callable[[], object]) -> None:
        super().__init__(tutor.record)
        self.tutor, self.start, self.script, self._then = tutor, tutor.start, tutor.move_for, then

    def note(self, view: View) -> str:
        return self.tutor.note(view)

    def pause(self, view: View) -> str:
        return "Next" if self.tutor.is_waiting(view) else ""

    def proceed(self, view: View) -> None:
        self.tutor.proceed(view)

    def answer(self, view: View) -> Action | None:
        return self.tutor.answer(view)

    def objection(self, view: View, action: Action) -> str:
        return self.tutor.objection(view, action)

    def finished(self, view: View) -> bool:
        return self.tutor.finished(view) or view.table.ending is not None

    def left(self, finished: bool) -> None:
        if finished:
            self._then()
