"""A month of dailies, with each day's result."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.match.challenge import percent, streaks
from game.storage.progress.challenges import BOARDS, Card
from game.text.grammar import plural
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control

_FIRST_MONTH = date(2000, 1, 1)


def _result(card: Card | None) -> str:
    if card is None or not card.begun:
        return ""
    if (score := percent(card)) is None:
        return f"{sum(board.points is not None for board in card.boards)}/{BOARDS}"
    return f"{score:.0f}%"


class Month:
    def __init__(self, shown: date, choose: Callable[[date], object]) -> None:
        self.first, self.choose = shown.replace(day=1), choose

    def turn(self, by: int) -> None:
        """No further than the month of today, or the one on show if that is later."""
        if (by > 0 and self.first < date.today().replace(day=1)) or (by < 0 and self.first > _FIRST_MONTH):
            self.first = (self.first + timedelta(31 if by > 0 else -1)).replace(day=1)

    def draw(self, ui: Canvas, rect: FRect, cards: Mapping[date, Card], chosen: object) -> None:
        today, first = date.today(), self.first
        widgets.stepper(ui, FRect(rect.x, rect.y, rect.w, 46), "Month", f"{first:%B} {first.year}", self.turn, size=19)
        cells = widgets.columns(FRect(rect.x, rect.y + 86, rect.w, 62), 7, 6)
        with ui.aside():
            for name, cell in zip(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"), cells, strict=True):
                ui.text(name, FRect(cell.x, rect.y + 58, cell.w, 22), 14, ink.QUIET, align="centre")
            for place in range(monthrange(first.year, first.month)[1]):
                day, (week, weekday) = first + timedelta(place), divmod(place + first.weekday(), 7)
                self._day(ui, cells[weekday].move(0, week * 68), day, cards.get(day), day == chosen, today)
        present, longest = streaks(dict(cards), today)
        foot = FRect(rect.x, rect.bottom - 92, rect.w, 92)
        ui.box(foot, ink.PANEL_TOP, to=ink.PANEL, edge=ink.EDGE, radius=14)
        for (label, days), cell in zip(
            {"Streak": present, "Longest": longest}.items(), widgets.columns(foot, 2), strict=True
        ):
            widgets.caption(ui, label, FRect(cell.x + 20, cell.y + 14, cell.w - 30, 18))
            ui.text(
                plural(days, "day"), FRect(cell.x + 20, cell.y + 36, cell.w - 30, 42), 30, ink.IVORY, "serif-semibold"
            )

    def _day(self, ui: Canvas, cell: FRect, day: date, card: Card | None, is_chosen: bool, today: date) -> None:
        result = _result(card)
        is_open = day <= today or is_chosen or bool(result)
        if is_open:
            control = Control(f"day:{day}", cell, partial(self.choose, day), label=f"{day.day} {day:%B}", value=result)
            widgets.tile(ui, control, is_chosen, 10, tick=False)
        number = FRect(cell.x, cell.y + (6 if result else 0), cell.w, 26 if result else cell.h)
        colour = ink.GILT if day == today else ink.IVORY if is_open else ink.FADED
        ui.text(str(day.day), number, 18, colour, "sans-bold" if day == today else "sans-semibold", "centre")
        ui.text(result, FRect(cell.x + 2, cell.y + 33, cell.w - 4, 22), 15, ink.US, "sans-semibold", "centre")
