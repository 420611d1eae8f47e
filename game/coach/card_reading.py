"""Where the cards that matter probably are, and the evidence, in words."""

from game.coach.opinion import Coach
from game.rules import View


def read_cards(view: View, coach: Coach) -> tuple[str, ...]:
    return ()
