"""The Rules page: the rules in force, in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Rules
from game.rules.options import BIDS, DEAL, END, NIL, PLAY, REFEREE, SCORE
from game.rules.rulebook import rulebook
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_COLUMNS = ((DEAL, BIDS, NIL), (PLAY, SCORE), (END, REFEREE))
_GAP = 11


class RulesPage(Scene):
    def __init__(self, app: App, rules: Rules, name: str) -> None:
        super().__init__(app)
        self.name = name
        self.book = rulebook(rules)

    def _column(self, ui: Canvas, column: FRect, groups: list[str]) -> None:
        width = column.w - 56
        for size in (18, 17, 16, 15, 14, 13):  # the largest at which the column holds everything
            heights = {line: ui.text_height(line, width, size) for group in groups for line in self.book[group]}
            if sum(height + _GAP for height in heights.values()) + 78 * len(groups) <= column.h + 16:
                break
        y = column.y
        for group in groups:
            rect = FRect(column.x, y, column.w, 62 + sum(heights[line] + _GAP for line in self.book[group]))
            ui.box(rect, ink.PANEL_TOP, edge=ink.EDGE, radius=14)
            ui.text(group, FRect(rect.x + 20, y + 12, rect.w - 40, 32), 22, ink.GILT, "serif-semibold")
            y += 54
            for line in self.book[group]:
                ui.suit("S", (rect.x + 25, y + size * ui.text_scale / 2), 10, ink.BRASS)
                ui.text(line, FRect(rect.x + 40, y, width, heights[line]), size, wrap=True, top=True)
                y += heights[line] + _GAP
            y = rect.bottom + 16

    def draw(self, ui: Canvas) -> None:
        area = widgets.page(ui, f"Rules: {self.name}", self.close, default=True)
        for groups, column in zip(_COLUMNS, widgets.columns(area, 3, 16), strict=True):
            self._column(ui, column, [group for group in groups if group in self.book])
