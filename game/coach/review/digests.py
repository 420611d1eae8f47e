"""What the statistics need of a past game that only a replay can tell, small enough to keep for every game."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from game.rules import Table
from game.rules.seats import SOUTH

_PER_BID = 32  # more than a hand has tricks


def bids_in(table: Table) -> tuple[int, ...]:
    """A number for each hand in which the player bid tricks of their own: the bid, and the tricks then taken."""
    if table.rules.bidding != "individual":
        return ()
    bids = ((bid, each) for each in table.results if each.how == "played" for seat, bid in each.bids if seat == SOUTH)
    return tuple(_PER_BID * bid.tricks + each.taken[SOUTH] for bid, each in bids if bid.tricks and not bid.blind)


def tricks_by_bid(games: Iterable[Iterable[int]], most: int) -> dict[int, Counter[int]]:
    """For each bid, how many hands came so many tricks over or under it. Bids above `most` go with it."""
    found: dict[int, Counter[int]] = {}
    for number, hands in sorted(Counter(chain.from_iterable(games)).items()):
        bid, taken = divmod(number, _PER_BID)
        found.setdefault(min(bid, most), Counter())[taken - bid] += hands
    return found
