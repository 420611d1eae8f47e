"""A hint: Expert's choice from the player's own seat, with its reason and a mark for every other choice."""

from dataclasses import dataclass, field, replace
from enum import Enum

from game.ai.bids.bid_search import BidTrial, chances_of_bids
from game.ai.kernel.masks import of_seat
from game.ai.kernel.playout import ValueCache
from game.ai.race import FEWEST_DEALS
from game.coach.opinion import Assessment, Coach, Rating
from game.coach.reasons.mistakes import explain_mistake
from game.coach.reasons.reason import Reason
from game.rules import Action, Bid, Phase, View

_SEED = 2
_DEALS = 400  # for the chance of a bid
_WARNING = 0.15  # of the coach's effort; a blunder's cause shows on few deals


class Page(Enum):
    """What the coach can be asked for at the table. Each is help."""

    HINT = "Hint"
    PLAN = "Plan"
    READING = "Cards"


@dataclass(frozen=True)
class Hint:
    action: Action
    reason: Reason
    ratings: dict[Action, Rating] = field(default_factory=dict)  # of every proper card or open bid
    chances: dict[Bid, float] = field(default_factory=dict)  # of making each bid
    legend: str = ""  # whose chances those are


def _own_chances(view: View, coach: Coach) -> dict[Bid, float]:
    """Of taking so many oneself, or for nil none. Partner's tricks would make any small hand look good for five."""
    trial, chances, ceiling = BidTrial(view, coach.expert(_SEED)), {}, 1.0
    deals = trial.sampler.draw(max(FEWEST_DEALS, int(_DEALS * coach.effort)))
    own = ValueCache(lambda bids, nils, taken: float(of_seat(taken, view.seat)), by_seat=True)
    for bid in view.legal_bids:
        taken = trial.run(bid, deals, own) if ceiling or bid.is_nil else [0.0]
        if bid.is_nil:
            chances[bid] = taken.count(0) / len(taken)
        else:  # luck in the sample must not make a higher bid look safer
            chances[bid] = ceiling = min(ceiling, sum(each >= bid.tricks for each in taken) / len(taken))
    return chances


def _chances(view: View, coach: Coach) -> tuple[dict[Bid, float], str]:
    if view.table.phase not in (Phase.COUNT, Phase.BID) or not view.legal_bids:
        return {}, ""
    if view.rules.bidding == "team":
        return chances_of_bids(view, coach.expert(_SEED)), "Under each bid is the team’s chance of making it."
    return _own_chances(view, coach), "Under each bid is your chance of taking that many yourself."


def hint(view: View, coach: Coach) -> Hint:
    """For a seat that the table is waiting for."""
    found = Assessment(view, coach)
    ratings = {each: found.rate(each) for each in found.weighed}
    return Hint(found.best, found.reason(found.best), ratings, *_chances(found.view, coach))


def blunders(view: View, coach: Coach) -> dict[Action, Reason]:
    """The bids or cards that a review would call blunders, each with what is wrong."""
    found = Assessment(view, coach)
    bad = [action for action in found.weighed if found.rate(action).verdict == "blunder"]
    player = replace(coach.expert(_SEED), effort=coach.effort * _WARNING)
    return {action: explain_mistake(found.view, action, found.best, player, coach.names) for action in bad}
