"""The inner loops of training. They are compiled together with the kernel, and never shipped."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from librt.vecs import vec

from game.ai.kernel.auction import Bids, logistic
from game.ai.kernel.dice import Dice
from game.ai.kernel.habits import usual_card
from game.ai.kernel.hands import HAND_ENTRIES, UNIT, Appraiser
from game.ai.kernel.instinct import ENTRIES, FIRST_MOOD, KEEN, PER_POINT, ZERO, Instinct, candidates
from game.ai.kernel.masks import bit, first, within
from game.ai.kernel.playout import Judge, Layout, Rehearsal, play_out
from game.ai.kernel.position import Position, byte_of

if TYPE_CHECKING:
    from mypy_extensions import i64

_EXACT: Final = 0
_PULL: Final = 1
_BATCH: Final = 2
_SEEN: Final = 3
_POINT: Final = 1.0 * PER_POINT * KEEN
_CLOSE: Final = 4.0  # points; a card this far behind the favourite is tried e times less often


class Dealer:
    def __init__(self, pack: i64, dice: Dice) -> None:
        self.dice = dice
        self.deck = [place for place in range(62) if (pack >> place) & 1 != 0]

    def _hand(self, start: i64) -> i64:
        deck = self.deck
        hand: i64 = 0
        for index in range(start, start + 13):
            other = index + self.dice.below(52 - index)
            deck[index], deck[other] = deck[other], deck[index]
            hand |= bit(deck[index])
        return hand

    def deal(self, instinctive: i64) -> Layout:
        return Layout(self._hand(0), self._hand(13), self._hand(26), self._hand(39), instinctive)

    def mixed_table(self) -> i64:
        """Seats to play by instinct: three in four, so that it learns to sit with other kinds of player."""
        return self.dice.below(16) | self.dice.below(16)


def varied_bids(rehearsal: Rehearsal, layout: Layout, dice: Dice, forced_nil: i64) -> Bids:
    """Bids as a table of differing temperaments would make them. Team bids are left to the rehearsal."""
    bids = Bids(0, 0, 0)
    if rehearsal.auction.nil > 0:
        for step in range(4):
            seat = (rehearsal.eldest + step) & 3
            boldness = 1.2 * (dice.fraction() - dice.fraction())
            bid = rehearsal.auction.bid(layout.hand(seat), seat, bids, boldness, 15.0 - 55.0 * dice.fraction())
            bids = bids.then(seat, 0 if seat == forced_nil else bid)
    return bids


class CardStudent:
    """Fits the difference in worth between two cards to the difference that playing them makes to the score."""

    def __init__(self, weights: bytes, seed: i64) -> None:
        self.dice = Dice(seed)
        self.instinct = Instinct(weights)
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
        instinct = self.instinct
        instinct.tracing = True
        instinct.trace = []
        instinct.study(at, hand, options)
        moods = len(instinct.trace)
        instinct.worth(at, one)
        keen = instinct.keen
        tables = len(instinct.trace) - moods
        instinct.worth(at, other)
        instinct.tracing = False
        eagerness = float(instinct.eagerness) / KEEN
        trace = instinct.trace
        for index in range(moods):
            self._note(2 * trace[index], float(keen - instinct.keen) / PER_POINT, error)
        for index in range(moods, moods + tables):
            if trace[index] != trace[index + tables]:
                self._note(2 * trace[index], 1.0, error)
                self._note(2 * trace[index] + 1, eagerness, error)
                self._note(2 * trace[index + tables], -1.0, error)
                self._note(2 * trace[index + tables] + 1, -eagerness, error)

    def practise(self, rehearsal: Rehearsal, judges: list[Judge], deals: i64) -> None:
        instinct = self.instinct
        dice = self.dice
        dealer = Dealer(rehearsal.blank.pack, dice)
        at = rehearsal.blank.copy()
        end = at.copy()
        trial = at.copy()
        for _ in range(deals):
            layout = dealer.deal(dealer.mixed_table())
            layout = rehearsal.begin(at, varied_bids(rehearsal, layout, dice, -1), 0, layout)
            end.restore(at)
            play_out(end, layout, instinct)
            while at.left > 1:
                hand = layout.hand(at.turn) & at.live
                if (layout.instinctive >> at.turn) & 1 == 0:
                    at.play(usual_card(at, hand, at.choices(hand)))
                    continue
                options = candidates(at, hand, at.choices(hand))
                favourite = instinct.card(at, hand, at.choices(hand))
                rest = options & ~bit(favourite)
                best = instinct.worth(at, favourite) if rest != 0 else 0
                while rest != 0:
                    place = first(rest)
                    rest &= rest - 1
                    gap = float(instinct.worth(at, place) - best) / _POINT
                    if dice.fraction() < 0.02 + math.exp(gap / _CLOSE):
                        trial.restore(at)
                        trial.play(place)
                        play_out(trial, layout, instinct)
                        judge = judges[at.turn]
                        self._compare(at, hand, options, place, favourite, judge.value(trial) - judge.value(end) - gap)
                at.play(favourite)

    def learn(self, rate: float) -> None:
        """Move each entry by what this batch showed: less far the more it has been seen."""
        notes = self.notes
        for each in self.touched:
            index: i64 = each
            batch = notes[4 * index + _BATCH]
            seen = notes[4 * index + _SEEN] + batch
            notes[4 * index + _SEEN] = seen
            if index < 2 * FIRST_MOOD:
                step = PER_POINT / (2000.0 + 12.0 * batch + 12.0 * math.sqrt(seen))
            else:
                step = KEEN / (150000.0 + 12.0 * batch + 100.0 * math.sqrt(seen))
            exact = max(-127.0, min(127.0, notes[4 * index + _EXACT] + rate * step * notes[4 * index + _PULL]))
            notes[4 * index + _EXACT] = exact
            self.stored[index] = within(int(exact + ZERO + 0.5), 0, 255)
            notes[4 * index + _BATCH] = 0.0
            notes[4 * index + _PULL] = 0.0
        self.touched = []
        self.instinct.weights = bytes(self.stored)


class HandStudent:
    """Fits the hand tables: tricks by least squares, and nil by logistic regression."""

    def __init__(self, appraiser: Appraiser, instinct: Instinct, seed: i64) -> None:
        self.appraiser = appraiser
        self.instinct = instinct
        self.dealer = Dealer(appraiser.pack, Dice(seed))
        self.exact = [float(weight) for weight in appraiser.weights]
        self.seen = [0.0] * HAND_ENTRIES

    def _move(self, error: float) -> None:
        appraiser = self.appraiser
        for entry in appraiser.trace:
            self.seen[entry] += 1.0
            self.exact[entry] += UNIT * error / math.sqrt(100.0 + self.seen[entry])
            appraiser.weights[entry] = int(self.exact[entry])
        appraiser.tracing = False
        appraiser.trace = []

    def count_tricks(self, rehearsal: Rehearsal, deals: i64, rate: float) -> None:
        """`rehearsal` should have neither nil nor bags, so that everyone takes what they can."""
        at = rehearsal.blank.copy()
        for _ in range(deals):
            layout = self.dealer.deal(self.dealer.mixed_table())
            play_out(at, rehearsal.begin(at, Bids(0, 0, 0), 0, layout), self.instinct)
            for side in range(2):
                self.appraiser.tracing = True
                guess = self.appraiser.tricks(layout.hand(side)) + self.appraiser.tricks(layout.hand(side + 2))
                self._move(0.2 * rate * (float(byte_of(at.taken, side) + byte_of(at.taken, side + 2)) - guess))

    def try_nils(self, rehearsal: Rehearsal, deals: i64, rate: float) -> None:
        at = rehearsal.blank.copy()
        dice = self.dealer.dice
        for _ in range(deals):
            layout = self.dealer.deal(self.dealer.mixed_table())
            for order in range(4):
                seat = (rehearsal.eldest + order) & 3
                hope = rehearsal.auction.nil_chance(layout.hand(seat), seat, Bids(0, 0, 0))
                if hope == 0.0 or dice.fraction() > 0.1 + 2.0 * hope:
                    continue
                bids = varied_bids(rehearsal, layout, dice, seat)
                play_out(at, rehearsal.begin(at, bids, 0, layout), self.instinct)
                self.appraiser.tracing = True
                rivals = bids.of(seat + 1) + bids.of(seat + 3) if order == 3 else -1
                odds = self.appraiser.nil_odds(layout.hand(seat), bids.of(seat + 2) if order >= 2 else -1, rivals)
                self._move(rate * ((1.0 if at.is_clean(seat) else 0.0) - logistic(odds)))


def lead_over_habit(rehearsal: Rehearsal, judge: Judge, instinct: Instinct, deals: i64) -> float:
    """Points a hand by which instinct beats habit on duplicate deals, with the same bids."""
    dealer = Dealer(rehearsal.blank.pack, Dice(12345678901))
    at = rehearsal.blank.copy()
    total = 0.0
    for _ in range(deals):
        layout = dealer.deal(5)
        play_out(at, rehearsal.begin(at, Bids(0, 0, 0), 0, layout), instinct)
        total += judge.value(at)
        layout.instinctive = 10
        play_out(at, rehearsal.begin(at, Bids(0, 0, 0), 0, layout), instinct)
        total -= judge.value(at)
    return total / float(2 * deals)
