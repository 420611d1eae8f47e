"""The player's rating: Elo's, with a side as strong as the average of its players. It follows from the history."""

from collections.abc import Iterable, Mapping
from statistics import fmean

from game.rules.seats import EAST, NORTH, SEATS_FOR, SOUTH, WEST
from game.storage.games.summary import Summary

# From whole games of Standard between neighbouring levels, with Medium fixed at 1500: see docs/measurements.md.
LEVEL_RATINGS: Mapping[str, int] = {"easy": 1110, "medium": 1500, "hard": 1880, "expert": 2000}
FIRST_RATING = 1400
_STEP, _FIRST_STEP, _SETTLED_AFTER = 40, 120, 20  # the most that a game moves it, at last and at first


def _chance(rating: float, levels: tuple[str, ...], players: int, partners: bool) -> float:
    """Of winning the game."""
    others = [LEVEL_RATINGS[level] for level in levels]
    if partners:
        ours, rivals = fmean((rating, others[NORTH])), [fmean((others[EAST], others[WEST]))]
    else:
        ours, rivals = rating, [others[seat] for seat in SEATS_FOR[players] if seat != SOUTH]
    return float(1 / (1 + sum(10 ** ((rival - ours) / 400) for rival in rivals)))


def is_rated(game: Summary) -> bool:
    return game.won is not None and not game.helped and not game.autoplayed


def ratings(newest_first: Iterable[Summary]) -> list[float]:
    """Before the first rated game, and after each."""
    run = [float(FIRST_RATING)]
    for count, game in enumerate(filter(is_rated, reversed(list(newest_first)))):
        step = _STEP + (_FIRST_STEP - _STEP) * max(0.0, 1 - count / _SETTLED_AFTER)
        partners = len(game.scores) < game.players
        run.append(run[-1] + step * (bool(game.won) - _chance(run[-1], game.levels, game.players, partners)))
    return run


def even_match(rating: float, partner_level: str) -> tuple[str, float]:
    """The level of opponents against whom a game is nearest to even, and the chance of winning it."""
    chances = {level: _chance(rating, (partner_level, level) * 2, 4, True) for level in LEVEL_RATINGS}
    return min(chances.items(), key=lambda each: abs(each[1] - 0.5))
