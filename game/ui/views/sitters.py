"""The chairs at the table, and who is chosen for them."""

from game.rules import Rules
from game.rules.seats import EAST, NORTH, WEST
from game.storage.preferences.settings import FOUNDERS, NEWCOMERS, PREFERENCES
from game.ui.kit import palette as ink
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point

CHAIRS = {"partner": NORTH, "west": WEST, "east": EAST}  # by their keys in the settings


def is_member(who: str) -> bool:
    return who in FOUNDERS or who in NEWCOMERS


def chairs(rules: Rules) -> dict[str, str]:
    """Those that these rules fill, each with its label."""
    labels = {key: PREFERENCES[key].label for key, seat in CHAIRS.items() if seat in rules.seats}
    return labels | {"partner": "Opposite"} if "partner" in labels and not rules.partners else labels


def draw_sitter(ui: Canvas, who: str, centre: Point, size: float, ring: ink.Colour = ink.EDGE) -> None:
    if is_member(who):
        ui.portrait(who, centre, size, ring)
    else:
        ui.disc(centre, size / 2 + 4, ink.NIGHT, ring, 2)
        ui.icon("question", centre, size * 0.56, ink.BRASS)
