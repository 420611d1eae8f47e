"""What is still at stake as the last tricks fall, worked out once for all the deals that are solved."""

from __future__ import annotations

from mypy_extensions import i64

from game.ai.kernel.masks import bit
from game.ai.kernel.playout import ValueCache
from game.ai.kernel.position import Position


class Stake:
    """A tally of tricks taken. Endings are known by their rank: 0 is the worst for the side that is searching."""

    def __init__(self, number: i64, least: i64, most: i64, hope: i64) -> None:
        self.number: i64 = number
        self.least: i64 = least
        self.most: i64 = most
        self.hope: i64 = hope  # 256 times the mean rank, were the tricks left to fall at random
        self.after: list[Stake] = []  # by the seat that takes the next trick


class Stakes:
    def __init__(self, at: Position, cache: ValueCache) -> None:
        # An empty seat takes no trick, but every stake has four futures: it is given another seat's.
        seats = [seat if seat in at.form.seats else at.form.seats[0] for seat in range(4)]
        tallies: list[set[int]] = [{at.taken}]
        for _ in range(at.left):
            tallies.append({taken + int(bit(seat << 3)) for taken in tallies[-1] for seat in seats})
        endings = {taken: cache.value(at, taken) for taken in tallies.pop()}
        self.values = sorted(set(endings.values()))  # by rank
        ranks = {value: Stake(rank, rank, rank, rank << 8) for rank, value in enumerate(self.values)}
        stakes = {taken: ranks[value] for taken, value in endings.items()}
        # Tallies with the same future are one stake, so what is learnt under one serves for all.
        alike: dict[tuple[Stake, ...], Stake] = {}
        while len(tallies) > 0:
            for taken in sorted(tallies.pop()):
                after = [stakes[taken + int(bit(seat << 3))] for seat in seats]
                if (stake := alike.get(tuple(after))) is None:
                    stake = alike[tuple(after)] = _before(len(ranks) + len(alike), after)
                stakes[taken] = stake
        self.now = stakes[at.taken]


def _before(number: i64, after: list[Stake]) -> Stake:
    least, most = min([each.least for each in after]), max([each.most for each in after])
    stake = Stake(number, least, most, sum([int(each.hope) >> 2 for each in after]))
    stake.after = after
    return stake
