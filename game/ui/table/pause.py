"""The pause menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Concede
from game.rules.seats import SOUTH
from game.ui.dialogs import Dialog, Notice
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.screens.keys import KeyList
from game.ui.screens.settings import SettingsScene

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


class PauseMenu(Dialog):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene.app)
        self.scene = scene

    def _ask_to_concede(self) -> None:
        counts = (
            "It counts as a loss."
            if self.scene.match.table.results
            else "No hand has been scored, so it does not count."
        )
        choices = {"Keep playing": None, "Concede": partial(self.choose, partial(self.scene.act, Concede(SOUTH)))}
        self.app.push(Notice(self.app, "Concede this game?", counts, choices))

    def _quit(self) -> None:
        self.app.running = False

    def draw(self, ui: Canvas) -> None:
        app, scene = self.app, self.scene
        items: dict[str, Handler] = {
            "Resume": self.close,
            "Score pad": scene.toolbar.score_pad,
            "Rules in force": scene.toolbar.rules,
            "Settings": lambda: app.push(SettingsScene(app, "Look")),
            "Keys": lambda: app.push(KeyList(app)),
        }
        if scene.guide:
            items["Leave the table"] = partial(self.choose, scene.close)
        else:
            if not scene.match.table.ending:
                items["Concede"] = self._ask_to_concede
            items |= {"Save and leave": app.go_home, "Save and quit": self._quit}
        area = self.frame(ui, 380, 98 + 58 * len(items), "Paused")
        for row, (label, action) in enumerate(items.items()):
            rect = FRect(area.x, area.y + row * 58, area.w, 48)
            widgets.button(ui, rect, label, action, style="plain" if row else "gold", default=not row)
