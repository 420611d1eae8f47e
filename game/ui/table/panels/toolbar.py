"""The buttons along the top of the table, and the keys that go with them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.aids import memory_aids_allowed
from game.coach.hint import Page
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens
from game.ui.table.commands import LiveTable
from game.ui.table.dialogs.looking_back import LastTrick, WhyDialog, moves_to_explain
from game.ui.table.dialogs.pause import PauseMenu
from game.ui.table.dialogs.score_pad import ScorePad
from game.ui.table.dialogs.talk import TalkMenu
from game.ui.table.layout import Layout
from game.ui.table.panels.advice import next_page, pages
from game.ui.table.panels.rooms import filling
from game.ui.table.state import TableState

_LAST_TO_SHRINK = {"Redo": 0, "Undo": 1, "Menu": 1, "Hint": 3}


class Tool(NamedTuple):
    label: str
    icon: str
    keys: tuple[str, ...]
    action: Handler
    enabled: bool = True


class Toolbar:
    def __init__(self, shell: Shell, screens: Screens, live: LiveTable) -> None:
        self.shell, self.screens, self.live = shell, screens, live
        self._last: tuple[object, list[Tool]] = None, []

    def _opener(self, dialog: Callable[[Shell, LiveTable], Scene]) -> Handler:
        return lambda: self.shell.push(dialog(self.shell, self.live))

    def _tools(self, state: TableState) -> list[Tool]:
        live, table = self.live, state.view.table
        tools = [Tool("Why?", "question", ("w",), self._opener(WhyDialog), any(moves_to_explain(table)))]
        if state.allowed.hints:
            tools.insert(
                0, Tool("Hint", "hint", ("h",), lambda: live.advise(next_page(live.state)), bool(pages(state)))
            )
        if state.allowed.undo and not table.rules.cards_stick:
            tools.append(Tool("Undo", "undo", ("u", "ctrl+z"), live.undo, state.can_undo))
            # Always there, or it would appear under a pointer that has just clicked Undo.
            tools.append(Tool("Redo", "redo", ("y", "ctrl+y"), live.redo, state.can_redo))
        if memory_aids_allowed(table):
            tools.append(Tool("Last trick", "last-trick", ("l",), self._opener(LastTrick), bool(table.tricks)))
        if table.rules.table_talk:
            tools.append(Tool("Table talk", "talk", ("t",), self._opener(TalkMenu), state.may_interrupt))
        return [*tools, Tool("Menu", "menu", ("escape",), self._opener(partial(PauseMenu, screens=self.screens)))]

    def score_pad(self) -> None:
        self.shell.push(ScorePad(self.shell, self.live))

    def key(self, name: str) -> bool:
        state = self.live.state
        rules = partial(self.screens.rules, state.view.rules, state.rules_name, state.conventions)
        actions: dict[str, Handler] = {
            "c": self.live.call_referee,
            "s": self.score_pad,
            "r": rules,
            "p": self.live.play_out,
        }
        if Page.PLAN in pages(state):
            actions["g"] = partial(self.live.advise, None if state.page is Page.PLAN else Page.PLAN)
        actions |= {key: tool.action for tool in self._tools(state) if tool.enabled for key in tool.keys}
        if name in actions:
            actions[name]()
        return name in actions

    def draw(self, ui: Canvas, layout: Layout, state: TableState) -> None:
        inputs = state.view, state.shown, state.asking, state.pause, state.dealing, state.can_undo, state.can_redo
        if self._last[0] != inputs:  # they are asked for in every frame, and change about once a card
            self._last = inputs, self._tools(state)
        tools = self._last[1]
        ui.part("toolbar", [(tool.label, tool.enabled) for tool in tools], lambda: self._draw(ui, layout, tools))

    def _draw(self, ui: Canvas, layout: Layout, tools: list[Tool]) -> None:
        with filling(ui, layout, "toolbar", layout.toolbar) as row:
            icon, gap = (40, 4) if layout.large else (44, 6)
            widths = [ui.text_width(tool.label, 15, "sans-semibold") + 50 for tool in tools]
            for index in sorted(range(len(tools)), key=lambda index: _LAST_TO_SHRINK.get(tools[index].label, 2)):
                if sum(widths) + gap * len(tools) > row.w:  # the best-known icons give up their words first
                    widths[index] = icon
            x = row.right - sum(widths) - gap * (len(tools) - 1)
            for tool, width in zip(tools, widths, strict=True):
                button = partial(widgets.button, style="pill", size=15, key=tool.label, enabled=tool.enabled)
                button(
                    ui,
                    FRect(x, row.y, width, 36 if layout.large else 38),
                    tool.label * (width > icon),
                    tool.action,
                    icon=tool.icon,
                )
                x += width + gap
