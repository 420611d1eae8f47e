"""The colours of the sides."""

from game.rules import Rules
from game.rules.seats import EAST, NORTH, SOUTH, WEST, Seat, Side
from game.ui.kit import palette as ink
from game.ui.kit.palette import Colour

_ALONE: dict[Side, Colour] = {SOUTH: ink.US, WEST: ink.THEM, NORTH: (196, 180, 240), EAST: (150, 196, 250)}


def side_colour(rules: Rules, side: Side) -> Colour:
    return (ink.US, ink.THEM)[side] if rules.partners else _ALONE[side]


def seat_colour(rules: Rules, seat: Seat) -> Colour:
    return side_colour(rules, rules.side_of(seat))
