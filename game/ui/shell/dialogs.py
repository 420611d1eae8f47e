"""Dialogs: a panel over the dimmed screen."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.scene import Scene, Shell

_TALLEST_TEXT = 520

Choices = Mapping[str, Handler | None]  # by label; the first is the main one, and None only closes


class Dialog(Scene):
    overlay = True
    self_dismissing = False  # when the computer plays South, nobody is there to press a key
    unbidden = False  # opens by itself in the course of play

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.age = 0.0

    def update(self, seconds: float) -> bool:
        self.age += seconds
        read = self.age >= 2.5 * self.prefs.pace and not self.shell.speech.busy
        if self.self_dismissing and self.prefs.autoplay and read:
            self.back()
        return False

    def key(self, name: str) -> bool:
        # An Enter meant to hurry the last trick must not also dismiss what follows it.
        return self.unbidden and name in ("return", "space") and self.age < 0.4 * self.prefs.pace

    def frame(self, ui: Canvas, width: float, height: float, title: str) -> FRect:
        """Draw the panel and its title; gives the area beneath, down to the foot of the buttons."""
        rect = ui.centred(width, height)
        widgets.panel(ui, rect, 18, ink.BRONZE)
        widgets.heading(ui, title, FRect(rect.x + 32, rect.y + 22, width - 64, 44), 28)
        return FRect(rect.x + 32, rect.y + 80, width - 64, height - 108)

    def buttons(self, ui: Canvas, area: FRect, choices: Choices, closing: bool = True) -> None:
        """A row along the foot of `area`, the main one at the right."""
        widths = [max(130, ui.text_width(label, 17, "sans-bold") + 44) for label in choices]
        squeeze = min(1, (area.w - 14 * (len(widths) - 1)) / sum(widths))
        right = area.right
        for index, (label, action) in enumerate(choices.items()):
            rect = FRect(right - widths[index] * squeeze, area.bottom - 48, widths[index] * squeeze, 48)
            chosen = partial(self.choose, action) if closing or action is None else action
            widgets.button(ui, rect, label, chosen, style="plain" if index else "gold", default=not index)
            right = rect.x - 14

    def choose(self, action: Handler | None) -> None:
        self.close()
        if action:
            action()


class Notice(Dialog):
    """A message, or a question when there are several choices. Esc chooses nothing."""

    self_dismissing = True

    def __init__(self, shell: Shell, title: str, text: str, choices: Choices | None = None, portrait: str = "") -> None:
        super().__init__(shell)
        self.title, self.text, self.choices, self.portrait = title, text, choices or {"OK": None}, portrait

    def draw(self, ui: Canvas) -> None:
        indent = 108 if self.portrait else 0
        needed = max(ui.text_height(self.text, 576 - indent, 18), 84 if self.portrait else 0)
        height = needed if ui.enlarging else min(needed, _TALLEST_TEXT)
        area = self.frame(ui, 640, height + 186, self.title)
        if self.portrait:
            ui.portrait(self.portrait, (area.x + 42, area.y + 42), 76, ink.BRASS)
        with ui.scrolling("words", room := FRect(area.x + indent, area.y, area.w - indent, height)):
            ui.text(self.text, FRect(room.topleft, (room.w, needed)), 18, ink.IVORY, wrap=True)
        self.buttons(ui, area, self.choices)
