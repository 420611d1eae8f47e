"""A hint: Expert's choice from the player's own seat, with its reason and a mark for every other choice."""

from dataclasses import dataclass, field

from game.ai.advice import bid_chances
from game.coach.opinion import Assessment, Coach, Rating
from game.coach.reasons.reason import Reason
from game.rules import Action, Bid, Phase, View

_SEED = 2


@dataclass(frozen=True)
class Hint:
    action: Action
    reason: Reason
    ratings: dict[Action, Rating] = field(default_factory=dict)  # of every proper card or open bid
    chances: dict[Bid, float] = field(default_factory=dict)  # of making each bid


def hint(view: View, coach: Coach) -> Hint:
    """For a seat that the table is waiting for."""
    found = Assessment(view, coach)
    is_bidding = view.table.phase in (Phase.COUNT, Phase.BID)
    chances = bid_chances(found.view, _SEED, coach.effort, coach.conventions) if is_bidding else {}
    return Hint(found.best, found.reason(found.best), {each: found.rate(each) for each in found.weighed}, chances)
