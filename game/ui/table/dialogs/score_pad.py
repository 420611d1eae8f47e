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
        self._listed = False

    def scroll(self, notches: int) -> None:
        self.first = max(0, min(len(self.results) - _PAD_ROWS, self.first + notches))

    def key(self, name: str) -> bool:
        steps = {"up": -1, "down": 1, "page up": -_PAD_ROWS, "page down": _PAD_ROWS}
        self.scroll(steps.get(name, 0))
        return name in steps and not self._listed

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

    def _draw_list(self, ui: Canvas) -> None:
        """For large text, where the columns would not fit: the last hand first, and a line for each side."""
        company, each_hand = self.company, 34 + 26 * len(self.company.sides)
        area = self.frame(ui, 600, 170 + each_hand * len(self.results), "Score pad")
        for row, result in enumerate(reversed(self.results)):
            rect = FRect(area.x, area.y + row * each_hand, area.w, 26)
            with ui.saying(result_speech(company, result), rect):
                widgets.caption(ui, f"Hand {result.number}", rect)
                for line, side in enumerate(company.sides, 1):
                    score, bids, at = result.sides[side], bids_words(company, result, side), rect.move(0, 26 * line)
                    took = f"Bid {bids or 'nothing'}, took {score.tricks}" if result.how == "played" else "Not played"
                    name, colour = company.side_name(side), side_colour(company.rules, side)
                    ui.text(name, FRect(at.x, at.y, 110, 26), 17, colour, "sans-semibold", shorten=True)
                    ui.text(took, FRect(at.x + 120, at.y, 250, 26), 17, shorten=True)
                    ui.text(signed(score.points), FRect(at.right - 150, at.y, 70, 26), 17, align="right")
                    ui.text(
                        figure(score.total), FRect(at.right - 70, at.y, 70, 26), 17, ink.IVORY, "sans-bold", "right"
                    )
        self.buttons(ui, area, {"Close": None})

    def draw(self, ui: Canvas) -> None:
        self._listed = ui.enlarging and bool(self.results)
        if self._listed:
            self._draw_list(ui)
            return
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
                widgets.button(
                    ui,
                    rect,
                    "",
                    partial(self.scroll, step),
                    icon=icon,
                    spoken=f"{'Later' if index else 'Earlier'} hands",
                )
        self.buttons(ui, area, {"Close": None})
