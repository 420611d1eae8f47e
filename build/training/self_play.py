"""The inner loops of training. They are compiled together with the kernel, and never shipped."""

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from game.ai.kernel.auction import Bids, logistic
from game.ai.kernel.form import Form
from game.ai.kernel.hand_value import HAND_ENTRIES, UNIT, HandEvaluator
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.learned_policy import LearnedPolicy, situation
from game.ai.kernel.masks import bit, of_seat, places_in
from game.ai.kernel.network import PER_POINT, Hidden
from game.ai.kernel.playout import BidPlayout, SampledDeal, ValueCache, play_out
from game.ai.kernel.position import Position
from game.ai.kernel.rng import Rng
from game.ai.kernel.stock import drawn, take, worth_keeping
from training.trace_format import END, NEXT, QUARTERS

_CLOSE: Final = 4.0  # points; a card this far behind the favourite is tried e times less often


class Trace:
    """The choices tried, in the form of trace_format.py."""

    def __init__(self) -> None:
        self.numbers = vec[i16]()

    def note(self, number: i64) -> None:
        self.numbers = append(self.numbers, i16(number))

    def note_features(self, hidden: Hidden) -> None:
        for nth in range(hidden.count):
            self.note(hidden.rows[nth])


class WatchedEvaluator(HandEvaluator):
    """Shares an evaluator's tables, and lists the entries that it reads."""

    def __init__(self, plain: HandEvaluator) -> None:
        super().__init__(plain.weights, plain.pack)
        self.used: list[i64] = []

    def entry(self, entry: i64) -> i64:
        self.used.append(entry)
        return self.weights[entry]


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
            bids = bids.then(seat, i64(0) if seat == forced_nil else bid)
            seat = playout.auction.form.after(seat)
    return bids


def _gains(
    at: Position, deal: SampledDeal, favourite: i64, end: Position, learned: LearnedPolicy, cache: ValueCache, rng: Rng
) -> dict[int, float]:
    """What some other cards would gain. `end` is how the deal ends after the favourite."""
    hand = deal.hand(at.turn) & at.live
    options = at.candidates(hand, at.choices(hand))
    if options == bit(favourite):
        return {}
    best = learned.worth(at, favourite)
    gains: dict[int, float] = {}
    for place in places_in(options ^ bit(favourite)):
        learned.study(at, hand, options)
        if rng.fraction() < 0.02 + math.exp(float(learned.worth(at, place) - best) / PER_POINT / _CLOSE):
            trial = at.copy()
            trial.play(place)
            play_out(trial, deal, learned)
            gains[place] = cache.value(trial, trial.taken) - cache.value(end, end.taken)
    return gains


def _note_choice(trace: Trace, at: Position, hand: i64, gains: dict[int, float], learned: LearnedPolicy) -> None:
    trace.note(situation(at, hand))
    learned.study(at, hand, at.candidates(hand, at.choices(hand)))
    trace.note_features(learned.with_position)
    trace.note(END)
    for place, gain in gains.items():
        learned.worth(at, place)
        trace.note_features(learned.with_suit)
        trace.note_features(learned.with_card)
        trace.note(END)
        trace.note(int(gain * QUARTERS))
    trace.note(NEXT)


def try_cards(
    playout: BidPlayout, caches: list[ValueCache], learned: LearnedPolicy, rng: Rng, deals: i64, trace: Trace
) -> None:
    """Play deals, replay them with one card changed, and note the differences."""
    dealer = Dealer(playout.blank.pack, playout.blank.form, rng)
    at = playout.blank.copy()
    for _ in range(deals):
        deal = dealer.deal(dealer.mixed_table())
        deal = dealer.start(playout, at, varied_bids(playout, deal, rng, -1), deal)
        end = at.copy()
        play_out(end, deal, learned)
        while at.left > 1:
            hand = deal.hand(at.turn) & at.live
            if (deal.learned_seats >> at.turn) & 1 == 0:
                at.play(heuristic_card(at, hand, at.choices(hand)))
            else:
                favourite = learned.card(at, hand, at.choices(hand))
                if gains := _gains(at, deal, favourite, end, learned, caches[at.turn], rng):
                    gains[favourite] = 0.0
                    _note_choice(trace, at, hand, gains, learned)
                at.play(favourite)


class HandTrainer:
    """Fits the hand tables: tricks by least squares, and nil by logistic regression."""

    def __init__(self, hand_value: HandEvaluator, form: Form, learned: LearnedPolicy, seed: i64) -> None:
        self.hand_value = WatchedEvaluator(hand_value)
        self.learned = learned
        self.dealer = Dealer(hand_value.pack, form, Rng(seed))
        self.exact = [float(weight) for weight in hand_value.weights]
        self.seen = [0.0] * HAND_ENTRIES

    def _move(self, error: float) -> None:
        hand_value = self.hand_value
        for entry in hand_value.used:
            self.seen[entry] += 1.0
            self.exact[entry] += UNIT * error / math.sqrt(100.0 + self.seen[entry])
            hand_value.weights[entry] = int(self.exact[entry])
        hand_value.used.clear()

    def count_tricks(self, playout: BidPlayout, deals: i64, rate: float) -> None:
        """`playout` should have neither nil nor bags, so that everyone takes what they can."""
        at = playout.blank.copy()
        for _ in range(deals):
            deal = self.dealer.deal(self.dealer.mixed_table())
            play_out(at, self.dealer.start(playout, at, Bids(0, 0, 0), deal), self.learned)
            for side in [[0, 2], [1, 3]] if at.partners else [[seat] for seat in at.form.seats]:
                miss = 0.0
                for seat in side:
                    miss += float(of_seat(at.taken, seat)) - self.hand_value.tricks(deal.hand(seat))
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
                rivals = playout.auction.rivals_bid(seat, bids) if order == at.form.players - 1 else i64(-1)
                partner: i64 = i64(1) if not at.partners else bids.of(seat + 2) if order >= 2 else i64(-1)
                odds = self.hand_value.nil_odds(deal.hand(seat), partner, rivals)
                self._move(rate * ((1.0 if at.is_clean(seat) else 0.0) - logistic(odds)))


def lead_over_heuristic(playout: BidPlayout, cache: ValueCache, learned: LearnedPolicy, deals: i64) -> float:
    """Points a hand that the side of the first seat gains by the learned policy, against the heuristic."""
    dealer = Dealer(playout.blank.pack, playout.blank.form, Rng(12345678901))
    at = playout.blank.copy()
    ours: i64 = i64(5) if at.partners else bit(at.form.seats[0])
    total = 0.0
    for _ in range(deals):
        deal = dealer.deal(ours)
        play_out(at, dealer.start(playout, at, Bids(0, 0, 0), deal), learned)
        total += cache.value(at, at.taken)
        deal.learned_seats = 15 ^ ours
        play_out(at, dealer.start(playout, at, Bids(0, 0, 0), deal), learned)
        total -= cache.value(at, at.taken)
    return total / float(2 * deals)
