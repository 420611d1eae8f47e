"""The Rules page: the rules in force, in plain words."""

from itertools import chain, combinations

from pygame import FRect

from game.rules import Rules
from game.rules.declared import BIDS, DEAL, END, NIL, PLAY, REFEREE, SCORE
from game.rules.rulebook import rulebook
from game.storage.preferences.settings import CONVENTION_KEYS, PARTNERSHIP, PREFERENCES
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.scene import Scene, Shell

_GROUPS = (DEAL, BIDS, NIL, PLAY, SCORE, END, REFEREE, PARTNERSHIP)
_GAP, _HEADING, _APART, _MARGINS = 11, 62, 16, 56


class RulesPage(Scene):
    def __init__(self, shell: Shell, rules: Rules, name: str, conventions: tuple[str, ...]) -> None:
        super().__init__(shell)
        self.name = name
        self.book = dict(rulebook(rules))
        agreed = [PREFERENCES[CONVENTION_KEYS[each]] for each in conventions if rules.partners]
        if agreed:
            self.book[PARTNERSHIP] = [f"{option.label}. {option.help}" for option in agreed]

    def _arranged(self, ui: Canvas, column: FRect) -> tuple[int, list[list[str]]]:
        """The largest text at which three columns hold everything, if any, and the groups in each, evenly."""
        groups = [group for group in _GROUPS if group in self.book]
        cuts = [[groups[:a], groups[a:b], groups[b:]] for a, b in combinations(range(1, len(groups)), 2)]
        for size in (18, 17, 16, 15):
            heights = {group: self._height(ui, group, column.w, size) + _APART for group in groups}
            tallest, columns = min((max(sum(heights[group] for group in each) for each in cut), cut) for cut in cuts)
            if tallest <= column.h + _APART:
                break
        return size, columns

    def _height(self, ui: Canvas, group: str, width: float, size: int) -> float:
        return _HEADING + sum(ui.text_height(line, width - _MARGINS, size) + _GAP for line in self.book[group])

    def _column(self, ui: Canvas, column: FRect, groups: list[str], size: int) -> None:
        y, width = column.y, column.w - _MARGINS
        for group in groups:
            rect = FRect(column.x, y, column.w, self._height(ui, group, column.w, size))
            ui.box(rect, ink.PANEL_TOP, edge=ink.EDGE, radius=14)
            ui.text(group, FRect(rect.x + 20, y + 12, rect.w - 40, 32), 22, ink.GILT, "serif-semibold")
            y += 54
            for line in self.book[group]:
                height = ui.text_height(line, width, size)
                ui.suit("S", (rect.x + 25, y + size / 2), 10, ink.BRASS)
                ui.text(line, FRect(rect.x + 40, y, width, height), size, wrap=True, top=True)
                y += height + _GAP
            y = rect.bottom + _APART

    def draw(self, ui: Canvas) -> None:
        area = widgets.page(ui, f"Rules: {self.name}", self.close, default=True)
        columns = widgets.columns(area, 3, _APART)
        size, groups = self._arranged(ui, columns[0])
        if ui.enlarging:
            self._column(ui, FRect(area.x, area.y, 1240 / ui.text_scale, area.h), list(chain(*groups)), 17)
            return
        with ui.scrolling("rules", area):
            for column, each in zip(columns, groups, strict=True):
                self._column(ui, column, each, size)
