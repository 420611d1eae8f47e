"""A month of dailies, with each day's result."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.club.standings import Attempt, Key
from game.storage.progress.challenges import BOARDS
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control

_FIRST_MONTH = date(2000, 1, 1)


def _result(attempt: Attempt | None) -> tuple[str, str]:
    """As it is written, and as it is said."""
    if attempt is None or not attempt.begun:
        return "", ""
    if attempt.percent is None:
        return f"{attempt.hands}/{BOARDS}", f"{attempt.hands} of {BOARDS} hands played"
    score = f"{attempt.percent:.0f}%"
    return ("auto", f"{score}, autoplayed") if attempt.autoplayed else (score, score)


class Month:
    def __init__(self, shown: date, choose: Callable[[date], object]) -> None:
        self.first, self.choose = shown.replace(day=1), choose

    def turn(self, by: int) -> None:
        """No further than the month of today, or the one on show if that is later."""
        if (by > 0 and self.first < date.today().replace(day=1)) or (by < 0 and self.first > _FIRST_MONTH):
            self.first = (self.first + timedelta(31 if by > 0 else -1)).replace(day=1)

    def draw(self, ui: Canvas, rect: FRect, attempts: Mapping[Key, Attempt], chosen: Key) -> None:
        today, first = date.today(), self.first
        widgets.stepper(ui, FRect(rect.x, rect.y, rect.w, 46), "Month", f"{first:%B} {first.year}", self.turn, size=19)
        cells = widgets.columns(FRect(rect.x, rect.y + 82, rect.w, 62), 7, 6)
        with ui.aside(), ui.picture(FRect(rect.x, rect.y + 54, rect.w, 436)):
            for name, cell in zip(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"), cells, strict=True):
                ui.text(name, FRect(cell.x, rect.y + 56, cell.w, 22), 14, ink.QUIET, align="centre", spoken="")
            for place in range(monthrange(first.year, first.month)[1]):
                day, (week, weekday) = first + timedelta(place), divmod(place + first.weekday(), 7)
                self._day(ui, cells[weekday].move(0, week * 68), day, attempts.get(day), day == chosen, today)

    def _day(self, ui: Canvas, cell: FRect, day: date, attempt: Attempt | None, is_chosen: bool, today: date) -> None:
        result, said = _result(attempt)
        is_open = day <= today or is_chosen or bool(result)
        if is_open:
            control = Control(f"day:{day}", cell, partial(self.choose, day), label=f"{day.day} {day:%B}", value=said)
            widgets.tile(ui, control, is_chosen, 10, tick=False)
        number = FRect(cell.x, cell.y + (6 if result else 0), cell.w, 26 if result else cell.h)
        colour = ink.GILT if day == today else ink.IVORY if is_open else ink.FADED
        ui.text(str(day.day), number, 18, colour, "sans-bold" if day == today else "sans-semibold", "centre")
        ui.text(result, FRect(cell.x + 2, cell.y + 33, cell.w - 4, 22), 15, ink.US, "sans-semibold", "centre")
