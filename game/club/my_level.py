"""My level: opponents against whom the player's side should win half its games.

It goes by who won, help or no help, since someone who always takes hints wants an even game too. So it keeps an
estimate of its own beside the rating, which also starts lower and moves faster.
"""

from collections.abc import Iterable
from itertools import combinations
from math import log10
from typing import NamedTuple

from game.club.characters import ANYONE, CAST
from game.club.counted import counts
from game.club.rating import chance_of_winning
from game.rules import Rules
from game.rules.shuffle import Chance
from game.storage.games.summary import Summary
from game.text.levels import STRONGEST, WEAKEST, rating_of

_FIRST_GUESS = 900  # below Easy, so that the first game is a gentle one
# The most that a game moves it. The step shrinks each time that a win follows a loss, or a loss a win, so it stays
# long for as long as the estimate is plainly wrong.
_FIRST_STEP, _LAST_STEP, _SHRINKING = 440, 120, 0.85
_NEAR, _EVEN = 130, 25  # how far from the level one of a pair may be, and their average


def form(oldest_first: Iterable[Summary]) -> float:
    """How strong the player seems."""
    estimate, step, last = float(_FIRST_GUESS), float(_FIRST_STEP), None
    for game in filter(counts, oldest_first):
        won = bool(game.won)
        if last not in (None, won):
            step = max(_LAST_STEP, step * _SHRINKING)
        estimate += step * (won - chance_of_winning(estimate, game.levels, game.players, game.partners))
        last = won
    return estimate


def even_level(strength: float, partner_level: str, rules: Rules) -> int:
    """A side is as strong as the average of its players, and without partners every rival has to be beaten."""
    level = (strength + rating_of(partner_level)) / 2 if rules.partners else strength - 400 * log10(rules.players - 1)
    return max(WEAKEST, min(STRONGEST, 10 * round(level / 10)))


class Sitter(NamedTuple):
    character: str
    level: str


def opponents(level: int, chosen: list[str], taken: Iterable[str], number: int) -> list[Sitter]:
    """One for each chair in `chosen`, which holds a character or ANYONE.

    Members whose own ratings average out at the level play as themselves. Failing that, all play at the level.
    """
    out = {*taken, *chosen}
    free = sorted((key for key in CAST if key not in out), key=lambda key: abs(CAST[key].rating - level))
    named = [key for key in chosen if key != ANYONE]

    def fits(group: list[str]) -> bool:
        gaps = [CAST[key].rating - level for key in group]
        return max(map(abs, gaps)) <= _NEAR and abs(sum(gaps)) <= _EVEN * len(gaps)

    groups = [list(group) for group in combinations(free, len(chosen) - len(named)) if fits([*named, *group])]
    luck = Chance(number, "my level")
    guests = luck.shuffled(groups[luck.below(len(groups))] if groups else free[: len(chosen) - len(named)])
    seated = [guests.pop() if key == ANYONE else key for key in chosen]
    return [Sitter(key, CAST[key].own_level if groups else str(level)) for key in seated]
