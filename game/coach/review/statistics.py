"""The player's record, added up from the summaries of past games."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from game.club.counted import counts
from game.coach.review.skill import played_like, slips_a_hand
from game.rules.seats import EAST
from game.storage.games.summary import Summary
from game.text.levels import NAMED_LEVELS, rating_of


@dataclass(frozen=True)
class Statistics:
    games: int
    won: int
    won_helped: int
    streak: int  # the present run: wins, or below zero losses
    best_streak: int
    hands: int
    contracts: int
    contracts_made: int
    sets: int
    nils: int
    nils_made: int
    dimes: int
    dimes_made: int
    bags: int
    lost: float | None  # points given away a hand
    played_like: int | None
    lost_by_game: tuple[tuple[float, int], ...]  # oldest first, each with its number of hands


def level_of(game: Summary) -> str:
    """A game goes under its opponents' level, and a numbered one under the nearest name."""
    return _named(game.levels[EAST])


@cache
def _named(level: str) -> str:
    return min(NAMED_LEVELS, key=lambda name: abs(NAMED_LEVELS[name] - rating_of(level)))


def rule_sets(games: Iterable[Summary]) -> list[str]:
    """The names of the rules played, the most played first."""
    return [name for name, _ in Counter(game.rules_name for game in games).most_common()]


def matching(games: Iterable[Summary], rules_name: str = "", level: str = "") -> list[Summary]:
    """An empty name or level matches all."""
    return [game for game in games if rules_name in ("", game.rules_name) and level in ("", level_of(game))]


def statistics(newest_first: Sequence[Summary]) -> Statistics:
    games = [game for game in reversed(newest_first) if counts(game)]
    streak = best = 0
    for game in games:
        streak = max(streak, 0) + 1 if game.won else min(streak, 0) - 1
        best = max(best, streak)
    lost = tuple((game.lost / game.graded_hands, game.graded_hands) for game in games if game.graded_hands)
    graded = sum(hands for _, hands in lost)
    return Statistics(
        games=len(games),
        won=sum(bool(game.won) for game in games),
        won_helped=sum(game.helped for game in games if game.won),
        streak=streak,
        best_streak=best,
        hands=sum(game.hands for game in games),
        contracts=sum(game.contracts for game in games),
        contracts_made=sum(game.contracts_made for game in games),
        sets=sum(game.sets for game in games),
        nils=sum(game.nils for game in games),
        nils_made=sum(game.nils_made for game in games),
        dimes=sum(game.dimes for game in games),
        dimes_made=sum(game.dimes_made for game in games),
        bags=sum(game.bags for game in games),
        lost=_average(lost) if lost else None,
        played_like=played_like(slips_a_hand(games, graded)) if lost else None,
        lost_by_game=lost,
    )


def _average(skills: Sequence[tuple[float, int]]) -> float:
    return sum(skill * hands for skill, hands in skills) / max(1, sum(hands for _, hands in skills))


def skill_trend(skills: Sequence[tuple[float, int]], most: int = 60) -> tuple[int, list[float], list[float]]:
    """For a chart of at most `most` points: the games in each, its figure, and the average of the last ten points."""
    each = max(1, math.ceil(len(skills) / most))
    starts = range(0, len(skills), each)
    figures = [_average(skills[start : start + each]) for start in starts]
    return each, figures, [_average(skills[max(0, start - 9 * each) : start + each]) for start in starts]
