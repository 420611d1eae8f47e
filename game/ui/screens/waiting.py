"""Progress, for the rare moment when something cannot begin until the history has been read."""

from pygame import FRect

from game.match.past.past import Past
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell

_UNNOTICED = 0.05  # seconds


def once_read(shell: Shell, past: Past, then: Handler) -> None:
    if past.book.value is None:
        if not past.book.busy:
            past.book.start()
        past.book.wait(_UNNOTICED)
    if past.book.value is None:
        shell.push(Waiting(shell, past, then))
    else:
        then()


class Waiting(Dialog):
    def __init__(self, shell: Shell, past: Past, then: Handler) -> None:
        super().__init__(shell)
        self.past, self.then, self._shown = past, then, past.state

    def update(self, seconds: float) -> bool:
        if not self.past.book.busy:
            self.choose(self.then)
        before, self._shown = self._shown, self.past.state
        return before != self._shown

    def draw(self, ui: Canvas) -> None:
        area = self.frame(ui, 560, 240, "One moment")
        ui.text("Reading your history.", FRect(area.x, area.y, area.w, 28), 18, ink.QUIET)
        widgets.progress(ui, FRect(area.x, area.y + 44, area.w, 8), round(self.past.book.progress, 2))
        self.buttons(ui, area, {"Cancel": None})
