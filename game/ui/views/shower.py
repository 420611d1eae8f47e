"""Falling suits, for a win."""

import math

from game.rules.cards import SUITS
from game.ui.kit import palette as ink
from game.ui.kit.canvas import Canvas

SHOWER_SECONDS = 3.0


def draw_shower(ui: Canvas, age: float) -> None:
    for index in range(70):
        fallen = age / SHOWER_SECONDS * (2.2 + index % 5 * 0.2) - index % 9 * 0.12
        x = (index * 0.618 % 1) * ui.width + 24 * math.sin(age * 3 + index)
        colour = (ink.GILT, ink.IVORY, ink.BRASS)[index % 3]
        ui.suit(SUITS[index % 4], (x, fallen * ui.height - 30), 18 + index % 3 * 8, colour)
