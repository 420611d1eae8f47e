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
from game.ui.table.panels.rooms import filling

_KEYS = {"k": True, "n": False}


class PickPrompt(Prompt):
    in_one_piece = False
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
        """Each part is magnified by itself, since it must stay beside its pile."""
        state, (_, y) = self.live.state, layout.centre
        advised = state.hint.action if state.hint else state.suggestion
        wide, tall = (250, 68) if layout.large else (172, 48)
        rooms = []
        for keep, label, place in ((False, "Take the next", "stock"), (True, "Keep it", "offer")):
            pose, pick = layout.pose(Spot(place)), partial(self._pick, keep)
            ui.add(Control(place, pose.bounds(layout.aspect), pick, focusable=False, label=label))
            rooms.append(FRect(pose.x - wide / 2, y + 108, wide, tall))
            with filling(ui, layout, place, rooms[-1]) as button:
                widgets.button(ui, button, label, pick, default=advised == Pick(SOUTH, keep))
        rooms.append(FRect(pose.x - wide / 2, y - 116 - 20 * layout.zoom, wide, 20 * layout.zoom))
        with filling(ui, layout, "turn", rooms[-1]) as line:
            turn = f"Card {len(self.view.hand) + 1} of {self.view.rules.hand_size}"
            heading = widgets.caption(ui, turn, line, ink.GILT, "centre")
            if self.view.offered:
                ui.tell(sentence(the(self.view.offered)), heading)
        if self.view.discards:
            room = FRect(layout.pose(Spot("discard", SOUTH)).x - 38, rooms[-1].y, 300, rooms[-1].h)
            with filling(ui, layout, "discards", room) as line:
                widgets.caption(ui, "Your discards", line, ink.GILT)
        self.rect = rooms[0].unionall(rooms[1:])
