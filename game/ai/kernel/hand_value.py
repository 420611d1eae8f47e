"""What a hand is worth, from tables fitted to self-play: tricks for the side, and the odds of a nil."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.ai.kernel.masks import at_most, below, bottom, run_of, size, top

# Where each table starts: first those for tricks, then those for the odds of a nil.
_TOP_TRUMPS: Final = 0
_TRUMP_LENGTH: Final = 64
_TOP_TRUMPS_BY_LENGTH: Final = 73
_MIDDLE_TRUMPS: Final = 649
_HONOURS: Final = 700
_HONOURS_BY_LENGTH: Final = 732
_RUFFS: Final = 1244
_NIL_TRUMP_LENGTH: Final = 1320
_NIL_TOP_TRUMP: Final = 1326
_NIL_TRUMPS: Final = 1342  # three tables of 16 x 6: the highest, second and third, by length
_NIL_SIDE_CARDS: Final = 1630  # four of 13 x 7: the lowest, second, third and highest, by length
_NIL_LOWEST_TWO: Final = 1994
_NIL_SHORTEST: Final = 2163
_NIL_PARTNERS_BID: Final = 2190
_NIL_RIVALS_BIDS: Final = 2200
HAND_ENTRIES: Final = 2400  # for one pack
UNIT: Final = 1000.0


class HandEvaluator:
    def __init__(self, weights: vec[i64], pack: i64) -> None:
        self.weights = weights
        self.pack: i64 = pack

    def entry(self, entry: i64) -> i64:
        """Training overrides this, to see which entries a hand uses."""
        return self.weights[entry]

    def tricks(self, hand: i64) -> float:
        """What the hand adds to its side's tricks. Those of one deal come to about the tricks in it."""
        trumps = run_of(hand, 0)
        length = at_most(size(trumps), 8)
        honours = trumps >> (size(self.pack) - 6)
        total = self.entry(_TOP_TRUMPS + honours) + self.entry(_TRUMP_LENGTH + length)
        total += self.entry(_TOP_TRUMPS_BY_LENGTH + honours * 9 + length)
        total += self.entry(_MIDDLE_TRUMPS + length * 5 + size((trumps >> (size(self.pack) - 10)) & 15))
        suit: i64
        for suit in range(1, 4):
            mine = run_of(hand, suit)
            whole = size(run_of(self.pack, suit))
            held = at_most(size(mine), 7)
            honours = mine >> (whole - 5)
            total += self.entry(_HONOURS + honours) + self.entry(_RUFFS + held * 9 + length)
            total += self.entry(_HONOURS_BY_LENGTH + (i64(whole == 13) * 32 + honours) * 8 + held)
        return float(total) / UNIT

    def nil_odds(self, hand: i64, partner: i64, rivals: i64) -> float:
        """The log odds of taking no trick. `partner` is their bid, or -1; `rivals` is the other two bids, or -1."""
        trumps = run_of(hand, 0)
        length = at_most(size(trumps), 5)
        total = self.entry(_NIL_TRUMP_LENGTH + length) + self.entry(_NIL_TOP_TRUMP + top(trumps))
        for nth in range(3):
            total += self.entry(_NIL_TRUMPS + (nth * 16 + top(trumps)) * 6 + length)
            trumps = below(trumps, top(trumps))
        shortest: i64 = 3
        suit: i64
        for suit in range(1, 4):
            mine = run_of(hand, suit)
            held = at_most(size(mine), 6)
            shortest = at_most(shortest, held)
            total += self.entry(_NIL_LOWEST_TWO + bottom(mine) * 13 + bottom(mine & (mine - 1)))
            total += self.entry(_NIL_SIDE_CARDS + (3 * 13 + top(mine)) * 7 + held)
            for nth in range(3):
                total += self.entry(_NIL_SIDE_CARDS + (nth * 13 + bottom(mine)) * 7 + held)
                mine &= mine - 1
        total += self.entry(_NIL_SHORTEST + shortest * 6 + length)
        total += self.entry(_NIL_PARTNERS_BID + at_most(partner, 8) + 1)
        total += self.entry(_NIL_RIVALS_BIDS + at_most(rivals, 11) + 1)
        return float(total) / UNIT
