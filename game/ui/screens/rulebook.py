"""The Rules page: the rules in force, in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Rules
from game.rules.rulebook import rulebook
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_COLUMNS = (("Cards and deal", "Bidding"), ("Play", "Nil", "Scoring"), ("Ending", "Referee"))


class RulesPage(Scene):
    def __init__(self, app: App, rules: Rules, name: str) -> None:
        super().__init__(app)
        self.name = name
        self.book = {group: " ".join(sentences) for group, sentences in rulebook(rules).items()}

    def draw(self, ui: Canvas) -> None:
        area = widgets.page(ui, f"Rules: {self.name}", self.close, default=True)
        for groups, column in zip(_COLUMNS, widgets.columns(area, 3, 16), strict=True):
            texts = {group: self.book[group] for group in groups if group in self.book}
            needs = [ui.text_height(text, column.w - 40, 18) for text in texts.values()]
            squeeze = min(1, (column.h + 16 - 92 * len(texts)) / sum(needs))
            y = column.y
            for (group, text), need in zip(texts.items(), needs, strict=True):
                rect = FRect(column.x, y, column.w, need * squeeze + 76)
                ui.box(rect, ink.PANEL_TOP, edge=ink.EDGE, radius=14)
                ui.text(group, FRect(rect.x + 20, y + 14, rect.w - 40, 32), 22, ink.GILT, "serif-semibold")
                ui.text(text, FRect(rect.x + 20, y + 56, rect.w - 40, need * squeeze), 18, wrap=True, top=True)
                y = rect.bottom + 16
