"""The colours of the sides, and of the coach's verdicts."""

from game.rules import Rules
from game.rules.seats import SOUTH, Seat, Side
from game.ui.kit import palette as ink
from game.ui.kit.palette import Colour

_FROM_SOUTH: tuple[Colour, ...] = (ink.US, ink.THEM, (196, 180, 240), (150, 196, 250))
VERDICT_COLOURS: dict[str, Colour] = {
    "best": ink.GILT,
    "sound": ink.US,
    "mistake": ink.AMBER,
    "blunder": (255, 164, 154),
}


def side_colour(rules: Rules, side: Side) -> Colour:
    return _FROM_SOUTH[(side - rules.side_of(SOUTH)) % len(rules.sides)]


def seat_colour(rules: Rules, seat: Seat) -> Colour:
    return side_colour(rules, rules.side_of(seat))
