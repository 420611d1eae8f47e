"""The bids that a club would accept: no fewer than are sure, no more than wins, and true to the conventions."""

import math

from game.ai.bids.counting import certain_tricks
from game.ai.encoding import bids_of
from game.ai.kernel.auction import Bids
from game.ai.levels import Player
from game.ai.reading.conventions import BIG_FIVE, five_is_a_signal, top_trumps
from game.ai.score.evaluation import Evaluator
from game.ai.score.goals import game_may_end, shared_out
from game.rules.actions import Bid
from game.rules.seats import Seat
from game.rules.state import View

_LUCKY_TRICKS = 2  # more than expected, which must not bring a bag penalty on a bid that is to win


def bids_with(view: View, bid: Bid) -> Bids:
    """The bids so far and this one. A team's is all put down to the seat that gives it."""
    bids = bids_of(view.table)
    if view.rules.bidding == "team" and bid.tricks:
        return Bids(bids.tricks & ~_team_bytes(view) | bid.tricks << 8 * view.seat, bids.nils, bids.spoken)
    return Bids(bids.tricks | bid.tricks << 8 * view.seat, bids.nils | bid.is_nil << view.seat, bids.spoken)


def _team_bytes(view: View) -> int:
    return sum(0xFF << 8 * seat for seat in view.rules.team_of(view.seat))


def rivals_to_bid(view: View) -> list[Seat]:
    return [seat for seat in view.rules.opponents_of(view.seat) if not view.table.has_bid(seat)]


def _wins(view: View, bid: Bid, expected: float) -> bool:
    """Whether making this bid wins the game, whatever the rivals bid and make, and though partner's nil fails."""
    table, rules, evaluator = view.table, view.rules, Evaluator(view)
    bids, contract = bids_with(view, bid), table.contract(view.side) + bid.tricks
    failed = sum(1 << 8 * seat for seat in rules.team_of(view.seat) if table.is_nil(seat))
    waiting = rivals_to_bid(view)
    most = min(rules.hand_size - failed.bit_count(), max(contract, math.ceil(expected) + _LUCKY_TRICKS))
    # The worst case: one rival bids and takes all the other tricks, and any others go nil.
    nils = bids.nils | sum(1 << seat for seat in waiting[1:] if rules.nil)
    for tricks in (contract, most):
        theirs = sum(rules.hand_size - tricks << 8 * seat for seat in waiting[:1])
        taken = shared_out(table, view.side, tricks, nils, failed)
        if evaluator.verdict(bids.tricks | theirs, nils, taken) <= 0:
            return False
    return True


def _sure_books(view: View) -> int:
    certain, partner = certain_tricks(view), view.rules.partner_of(view.seat)
    if view.rules.bidding != "team" or partner is None:
        return certain
    mine, partners = view.table.count_of(view.seat), view.table.count_of(partner)
    return max(certain, mine.sure if mine else 0) + (partners.sure if partners else 0)


def agreed_bids(view: View, player: Player) -> list[Bid]:
    """The legal bids that tell partner no lie."""
    lies = five_is_a_signal(view.table, view.seat, player.conventions)
    lies = lies and not view.rules.pack.mask(view.hand) & top_trumps(view.rules)
    return [bid for bid in view.legal_bids if not (lies and bid == BIG_FIVE)] or list(view.legal_bids)


def acceptable_bids(view: View, player: Player, expected: float) -> list[Bid]:
    """Never empty. `expected` is the tricks that the side should take."""
    nils = [bid for bid in view.legal_bids if bid.is_nil]
    numbers = [bid for bid in agreed_bids(view, player) if not bid.is_nil]
    if game_may_end(view):
        enough = next((index for index, bid in enumerate(numbers) if _wins(view, bid, expected)), len(numbers))
        numbers = numbers[: enough + 1]
    return nils + ([bid for bid in numbers if bid.tricks >= _sure_books(view)] or numbers[-1:])
