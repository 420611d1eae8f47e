"""The challenges that were made from a game number, to share with friends."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial

from pygame import FRect

from game.club.standings import Attempt, Key
from game.storage.progress.challenges import BOARDS
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.widgets import Handler

_ROWS, _PITCH = 7, 68


class SharedList:
    def __init__(self, choose: Callable[[int], object], ask: Handler) -> None:
        self.choose, self.ask, self.page = choose, ask, 0

    def turn(self, by: int) -> None:
        self.page = max(0, self.page + by)

    def draw(self, ui: Canvas, rect: FRect, attempts: Mapping[Key, Attempt], chosen: Key) -> None:
        rows = [(key, each) for key, each in attempts.items() if isinstance(key, int) and each.begun]
        rows.sort(key=lambda row: (row[1].begun, row[0]), reverse=True)
        self.page = min(self.page, max(0, len(rows) - 1) // _ROWS)
        first = self.page * _ROWS
        widgets.button(ui, FRect(rect.x, rect.y, rect.w, 46), "Enter a number", self.ask, icon="star")
        if not rows:
            words = "Any number makes six hands. Play them, and send the number to a friend. They are listed here."
            ui.text(words, FRect(rect.x + 30, rect.y + 80, rect.w - 60, 100), 17, ink.QUIET, align="centre", wrap=True)
        for place, (number, each) in enumerate(rows[first : first + _ROWS]):
            cell, day = (
                FRect(rect.x, rect.y + 58 + place * _PITCH, rect.w, _PITCH - 8),
                datetime.fromisoformat(each.begun),
            )
            widgets.tile(
                ui, Control(f"shared:{number}", cell, partial(self.choose, number)), number == chosen, 12, False
            )
            line = FRect(cell.x + 16, cell.y + 6, cell.w - 140, 26)
            ui.text(f"Number {number}", line, 17, ink.IVORY, "sans-semibold", shorten=True)
            words = f"{day.day} {day:%b %Y}{', autoplayed' * each.autoplayed}"
            ui.text(words, FRect(line.x, line.bottom, line.w, 22), 14, ink.QUIET)
            words = f"{each.hands} of {BOARDS} hands" if each.percent is None else f"{each.percent:.0f}%"
            ui.text(words, FRect(cell.right - 120, cell.y, 104, cell.h), 17, ink.US, "sans-semibold", "right")
        if len(rows) > _ROWS:
            span = f"{first + 1:,}–{min(first + _ROWS, len(rows)):,} of {len(rows):,}"
            widgets.stepper(ui, FRect(rect.x, rect.bottom - 46, rect.w, 46), "page", span, self.turn, size=16)
