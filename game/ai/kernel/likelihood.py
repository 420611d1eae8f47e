"""How well a hand fits all that one seat has bid, said and played. No weight is ever zero."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from game.ai.kernel.auction import MIRROR, SUICIDE, WHIZ, Auction, Bids, logistic
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.learned_policy import LearnedPolicy
from game.ai.kernel.masks import bit, first, representative, size
from game.ai.kernel.network import PER_POINT
from game.ai.kernel.position import Position
from game.ai.kernel.signals import signal_card

if TYPE_CHECKING:
    from mypy_extensions import i64

IMPOSSIBLE: Final = 1e-12
_ODD_BID: Final = 0.003  # the weight left to a bid that makes no sense
# Fitted to the cards played by Expert and by other programs, of several styles.
_TEMPERATURE: Final = 2.0 * PER_POINT  # a card this much worse is played e times less often
_NIL_TEMPERATURE: Final = 5.0 * PER_POINT  # a nil raises the stakes, and with them the policy's errors
_BY_HEURISTIC: Final = 0.3
_AT_RANDOM: Final = 0.08
_SIGNALS: Final = 0.65  # how often a partner is taken to keep a convention


def bell(miss: float, spread: float) -> float:
    """Near a normal curve, but with long tails, so that an odd bid still says which way the hand leans."""
    square = 1.0 + miss * miss / (10.0 * spread * spread)
    fourth = square * square
    return 1.0 / (fourth * fourth * fourth) + _ODD_BID / square


def _each(cards: i64, factor: float) -> float:
    weight = 1.0
    while cards != 0:
        weight *= factor
        cards &= cards - 1
    return weight


def _natural_chance(at: Position, hand: i64, choices: i64, played: i64, learned: LearnedPolicy) -> float:
    """How often a player picks this candidate: by the heuristic policy, by the learned one or at random."""
    options = at.candidates(hand, choices)
    if options & (options - 1) == 0:
        return 1.0
    learned.study(at, hand, options)
    worth = learned.worth(at, played)
    temperature = _TEMPERATURE if at.clean == 0 else _NIL_TEMPERATURE
    total = 1.0
    count = 1.0
    rest = options & ~bit(played)
    while rest != 0:
        total += math.exp(float(learned.worth(at, first(rest)) - worth) / temperature)
        count += 1.0
        rest &= rest - 1
    heuristic = _BY_HEURISTIC if representative(options, heuristic_card(at, hand, choices)) == played else 0.0
    return heuristic + (1.0 - _BY_HEURISTIC - _AT_RANDOM) / total + _AT_RANDOM / count


def card_chance(at: Position, hand: i64, place: i64, agreed: i64, learned: LearnedPolicy) -> float:
    """How often a player with this hand, and these conventions, plays this card."""
    choices = at.choices(hand)
    if choices & (choices - 1) == 0 or (choices >> place) & 1 == 0:
        return 1.0  # forced; or a renege, which the seat's voids account for
    played = representative(at.candidates(hand, choices), place)
    natural = _natural_chance(at, hand, choices, played, learned)
    share = 1.0
    if played != place:  # most people follow with the lowest of equals, but have no such custom otherwise
        share = 0.35 if place >> 4 == at.led and at.clean == 0 else 0.8
    signal = signal_card(at, hand, place >> 4, agreed)
    if signal < 0:
        return share * natural
    # A convention picks the card but never the suit to lead.
    kept = 0.0 if signal != place else 1.0 if at.down > 0 else natural
    return _SIGNALS * kept + (1.0 - _SIGNALS) * share * natural


class SeatEvidence:
    def __init__(self, seat: i64, auction: Auction) -> None:
        self.seat: i64 = seat
        self.auction = auction
        self.played: i64 = 0
        self.holds: i64 = 0  # how many cards it has now
        self.seen: i64 = 0  # certainly among them
        self.shown_out: i64 = 0  # cards it cannot hold, unless it has reneged
        self.renege: float = IMPOSSIBLE
        self.claimed: i64 = 0
        self.denied: i64 = 0
        self.trust = 1.0  # how many times likelier its word is true than false
        self.bid: i64 = -1  # its own bid, made on sight of its cards
        self.before = Bids(0, 0, 0)  # the bids it had heard
        self.count = -1.0  # the tricks it counted aloud
        self.spread = 0.7
        self.nil_shyness = 0.5  # the chance that it bids nil only on the safest hands
        self.agreed: i64 = 0  # the conventions that it plays
        self.promised: i64 = 0  # by its bid it was dealt one of these
        self.moments: list[Position] = []  # just before each card that it chose
        self.places: list[int] = []

    def bid_fit(self, hand: i64, tricks: float) -> float:
        """`hand` is the cards it holds now, and `tricks` the worth of all thirteen."""
        weight = _each(hand & self.shown_out, self.renege)
        if self.claimed | self.denied != 0:
            weight *= _each((hand & self.denied) | (self.claimed & ~hand), 1.0 / self.trust)
        if self.promised != 0 and self.promised & (hand | self.played) == 0:
            weight *= 1.0 - _SIGNALS
        if self.count >= 0.0:
            weight *= bell(tricks - self.count, self.spread)
        if self.bid >= 0:
            weight *= self._bid_chance(hand | self.played, tricks)
        return weight

    def _bid_chance(self, hand: i64, tricks: float) -> float:
        auction = self.auction
        weight = 1.0
        if auction.kind == MIRROR or (auction.kind == WHIZ and self.bid > 0):
            miss = float(size(hand) - self.bid)
            weight = bell(miss, 1.0) if auction.passed > 0 else math.exp(-9.0 * abs(miss))
        if auction.kind == MIRROR or (auction.kind == SUICIDE and self.before.of(self.seat + 2) > 0):
            return weight
        if auction.kind == WHIZ and size(hand) == 0:
            return weight
        margin = auction.nil_margin(hand, tricks, self.seat, self.before)
        nil = (1.0 - self.nil_shyness) * logistic(margin / 9.0) + self.nil_shyness * logistic((margin - 40.0) / 12.0)
        if self.bid == 0:
            return nil + _ODD_BID * 0.1 / (1.0 + tricks * tricks)
        if auction.kind != WHIZ:
            aim = auction.aim(tricks, self.seat, self.before)
            least = float(auction.number(0.0, self.seat, self.before))
            weight = bell(max(aim, least) - float(self.bid), self.spread)
        return weight * (1.02 - nil)

    def play_fit(self, hand: i64, learned: LearnedPolicy) -> float:
        weight = 1.0
        for index in range(len(self.moments)):
            at = self.moments[index]
            weight *= card_chance(at, (hand | self.played) & at.live, self.places[index], self.agreed, learned)
        return weight
