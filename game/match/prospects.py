"""A seat's chance of winning the game, given its own cards: the hand is played out on deals that fit what it knows.

From the table alone, a hand of rubbish looks like any other, and a wild bid like a strong hand.
"""

from collections import Counter
from dataclasses import replace

from game.ai.encoding import bid_playout_for, bids_of, position_of
from game.ai.kernel import COMPILED
from game.ai.kernel.masks import has, of_seat
from game.ai.kernel.packing import set_of
from game.ai.kernel.playout import play_out
from game.ai.levels import Player
from game.ai.reading.deal_sampling import DealSampler
from game.coach.review.winning import win_chance
from game.rules import Bid, Phase, State, Table, View
from game.rules.actions import NIL
from game.rules.outcomes import finish_hand
from game.rules.seats import SEATS

_DEALS = 300 if COMPILED else 40
_BIDDING = (Phase.COUNT, Phase.BID)


def can_be_played_out(view: View) -> bool:
    return bool(view.hand) and view.table.phase in (*_BIDDING, Phase.OFFER, Phase.PLAY, Phase.GATHER)


def _scored(table: Table, bids: int, nils: int, taken: int) -> Table:
    """The table after a hand that ended so. Whoever had yet to bid has bid as the kernel did."""
    made = list(table.bids)
    for side in () if table.bids_itself else table.rules.sides:
        silent = [seat for seat in table.rules.seats_of(side) if not table.has_bid(seat)]
        made += [(seat, NIL) for seat in silent if has(nils, seat)]
        if bidders := [seat for seat in silent if not has(nils, seat) and of_seat(bids, seat)]:
            made.append((bidders[0], Bid(sum(of_seat(bids, seat) for seat in bidders))))
    table = replace(table, bids=tuple(made), taken=tuple(of_seat(taken, seat) for seat in SEATS))
    return finish_hand(State(table), table, "played")[0].table


def chance_with_these_cards(view: View) -> float:
    table, sampler = view.table, DealSampler(view, Player("hard"))
    auction, start = bid_playout_for(view.rules, table.dealer, view.discards), position_of(view)
    blind = set_of(seat for seat, bid in table.bids if bid.blind)
    endings: Counter[tuple[int, int, int]] = Counter()
    for deal in sampler.draw(_DEALS):
        at = start.copy()
        play_out(
            at, auction.begin(at, bids_of(table), blind, deal) if table.phase in _BIDDING else deal, sampler.learned
        )
        endings[at.bids, at.nils, at.taken] += 1
    return sum(times * win_chance(_scored(table, *ending), view.side) for ending, times in endings.items()) / _DEALS
