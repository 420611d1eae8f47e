"""A table with every hand face up, drawn in a stage of 880 x 630."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.rules import Phase, Table
from game.rules.cards import SUITS, Card
from game.rules.seats import EAST, NORTH, SEATS, SOUTH, WEST, Seat
from game.rules.state import Hands
from game.storage.preferences.settings import Settings
from game.text.players import Company
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point
from game.ui.views.sides import seat_colour

_PLATES = {NORTH: (440, 48), EAST: (746, 204), SOUTH: (746, 580), WEST: (134, 204)}
_HANDS = {NORTH: (440, 127), EAST: (742, 372), SOUTH: (440, 570), WEST: (138, 372)}
_TRICK = {NORTH: (440, 274), EAST: (540, 344), SOUTH: (440, 414), WEST: (340, 344)}
_TRICK_HEIGHT = 126


@dataclass(frozen=True)
class OpenTable:
    table: Table
    hands: Hands
    company: Company
    settings: Settings
    actor: Seat | None = None
    marked: Card | None = None  # the card that South should have played
    landing: float = 1.0  # how far the last card has come from its hand

    def draw(self, ui: Canvas, origin: Point) -> None:
        with ui.aside():  # a step is told by its caption
            self._draw(ui, origin)

    def _draw(self, ui: Canvas, origin: Point) -> None:
        def at(point: Point) -> Point:
            return origin[0] + point[0], origin[1] + point[1]

        for seat in self.table.rules.seats:
            self._plate(ui, seat, at(_PLATES[seat]))
            self._hand(ui, seat, at(_HANDS[seat]))
        trick = self.table.trick
        if trick is None or trick.winner is None:
            return
        for place, (seat, card) in enumerate(trick.plays):
            share = 1 - (1 - self.landing) ** 3 if place == len(trick.cards) - 1 else 1
            (x0, y0), (x1, y1) = at(_HANDS[seat]), at(_TRICK[seat])
            centre = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
            ui.card(card, centre, _TRICK_HEIGHT, glow=seat == trick.winner and len(trick.cards) > 1)
        if self.table.phase is Phase.GATHER and self.landing >= 1:
            x, y = at(_TRICK[trick.winner])
            widgets.badge(ui, (x, y + _TRICK_HEIGHT / 2 - 4), "Wins", "crown", 13)

    def _suits(self, seat: Seat) -> list[tuple[Card, ...]]:
        pack, chosen = self.table.rules.pack, self.settings
        order = SUITS if chosen.sort == "trumps-left" or seat in (EAST, WEST) else SUITS[::-1]
        way = 1 if chosen.ranks == "high-first" else -1
        return [pack.sort(pack.of_suit(self.hands[seat], suit))[::way] for suit in order]

    def _hand(self, ui: Canvas, seat: Seat, centre: Point) -> None:
        suits, tiles = [suit for suit in self._suits(seat) if suit], ui.art.deck.tiles
        cards = [card for suit in suits for card in suit]
        if seat == NORTH:
            self._row(ui, cards, centre, 86, 600)
        elif seat == SOUTH:
            height = (96 if tiles else 112) * min(1, 13 / self.table.rules.hand_size if tiles else 1)
            self._row(ui, cards, centre, height, 604, reach=188)  # short of the name plate
        else:
            height, pitch = (63, 67) if tiles else (92, 56)
            for row, suit in enumerate(suits):
                self._row(ui, suit, (centre[0], centre[1] + (row - 1.5) * pitch), height, 236)

    def _row(
        self, ui: Canvas, cards: Sequence[Card], centre: Point, height: float, room: float, reach: float = math.inf
    ) -> None:
        """Cards side by side, moved left if they would go more than `reach` to the right of the centre."""
        width = height * ui.art.aspect
        step = min(width + 3 if ui.art.deck.tiles else height * 0.38, (room - width) / max(1, len(cards) - 1))
        span = step * (len(cards) - 1)
        left = centre[0] + min(span / 2, reach - width / 2) - span
        for place, card in enumerate(cards):
            marked = card == self.marked
            ui.card(card, (left + place * step, centre[1] - 14 * marked), height, glow=marked)
        if self.marked in cards:
            x = left + cards.index(self.marked) * step - (width - step) / 2 * (self.marked != cards[-1])
            widgets.badge(ui, (x, centre[1] + height / 2 - 10), "Better", size=13)

    def _standing(self, seat: Seat) -> str:
        table, side = self.table, self.table.rules.side_of(seat)
        closing = table.trick.winner if table.trick and table.phase is Phase.GATHER else None
        taken = [table.taken[each] + (each == closing) for each in SEATS]
        if team := table.team_bid(side):
            return f"Team: {sum(taken[each] for each in table.rules.seats_of(side))} of {team}"
        if bid := table.bid_of(seat):
            return f"{taken[seat]} of {bid}" if not bid.is_nil else f"{str(bid).capitalize()}, took {taken[seat]}"
        if count := table.count_of(seat):
            return f"Counts {count.sure}" + f" + {count.possible}" * bool(count.possible)
        return f"Took {taken[seat]}" if table.bids_itself else "No bid yet"

    def _plate(self, ui: Canvas, seat: Seat, centre: Point) -> None:
        rules, rect = self.table.rules, FRect(0, 0, 204, 54)
        rect.center = centre
        acting = seat == self.actor
        edge = ink.GILT if acting else ink.BRONZE_EDGE
        ui.box(rect, ink.PANEL_TOP, to=ink.PANEL, edge=edge, width=1 + acting, radius=27)
        ui.portrait(self.company.characters[seat], (rect.x + 26, rect.centery), 50, seat_colour(rules, seat))
        dealer = seat == self.table.dealer
        name = FRect(rect.x + 66, rect.y + 5, 124 - 22 * dealer, 23)
        ui.text(self.company.names[seat], name, 17, ink.IVORY, "sans-semibold", shorten=True)
        ui.text(self._standing(seat), FRect(rect.x + 66, rect.y + 28, 124, 20), 14, ink.QUIET)
        if dealer:
            ui.blit(ui.art.dealer_chip(ui.px(28)), (rect.right - 14, rect.y + 8))
