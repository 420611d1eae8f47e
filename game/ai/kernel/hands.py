"""What thirteen cards are worth, from tables fitted to self-play: tricks for the side, and the odds of a nil."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.masks import at_most, below, bottom, run_of, size, top

if TYPE_CHECKING:
    from mypy_extensions import i64

HAND_ENTRIES: Final = 2400  # for one pack
UNIT: Final = 1000.0


class Appraiser:
    def __init__(self, weights: list[int], pack: i64) -> None:
        self.weights = weights
        self.pack: i64 = pack
        self.tracing = False  # for training: note the entries used
        self.trace: list[int] = []

    def _entry(self, entry: i64) -> i64:
        if self.tracing:
            self.trace.append(entry)
        weight: i64 = self.weights[entry]
        return weight

    def tricks(self, hand: i64) -> float:
        """What the hand adds to its side's tricks. The four hands of a deal come to about 13."""
        trumps = run_of(hand, 0)
        length = at_most(size(trumps), 8)
        honours = trumps >> (size(self.pack) - 6)
        total = self._entry(honours) + self._entry(64 + length) + self._entry(73 + honours * 9 + length)
        total += self._entry(649 + length * 5 + size((trumps >> (size(self.pack) - 10)) & 15))
        suit: i64 = 1
        while suit < 4:
            mine = run_of(hand, suit)
            whole = size(run_of(self.pack, suit))
            held = at_most(size(mine), 7)
            honours = mine >> (whole - 5)
            total += self._entry(700 + honours) + self._entry(732 + ((whole - 12) * 32 + honours) * 8 + held)
            total += self._entry(1244 + held * 9 + length)
            suit += 1
        return float(total) / UNIT

    def nil_odds(self, hand: i64, partner: i64, rivals: i64) -> float:
        """The log odds of taking no trick. `partner` is their bid, or -1; `rivals` is the other two bids, or -1."""
        trumps = run_of(hand, 0)
        length = at_most(size(trumps), 5)
        rest = below(trumps, top(trumps))
        total = self._entry(1320 + length) + self._entry(1326 + top(trumps))
        total += self._entry(1342 + top(trumps) * 6 + length) + self._entry(1438 + top(rest) * 6 + length)
        total += self._entry(1534 + top(below(rest, top(rest))) * 6 + length)
        shortest: i64 = 3
        suit: i64 = 1
        while suit < 4:
            mine = run_of(hand, suit)
            held = at_most(size(mine), 6)
            shortest = at_most(shortest, held)
            second = mine & (mine - 1)
            third = second & (second - 1)
            total += self._entry(1630 + bottom(mine) * 7 + held) + self._entry(1721 + bottom(second) * 7 + held)
            total += self._entry(1812 + bottom(third) * 7 + held) + self._entry(1903 + top(mine) * 7 + held)
            total += self._entry(1994 + bottom(mine) * 13 + bottom(second))
            suit += 1
        total += self._entry(2163 + shortest * 6 + length)
        total += self._entry(2190 + at_most(partner, 8) + 1) + self._entry(2200 + at_most(rivals, 11) + 1)
        return float(total) / UNIT
