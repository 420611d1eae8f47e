"""Earlier tournaments: how the player did, who won, and the way to each bracket."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game.club.characters import seat_names
from game.match.past.outings import Outing
from game.match.past.past import Past
from game.text.grammar import capital, ordinal
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens

_ROWS, _PITCH = 8, 83


class PastTournaments(Scene):
    def __init__(self, shell: Shell, screens: Screens, past: Past, latest: int) -> None:
        super().__init__(shell)
        self.screens, self.past, self.latest, self.page = screens, past, latest, 0
        self._stale, self._shown = True, past.state

    def interrupted(self) -> None:
        self._stale = True  # the other tables finish while a bracket is open

    def update(self, seconds: float) -> bool:
        if self._stale:
            self._stale = False
            self.past.outings.start()
        before, self._shown = self._shown, self.past.state
        return before != self._shown

    def scroll(self, notches: int) -> None:
        self.page = max(0, self.page + notches)

    def draw(self, ui: Canvas) -> None:
        task = self.past.outings
        rows = [row for row in reversed((task.value or {}).items()) if row[0] < self.latest]
        self.page = min(self.page, max(0, len(rows) - 1) // _ROWS)
        area, first = widgets.page(ui, "Past tournaments", self.close, default=not rows), self.page * _ROWS
        if task.value is None:
            widgets.progress(ui, FRect(area.x, area.y, area.w, 4), round(task.progress, 2))
        elif not rows:
            ui.text("No earlier tournament can be found.", area, 17, ink.QUIET, align="centre")
        if len(rows) > _ROWS:
            span = f"{first + 1:,}–{min(first + _ROWS, len(rows)):,} of {len(rows):,}"
            widgets.stepper(ui, FRect(area.right - 280, area.y - 67, 280, 44), "page", span, self.scroll, size=15)
        for place, (serial, outing) in enumerate(rows[first : first + _ROWS]):
            cell = FRect(area.centerx - 440, area.y + 8 + place * _PITCH, 880, _PITCH - 9)
            control = Control(f"tournament:{serial}", cell, partial(self.screens.past_tournament, serial), not place)
            widgets.tile(ui, control)
            _draw_outing(ui, cell, outing)


def _draw_outing(ui: Canvas, cell: FRect, outing: Outing) -> None:
    begun, line = datetime.fromisoformat(outing.started), FRect(cell.x + 76, cell.y + 10, 440, 30)
    ui.portrait(outing.partner, (cell.x + 38, cell.centery), 48)
    ui.text(f"{begun.day} {begun:%B %Y} · {outing.rules_name}", line, 19, ink.IVORY, "serif-semibold", shorten=True)
    terms = f"With {seat_names((outing.partner,))[0]}. {outing.teams} teams, {'double' if outing.double else 'single'}"
    words = f"{terms} elimination{', autoplayed' * outing.autoplayed}."
    ui.text(words, FRect(line.x, line.bottom, line.w, 24), 15, ink.QUIET)
    result = (
        "Given up" if outing.place is None else "Champions" if outing.place == 1 else capital(ordinal(outing.place))
    )
    right = FRect(cell.right - 340, line.y, 320, 30)
    ui.text(result, right, 19, ink.GILT if outing.place == 1 else ink.IVORY, "sans-bold", "right")
    words = f"Won by {outing.champions}" if outing.champions else "Open it, and the others play it out"
    ui.text(words, FRect(right.x, right.bottom, right.w, 24), 15, ink.QUIET, align="right")
