"""The settings screen: the rules on one tab, and the preferences on the others with a live preview."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.declaration import Option
from game.storage.settings import PLAY, PREFERENCES, SOUND, TABS
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.option_rows import ROW, option_row
from game.ui.screens.preview import Preview
from game.ui.screens.rules_tab import RulesTab

if TYPE_CHECKING:
    from game.ui.app import App

RULES = "Rules"


class SettingsScene(Scene):
    def __init__(self, app: App, tab: str = RULES) -> None:
        super().__init__(app)
        self.tab, self.rules_tab, self.preview = tab, RulesTab(app), Preview(app)
        self.focus = f"tab:{tab}"

    def _open(self, tab: str) -> None:
        self.tab, self.focus = tab, f"tab:{tab}"

    def back(self) -> None:
        self.rules_tab.leave(self.close)

    def update(self, seconds: float) -> bool:
        return self.preview.update(seconds)

    def _step(self, option: Option, direction: int) -> None:
        self.app.change(**{option.key: option.step(self._value(option), direction)})
        self.preview.play_a_card()
        if option.group == SOUND:
            self.app.sounds.play("turn")

    def _value(self, option: Option) -> str | int:
        value: str | int = getattr(self.app.settings, option.key)
        return self.app.speed or value if option.key == "speed" else value

    def draw(self, ui: Canvas) -> None:
        self.app.use_deck()
        area = widgets.page(ui, "Settings", self.back, default=True)
        tabs = {tab: tab for tab in (RULES, *TABS)}
        widgets.segments(ui, FRect(area.right - 680, area.y - 69, 680, 48), "tab", tabs, self.tab, self._open)
        if self.tab == RULES:
            self.rules_tab.draw(ui, area)
            return
        row = FRect(area.x, area.y + 8, 720, ROW)
        if self.tab == PLAY:
            ui.box(row, ink.PANEL_TOP, edge=ink.EDGE)
            ui.text("Your name", FRect(row.x + 20, row.y, 300, row.h), 19, ink.IVORY, "sans-semibold")
            field = FRect(row.right - 276, row.centery - 22, 260, 44)
            widgets.text_field(
                ui, field, "name", self.app.settings.name, lambda name: self.app.change(name=name), placeholder="You"
            )
            row = row.move(0, ROW + 8)
        for option in PREFERENCES.values():
            if option.group == self.tab:
                option_row(ui, row, option, self._value(option), partial(self._step, option))
                row = row.move(0, ROW + 8)
        self.preview.draw(ui, FRect(area.x + 744, area.y + 8, area.w - 744, 650))
