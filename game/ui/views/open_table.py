"""A table with every hand face up, drawn in a stage of 880 x 630."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.coach.opinion import Rating
from game.rules import Action, Phase, PlaceBid, Play, Table, View
from game.rules.cards import SUITS, Card
from game.rules.seats import EAST, NORTH, SEATS, SOUTH, WEST, Seat
from game.rules.state import Hands
from game.storage.preferences.settings import Settings
from game.text import spoken
from game.text.actions import choice_words
from game.text.grammar import capital
from game.text.players import Company, whose
from game.text.scores import points, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point
from game.ui.views.sides import VERDICT_COLOURS, seat_colour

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
    ratings: Mapping[Action, Rating] = field(default_factory=dict)  # of the bids or cards that South could choose

    def draw(self, ui: Canvas, origin: Point) -> None:
        stage = FRect(origin[0] + 20, origin[1] + 14, 840, 622)
        with ui.aside(), ui.saying(self._speech() if ui.listening else "", stage), ui.picture(stage):
            self._draw(ui, origin)

    def hands_speech(self) -> str:
        """Every hand with its owner, the player's first."""
        lines = []
        for seat in self.table.rules.clockwise_from(SOUTH):
            view = View(self.table, seat, self.hands[seat])
            held = " ".join(spoken.suit_speech(view, suit) for suit in SUITS) if view.hand else "No cards."
            lines.append(f"{capital(whose(self.company.names, seat))} hand. {held}")
        return " ".join(lines)

    def values_speech(self) -> str:
        words = {"best": "best", "sound": "sound"}
        return " ".join(
            f"{capital(choice_words(action))}: {words.get(rating.verdict) or 'gives away ' + points(rating.loss)}."
            for action, rating in self.ratings.items()
        )

    def _speech(self) -> str:
        """For when the whole screen is asked for. A step is told by its caption."""
        trick = spoken.trick_speech(self.company, self.table) if self.table.trick else ""
        parts = spoken.bids_speech(self.company, self.table), trick, self.values_speech(), self.hands_speech()
        return " ".join(filter(None, parts))

    def _draw(self, ui: Canvas, origin: Point) -> None:
        def at(point: Point) -> Point:
            return origin[0] + point[0], origin[1] + point[1]

        for seat in self.table.rules.seats:
            self._plate(ui, seat, at(_PLATES[seat]))
            self._hand(ui, seat, at(_HANDS[seat]))
        self._bid_values(ui, at((440, 344)))
        trick = self.table.trick
        if trick is None or trick.winner is None:
            return
        for place, (seat, card) in enumerate(trick.plays):
            share = 1 - (1 - self.landing) ** 3 if place == len(trick.cards) - 1 else 1
            (x0, y0), (x1, y1) = at(_HANDS[seat]), at(_TRICK[seat])
            centre = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
            ui.card(card, centre, _TRICK_HEIGHT, glow=seat == trick.winner and len(trick.cards) > 1)
            if rating := self.ratings.get(Play(seat, card)):
                _value(ui, (centre[0], centre[1] + 26), rating)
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
            self._row(ui, cards, centre, 86, 600, reach=240)  # short of the score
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
        for place, card in enumerate(cards):
            x = left + place * step - (width - step) / 2 * (card != cards[-1])  # the middle of what shows
            if rating := self.ratings.get(Play(SOUTH, card)) or (Rating("best") if card == self.marked else None):
                y = centre[1] + height * (0.5 if ui.art.deck.tiles else 0.3) - 14 * (card == self.marked)
                _value(ui, (x, y), rating, min(44, step - 2))

    def _bid_values(self, ui: Canvas, centre: Point) -> None:
        """In the middle of the table, which is empty during the bidding."""
        bids = {each.bid: rating for each, rating in self.ratings.items() if isinstance(each, PlaceBid)}
        if not bids:
            return
        across = min(5, len(bids))
        rect = FRect(0, 0, 300, 44 + 58 * math.ceil(len(bids) / across))
        rect.center = centre
        widgets.panel(ui, rect, 14)
        widgets.caption(ui, "What each bid gives away", FRect(rect.x, rect.y + 10, rect.w, 20), align="centre")
        for place, bid in enumerate(sorted(bids, key=lambda bid: (bid.tricks, not bid.is_nil))):
            x, y = centre[0] + (place % across - (across - 1) / 2) * 56, rect.y + 36 + place // across * 58
            ui.text(
                str(bid).capitalize(), FRect(x - 26, y, 52, 24), 18, ink.IVORY, "serif-semibold", "centre", shorten=True
            )
            _value(ui, (x, y + 37), bids[bid], 46)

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


def _value(ui: Canvas, centre: Point, rating: Rating, width: float = 44) -> None:
    rect = FRect(0, 0, width, 24)
    rect.center = centre
    ui.box(rect, VERDICT_COLOURS[rating.verdict], edge=ink.INK, radius=8)
    if rating.verdict == "best":
        ui.icon("star", centre, 16, ink.INK)
    else:
        ui.text(signed(-rating.behind), rect.inflate(-2, -2), 15, ink.INK, "sans-bold", "centre", shorten=True)
