"""Skill is what a player's choices gave away. No choice is judged by how it turned out, so luck plays no part."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.storage.games.record import Graded
from game.storage.games.summary import Summary
from game.text.levels import NAMED_LEVELS

YARDSTICKS = ("medium", "easy")  # the levels whose choices are graded beside the player's
_HERE = 0.9  # how far a yardstick goes by these very positions, and not by its usual figure
_LOWEST = 500


class Usual(NamedTuple):
    """Slips a hand, from `python -m build.bench.report fit`."""

    hard: float = 1.4
    medium: float = 2.6
    easy: float = 4.1


USUAL = Usual()


class Slips(NamedTuple):
    """A hand: the player's own, and what the yardsticks would have slipped in the same positions."""

    own: float
    medium: float
    easy: float


def slips_a_hand(graded: Sequence[Graded | Summary], hands: int) -> Slips:
    return Slips(
        *(sum(getattr(each, key) for each in graded) / hands for key in ("slips", "medium_slips", "easy_slips"))
    )


def played_like(slips: Slips, usual: Usual = USUAL) -> int:
    """The level that would slip as much in the same positions, to the nearest ten. Below Easy, the line runs on."""
    medium = usual.medium + _HERE * (slips.medium - usual.medium)
    easy = usual.easy + _HERE * (slips.easy - usual.easy)
    easy = max(easy, medium + (usual.easy - usual.medium) / 4)  # in a few hands the two may choose alike
    marks = {"expert": 0.0, "hard": medium * usual.hard / usual.medium, "medium": medium, "easy": easy}
    spans = list(pairwise((marks[level], NAMED_LEVELS[level]) for level in marks))
    (low, stronger), (high, weaker) = next((span for span in spans if slips.own <= span[1][0]), spans[-1])
    return int(round(max(_LOWEST, stronger + (weaker - stronger) * (slips.own - low) / (high - low)), -1))
