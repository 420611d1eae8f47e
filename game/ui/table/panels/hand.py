"""The player's own cards: lifting them, and picking one by pointer or keyboard."""

import math
from functools import partial

from pygame import FRect

from game.rules import Play
from game.rules.bidding import cards_to_pass
from game.rules.cards import SPADES, Card, card_name
from game.rules.seats import SOUTH
from game.rules.table import BIDDING
from game.rules.tricks import may_renege
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Point
from game.ui.table.commands import LiveTable
from game.ui.table.layout import Spot
from game.ui.table.panels.advice import MARKS
from game.ui.table.pieces import hand_spots
from game.ui.table.stage import Stage
from game.ui.table.state import Question, TableState
from game.ui.views.sides import VERDICT_COLOURS

_DRAG_STARTS = 10  # design units of travel
_LIFT_HOVER, _LIFT_RAISED = 26, 42
_BLIND_KEYS = ("return", "space", "left", "right", "up", "down", "tab")  # those that go by the highlight


def _standing(state: TableState, card: Card, dim: bool) -> str:
    """What a glance at the card would show."""
    if dim:
        return "a renege" if may_renege(state.shown.table) else "not playable"
    if state.hint and (rating := state.hint.ratings.get(Play(SOUTH, card))):
        return rating.verdict
    return "trump" if card[0] != SPADES and state.shown.rules.pack.suit(card) == SPADES else ""


class Hand:
    def __init__(self, live: LiveTable, stage: Stage) -> None:
        self.live, self.stage = live, stage
        self.hovered: Card | None = None
        self.held: tuple[Card, Point] | None = None
        self.dragging = False
        self.by_pointer = False  # the mouse is in use, so the keyboard's highlight is hidden

    def wakes(self, key: str) -> bool:
        """Any key shows the highlight again. True if that must be all that this one does."""
        was_hidden, self.by_pointer = self.by_pointer, False
        return was_hidden and key in _BLIND_KEYS

    def key(self, name: str) -> bool:
        """Home and End go to the ends of the hand."""
        cards = list(hand_spots(self.live.state.shown, self.live.state.settings))
        if name in ("home", "end") and cards:
            self.live.focus_on(f"card:{cards[0 if name == 'home' else -1]}")
        return name in ("home", "end")

    def _choose(self, card: Card) -> None:
        """By keyboard. In a pass the highlight then moves on, so that Enter alone gets through."""
        self.live.pick(card)
        state = self.live.state
        if state.question is Question.PASS and card in state.raised:
            cards = list(hand_spots(state.shown, state.settings))
            after = cards[cards.index(card) :] + cards
            wanted = len(state.raised) < cards_to_pass(state.view.table)
            self.live.focus_on(next((f"card:{each}" for each in after if wanted and each not in state.raised), None))

    def spots(self, state: TableState) -> dict[Card, Spot]:
        spots = hand_spots(state.shown, state.settings)
        for card, spot in spots.items() if state.asking else ():
            lift = max(_LIFT_RAISED * (card in state.raised), _LIFT_HOVER * (card == self.hovered))
            dragged = self.dragging and self.held and self.held[0] == card
            spots[card] = Spot("pointer") if dragged else spot._replace(lift=lift)
        return spots

    def _at(self, state: TableState, point: Point) -> Card | None:
        layout = self.stage.layout
        for card, spot in reversed(self.spots(state).items()):
            # Its place at rest counts too, or a card would lift itself out from under the pointer.
            poses = layout.pose(spot), layout.pose(spot._replace(lift=0))
            if spot.place == "hand" and any(pose.holds(point, layout.aspect) for pose in poses):
                return card
        return None

    def press(self, point: Point) -> None:
        card = self._at(self.live.state, point)
        self.held = (card, point) if card else None

    def move(self, point: Point) -> bool:
        if not (state := self.live.state).picking:
            return False
        if self.held and state.question is Question.CARD:
            self.dragging |= math.dist(point, self.held[1]) > _DRAG_STARTS
        before, self.hovered = self.hovered, None if self.dragging else self._at(state, point)
        return self.dragging or before != self.hovered

    def release(self, point: Point) -> None:
        state, held, dragged = self.live.state, self.held, self.dragging
        self.let_go()
        if held is None or not state.picking:
            return
        card, start = held
        unsteady_click = math.dist(point, start) < 2.5 * _DRAG_STARTS and not state.view.rules.cards_stick
        hand_top = self.stage.layout.height - 214
        if dragged and (point[1] < min(hand_top, start[1] - 20) or start[1] - point[1] > 110):
            self.live.pick(card)
        elif not dragged or unsteady_click:
            first_of_two = state.question is Question.CARD and state.settings.confirm_play and state.raised != {card}
            (self.live.raise_card if first_of_two else self.live.pick)(card)

    def let_go(self) -> None:
        self.held, self.dragging, self.hovered = None, False, None

    def dress(self, ui: Canvas, state: TableState, spots: dict[Card, Spot]) -> None:
        """Lift, dim and light the cards as the moment asks, and let the keyboard reach them."""
        stage, proper = self.stage, state.shown.proper_cards if state.picking else ()
        choosing = state.question is Question.PASS and len(state.raised) != cards_to_pass(state.view.table)
        too_many = choosing and len(state.raised) > cards_to_pass(state.view.table)
        to_pass = next((card for card in spots if choosing and (card in state.raised) == too_many), None)
        for card, spot in spots.items():
            if (piece := stage.pieces.get(card)) is None or piece.leaving:
                continue
            if piece.spot != spot and not state.busy:
                stage.send(card, spot, 0.12)
            piece.dim = bool(proper) and card not in proper
            piece.glow = state.picking and card in state.raised
            if state.picking:
                pose = stage.layout.pose(spot._replace(place="hand", lift=0))
                strip = FRect(pose.x - pose.height * ui.art.aspect / 2 + 8, pose.y - 40, 22, 60)
                suggested = state.suggestion == Play(SOUTH, card) or card == to_pass
                ui.add(
                    Control(
                        f"card:{card}", strip, partial(self._choose, card), suggested, clickable=False,
                        role="card", label=card_name(card), chosen=card in state.raised,
                        value=_standing(state, card, piece.dim),
                    )
                )  # fmt: skip

    def draw_marks(self, ui: Canvas, state: TableState, spots: dict[Card, Spot], bracket: bool) -> None:
        """The keyboard's pointer, a hint's ratings, and a bracket over trumps that do not look like spades."""
        layout, pack = self.stage.layout, state.view.rules.pack
        for card, spot in spots.items() if state.picking else ():
            pose = layout.pose(spot)
            x = pose.x if layout.tiles else pose.x - pose.height * ui.art.aspect / 2 + 26 + pose.angle * 1.8
            y = pose.y - pose.height / 2 - (14 if layout.tiles else 8 + pose.angle * 0.85)
            if state.hint and spot.place == "hand" and (rating := state.hint.ratings.get(Play(SOUTH, card))):
                # Under the index, which no other card and no bubble covers.
                mark = (x, y + 8) if layout.tiles else (x - pose.angle * 2.3, y + pose.height * 0.62)
                ui.disc(mark, 15, VERDICT_COLOURS[rating.verdict], ink.INK)
                ui.icon(MARKS[rating.verdict], mark, 19, ink.INK)
                y -= 8 * layout.tiles
            if ui.focus == f"card:{card}" and spot.place == "hand" and not self.by_pointer:
                ui.polygon([(x - 10, y - 13), (x + 10, y - 13), (x, y)], ink.IVORY)
        if not bracket or state.busy or state.company.rules.trumps == "ace" or state.shown.table.phase not in BIDDING:
            return
        trumps = [layout.pose(spot._replace(lift=0)) for card, spot in spots.items() if pack.suit(card) == SPADES]
        if len(trumps) > 1:
            half = trumps[0].height * ui.art.aspect / 2
            left, right = trumps[0].x - half, trumps[-1].x - half + min(52, trumps[1].x - trumps[0].x)
            y = layout.height - (196 if layout.tiles else 228)
            label = widgets.caption(ui, "Trumps", FRect(left, y - 9, right - left, 18), ink.GILT, "centre")
            for start, end in ((left, label.x - 8), (label.right + 8, right)):
                ui.fill(FRect(start, y, max(1, end - start), 1), ink.BRASS)
            for x in (left, right):
                ui.fill(FRect(x, y, 1, 7), ink.BRASS)
