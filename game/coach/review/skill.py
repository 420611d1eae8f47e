"""Skill is what a player's choices gave away. No choice is judged by how it turned out, so luck plays no part."""

from itertools import pairwise

from game.coach.opinion import Rating

_LARGEST_SLIP = 15.0  # points; one great blunder says less about a player than several small ones

# Slips a hand at each level, from `python -m build.bench.report fit`.
_LEVELS: tuple[tuple[float, int], ...] = ((0.0, 2000), (3.0, 1880), (9.0, 1500), (18.0, 1110))
_LOWEST = 500


def slip(rating: Rating) -> float:
    """What one choice counts for in "played like"."""
    return min(_LARGEST_SLIP, rating.loss)


def played_like(slips_a_hand: float, levels: tuple[tuple[float, int], ...] = _LEVELS) -> int:
    """The level of computer player that slips as much, to the nearest ten. Below the weakest, the line runs on."""
    spans = list(pairwise(levels))
    (low, stronger), (high, weaker) = next((span for span in spans if slips_a_hand <= span[1][0]), spans[-1])
    level = stronger + (weaker - stronger) * (slips_a_hand - low) / (high - low)
    return int(round(max(_LOWEST, min(levels[0][1], level)), -1))
