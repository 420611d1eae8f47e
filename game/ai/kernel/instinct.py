"""Expert's feel for a card, learnt in self-play: its playout player, and its guess at what others would do.

A card's worth is a sum of table entries, each indexed by a few features of the card and the position. Every entry
has a plain part and a part that is scaled by the player's eagerness for tricks, which is itself such a sum.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.habits import winners
from game.ai.kernel.masks import (
    above,
    at_most,
    below,
    bit,
    bottom,
    distinct,
    first,
    masters,
    run_of,
    size,
    sure_trumps,
    top,
    within,
)
from game.ai.kernel.position import Position, byte_of
from game.rules.bits import TRUMPS

if TYPE_CHECKING:
    from mypy_extensions import i64

ROLES: Final = 10
_SITUATIONS: Final = 14
_MANNERS: Final = 8
_TABLES: Final = 15
_ROW: Final = 1420  # entries for one role, situation and manner
_MOODS: Final = 1300  # entries for the eagerness of one role, with or without bags
FIRST_MOOD: Final = ROLES * _SITUATIONS * _MANNERS * _ROW
ENTRIES: Final = FIRST_MOOD + ROLES * 2 * _MOODS
ZERO: Final = 128  # an entry is two bytes, each offset by this
PER_POINT: Final = 6  # the unit of an entry
KEEN: Final = 64  # the unit of eagerness


def candidates(at: Position, hand: i64, choices: i64) -> i64:
    """The choices that differ in effect: the lowest of each group of equals."""
    return distinct(choices, (at.live & ~hand) | (bit(at.best) if at.down > 0 else 0))


def stand_in(options: i64, place: i64) -> i64:
    """The candidate that stands for a card."""
    return (place & ~15) + top(below(run_of(options, place >> 4), (place & 15) + 1))


def _role(at: Position) -> i64:
    seat = at.turn
    if at.is_clean(seat):
        return 1
    if not at.partners:
        return 7 if at.clean == 0 else 8
    if at.is_clean(seat + 2):
        return 5 if at.is_clean(seat + 1) or at.is_clean(seat + 3) else 2
    if at.is_clean(seat + 1):
        return 3
    if at.is_clean(seat + 3):
        return 4
    if (at.nils >> seat) & 1 != 0 and not at.nil_helps:
        return 6
    return 0 if at.bag_shy != 0 else 9


def _owed(at: Position, seat: i64) -> i64:
    """What a seat still owes of its own bid, from 0 (over it) to 4."""
    return within(byte_of(at.bids, seat & 3) - byte_of(at.taken, seat & 3), -1, 3) + 1


def _lack(at: Position, seat: i64, suit: i64) -> i64:
    """0 may follow suit, 1 may trump, 2 can do neither."""
    if not at.is_void(seat, suit):
        return 0
    return 2 if at.is_void(seat, 0) else 1


def _shortfall(need: i64, left: i64, limit: i64) -> i64:
    """0 for a contract made, up to `limit` for tricks needed, and one more for a contract lost."""
    return limit + 1 if need > left else within(need, 0, limit)


class Instinct:
    def __init__(self, weights: bytes) -> None:
        self.weights = weights
        self.tracing = False  # for training: note the entries used
        self.trace: list[int] = []
        self.keen: i64 = 0
        self.eagerness: i64 = 0
        self.role: i64 = 0
        self.hand: i64 = 0
        self.unseen: i64 = 0
        self.options: i64 = 0
        self.winning: i64 = 0
        self.trick: i64 = 0
        self.threat: i64 = 0
        self.owed: i64 = 0
        self.needs: i64 = 0
        self.trumps: i64 = 0
        self.side_winners: i64 = 0
        self.stock: i64 = 0
        self.balance: i64 = 0

    def _mood(self, entry: i64) -> i64:
        if self.tracing:
            self.trace.append(entry)
        weight: i64 = self.weights[2 * entry]
        return weight - ZERO

    def _pair(self, weights: bytes, entry: i64) -> i64:
        """Both parts of an entry in one number, so that one addition sums them both."""
        if self.tracing:
            self.trace.append(entry)
        index = (entry & 0xFFFFFF) << 1  # the mask tells the compiler that it is not negative
        keen: i64 = weights[index + 1]
        plain: i64 = weights[index]
        return plain | (keen << 16)

    def study(self, at: Position, hand: i64, options: i64) -> None:
        """Take in the position, before asking the worth of any of the candidates in `options`."""
        seat = at.turn
        left = at.left
        unseen = at.live & ~hand
        self.hand = hand
        self.unseen = unseen
        self.options = options
        self.role = _role(at)
        trumps = size(hand)
        sure = sure_trumps(hand & TRUMPS, unseen & TRUMPS)
        side = size(masters(run_of(hand, 1), run_of(unseen, 1))) + size(masters(run_of(hand, 2), run_of(unseen, 2)))
        side = at_most(side + size(masters(run_of(hand, 3), run_of(unseen, 3))), 3)
        need = at.need(seat)
        rival = seat ^ 1 if at.partners or at.down == 0 else at.winner
        theirs = at.need(rival)
        partner_owes = _owed(at, seat + 2)
        self.trumps = at_most(trumps, 5)
        self.side_winners = side
        self.stock = at_most((size(unseen) + 2) >> 2, 2) + (1 if unseen & TRUMPS != 0 else 0)
        self.balance = self.trumps * 5 + at_most((size(unseen) + 1) >> 1, 4)
        self.owed = partner_owes * 5 + _owed(at, seat + 1)
        self.needs = _shortfall(need, left, 3) * 5 + _shortfall(theirs, left, 3)
        if at.down == 0:
            self.winning = 0
            self.trick = at_most(sure, 2) * 5 + at_most(trumps - sure, 4)
        else:
            self.winning = winners(at, options)
            led = run_of(unseen, at.led)
            height = at_most(size(above(led, at.best & 15)), 3) if at.best >> 4 == at.led else 4
            self.trick = (((at.winner - seat) & 3) - 1) * 5 + height
            self.threat = (_lack(at, seat + 1, at.led) * 3 + _lack(at, seat + 2, at.led)) * 5
            self.threat += at_most((size(led) + 1) >> 1, 4)

        shy = (at.bag_shy >> seat) & 1
        alive: i64 = 1 if 0 < theirs <= left else 0
        spare = within(left - (need if need > 0 else 0) - (theirs if theirs > 0 else 0), -2, 4) + 2
        likely = ((trumps + sure) >> 1) + side
        base = FIRST_MOOD + (self.role * 2 + shy) * _MOODS
        mood = self._mood(base + (_shortfall(need, left, 6) * 8 + _shortfall(theirs, left, 6)) * 7 + spare)
        mood += self._mood(base + 448 + ((within(need - sure, -2, 4) + 2) * 13 + left - 1) * 2 + alive)
        mood += self._mood(base + 630 + ((within(need - likely, -3, 3) + 3) * 5 + partner_owes) * 7 + spare)
        to_set = within(left - theirs + 1 - likely, -1, 5) + 2 if alive != 0 else 0
        mood += self._mood(base + 875 + (to_set * 5 + partner_owes) * 4 + _shortfall(need, left, 2))
        mood += self._mood(base + 1035 + (self.owed * 5 + _owed(at, seat + 3)) * 2 + alive)
        eager = shy == 0 or need > sure or (alive != 0 and spare <= 3)
        mood += self._mood(base + 1285 + at.down * 2 + (1 if eager else 0))
        self.eagerness = mood + (KEEN // 2 if eager else -KEEN)

    def worth(self, at: Position, place: i64) -> i64:
        """In points, times PER_POINT times KEEN. Only differences between candidates mean anything."""
        seat = at.turn
        suit = place >> 4
        strength = place & 15
        mine = run_of(self.hand, suit)
        theirs = run_of(self.unseen, suit)
        length = at_most(size(mine), 6) - 1
        short = at_most(length, 3)
        out = size(theirs)
        over = size(above(theirs, strength))
        under = at_most(out - over, 4)
        over = at_most(over, 5)
        rank = at_most(over, 2)
        peers = run_of(self.options, suit)
        threat = self.threat
        lacks = (_lack(at, seat + 1, suit) * 3 + _lack(at, seat + 2, suit)) * 3 + _lack(at, seat + 3, suit)
        if at.down == 0:
            situation: i64 = 0 if suit != 0 else 1
            higher = above(mine, strength)
            manner: i64 = (
                4 if higher != 0 and size(above(theirs, bottom(higher))) == size(above(theirs, strength)) else 0
            )
            threat = (_lack(at, seat + 3, suit) * 3 + _lack(at, seat + 2, suit)) * 5 + at_most((out + 1) >> 1, 4)
        else:
            situation = 4 * at.down - 2 + (0 if suit == at.led else 2) + (0 if suit != 0 else 1)
            wins = (self.winning >> place) & 1
            manner = wins << 2
            peers &= run_of(self.winning, suit) if wins != 0 else ~run_of(self.winning, suit)
        manner += (2 if above(peers, strength) == 0 else 0) + (1 if below(peers, strength) == 0 else 0)
        high = top(mine)
        tops = at_most(size(above(theirs, high)), 3) * 4 + at_most(size(above(theirs, top(below(mine, high)))), 3)
        lows = at_most(size(below(theirs, bottom(mine))), 3) * 4
        lows += at_most(size(below(theirs, bottom(mine & (mine - 1)))), 3)
        row = ((self.role * _SITUATIONS + situation) * _MANNERS + manner) * _ROW
        weights = self.weights
        both = self._pair(weights, row + self.trick)
        both += self._pair(weights, row + 15 + self.trick * 6 + over)
        both += self._pair(weights, row + 105 + (over * 5 + under) * 4 + short)
        both += self._pair(weights, row + 225 + lacks * 3 + rank)
        both += self._pair(weights, row + 306 + at_most(out, 10) * 6 + length)
        both += self._pair(weights, row + 372 + tops * 4 + short)
        both += self._pair(weights, row + 436 + lows * 4 + short)
        both += self._pair(
            weights, row + 500 + (self.trumps * 4 + (short if suit != 0 else self.side_winners)) * 4 + self.stock
        )
        both += self._pair(weights, row + 596 + (at.left - 1) * 3 + rank)
        both += self._pair(weights, row + 635 + self.owed * 3 + rank)
        both += self._pair(weights, row + 710 + threat * 3 + rank)
        both += self._pair(weights, row + 845 + self.needs * 5 + at_most(at.left - 2, 2) + (2 if at.left > 6 else 0))
        both += self._pair(weights, row + 970 + (over * 5 + at_most((out + 1) >> 1, 4)) * 4 + short)
        both += self._pair(weights, row + 1090 + self.balance * 3 + rank)
        both += self._pair(weights, row + 1180 + self.trick * 16 + tops)
        self.keen = (both >> 16) - _TABLES * ZERO
        return ((both & 0xFFFF) - _TABLES * ZERO) * KEEN + self.keen * self.eagerness

    def card(self, at: Position, hand: i64, choices: i64) -> i64:
        """The place of the card that it likes best."""
        rest = candidates(at, hand, choices)
        chosen = first(rest)
        if rest & (rest - 1) == 0:
            return chosen
        self.study(at, hand, rest)
        best: i64 = -1000000000
        while rest != 0:
            place = first(rest)
            worth = self.worth(at, place)
            if worth > best:
                best = worth
                chosen = place
            rest &= rest - 1
        return chosen
