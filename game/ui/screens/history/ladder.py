"""The club ladder with the player's record beside each member, and the player's rating."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.club.characters import CAST
from game.club.ladder import Meetings, Pairing, Rung, ladder, own_place
from game.club.news import nth
from game.club.rating import FIRST_RATING
from game.match.past.past import Past
from game.text.grammar import plural
from game.text.levels import NAMED_LEVELS, level_name
from game.text.players import YOU
from game.text.scores import figure, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.shell.preferences import Preferences
from game.ui.shell.screens import Screens

_WIDTH, _NAMES, _HALF, _HEAD = 910, 206, 352, 44
_COLUMNS = {"Games": (8, 48), "Won": (56, 44), "A hand": (100, 54), "Last": (160, 108)}  # each one's left and width
_MOST_POINTS = 60


def _last(past: Meetings) -> tuple[str, str, str]:
    ours = past.last.scores[past.last.side]
    return "Won" if past.last.won else "Lost", figure(ours), figure(ours - past.last.lead)


def _spoken(past: Meetings | None) -> str:
    if past is None:
        return "No games yet."
    result, ours, theirs = _last(past)
    tally = f"{plural(past.games, 'game')}, {past.won} won, {signed(past.points_a_hand)} points a hand"
    return f"{tally}. You {result.lower()} the last, {ours} to {theirs}."


class LadderTab:
    def __init__(self, screens: Screens, prefs: Preferences, past: Past) -> None:
        self.screens, self.prefs, self.past = screens, prefs, past

    def draw(self, ui: Canvas, area: FRect) -> None:
        book = self.past.book.value
        if book is None:
            ui.text("Reading your history…", area, 17, ink.QUIET, align="centre")
            return
        _draw_rating(ui, FRect(area.x, area.y, area.w - _WIDTH - 24, area.h), book.ratings)
        table, rungs = FRect(area.right - _WIDTH, area.y, _WIDTH, area.h), ladder(book.ratings[-1])
        if ui.enlarging:
            self._draw_list(ui, FRect(area.x, area.bottom + 20, 580, 0), rungs, book.meetings)
            return
        _draw_heads(ui, table)
        pitch = (table.h - _HEAD) / len(rungs)
        for rung in rungs:
            row = FRect(table.x, table.y + _HEAD + (rung.place - 1) * pitch, table.w, pitch - 2)
            with ui.aside():
                self._draw_rung(ui, row, rung)
                for half in (0, 1) if rung.who != YOU else ():
                    cell, pairing = (
                        FRect(row.x + _NAMES + half * _HALF, row.y, _HALF, row.h),
                        Pairing(rung.who, not half),
                    )
                    self._draw_record(ui, cell, rung, pairing, book.meetings.get(pairing))

    def _draw_list(self, ui: Canvas, rect: FRect, rungs: list[Rung], meetings: Mapping[Pairing, Meetings]) -> None:
        """For large text, since a table that is reflowed loses its columns."""
        y = rect.y
        with ui.aside():
            for rung in rungs:
                self._draw_rung(ui, FRect(rect.x, y, rect.w, 38), rung)
                y += 44
                for pairing in (Pairing(rung.who, way) for way in (True, False) if rung.who != YOU):
                    line, past = FRect(rect.x, y, rect.w, 44), meetings.get(pairing)
                    self._draw_button(ui, FRect(line.x, y + 4, 90, 36), rung, pairing, past)
                    ui.text(_spoken(past), FRect(line.x + 102, y, line.w - 102, line.h), 15, wrap=True, spoken="")
                    y += 48

    def _draw_rung(self, ui: Canvas, row: FRect, rung: Rung) -> None:
        is_own = rung.who == YOU
        if is_own:
            ui.box(row, ink.CHOSEN_TOP, to=ink.CHOSEN, edge=ink.GILT, radius=8)
        else:
            ui.box(row, ink.PANEL_TOP if rung.place % 2 else ink.PANEL, radius=8)
        name = self.prefs.settings.name.strip() or "You" if is_own else CAST[rung.who].name
        ui.text(str(rung.place), FRect(row.x + 4, row.y, 26, row.h), 15, ink.GILT, "sans-semibold", "right")
        ui.portrait(rung.who, (row.x + 54, row.centery), 30)
        ui.text(name, FRect(row.x + 78, row.y, 72, row.h), 17, ink.IVORY, "serif-semibold", shorten=True)
        ui.text(str(rung.rating), FRect(row.x + 150, row.y, 46, row.h), 16, ink.GILT, "sans-semibold", "right")

    def _draw_record(self, ui: Canvas, cell: FRect, rung: Rung, pairing: Pairing, past: Meetings | None) -> None:
        if past:
            last = ("{} {} to {}" if min(past.last.scores) < 0 else "{} {}–{}").format(*_last(past))
            figures = f"{past.games:,}", f"{past.won:,}", signed(past.points_a_hand), last
            for words, (left, width) in zip(figures, _COLUMNS.values(), strict=True):
                colour = ink.IVORY if words != last else ink.US if past.last.won else ink.THEM
                ui.text(words, FRect(cell.x + left, cell.y, width, cell.h), 14, colour, align="centre", spoken="")
        self._draw_button(ui, FRect(cell.right - 80, cell.y + 3, 74, cell.h - 6), rung, pairing, past)

    def _draw_button(self, ui: Canvas, button: FRect, rung: Rung, pairing: Pairing, past: Meetings | None) -> None:
        way = "with" if pairing.as_partner else "against"
        label = f"Play {way} {CAST[rung.who].name}"
        about = f"{nth(rung.place)}, rated {rung.rating}. {_spoken(past)}"
        play = partial(self.screens.play_member, *pairing)
        widgets.tile(ui, Control(f"{way}:{rung.who}", button, play, label=label, about=about), radius=button.h / 2)
        words = "Partner" if pairing.as_partner else "Oppose"
        ui.text(words, button.inflate(-12, -2), 14, ink.IVORY, "sans-semibold", "centre", spoken="")


def _draw_heads(ui: Canvas, table: FRect) -> None:
    with ui.aside():
        widgets.caption(ui, "The club ladder", FRect(table.x + 12, table.y, 180, 18))
        for half, title in enumerate(("As your partner", "As your opponent")):
            x = table.x + _NAMES + half * _HALF
            widgets.caption(ui, title, FRect(x + 12, table.y, 240, 18))
            for words, (left, width) in _COLUMNS.items():
                ui.text(words, FRect(x + left, table.y + 21, width, 20), 13, ink.QUIET, align="centre", spoken="")


def _draw_rating(ui: Canvas, rect: FRect, run: list[float]) -> None:
    widgets.caption(ui, "Your rating", FRect(rect.x, rect.y, rect.w, 18))
    ui.text(f"{run[-1]:.0f}", FRect(rect.x, rect.y + 22, rect.w, 80), 68, ink.GILT, "serif-semibold")
    widgets.heading(ui, f"{nth(own_place(run[-1]))} on the ladder", FRect(rect.x, rect.y + 102, rect.w, 32), 22)
    words = f"Everyone starts at {FIRST_RATING}. A game moves it as far as you played that game without help."
    if len(run) > 1:
        words = f"After {len(run) - 1:,} rated game{'s' * (len(run) > 2)}. "
        words += f"The last moved it {signed(round(run[-1]) - round(run[-2]))}; your best is {max(run):.0f}."
    ui.text(words, FRect(rect.x, rect.y + 140, rect.w, 92), 16, ink.QUIET, wrap=True, top=True)
    chart = FRect(rect.x, rect.y + 240, rect.w, rect.h - 242)
    widgets.panel(ui, chart, 14, ink.EDGE)
    with ui.aside(), ui.picture(chart.inflate(-16, -16)):
        _draw_chart(ui, chart.inflate(-32, -28), run)


def _draw_chart(ui: Canvas, rect: FRect, run: list[float]) -> None:
    shown = run[:: -(1 + len(run) // _MOST_POINTS)][::-1]
    values = (*shown, *NAMED_LEVELS.values())
    low, high = min(values) - 30, max(values) + 70
    plot = FRect(rect.x, rect.y + 26, rect.w - 6, rect.h - 26)

    def height(value: float) -> float:
        return plot.bottom - plot.h * (value - low) / (high - low)

    widgets.caption(ui, "Game by game", FRect(rect.x, rect.y, rect.w, 20))
    for level, value in NAMED_LEVELS.items():
        ui.fill(FRect(plot.x, height(value), plot.w, 1), ink.EDGE)
        ui.text(f"{level_name(level)} {value}", FRect(plot.x, height(value) - 19, 108, 18), 13, ink.QUIET)
    points = [(plot.x + plot.w * place / max(1, len(shown) - 1), height(value)) for place, value in enumerate(shown)]
    ui.lines(points, ink.GILT, 2.5)
    ui.disc(points[-1], 6, ink.GILT)
