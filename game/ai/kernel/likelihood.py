"""How well a hand fits all that one seat has bid, said and played. No weight is ever zero."""

import math
from typing import Final

from mypy_extensions import i64

from game.ai.kernel.auction import MIRROR, SUICIDE, WHIZ, Auction, Bids, logistic
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.learned_policy import LearnedPolicy
from game.ai.kernel.masks import bit, first, representative, size
from game.ai.kernel.network import PER_POINT
from game.ai.kernel.position import Position
from game.ai.kernel.signals import signal_card
from game.ai.kernel.winning_tricks import wants_tricks

IMPOSSIBLE: Final = 1e-12
_ODD_BID: Final = 0.003  # the weight left to a bid that makes no sense
# Fitted to the cards played by Expert and by other programs, of several styles.
_TEMPERATURE: Final = 2.0 * PER_POINT  # a card this much worse is played e times less often
_NIL_TEMPERATURE: Final = 5.0 * PER_POINT  # a nil raises the stakes, and with them the policy's errors
_BY_HEURISTIC: Final = 0.33
_COUNTING: Final = 0.83  # a count is in half tricks, so it varies less than a bid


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


def team_bid_fit(auction: Auction, bid: i64, tricks: float) -> float:
    """For a team whose counts were not heard, and whose hands claim `tricks` together."""
    if auction.dime and bid == 10:
        return bell(min(0.0, tricks - 10.0), 0.8)
    return bell(auction.team_aim(tricks + 0.4) - float(bid), 0.9)


def _expected_chance(at: Position, hand: i64, choices: i64, played: i64, learned: LearnedPolicy) -> float:
    """How often a player who is attending picks this candidate: by the heuristic policy or by the learned one."""
    options = at.candidates(hand, choices)
    if options & (options - 1) == 0:
        return 1.0
    learned.study(at, hand, options)
    worth = learned.worth(at, played)
    temperature = _TEMPERATURE if at.clean == 0 else _NIL_TEMPERATURE
    total = 1.0
    rest = options & ~bit(played)
    while rest != 0:
        total += math.exp(float(learned.worth(at, first(rest)) - worth) / temperature)
        rest &= rest - 1
    heuristic = _BY_HEURISTIC if representative(options, heuristic_card(at, hand, choices)) == played else 0.0
    return heuristic + (1.0 - _BY_HEURISTIC) / total


class SeatEvidence:
    def __init__(self, seat: i64, auction: Auction, spread: float, signals: float, strays: float) -> None:
        """With the auction's `overbids` and `nil_likings`, the last three are the seat's `Tendencies`."""
        self.seat: i64 = seat
        self.auction = auction
        self.spread = spread
        self.signals = signals
        self.strays = strays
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
            weight *= 1.0 - self.signals
        if self.count >= 0.0:
            weight *= self.count_fit(tricks, self.count)
        if self.bid >= 0:
            weight *= self._bid_chance(hand | self.played, tricks)
        return weight

    def count_fit(self, tricks: float, count: float) -> float:
        return bell(self.auction.claimed(tricks, self.seat) - count, self.spread * _COUNTING)

    def number_fit(self, tricks: float, bid: i64) -> float:
        least = float(self.auction.number(0.0, self.seat, self.before))
        return bell(max(self.auction.aim(tricks, self.seat, self.before), least) - float(bid), self.spread)

    def nil_fit(self, hand: i64, tricks: float) -> float:
        """For its having bid nil, or not."""
        margin = self.auction.nil_margin(hand, tricks, self.seat, self.before)
        nil = (1.0 - self.nil_shyness) * logistic(margin / 9.0) + self.nil_shyness * logistic((margin - 40.0) / 12.0)
        return nil + _ODD_BID * 0.1 / (1.0 + tricks * tricks) if self.bid == 0 else 1.02 - nil

    def may_choose_nil(self, hand: i64) -> bool:
        kind = self.auction.kind
        if kind == SUICIDE:
            return self.before.of(self.seat + 2) <= 0
        return kind != MIRROR and (kind != WHIZ or size(hand) > 0)

    def _bid_chance(self, hand: i64, tricks: float) -> float:
        kind = self.auction.kind
        weight = self.nil_fit(hand, tricks) if self.may_choose_nil(hand) else 1.0
        if kind == MIRROR or (kind == WHIZ and self.bid > 0):
            miss = float(size(hand) - self.bid)
            return weight * (bell(miss, 1.0) if self.auction.passed > 0 else math.exp(-9.0 * abs(miss)))
        return weight * self.number_fit(tricks, self.bid) if self.bid > 0 else weight

    def card_fit(self, at: Position, hand: i64, place: i64, learned: LearnedPolicy) -> float:
        """How often it plays this card from this hand."""
        choices = at.choices(hand)
        if choices & (choices - 1) == 0 or (choices >> place) & 1 == 0:
            return 1.0  # forced; or a renege, which the seat's voids account for
        options = at.candidates(hand, choices)
        played = representative(options, place)
        natural = (1.0 - self.strays) * _expected_chance(at, hand, choices, played, learned)
        natural += self.strays / float(size(options) + size(options >> 16) + size(options >> 32) + size(options >> 48))
        share = 1.0
        if played != place:  # most people follow with the lowest of equals, but have no such custom otherwise
            share = 0.35 if place >> 4 == at.led and at.clean == 0 else 0.8
        signal = signal_card(at, hand, place >> 4, self.agreed)
        if signal < 0 or (at.down == 0 and (at.clean != 0 or not wants_tricks(at, hand))):  # then any lead will do
            return share * natural
        # A convention picks the card but never the suit to lead.
        kept = 0.0 if signal != place else 1.0 if at.down > 0 else natural
        return self.signals * kept + (1.0 - self.signals) * share * natural

    def play_fit(self, hand: i64, learned: LearnedPolicy) -> float:
        weight = 1.0
        for index in range(len(self.moments)):
            at = self.moments[index]
            weight *= self.card_fit(at, (hand | self.played) & at.live, self.places[index], learned)
        return weight
