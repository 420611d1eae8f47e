"""The table-talk menu: harmless remarks, and the four offences."""

from functools import partial

from pygame import FRect

from game.rules import Talk
from game.rules.cards import SUIT_NAMES, SUITS
from game.rules.seats import NORTH, SOUTH
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.views.sorting import in_order

MANNERS = {"chat": "Chat", "say": "Tell partner", "gesture": "Gesture", "show": "Show a card", "insult": "Insult"}
_RISKS = {
    "chat": "Harmless: the referee does not mind.",
    "say": "An offence, always noticed. Your opponents hear it too.",
    "gesture": "An offence, noticed one time in two. Only your partner understands it.",
    "show": "An offence, always noticed. Only your partner sees the card.",
    "insult": "An offence, always noticed.",
}
_LINES = {
    "chat": ("Good luck, all.", "Nice one, partner.", "Well played.", "That was close.", "What a hand!", "Oops."),
    "insult": ("You two are hopeless.", "Who taught you to play?", "Open your eyes, ref!"),
}


class TalkMenu(Dialog):
    def __init__(self, shell: Shell, live: LiveTable) -> None:
        super().__init__(shell)
        self.live, self.state, self.manner = live, live.state, "chat"

    def _set_manner(self, manner: str) -> None:
        self.manner, self.focus = manner, f"manner:{manner}"

    def _talk(self, topic: str, about: str) -> None:
        self.close()
        self.live.act(Talk(SOUTH, self.manner, topic, about))
        if self.manner in ("gesture", "show"):
            self.live.caption(f"{self.state.company.names[NORTH]} has seen it")

    def draw(self, ui: Canvas) -> None:
        view = self.state.view
        ui.use_deck(view.rules)
        area = self.frame(ui, 900, 560, "Table talk")
        widgets.segments(ui, FRect(area.x, area.y, area.w, 48), "manner", MANNERS, self.manner, self._set_manner)
        colour = ink.QUIET if self.manner == "chat" else ink.AMBER
        ui.text(_RISKS[self.manner], FRect(area.x, area.y + 58, area.w, 28), 17, colour)
        y = area.y + 102
        for index, line in enumerate(_LINES.get(self.manner, ())):
            cell = widgets.columns(FRect(area.x, y + index // 3 * 62, area.w, 50), 3)[index % 3]
            widgets.button(ui, cell, line, partial(self._talk, "", line))
        if self.manner in ("say", "gesture"):
            for topic, verb in (("lead", "Lead"), ("void", "I’m out of")):
                for suit, cell in zip(SUITS, widgets.columns(FRect(area.x, y, area.w, 46), 4), strict=True):
                    widgets.button(ui, cell, f"{verb} {SUIT_NAMES[suit]}", partial(self._talk, topic, suit))
                y += 58
        hand = in_order(view.hand, view.rules.pack, self.state.settings)
        if self.manner not in _LINES and hand:
            widgets.caption(ui, "Show" if self.manner == "show" else "I have", FRect(area.x, y + 8, 200, 20))
            step = area.w / max(13, len(hand))
            for index, card in enumerate(hand):
                cell = FRect(area.x + index * step, y + 36, step - 3, 96)
                widgets.tile(ui, Control(f"about:{card}", cell, partial(self._talk, "have", card)), radius=8)
                ui.card(card, cell.center, min(88, (cell.w - 5) / ui.art.aspect))
        self.buttons(ui, area, {"Say nothing": None})
