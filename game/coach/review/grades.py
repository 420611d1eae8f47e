"""The player's choices in a finished hand."""

from collections.abc import Iterable

from game.coach.opinion import Grade, is_graded
from game.coach.review.hands import PlayedHand
from game.rules.seats import SOUTH


def choices(hand: PlayedHand) -> tuple[int, ...]:
    """The steps at which the player had something to decide."""
    own = (step for step, action in enumerate(hand.actions) if getattr(action, "seat", None) == SOUTH)
    return tuple(step for step in own if is_graded(hand.states[step].view(SOUTH), hand.actions[step]))


def costliest(grades: Iterable[tuple[int, Grade]], most: int = 3) -> list[tuple[int, Grade]]:
    return sorted((each for each in grades if each[1].is_mistake), key=lambda each: -each[1].loss)[:most]
