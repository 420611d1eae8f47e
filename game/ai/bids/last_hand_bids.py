"""What each bid is likely to be worth when the game may end, without a search: by a spread of tricks."""

import math
from itertools import product

from game.ai.bids.bid_limits import bids_with, rivals_to_bid
from game.ai.encoding import auction_for, bids_of
from game.ai.kernel.masks import has
from game.ai.kernel.packing import for_seat
from game.ai.race import Estimate
from game.ai.score.evaluation import Evaluator
from game.ai.score.goals import shared_out
from game.rules.actions import Bid
from game.rules.state import View

_SPREAD = 2.6  # twice the variance of a side's tricks
_NIL_MADE = 0.78  # another player's
_MARGIN = 0.6  # tricks that a player keeps in hand when bidding
_ROUGH = 10.0  # how much more such an estimate is doubted than a full search


def trick_odds(expected: float, most: int) -> dict[int, float]:
    """The chance of each number of tricks that a side might take."""
    expected = max(0.0, min(expected, most))
    odds = {n: math.exp(-((n - expected) ** 2) / _SPREAD) for n in range(most + 1) if abs(n - expected) < 3.5}
    return {tricks: weight / sum(odds.values()) for tricks, weight in odds.items()}


def _bids_to_come(view: View, mine: float, expected: float) -> int:
    """Packed by seat: each player yet to bid is given a fair share of what is left."""
    rules, partner = view.rules, view.rules.partner_of(view.seat)
    share = (rules.hand_size - expected) / len(rules.opponents_of(view.seat))
    guesses = dict.fromkeys(rivals_to_bid(view), share)
    if partner is not None and rules.bidding != "team" and not view.table.has_bid(partner):
        guesses[partner] = expected - mine
    return sum(for_seat(seat, max(1, round(tricks - _MARGIN))) for seat, tricks in guesses.items())


def _worth(view: View, evaluator: Evaluator, bid: Bid, mine: float, expected: float) -> tuple[float, bool]:
    """What a bid is worth on average, and whether the game can end on it."""
    rules, bids = view.rules, bids_with(view, bid)
    tricks, nils = bids.tricks | _bids_to_come(view, mine, expected), bids.nils
    made = {seat: _NIL_MADE for seat in rules.seats if has(nils, seat)}
    if bid.is_nil:
        made[view.seat] = auction_for(rules).nil_chance(rules.pack.mask(view.hand), view.seat, bids_of(view.table))
        expected -= 0.6 * mine
    worth, ends = 0.0, False
    for failures in product((0, 1), repeat=len(made)):
        chance = math.prod(1 - odds if fails else odds for odds, fails in zip(made.values(), failures, strict=True))
        by_nils = sum(for_seat(seat, fails) for seat, fails in zip(made, failures, strict=True))
        alone = bid.is_nil and not rules.partners
        for ours, odds in ({0: 1.0} if alone else trick_odds(expected, rules.hand_size - sum(failures))).items():
            taken = shared_out(view.table, view.side, ours, nils, by_nils)
            worth += chance * odds * evaluator.value(tricks, nils, taken)
            ends |= chance * odds > 0.05 and evaluator.verdict(tricks, nils, taken) != 0
    return worth, ends


def by_the_score(view: View, usual: Bid, bids: list[Bid], mine: float, expected: float) -> dict[Bid, Estimate]:
    """`mine` is the tricks that this hand is worth, and `expected` those of the whole side."""
    evaluator = Evaluator(view)
    within_reach = [bid for bid in bids if view.table.contract(view.side) + bid.tricks < expected + 3]
    worths = {bid: _worth(view, evaluator, bid, mine, expected) for bid in (usual, *within_reach)}
    best = max(worths, key=lambda bid: worths[bid][0])
    found = {bid: Estimate(worth, doubt=_ROUGH) for bid, (worth, _) in worths.items()}
    return found if worths[best][1] or worths[usual][1] else {}
