"""The pause menu."""

from functools import partial

from pygame import FRect

from game.rules import Concede
from game.rules.seats import SOUTH
from game.text.players import levels_words
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.dialogs import Dialog, Notice
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens
from game.ui.table.commands import LiveTable
from game.ui.table.dialogs.score_pad import ScorePad


class PauseMenu(Dialog):
    def __init__(self, shell: Shell, live: LiveTable, screens: Screens) -> None:
        super().__init__(shell)
        self.live, self.screens = live, screens

    def _ask_to_concede(self) -> None:
        choices = {"Keep playing": None, "Concede": partial(self.choose, partial(self.live.act, Concede(SOUTH)))}
        self.shell.push(Notice(self.shell, "Concede this game?", self.live.outside.cost_of_conceding(), choices))

    def draw(self, ui: Canvas) -> None:
        state, leave = self.live.state, partial(self.choose, self.live.outside.leave)
        items: dict[str, Handler] = {
            "Resume": self.close,
            "Score pad": lambda: self.shell.push(ScorePad(self.shell, self.live)),
            "Rules in force": partial(self.screens.rules, state.view.rules, state.rules_name, state.conventions),
            "Settings": partial(self.screens.settings, "Look"),
            "Keys": self.screens.keys,
        }
        if state.kept and state.allowed.conceding and not state.view.table.ending:
            items["Concede"] = self._ask_to_concede
        items |= (
            {"Save and leave": leave, "Save and quit": self.shell.quit} if state.kept else {"Leave the table": leave}
        )
        levels = [words for side in state.company.sides if (words := levels_words(state.company, state.levels, side))]
        area = self.frame(ui, 380, 98 + 58 * len(items) + 20 * len(levels), "Paused")
        for words in levels:
            ui.text(words, FRect(area.x, area.y - 12, area.w, 20), 15, ink.QUIET, shorten=True)
            area.y += 20
        for row, (label, action) in enumerate(items.items()):
            rect = FRect(area.x, area.y + row * 58, area.w, 48)
            widgets.button(ui, rect, label, action, style="plain" if row else "gold", default=not row)
