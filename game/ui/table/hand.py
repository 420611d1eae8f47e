"""The player's own cards: their order, and picking one by pointer or keyboard."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Phase
from game.rules.cards import SPADES, SUITS, Card, Pack
from game.rules.seats import SOUTH
from game.rules.table import BIDDING
from game.storage.settings import Settings
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Point
from game.ui.table.layout import Spot

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene

_DRAG_STARTS = 10  # design units of travel
_LIFT_FOCUS, _LIFT_HOVER, _LIFT_RAISED = 12, 26, 42


def in_order(cards: Iterable[Card], pack: Pack, settings: Settings) -> list[Card]:
    """Left to right, as the player likes them. Red and black suits alternate."""
    suits = -1 if settings.sort == "trumps-right" else 1
    ranks = -1 if settings.ranks == "high-first" else 1
    return sorted(cards, key=lambda card: (suits * SUITS.index(pack.suit(card)), ranks * pack.strength(card)))


class Hand:
    def __init__(self, scene: TableScene) -> None:
        self.scene = scene
        self.raised: set[Card] = set()  # chosen for a pass, hinted, or awaiting a second click
        self.hovered: Card | None = None
        self.held: tuple[Card, Point] | None = None
        self.dragging = False

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return in_order(cards, self.scene.company.rules.pack, self.scene.app.settings)

    @property
    def cards(self) -> list[Card]:
        return self.in_order(self.scene.shown.hand)

    def spots(self) -> dict[Card, Spot]:
        cards, spots, focus = self.cards, {}, self.scene.picking and self.scene.focus
        for index, card in enumerate(cards):
            focused = focus == f"card:{card}"
            lift = max(
                _LIFT_RAISED * (card in self.raised), _LIFT_HOVER * (card == self.hovered), _LIFT_FOCUS * focused
            )
            dragged = self.dragging and self.held and self.held[0] == card
            spots[card] = Spot("pointer") if dragged else Spot("hand", SOUTH, index, len(cards), lift)
        return spots

    def at(self, point: Point) -> Card | None:
        layout, aspect = self.scene.stage.layout, self.scene.app.art.aspect
        for card, spot in reversed(self.spots().items()):
            # Its place at rest counts too, or a card would lift itself out from under the pointer.
            if spot.place == "hand" and any(layout.pose(s).holds(point, aspect) for s in (spot, spot._replace(lift=0))):
                return card
        return None

    def press(self, point: Point) -> None:
        card = self.at(point)
        self.held = (card, point) if card else None

    def move(self, point: Point) -> bool:
        if self.held and self.scene.shown.table.phase is Phase.PLAY:
            self.dragging |= math.dist(point, self.held[1]) > _DRAG_STARTS
        before, self.hovered = self.hovered, None if self.dragging else self.at(point)
        return self.dragging or before != self.hovered

    def release(self, point: Point) -> None:
        held, dragged = self.held, self.dragging
        self.let_go()
        if held is None or not self.scene.picking:
            return
        card = held[0]
        if dragged:
            hand_top = self.scene.stage.layout.height - 214
            if point[1] < min(hand_top, held[1][1] - 20) or held[1][1] - point[1] > 110:
                self.scene.pick(card)
            elif math.dist(point, held[1]) < 2.5 * _DRAG_STARTS and not self.scene.company.rules.cards_stick:
                self._click(card)  # an unsteady click
        else:
            self._click(card)

    def _click(self, card: Card) -> None:
        scene = self.scene
        if scene.shown.table.phase is Phase.PLAY and scene.app.settings.confirm_play and self.raised != {card}:
            self.raised, scene.focus = {card}, f"card:{card}"
        else:
            scene.pick(card)

    def let_go(self) -> None:
        self.held, self.dragging, self.hovered = None, False, None

    def dress(self, ui: Canvas) -> None:
        """Lift, dim and light the cards as the moment asks, and let the keyboard reach them."""
        scene, stage = self.scene, self.scene.stage
        proper = scene.shown.proper_cards if scene.picking else ()
        for card, spot in self.spots().items():
            if (piece := stage.pieces.get(card)) is None or piece.leaving:
                continue
            if piece.spot != spot and not scene.director.busy:
                stage.send(card, spot, 0.12)
            piece.dim = bool(proper) and card not in proper
            piece.glow = scene.picking and (ui.focus == f"card:{card}" or card in self.raised)
            if scene.picking:
                pose = stage.layout.pose(spot._replace(place="hand", lift=0))
                strip = FRect(pose.x - pose.height * ui.art.aspect / 2 + 8, pose.y - 40, 22, 60)
                ui.add(
                    Control(
                        f"card:{card}", strip, partial(scene.pick, card), card == scene.suggested_card, clickable=False
                    )
                )

    def draw_marks(self, ui: Canvas) -> None:
        """A pointer over the highlighted card, and a bracket over trumps that do not look like spades."""
        scene, layout = self.scene, self.scene.stage.layout
        spots, pack = self.spots(), scene.company.rules.pack
        for card, spot in spots.items():
            if scene.picking and ui.focus == f"card:{card}" and spot.place == "hand" and card not in self.raised:
                pose = layout.pose(spot)
                x = pose.x if layout.tiles else pose.x - pose.height * ui.art.aspect / 2 + 26 + pose.angle * 1.8
                y = pose.y - pose.height / 2 - (14 if layout.tiles else 8 + pose.angle * 0.85)
                ui.polygon([(x - 9, y - 11), (x + 9, y - 11), (x, y)], ink.GILT)
        trumps = [layout.pose(spot._replace(lift=0)) for card, spot in spots.items() if pack.suit(card) == SPADES]
        if (
            len(trumps) > 1
            and scene.company.rules.trumps != "ace"
            and scene.shown.table.phase in BIDDING
            and not (scene.director.busy or scene.advice.showing)
        ):
            half = trumps[0].height * ui.art.aspect / 2
            left, right = trumps[0].x - half, trumps[-1].x - half + 52
            y = layout.height - (196 if layout.tiles else 228)
            label = widgets.caption(ui, "Trumps", FRect(left, y - 9, right - left, 18), ink.GILT, "centre")
            for start, end in ((left, label.x - 8), (label.right + 8, right)):
                ui.fill(FRect(start, y, max(1, end - start), 1), ink.BRASS)
            for x in (left, right):
                ui.fill(FRect(x, y, 1, 7), ink.BRASS)
