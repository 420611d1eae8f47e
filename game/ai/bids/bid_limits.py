"""What is certain about a bid: no nil that must fail, no fewer tricks than are sure, and no more than win the game."""

import math

from game.ai.bids.counting import certain_tricks
from game.ai.encoding import bids_of
from game.ai.kernel.auction import Bids
from game.ai.kernel.masks import above, bottom, last, run_of, sure_trumps
from game.ai.kernel.packing import for_seat, only, set_of
from game.ai.levels import Player
from game.ai.reading.conventions import BIG_FIVE, five_is_a_signal, top_trumps
from game.ai.score.evaluation import Evaluator
from game.ai.score.goals import game_may_end, shared_out
from game.rules.actions import Bid
from game.rules.bits import TRUMPS
from game.rules.cards import CLUBS, SUITS
from game.rules.seats import Seat
from game.rules.state import View

_LUCKY_TRICKS = 2  # more than expected, which must not bring a bag penalty on a bid that is to win


def bids_with(view: View, bid: Bid) -> Bids:
    """The bids so far and this one. A team's is all put down to the seat that gives it."""
    bids = bids_of(view.table)
    replaced = only(bids.tricks, set_of(view.rules.team_of(view.seat))) if view.rules.bidding == "team" else 0
    tricks = bids.tricks - (replaced if bid.tricks else 0) + for_seat(view.seat, bid.tricks)
    return Bids(tricks, bids.nils | set_of([view.seat] * bid.is_nil), bids.spoken)


def rivals_to_bid(view: View) -> list[Seat]:
    return [seat for seat in view.rules.opponents_of(view.seat) if not view.table.has_bid(seat)]


def _wins(view: View, bid: Bid, expected: float) -> bool:
    """Whether making this bid wins the game, whatever the rivals bid and make, and though partner's nil fails."""
    table, rules, evaluator = view.table, view.rules, Evaluator(view)
    bids, contract = bids_with(view, bid), table.contract(view.side) + bid.tricks
    failed = sum(for_seat(seat, 1) for seat in rules.team_of(view.seat) if table.is_nil(seat))
    waiting = rivals_to_bid(view)
    most = min(rules.hand_size - failed.bit_count(), max(contract, math.ceil(expected) + _LUCKY_TRICKS))
    # The worst case: one rival bids and takes all the other tricks, and any others go nil.
    nils = bids.nils | set_of(seat for seat in waiting[1:] if rules.nil)
    for tricks in (contract, most):
        theirs = sum(for_seat(seat, rules.hand_size - tricks) for seat in waiting[:1])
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


def _nil_must_fail(view: View) -> bool:
    """By its trumps, whatever it may pass; or by a lowest club that nobody can beat, where all must play theirs."""
    rules, clubs = view.rules, SUITS.index(CLUBS)
    hand, whole = rules.pack.mask(view.hand), rules.pack.mask(rules.pack.cards)
    trumps = hand & TRUMPS
    for _ in range(min(rules.nil_pass, trumps.bit_count())):
        trumps ^= 1 << last(trumps)
    mine = run_of(hand, clubs) if rules.first_lead == "all-low-clubs" and not rules.nil_pass else 0
    wins_first = bool(mine) and not above(run_of(whole & ~hand, clubs), bottom(mine))
    return wins_first or sure_trumps(trumps, whole & ~trumps & TRUMPS) > 0


def sound_bids(view: View, bids: list[Bid], expected: float) -> list[Bid]:
    """Never empty. `expected` is the tricks that the side should take."""
    numbers = [bid for bid in bids if not bid.is_nil]
    nils = [bid for bid in bids if bid.is_nil and not (numbers and _nil_must_fail(view))]
    if game_may_end(view):
        enough = next((index for index, bid in enumerate(numbers) if _wins(view, bid, expected)), len(numbers))
        numbers = numbers[: enough + 1]
    return nils + ([bid for bid in numbers if bid.tricks >= _sure_books(view)] or numbers[-1:])
