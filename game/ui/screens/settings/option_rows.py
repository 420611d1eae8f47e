"""One preference's row on the settings screen, made from its declaration."""

from collections.abc import Callable

from pygame import FRect

from game.rules.declaration import Option, Value
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas

ROW = 86


def option_row(ui: Canvas, rect: FRect, option: Option, value: Value, step: Callable[[int], object]) -> bool:
    """Gives whether it has the focus or the pointer."""
    ui.box(rect, ink.PANEL_TOP, edge=ink.EDGE)
    words = FRect(rect.x + 20, rect.centery - 33, rect.w - 310, 26)
    with ui.saying("", rect):  # the control says it all
        ui.text(option.label, words, 19, ink.IVORY, "sans-semibold")
        ui.text(
            option.help,
            FRect(words.x, words.bottom - 1, words.w, rect.bottom - words.bottom - 3),
            15,
            ink.QUIET,
            wrap=True,
        )
    control = FRect(rect.right - 276, rect.centery - 21, 260, 42)
    shown, number = option.show(value), option.span is not None
    return widgets.stepper(ui, control, option.key, shown, step, number=number, label=option.label, about=option.help)
