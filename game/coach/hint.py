"""A hint: Expert's choice from the player's own seat, with its reason and a mark for every other choice."""

from dataclasses import dataclass, field
from enum import Enum

from game.ai.advice import bid_chances
from game.coach.opinion import Assessment, Coach, Rating
from game.coach.reasons.mistakes import explain_mistake
from game.coach.reasons.reason import Reason
from game.rules import Action, Bid, Phase, View

_SEED = 2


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


def hint(view: View, coach: Coach) -> Hint:
    """For a seat that the table is waiting for."""
    found = Assessment(view, coach)
    is_bidding = view.table.phase in (Phase.COUNT, Phase.BID)
    chances = bid_chances(found.view, _SEED, coach.effort, coach.conventions) if is_bidding else {}
    ratings = {each: found.rate(each) for each in found.weighed}
    return Hint(found.best, found.reason(found.best), ratings, chances, "Under each bid is your side’s chance.")


def blunders(view: View, coach: Coach) -> dict[Action, Reason]:
    """The bids or cards that a review would call blunders, each with what is wrong."""
    found = Assessment(view, coach)
    bad = [action for action in found.weighed if found.rate(action).verdict == "blunder"]
    return {action: explain_mistake(found.view, action, found.best, None, coach.names) for action in bad}
