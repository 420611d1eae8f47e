"""How hard a drill is. It climbs with right answers and drops with wrong ones, and settles at three right in four."""

from game.storage.progress.puzzles import Standing
from game.text.levels import STRONGEST, WEAKEST

STAGES, STEPS = 4, 5  # and the right answers that cross one
_DROP = 3
_TOP = STAGES * STEPS - 1


def first_standing(drill: str, rating: int) -> Standing:
    """A little under the level at which the player plays, so that the first answers come easily."""
    share = (rating - WEAKEST) / (STRONGEST - WEAKEST)
    return Standing(drill, STEPS * max(0, min(STAGES - 2, int(share * (STAGES - 1)))))


def stage_of(standing: Standing) -> int:
    return min(standing.step, _TOP) // STEPS


def share_of(standing: Standing) -> float:
    return min(standing.step, _TOP) / _TOP


def after(standing: Standing, is_right: bool) -> Standing:
    step = max(0, min(_TOP, standing.step + (1 if is_right else -_DROP)))
    return Standing(standing.drill, step, standing.right + is_right, standing.tried + 1)
