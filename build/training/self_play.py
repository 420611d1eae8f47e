"""The inner loops of training. They are compiled together with the kernel, and never shipped."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from librt.vecs import vec

from game.ai.kernel.auction import Bids, logistic
from game.ai.kernel.form import Form
from game.ai.kernel.hand_value import HAND_ENTRIES, UNIT, HandEvaluator
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.learned_policy import EAGER, ENTRIES, FIRST_EAGERNESS, PER_POINT, ZERO, LearnedPolicy
from game.ai.kernel.masks import bit, first, places_in, within
from game.ai.kernel.playout import BidPlayout, SampledDeal, ValueCache, play_out
from game.ai.kernel.position import Position, byte_of
from game.ai.kernel.rng import Rng
from game.ai.kernel.stock import drawn, take, worth_keeping

if TYPE_CHECKING:
    from mypy_extensions import i64

_EXACT: Final = 0
_PULL: Final = 1
_BATCH: Final = 2
_SEEN: Final = 3
_POINT: Final = 1.0 * PER_POINT * EAGER
_CLOSE: Final = 4.0  # points; a card this far behind the favourite is tried e times less often


class Dealer:
    def __init__(self, pack: i64, form: Form, rng: Rng) -> None:
        self.rng = rng
        self.form = form
        self.deck = places_in(pack)
        self.wanted = worth_keeping(pack)

    def _hand(self, seat: int) -> i64:
        form = self.form
        if seat not in form.seats:
            return 0
        start: i64 = form.seats.index(seat) * form.tricks
        if form.players == 2:
            # Each draws a little differently, so that the tables meet every kind of hand.
            whims = bit(self.deck[self.rng.below(52)]) | bit(self.deck[self.rng.below(52)])
            return drawn(self.deck, 2 * start, form.tricks, self.wanted ^ whims, self.rng)
        hand: i64 = 0
        for index in range(start, start + form.tricks):
            hand |= take(self.deck, index, self.rng)
        return hand

    def deal(self, learned_seats: i64) -> SampledDeal:
        return SampledDeal(self._hand(0), self._hand(1), self._hand(2), self._hand(3), learned_seats)

    def start(self, playout: BidPlayout, at: Position, bids: Bids, deal: SampledDeal) -> SampledDeal:
        """With two players, half the discards are taken as known to both, as half are to each."""
        deal = playout.begin(at, bids, 0, deal)
        if self.form.players == 2:
            for index in range(26):
                at.live &= ~bit(self.deck[index]) | deal.north
        return deal

    def mixed_table(self) -> i64:
        """Seats to play by the learned policy: three in four, so that it learns to sit with other kinds of player."""
        return self.rng.below(16) | self.rng.below(16)


def varied_bids(playout: BidPlayout, deal: SampledDeal, rng: Rng, forced_nil: i64) -> Bids:
    """Bids as a table of differing temperaments would make them. Team bids are left to the playout."""
    bids = Bids(0, 0, 0)
    if playout.auction.nil > 0:
        seat = playout.eldest
        for _ in range(playout.auction.form.players):
            boldness = 1.2 * (rng.fraction() - rng.fraction())
            bid = playout.auction.bid(deal.hand(seat), seat, bids, boldness, 15.0 - 55.0 * rng.fraction())
            bids = bids.then(seat, 0 if seat == forced_nil else bid)
            seat = playout.auction.form.after(seat)
    return bids


class CardTrainer:
    """Fits the difference in worth between two cards to the difference that playing them makes to the score."""

    def __init__(self, weights: bytes, seed: i64) -> None:
        self.rng = Rng(seed)
        self.learned = LearnedPolicy(weights)
        self.stored = bytearray(weights)
        # Four numbers for each weight, unboxed and side by side, since fetching them is most of the work.
        self.notes = vec[float]([0.0] * (8 * ENTRIES))
        for index, weight in enumerate(weights):
            self.notes[4 * index + _EXACT] = float(weight - ZERO)
        self.touched: list[int] = []

    def _note(self, index: i64, slope: float, error: float) -> None:
        if slope != 0.0:
            notes = self.notes
            if notes[4 * index + _BATCH] == 0.0:
                self.touched.append(index)
            notes[4 * index + _BATCH] += slope * slope
            notes[4 * index + _PULL] += slope * error

    def _compare(self, at: Position, hand: i64, options: i64, one: i64, other: i64, error: float) -> None:
        learned = self.learned
        learned.tracing = True
        learned.trace = []
        learned.study(at, hand, options)
        singles = len(learned.trace)
        learned.worth(at, one)
        scaled = learned.scaled
        tables = len(learned.trace) - singles
        learned.worth(at, other)
        learned.tracing = False
        eagerness = float(learned.eagerness) / EAGER
        trace = learned.trace
        for index in range(singles):
            self._note(2 * trace[index], float(scaled - learned.scaled) / PER_POINT, error)
        for index in range(singles, singles + tables):
            if trace[index] != trace[index + tables]:
                self._note(2 * trace[index], 1.0, error)
                self._note(2 * trace[index] + 1, eagerness, error)
                self._note(2 * trace[index + tables], -1.0, error)
                self._note(2 * trace[index + tables] + 1, -eagerness, error)

    def play_deals(self, playout: BidPlayout, caches: list[ValueCache], deals: i64) -> None:
        learned = self.learned
        rng = self.rng
        dealer = Dealer(playout.blank.pack, playout.blank.form, rng)
        at = playout.blank.copy()
        end = at.copy()
        trial = at.copy()
        for _ in range(deals):
            deal = dealer.deal(dealer.mixed_table())
            deal = dealer.start(playout, at, varied_bids(playout, deal, rng, -1), deal)
            end.restore(at)
            play_out(end, deal, learned)
            while at.left > 1:
                hand = deal.hand(at.turn) & at.live
                if (deal.learned_seats >> at.turn) & 1 == 0:
                    at.play(heuristic_card(at, hand, at.choices(hand)))
                    continue
                options = at.candidates(hand, at.choices(hand))
                favourite = learned.card(at, hand, at.choices(hand))
                rest = options & ~bit(favourite)
                best = learned.worth(at, favourite) if rest != 0 else 0
                while rest != 0:
                    place = first(rest)
                    rest &= rest - 1
                    gap = float(learned.worth(at, place) - best) / _POINT
                    if rng.fraction() < 0.02 + math.exp(gap / _CLOSE):
                        trial.restore(at)
                        trial.play(place)
                        play_out(trial, deal, learned)
                        gain = caches[at.turn].value(trial, trial.taken) - caches[at.turn].value(end, end.taken)
                        self._compare(at, hand, options, place, favourite, gain - gap)
                at.play(favourite)

    def learn(self, rate: float) -> None:
        """Move each entry by what this batch showed: less far the more it has been seen."""
        notes = self.notes
        for each in self.touched:
            index: i64 = each
            batch = notes[4 * index + _BATCH]
            seen = notes[4 * index + _SEEN] + batch
            notes[4 * index + _SEEN] = seen
            if index < 2 * FIRST_EAGERNESS:
                step = PER_POINT / (2000.0 + 12.0 * batch + 12.0 * math.sqrt(seen))
            else:
                step = EAGER / (150000.0 + 12.0 * batch + 100.0 * math.sqrt(seen))
            exact = max(-127.0, min(127.0, notes[4 * index + _EXACT] + rate * step * notes[4 * index + _PULL]))
            notes[4 * index + _EXACT] = exact
            self.stored[index] = within(int(exact + ZERO + 0.5), 0, 255)
            notes[4 * index + _BATCH] = 0.0
            notes[4 * index + _PULL] = 0.0
        self.touched = []
        self.learned.weights = bytes(self.stored)


class HandTrainer:
    """Fits the hand tables: tricks by least squares, and nil by logistic regression."""

    def __init__(self, hand_value: HandEvaluator, form: Form, learned: LearnedPolicy, seed: i64) -> None:
        self.hand_value = hand_value
        self.learned = learned
        self.dealer = Dealer(hand_value.pack, form, Rng(seed))
        self.exact = [float(weight) for weight in hand_value.weights]
        self.seen = [0.0] * HAND_ENTRIES

    def _move(self, error: float) -> None:
        hand_value = self.hand_value
        for entry in hand_value.trace:
            self.seen[entry] += 1.0
            self.exact[entry] += UNIT * error / math.sqrt(100.0 + self.seen[entry])
            hand_value.weights[entry] = int(self.exact[entry])
        hand_value.tracing = False
        hand_value.trace = []

    def count_tricks(self, playout: BidPlayout, deals: i64, rate: float) -> None:
        """`playout` should have neither nil nor bags, so that everyone takes what they can."""
        at = playout.blank.copy()
        for _ in range(deals):
            deal = self.dealer.deal(self.dealer.mixed_table())
            play_out(at, self.dealer.start(playout, at, Bids(0, 0, 0), deal), self.learned)
            for side in [[0, 2], [1, 3]] if at.partners else [[seat] for seat in at.form.seats]:
                self.hand_value.tracing = True
                miss = 0.0
                for seat in side:
                    miss += float(byte_of(at.taken, seat)) - self.hand_value.tricks(deal.hand(seat))
                self._move(0.2 * rate * miss)

    def try_nils(self, playout: BidPlayout, deals: i64, rate: float) -> None:
        at = playout.blank.copy()
        rng = self.dealer.rng
        for _ in range(deals):
            deal = self.dealer.deal(self.dealer.mixed_table())
            seat = at.form.before(playout.eldest)
            for order in range(at.form.players):
                seat = at.form.after(seat)
                hope = playout.auction.nil_chance(deal.hand(seat), seat, Bids(0, 0, 0))
                if hope == 0.0 or rng.fraction() > 0.1 + 2.0 * hope:
                    continue
                bids = varied_bids(playout, deal, rng, seat)
                play_out(at, self.dealer.start(playout, at, bids, deal), self.learned)
                self.hand_value.tracing = True
                rivals = playout.auction.rivals_bid(seat, bids) if order == at.form.players - 1 else -1
                partner: i64 = 1 if not at.partners else bids.of(seat + 2) if order >= 2 else -1
                odds = self.hand_value.nil_odds(deal.hand(seat), partner, rivals)
                self._move(rate * ((1.0 if at.is_clean(seat) else 0.0) - logistic(odds)))


def lead_over_heuristic(playout: BidPlayout, cache: ValueCache, learned: LearnedPolicy, deals: i64) -> float:
    """Points a hand that the side of the first seat gains by the learned policy, against the heuristic."""
    dealer = Dealer(playout.blank.pack, playout.blank.form, Rng(12345678901))
    at = playout.blank.copy()
    ours: i64 = 5 if at.partners else bit(at.form.seats[0])
    total = 0.0
    for _ in range(deals):
        deal = dealer.deal(ours)
        play_out(at, dealer.start(playout, at, Bids(0, 0, 0), deal), learned)
        total += cache.value(at, at.taken)
        deal.learned_seats = 15 ^ ours
        play_out(at, dealer.start(playout, at, Bids(0, 0, 0), deal), learned)
        total -= cache.value(at, at.taken)
    return total / float(2 * deals)
