"""How an idea is declared."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

from game.coach.ideas.example import Example

P = TypeVar("P")  # what the player knows
C = TypeVar("C")  # what they choose: a card, a bid, the cards to pass


class Topic(Enum):
    BIDS = "Bids"
    LEADS = "Leads"
    FOLLOWING = "Following"
    TRUMPS = "Trumps"
    DISCARDS = "Discards"
    NILS = "Nils"
    BAGS = "Bags"
    SETTING = "Setting"
    PASSING = "Passing"
    SCORE = "The score"
    SIGNALS = "Signals"


class Stake(Enum):
    """What a card is played for."""

    NIL = auto()  # the player's own
    COVER = auto()  # partner's nil
    ATTACK = auto()  # an opponent's nil
    BAGS = auto()  # fewer of the side's own
    GIVE = auto()  # more bags for the others
    MAKE = auto()  # the side's own bid
    SET = auto()
    TRICKS = auto()  # for their own sake


FOR_BAGS = frozenset({Stake.BAGS, Stake.GIVE})
FOR_TRICKS = frozenset({Stake.MAKE, Stake.SET, Stake.TRICKS})


@dataclass(frozen=True)
class Idea(Generic[P, C]):
    key: str  # the protocol's `principle`; players' progress is stored under it, so it never changes
    topic: Topic
    title: str
    page: str
    example: Example
    says: Callable[[P, C], str | None]  # the reason for a choice, or None unless the position bears out every word


def idea(topic: Topic, title: str, page: str, example: Example) -> Callable[[Callable[[P, C], str | None]], Idea[P, C]]:
    """Make an idea of the function that tests for it and words it. The function's name is its key."""
    return lambda says: Idea(says.__name__.replace("_", "-"), topic, title, page, example, says)


def first_that_holds(ideas: Iterable[Idea[P, C]], position: P, choice: C) -> tuple[str, str] | None:
    """The idea's key, and what it says."""
    for each in ideas:
        if words := each.says(position, choice):
            return each.key, words
    return None
