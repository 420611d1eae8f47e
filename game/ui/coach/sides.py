"""What the sides are called, and their colours, seen from South."""

from game.rules import Rules
from game.rules.seats import EAST, NORTH, SOUTH, WEST, Side
from game.text.players import Names
from game.ui.kit import palette as ink
from game.ui.kit.palette import Colour

_ALONE: dict[Side, Colour] = {SOUTH: ink.US, WEST: ink.THEM, NORTH: (196, 180, 240), EAST: (150, 196, 250)}


def sides_in_order(rules: Rules) -> tuple[Side, ...]:
    """The player's first."""
    return (0, 1) if rules.partners else tuple(_ALONE)


def side_name(rules: Rules, side: Side, names: Names) -> str:
    return ("Us", "Them")[side] if rules.partners else names[side]


def side_colour(rules: Rules, side: Side) -> Colour:
    return (ink.US, ink.THEM)[side] if rules.partners else _ALONE[side]
