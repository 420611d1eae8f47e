"""Counting the ways in which the unseen cards can lie, and making any one of them from its number."""

import math
from typing import Final

from mypy_extensions import i64

from game.ai.kernel.playout import SampledDeal

_STRIDE: Final = 1_000_003  # a prime, so that stepping by it visits every layout once, and from all over the list


class Layouts:
    """The unseen cards come in groups of equals. Layouts that differ only within groups are one, with a weight."""

    def __init__(self, groups: list[int], known: list[int], seats: list[int], holds: list[int], may: list[int]) -> None:
        """`known` has the cards on show, by seat. Three `seats` hold so many more each, out of those in `may`."""
        self.groups, self.known, self.seats, self.holds = groups, known, seats, holds
        # For each group, the ways to share it out: so many to the first seat, the second and the third.
        self.shares: list[list[tuple[int, int, int]]] = []
        for group in groups:
            size = group.bit_count()
            most = [0 if group & ~cards else min(size, held) for cards, held in zip(may, holds, strict=True)]
            pairs = [(one, two) for one in range(most[0] + 1) for two in range(most[1] + 1)]
            self.shares.append([(one, two, size - one - two) for one, two in pairs if 0 <= size - one - two <= most[2]])
        self.counted: dict[int, int] = {}
        self.count = self._ways(0, holds[0], holds[1], holds[2])

    def _ways(self, index: i64, first: i64, second: i64, third: i64) -> int:
        """For the groups from `index` on, when each seat has room for so many more cards."""
        if first < 0 or second < 0 or third < 0:
            return 0
        if index == len(self.groups):
            return int(first + second + third == 0)
        key = (index << 12) | (first << 6) | second
        if (ways := self.counted.get(key)) is None:
            ways = 0
            for one, two, three in self.shares[index]:
                ways += self._ways(index + 1, first - one, second - two, third - three)
            self.counted[key] = ways
        return ways

    def layout(self, step: int) -> tuple[SampledDeal, int]:
        """One for each step below `count`, with its weight. Equals are handed out in a different order each time."""
        number, hands, weight = step * _STRIDE % self.count, self.known.copy(), 1
        first, second, third = self.holds[0], self.holds[1], self.holds[2]
        for index, group in enumerate(self.groups):
            for one, two, three in self.shares[index]:
                ways = self._ways(index + 1, first - one, second - two, third - three)
                if number < ways:
                    break
                number -= ways
            first, second, third = first - one, second - two, third - three
            if group & (group - 1):
                weight *= math.comb(one + two + three, one) * math.comb(two + three, two)
            while group:
                step = (step * 75 + 74) % 65537
                draw = step % (one + two + three)
                holder = 0 if draw < one else 1 if draw < one + two else 2
                one, two, three = one - int(holder == 0), two - int(holder == 1), three - int(holder == 2)
                hands[self.seats[holder]] |= group & -group
                group &= group - 1
        return SampledDeal(hands[0], hands[1], hands[2], hands[3], 0), weight
