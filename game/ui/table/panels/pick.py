"""The choice of the two-handed draw: keep the card on offer, or take the next unseen."""

from functools import partial

from pygame import FRect

from game.rules.actions import Pick
from game.rules.seats import SOUTH
from game.text.cards import the
from game.text.grammar import sentence
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table.layout import Layout, Spot
from game.ui.table.panels.prompts import Prompt

_KEYS = {"k": True, "n": False}


class PickPrompt(Prompt):
    _hinted = False

    def update(self, seconds: float) -> bool:
        if self._hinted or not self.live.state.hint:
            return False
        self._hinted = True
        self.live.focus_on(None)  # back to the default, which is now the hint
        return True

    def _pick(self, keep: bool) -> None:
        self.live.act(Pick(SOUTH, keep))

    def key(self, name: str) -> bool:
        if name in _KEYS:
            self._pick(_KEYS[name])
        return name in _KEYS

    def draw(self, ui: Canvas, layout: Layout) -> None:
        state = self.live.state
        advised = state.hint.action if state.hint else state.suggestion
        for keep, label, place in ((False, "Take the next", "stock"), (True, "Keep it", "offer")):
            pose, pick = layout.pose(Spot(place)), partial(self._pick, keep)
            piece = FRect(0, 0, pose.height * layout.aspect, pose.height)
            piece.center = pose.x, pose.y
            ui.add(Control(place, piece, pick, focusable=False, label=label))
            button = FRect(pose.x - 86, layout.centre[1] + 112, 172, 48)
            widgets.button(ui, button, label, pick, default=advised == Pick(SOUTH, keep))
        x, y = layout.centre
        turn = f"Card {len(self.view.hand) + 1} of {self.view.rules.hand_size}"
        heading = widgets.caption(ui, turn, FRect(x - 90, y - 136, 180, 20), ink.GILT, "centre")
        if self.view.offered:
            ui.tell(sentence(the(self.view.offered)), heading)
        if self.view.discards:
            widgets.caption(ui, "Your discards", FRect(x + 152, y - 136, 220, 20), ink.GILT)
