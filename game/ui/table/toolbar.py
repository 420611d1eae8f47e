"""The buttons along the top of the table, and the keys that go with them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.coach.aids import memory_aids_allowed
from game.rules import Phase
from game.rules.seats import SOUTH
from game.rules.table import IN_HAND
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.screens.rulebook import RulesPage
from game.ui.table.looking_back import LastTrick, WhyDialog, cards_to_explain
from game.ui.table.pause import PauseMenu
from game.ui.table.referee import ChallengeDialog
from game.ui.table.sheets import ScorePad
from game.ui.table.talk import TalkMenu

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


class Tool(NamedTuple):
    label: str
    icon: str
    keys: tuple[str, ...]
    action: Handler
    enabled: bool = True


class Toolbar:
    def __init__(self, scene: TableScene) -> None:
        self.scene, self.app = scene, scene.app

    def _tools(self) -> list[Tool]:
        scene, app, match = self.scene, self.app, self.scene.match
        table = match.table
        deciding = scene.asking and SOUTH in table.actors and table.phase is not Phase.CUT and not match.may_throw_in
        if deciding and scene.guide and scene.guide.suggestion(match.view):
            deciding = False  # the lesson has its own answer, which Expert might not share
        tools = [
            Tool("Hint", "hint", ("h",), scene.advice.ask, deciding),
            Tool(
                "Why?",
                "question",
                ("w",),
                lambda: app.push(WhyDialog(app, scene.company, match.table)),
                bool(cards_to_explain(table)),
            ),
        ]
        if not table.rules.cards_stick and scene.guide is None:
            tools.append(Tool("Undo", "undo", ("u", "ctrl+z"), lambda: scene.travel(match.undo), match.can_undo))
            if match.can_redo:
                tools.append(Tool("Redo", "redo", ("y", "ctrl+y"), lambda: scene.travel(match.redo)))
        if memory_aids_allowed(table):
            tools.append(
                Tool(
                    "Last trick",
                    "last-trick",
                    ("l",),
                    lambda: app.push(LastTrick(app, scene.company, match.table)),
                    bool(table.tricks),
                )
            )
        if table.rules.table_talk:
            tools.append(Tool("Table talk", "talk", ("t",), lambda: app.push(TalkMenu(scene)), self.may_interrupt))
        return [*tools, Tool("Menu", "menu", ("escape",), lambda: app.push(PauseMenu(scene)))]

    @property
    def may_interrupt(self) -> bool:
        return self.scene.match.table.phase in IN_HAND and not self.scene.dealing and not self.app.autoplay

    def challenge(self) -> None:
        if self.scene.company.rules.reneges and self.may_interrupt:
            self.app.push(ChallengeDialog(self.scene))

    def score_pad(self) -> None:
        self.app.push(ScorePad(self.app, self.scene.company, self.scene.shown.table))

    def rules(self) -> None:
        self.app.push(RulesPage(self.app, self.scene.company.rules, self.scene.match.record.rules_name))

    def key(self, name: str) -> bool:
        actions: dict[str, Handler] = {"c": self.challenge, "s": self.score_pad, "r": self.rules}
        actions |= {key: tool.action for tool in self._tools() if tool.enabled for key in tool.keys}
        if name in actions:
            actions[name]()
        return name in actions

    def draw(self, ui: Canvas) -> None:
        tools = self._tools()
        ui.part("toolbar", [(tool.label, tool.enabled) for tool in tools], lambda: self._draw(ui, tools))

    def _draw(self, ui: Canvas, tools: list[Tool]) -> None:
        layout = self.scene.stage.layout
        widths = [ui.text_width(tool.label, 15, "sans-semibold") + 50 for tool in tools]
        room = layout.right - 24 - layout.centre[0] - 112 - 6 * len(tools)
        for index in sorted(range(len(tools)), key=lambda index: tools[index].label not in ("Undo", "Redo", "Menu")):
            if sum(widths) > room:  # the best-known icons give up their words first
                widths[index] = 44
        x = layout.right - 24 - sum(widths) - 6 * (len(tools) - 1)
        for tool, width in zip(tools, widths, strict=True):
            label = tool.label if width > 44 else ""
            rect = FRect(x, 22, width, 38)
            widgets.button(
                ui,
                rect,
                label,
                tool.action,
                style="pill",
                icon=tool.icon,
                key=tool.label,
                enabled=tool.enabled,
                size=15,
            )
            x += width + 6
