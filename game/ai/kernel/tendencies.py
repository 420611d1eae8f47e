"""Playing a careless seat in an imagined deal. Its stray turns go with the deal, so every candidate meets the same."""

from typing import Final

from mypy_extensions import i64

from game.ai.kernel.masks import bit, first, has, size
from game.ai.kernel.position import Position
from game.ai.kernel.rng import Rng

_TURNS: Final = 14  # bits a seat, which a longer hand uses twice


def _mark(seat: i64, left: i64) -> i64:
    """A turn's place in a lineup, above the four bits of the seats."""
    return 4 + seat * _TURNS + left % _TURNS


def stray_turns(seat: i64, strays: float, rng: Rng) -> i64:
    turns: i64 = 0
    if strays > 0.0:
        for left in range(_TURNS):
            if rng.fraction() < strays:
                turns |= bit(_mark(seat, left))
    return turns


def strays_now(lineup: i64, at: Position) -> bool:
    return lineup > 15 and has(lineup, _mark(at.turn, at.left))


def stray_card(lineup: i64, at: Position, choices: i64) -> i64:
    """Any of the choices."""
    count = size(choices) + size(choices >> 16) + size(choices >> 32) + size(choices >> 48)
    for _ in range((lineup % 1009 + at.left) % count):
        choices &= choices - 1
    return first(choices)
