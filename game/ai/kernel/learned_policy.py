"""The card policy learnt in self-play: Expert's playout player, and its guess at what others would do.

A small network gives each card a worth. It has weights of its own for each situation: a role, and a kind of turn.
"""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from game.ai.kernel.card_features import add_card, add_position, add_suit
from game.ai.kernel.masks import first, run_of
from game.ai.kernel.network import Hidden, Weights
from game.ai.kernel.position import Position

TURNS: Final = 3  # leading, following suit, and unable to
SITUATIONS: Final = 10 * TURNS


def _role(at: Position) -> i64:
    """Who is on nil, whether there are partners, and whether bags count."""
    seat = at.turn
    if at.is_clean(seat):
        return 1
    attacks = at.clean != 0 and not at.ignores_nils()
    if not at.partners:
        return i64(8) if attacks else i64(7)
    if at.is_clean(at.far_seat()):
        return i64(5) if attacks and (at.is_clean(at.next_seat()) or at.is_clean(at.previous_seat())) else i64(2)
    if attacks:
        return i64(3) if at.is_clean(at.next_seat()) else i64(4)
    if (at.nils >> seat) & 1 != 0 and not at.nil_helps:
        return 6
    return i64(0) if at.minds_bags() else i64(9)


def situation(at: Position, hand: i64) -> i64:
    return _role(at) * TURNS + (i64(0) if at.down == 0 else 1 + i64(run_of(hand, at.led) == 0))


class LearnedPolicy:
    def __init__(self, load: Callable[[int], Weights]) -> None:
        """`load` gives the weights for a situation. Most games never meet some of them."""
        self.load = load
        self.loaded: list[Weights | None] = [None] * SITUATIONS
        self.weights = Weights(b"", b"")
        self.hand: i64 = 0
        self.options: i64 = 0
        self.suit: i64 = -1
        # The candidates share the position, and those of one suit share that too.
        self.blank = Hidden()
        self.with_position = Hidden()
        self.with_suit = Hidden()
        self.with_card = Hidden()

    def study(self, at: Position, hand: i64, options: i64) -> None:
        """Take in the position, before asking the worth of any of the candidates in `options`."""
        self.hand = hand
        self.options = options
        self.suit = -1
        now = situation(at, hand)
        if (weights := self.loaded[now]) is None:
            weights = self.loaded[now] = self.load(now)
        self.weights = weights
        self.with_position.follow(self.blank)
        add_position(self.with_position, at, hand)
        self.with_position.total(self.blank, weights)

    def worth(self, at: Position, place: i64) -> i64:
        """In points, times PER_POINT. Only differences between candidates mean anything."""
        if place >> 4 != self.suit:
            self.suit = place >> 4
            self.with_suit.follow(self.with_position)
            add_suit(self.with_suit, at, self.hand, self.suit)
            self.with_suit.total(self.with_position, self.weights)
        self.with_card.follow(self.with_suit)
        add_card(self.with_card, at, self.hand, self.options, place)
        self.with_card.total(self.with_suit, self.weights)
        return self.with_card.output()

    def card(self, at: Position, hand: i64, choices: i64) -> i64:
        """The place of the card that it likes best. It was trained on points, and would put off winning the game."""
        rest = at.candidates(hand, at.clinching(choices))
        if rest & (rest - 1) == 0:
            return first(rest)
        self.study(at, hand, rest)
        best: i64 = -1000000000
        while rest != 0:
            place = first(rest)
            ranked = self.worth(at, place) * 64 + 63 - place  # the lowest place wins a tie
            best = ranked if ranked > best else best
            rest &= rest - 1
        return 63 - (best & 63)
