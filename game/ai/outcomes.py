"""How the hand ends after each of a few choices, on the same sampled deals."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.bids.bid_search import BidTrial
from game.ai.exchange.passing import PassTrial
from game.ai.kernel.masks import has, of_seat
from game.ai.kernel.playout import SampledDeal, ValueCache, card_values
from game.ai.levels import Player
from game.ai.race import FEWEST_DEALS
from game.ai.score.evaluation import Evaluator
from game.ai.score.goals import position_for
from game.rules.actions import Action, Pass, PlaceBid, Play
from game.rules.seats import Seat, Side
from game.rules.state import View

_SHARE = 1 / 3  # of the deals that a search would try


class DealOutcome(NamedTuple):
    value: float  # to the seat that chose, as the search reckons it
    tricks: tuple[int, ...]  # by side, as are the next two
    was_set: tuple[bool, ...]
    overtricks: tuple[int, ...]
    failed_nils: frozenset[Seat]
    winner: Side | None  # of the game, if it ends


def _outcome(evaluator: Evaluator, bids: int, nils: int, taken: int) -> DealOutcome:
    rules, scores = evaluator.rules, evaluator.scores(bids, nils, taken)
    ending = evaluator.ending(bids, nils, taken)
    return DealOutcome(
        evaluator.value(bids, nils, taken),
        tuple(sum(of_seat(taken, seat) for seat in rules.seats_of(side)) for side in rules.sides),
        tuple(score.was_set for score in scores),
        tuple(score.overtricks for score in scores),
        frozenset(seat for seat in rules.seats if has(nils, seat) and of_seat(taken, seat)),
        ending.winner if ending else None,
    )


def _after(trial: BidTrial, action: Action, deals: list[SampledDeal]) -> list[DealOutcome]:
    """The kernel hands back a number for each deal, so each different outcome is given one."""
    view, bid = trial.view, action.bid if isinstance(action, PlaceBid) else None
    known: list[DealOutcome] = []

    def number(bids: int, nils: int, taken: int) -> float:
        known.append(_outcome(trial.evaluators[bool(bid and bid.blind)], bids, nils, taken))
        return len(known) - 1.0

    if isinstance(action, Play):
        place = view.rules.pack.place[action.card]
        numbers = card_values(position_for(view), place, deals, trial.sampler.learned, ValueCache(number))
    elif isinstance(action, Pass):
        numbers = PassTrial(view, trial.sampler).run(view.rules.pack.mask(action.cards), deals, ValueCache(number))
    else:
        numbers = trial.run(bid, deals, ValueCache(number))
    return [known[int(each)] for each in numbers]


def outcomes(view: View, actions: Sequence[Action], player: Player) -> list[list[DealOutcome]]:
    """For each card, bid, pass or look, one outcome a deal."""
    trial = BidTrial(view, player)
    deals = trial.sampler.draw(max(FEWEST_DEALS, int(_SHARE * player.effort * player.row.card_deals)))
    return [_after(trial, action, deals) for action in actions]
