"""The card policy learnt in self-play: Expert's playout player, and its guess at what others would do.

A card's worth is a sum of table entries, each indexed by a few features of the card and the position. Every entry
has a plain part and a part that is scaled by the player's eagerness for tricks, which is itself such a sum.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.masks import above, at_most, below, bottom, first, masters, run_of, size, sure_trumps, top, within
from game.ai.kernel.position import Position, byte_of
from game.ai.kernel.tracing import TRACING
from game.rules.bits import TRUMPS

if TYPE_CHECKING:
    from mypy_extensions import i64

# Where each table starts in a row: after the one before, whose size is the product of its features' ranges.
_TRICK: Final = 0
_TRICK_AND_HEIGHT: Final = _TRICK + 15
_HEIGHT_AND_DEPTH: Final = _TRICK_AND_HEIGHT + 15 * 6
_VOIDS: Final = _HEIGHT_AND_DEPTH + 6 * 5 * 4
_SUIT_LENGTHS: Final = _VOIDS + 27 * 3
_TOP_CARDS: Final = _SUIT_LENGTHS + 11 * 6
_LOW_CARDS: Final = _TOP_CARDS + 16 * 4
_TRUMPS_HELD: Final = _LOW_CARDS + 16 * 4
_TRICKS_LEFT: Final = _TRUMPS_HELD + 6 * 4 * 4
_OWN_BIDS: Final = _TRICKS_LEFT + 13 * 3
_RUFF_THREAT: Final = _OWN_BIDS + 25 * 3
_CONTRACTS: Final = _RUFF_THREAT + 45 * 3
_HEIGHT_AND_LENGTHS: Final = _CONTRACTS + 25 * 5
_TRUMP_BALANCE: Final = _HEIGHT_AND_LENGTHS + 6 * 5 * 4
_TRICK_AND_TOP_CARDS: Final = _TRUMP_BALANCE + 30 * 3
_OPENER: Final = _TRICK_AND_TOP_CARDS + 15 * 16
_RIVALS: Final = _OPENER + 5 * 4 * 4  # against a nil or with one, its last card in the suit; else the rivals' bids
_PROSPECTS: Final = _RIVALS + 25 * 3
_ROW: Final = _PROSPECTS + 7 * 8 * 3  # for one role, situation and kind of card
_TABLES: Final = 18
# The same for eagerness, which has a row for each role, with and without bags.
_BOTH_NEEDS: Final = 0
_NEED_OVER_SURE: Final = _BOTH_NEEDS + 8 * 8 * 7
_NEED_OVER_LIKELY: Final = _NEED_OVER_SURE + 7 * 13 * 2
_TRICKS_TO_SET: Final = _NEED_OVER_LIKELY + 7 * 5 * 7
_OTHERS_BIDS: Final = _TRICKS_TO_SET + 8 * 5 * 4
_PLACE_IN_TRICK: Final = _OTHERS_BIDS + 125 * 2
_NEED_AND_HOLDING: Final = _PLACE_IN_TRICK + 15
_SET_AND_HOLDING: Final = _NEED_AND_HOLDING + 7 * 64
_EAGERNESS_ROW: Final = _SET_AND_HOLDING + 8 * 64

_ROLES: Final = 10  # who is on nil, and whether bags count
_SITUATIONS: Final = 14  # the place in the trick; following or not; trump or not
_CARD_KINDS: Final = 8  # wins or not; the highest and the lowest of those alike, or not
FIRST_EAGERNESS: Final = _ROLES * _SITUATIONS * _CARD_KINDS * _ROW
ENTRIES: Final = FIRST_EAGERNESS + _ROLES * 2 * _EAGERNESS_ROW
ZERO: Final = 128  # an entry is two bytes, each offset by this
PER_POINT: Final = 6  # the unit of an entry
EAGER: Final = 64  # the unit of eagerness


def _role(at: Position) -> i64:
    seat = at.turn
    if at.is_clean(seat):
        return 1
    attacks = at.clean != 0 and not at.ignores_nils()
    if not at.partners:
        return 8 if attacks else 7
    if at.is_clean(at.far_seat()):
        return 5 if attacks and (at.is_clean(at.next_seat()) or at.is_clean(at.previous_seat())) else 2
    if attacks:
        return 3 if at.is_clean(at.next_seat()) else 4
    if (at.nils >> seat) & 1 != 0 and not at.nil_helps:
        return 6
    return 0 if at.minds_bags() else 9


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


class LearnedPolicy:
    def __init__(self, weights: bytes) -> None:
        self.weights = weights
        self.tracing = False  # for training: note the entries used
        self.trace: list[int] = []
        self.scaled: i64 = 0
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
        self.rivals: i64 = 0
        self.prospects: i64 = 0
        # The same for all the cards of one suit, so worked out once for it.
        self.suit: i64 = -1
        self.lacks: i64 = 0
        self.tops: i64 = 0
        self.lows: i64 = 0

    def _single(self, entry: i64) -> i64:
        if TRACING and self.tracing:
            self.trace.append(entry)
        weight: i64 = self.weights[2 * entry]
        return weight - ZERO

    def _pair(self, weights: bytes, entry: i64) -> i64:
        """Both parts of an entry in one number, so that one addition sums them both."""
        if TRACING and self.tracing:
            self.trace.append(entry)
        index = (entry & 0xFFFFFF) << 1  # the mask tells the compiler that it is not negative
        scaled: i64 = weights[index + 1]
        plain: i64 = weights[index]
        return plain | (scaled << 16)

    def study(self, at: Position, hand: i64, options: i64) -> None:
        """Take in the position, before asking the worth of any of the candidates in `options`."""
        seat = at.turn
        left = at.left
        unseen = at.live & ~hand
        self.hand = hand
        self.unseen = unseen
        self.options = options
        self.suit = -1
        self.role = _role(at)
        trumps = size(hand)
        sure = sure_trumps(hand & TRUMPS, unseen & TRUMPS)
        side: i64 = 0
        seconds: i64 = 0  # the side suits with a guarded card that only one other beats
        suit: i64
        for suit in range(1, 4):
            mine = run_of(hand, suit)
            others = run_of(unseen, suit)
            best = masters(mine, others)
            side += size(best)
            if mine & (mine - 1) != 0 and masters(mine, below(others, top(others))) != best:
                seconds += 1
        side = at_most(side, 3)
        need = at.decisive()
        if need == 0:
            need = at.need(seat)
        rival = at.next_seat() if at.partners or at.down == 0 else at.winner
        theirs = at.need(rival)
        partner_owes = _owed(at, at.far_seat())
        self.trumps = at_most(trumps, 5)
        self.side_winners = side
        self.stock = at_most((size(unseen) + 2) >> 2, 2) + (1 if unseen & TRUMPS != 0 else 0)
        self.balance = self.trumps * 5 + at_most((size(unseen) + 1) >> 1, 4)
        self.owed = partner_owes * 5 + _owed(at, at.next_seat())
        self.rivals = _owed(at, at.next_seat()) * 5 + _owed(at, at.previous_seat())
        self.needs = _shortfall(need, left, 3) * 5 + _shortfall(theirs, left, 3)
        if at.down == 0:
            self.winning = 0
            self.trick = at_most(sure, 2) * 5 + at_most(trumps - sure, 4)
        else:
            self.winning = at.winners(options)
            led = run_of(unseen, at.led)
            height = at_most(size(above(led, at.best & 15)), 3) if at.best >> 4 == at.led else 4
            self.trick = (at.form.steps(seat, at.winner) - 1) * 5 + height
            self.threat = (_lack(at, at.next_seat(), at.led) * 3 + _lack(at, at.far_seat(), at.led)) * 5
            self.threat += at_most((size(led) + 1) >> 1, 4)

        shy: i64 = 1 if at.minds_bags() else 0
        alive: i64 = 1 if 0 < theirs <= left else 0
        spare = within(left - (need if need > 0 else 0) - (theirs if theirs > 0 else 0), -2, 4) + 2
        likely = ((trumps + sure) >> 1) + side
        base = FIRST_EAGERNESS + (self.role * 2 + shy) * _EAGERNESS_ROW
        needs = _shortfall(need, left, 6) * 8 + _shortfall(theirs, left, 6)
        total = self._single(base + _BOTH_NEEDS + needs * 7 + spare)
        stage = at_most(left, 13) - 1
        total += self._single(base + _NEED_OVER_SURE + ((within(need - sure, -2, 4) + 2) * 13 + stage) * 2 + alive)
        total += self._single(
            base + _NEED_OVER_LIKELY + ((within(need - likely, -3, 3) + 3) * 5 + partner_owes) * 7 + spare
        )
        to_set = within(left - theirs + 1 - likely, -1, 5) + 2 if alive != 0 else 0
        total += self._single(base + _TRICKS_TO_SET + (to_set * 5 + partner_owes) * 4 + _shortfall(need, left, 2))
        total += self._single(base + _OTHERS_BIDS + (self.owed * 5 + _owed(at, at.previous_seat())) * 2 + alive)
        eager = shy == 0 or need > sure or (alive != 0 and spare <= 3)
        total += self._single(base + _PLACE_IN_TRICK + at.down * 2 + (1 if eager else 0))
        holding = (side * 4 + seconds) * 4 + at_most(trumps - sure, 3)
        total += self._single(base + _NEED_AND_HOLDING + (within(need - sure, -1, 5) + 1) * 64 + holding)
        beyond_sure = within(left - theirs + 1 - sure, 1, 7) if alive != 0 else 0
        total += self._single(base + _SET_AND_HOLDING + beyond_sure * 64 + holding)
        self.prospects = (within(need - likely, -3, 3) + 3) * 8 + to_set
        self.eagerness = total + (EAGER // 2 if eager else -EAGER)

    def _study_suit(self, at: Position, suit: i64) -> None:
        mine = run_of(self.hand, suit)
        theirs = run_of(self.unseen, suit)
        high = top(mine)
        self.suit = suit
        self.lacks = (_lack(at, at.next_seat(), suit) * 3 + _lack(at, at.far_seat(), suit)) * 3
        self.lacks += _lack(at, at.previous_seat(), suit)
        self.tops = at_most(size(above(theirs, high)), 3) * 4 + at_most(size(above(theirs, top(below(mine, high)))), 3)
        self.lows = at_most(size(below(theirs, bottom(mine))), 3) * 4
        self.lows += at_most(size(below(theirs, bottom(mine & (mine - 1)))), 3)
        if at.down == 0:
            self.threat = (_lack(at, at.previous_seat(), suit) * 3 + _lack(at, at.far_seat(), suit)) * 5
            self.threat += at_most((size(theirs) + 1) >> 1, 4)

    def _rivals(self, at: Position, place: i64, theirs: i64) -> i64:
        """A nil sheds from the top, so what it has left of a suit lies mostly under its last card there."""
        if at.clean == 0 or self.role == 1:
            return self.rivals
        mark = byte_of(at.nil_marks, place >> 4)
        if mark == 0:
            return 0
        likely = below(theirs, mark - 1)
        return 1 + at_most(size(above(likely, place & 15)), 3) * 4 + at_most(size(below(likely, place & 15)), 3)

    def worth(self, at: Position, place: i64) -> i64:
        """In points, times PER_POINT times EAGER. Only differences between candidates mean anything."""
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
        if suit != self.suit:
            self._study_suit(at, suit)
        if at.down == 0:
            situation: i64 = 0 if suit != 0 else 1
            higher = above(mine, strength)
            kind: i64 = 4 if higher != 0 and size(above(theirs, bottom(higher))) == size(above(theirs, strength)) else 0
        else:
            situation = 4 * at.down - 2 + (0 if suit == at.led else 2) + (0 if suit != 0 else 1)
            wins = (self.winning >> place) & 1
            kind = wins << 2
            peers &= run_of(self.winning, suit) if wins != 0 else ~run_of(self.winning, suit)
        kind += (2 if above(peers, strength) == 0 else 0) + (1 if below(peers, strength) == 0 else 0)
        row = ((self.role * _SITUATIONS + situation) * _CARD_KINDS + kind) * _ROW
        weights = self.weights
        both = self._pair(weights, row + _TRICK + self.trick)
        both += self._pair(weights, row + _TRICK_AND_HEIGHT + self.trick * 6 + over)
        both += self._pair(weights, row + _HEIGHT_AND_DEPTH + (over * 5 + under) * 4 + short)
        both += self._pair(weights, row + _VOIDS + self.lacks * 3 + rank)
        both += self._pair(weights, row + _SUIT_LENGTHS + at_most(out, 10) * 6 + length)
        both += self._pair(weights, row + _TOP_CARDS + self.tops * 4 + short)
        both += self._pair(weights, row + _LOW_CARDS + self.lows * 4 + short)
        backing = short if suit != 0 else self.side_winners
        both += self._pair(weights, row + _TRUMPS_HELD + (self.trumps * 4 + backing) * 4 + self.stock)
        both += self._pair(weights, row + _TRICKS_LEFT + (at_most(at.left, 13) - 1) * 3 + rank)
        both += self._pair(weights, row + _OWN_BIDS + self.owed * 3 + rank)
        both += self._pair(weights, row + _RUFF_THREAT + self.threat * 3 + rank)
        stage = at_most(at.left - 2, 2) + (2 if at.left > 6 else 0)
        both += self._pair(weights, row + _CONTRACTS + self.needs * 5 + stage)
        both += self._pair(weights, row + _HEIGHT_AND_LENGTHS + (over * 5 + at_most((out + 1) >> 1, 4)) * 4 + short)
        both += self._pair(weights, row + _TRUMP_BALANCE + self.balance * 3 + rank)
        both += self._pair(weights, row + _TRICK_AND_TOP_CARDS + self.trick * 16 + self.tops)
        opener = at.form.steps(at.turn, at.opener(suit)) + 1 if at.opener(suit) >= 0 else 0
        both += self._pair(weights, row + _OPENER + (opener * 4 + at_most(over, 3)) * 4 + short)
        both += self._pair(weights, row + _RIVALS + self._rivals(at, place, theirs) * 3 + rank)
        both += self._pair(weights, row + _PROSPECTS + self.prospects * 3 + rank)
        self.scaled = (both >> 16) - _TABLES * ZERO
        return ((both & 0xFFFF) - _TABLES * ZERO) * EAGER + self.scaled * self.eagerness

    def card(self, at: Position, hand: i64, choices: i64) -> i64:
        """The place of the card that it likes best."""
        rest = at.candidates(hand, choices)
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
