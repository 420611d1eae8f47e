"""The score pad for the whole game."""

from functools import partial

from pygame import FRect

from game.rules.results import HandResult
from game.text.scores import bids_words, figure, signed
from game.text.spoken import result_speech
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.views.sides import side_colour

_PAD_ROWS = 10


class ScorePad(Dialog):
    def __init__(self, shell: Shell, live: LiveTable) -> None:
        super().__init__(shell)
        self.company, self.results = live.state.company, live.state.shown.table.results
        self.first = max(0, len(self.results) - _PAD_ROWS)

    def scroll(self, notches: int) -> None:
        self.first = max(0, min(len(self.results) - _PAD_ROWS, self.first + notches))

    def key(self, name: str) -> bool:
        steps = {"up": -1, "down": 1, "page up": -_PAD_ROWS, "page down": _PAD_ROWS}
        self.scroll(steps.get(name, 0))
        return name in steps

    def _draw_columns(self, ui: Canvas, area: FRect, shown: tuple[HandResult, ...]) -> None:
        company = self.company
        cells = widgets.columns(FRect(area.x + 64, area.y, area.w - 64, 24), len(company.sides), 22)
        widgets.caption(ui, "Hand", FRect(area.x + 8, area.y + 30, 56, 20))
        for row in range(0, len(shown), 2):
            ui.box(FRect(area.x, area.y + 56 + row * 36, area.w, 36), ink.TILE_HOVER, radius=6)
        for row, result in enumerate(shown):
            ui.text(str(result.number), FRect(area.x + 8, area.y + 56 + row * 36, 44, 36), 17, ink.QUIET)
        for side, cell in zip(company.sides, cells, strict=True):
            ui.text(company.side_name(side), cell, 20, side_colour(company.rules, side), "serif-semibold", shorten=True)
            ui.fill(FRect(cell.x - 14, area.y, 1, 56 + 36 * len(shown)), ink.EDGE)
            parts = [
                FRect(cell.x + start * cell.w, 0, width * cell.w, 20)
                for start, width in ((0, 0.3), (0.3, 0.19), (0.49, 0.27), (0.76, 0.21))
            ]
            for index, (part, title) in enumerate(zip(parts, ("Bid", "Took", "Points", "Total"), strict=True)):
                align = "right" if index else "left"
                widgets.caption(ui, title, part.move(0, area.y + 30), align=align)
                for row, result in enumerate(shown):
                    score = result.sides[side]
                    took = str(score.tricks) if result.how == "played" else "–"
                    value = (bids_words(company, result, side) or "–", took, signed(score.points), figure(score.total))[
                        index
                    ]
                    font = "sans-bold" if index == 3 else "sans"
                    ui.text(value, part.move(0, area.y + 64 + row * 36), 17, ink.IVORY, font, align, shorten=not index)

    def draw(self, ui: Canvas) -> None:
        company, shown = self.company, self.results[self.first : self.first + _PAD_ROWS]
        area = self.frame(ui, 480 + 170 * len(company.sides), 250 + 36 * max(3, len(shown)), "Score pad")
        with ui.aside():  # it is drawn by columns, and read by rows
            self._draw_columns(ui, area, shown)
        for row, result in reversed(list(enumerate(shown))):
            ui.tell(result_speech(company, result), FRect(area.x, area.y + 56 + row * 36, area.w, 36))
        if not shown:
            ui.text(
                "No hand has been scored yet.", FRect(area.x, area.y + 80, area.w, 40), 17, ink.QUIET, align="centre"
            )
        if len(self.results) > _PAD_ROWS:
            for index, (icon, step) in enumerate((("up", -_PAD_ROWS), ("down", _PAD_ROWS))):
                rect = FRect(area.x + index * 60, area.bottom - 48, 48, 48)
                widgets.button(ui, rect, "", partial(self.scroll, step), icon=icon)
        self.buttons(ui, area, {"Close": None})
