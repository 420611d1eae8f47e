"""The player's rating: Elo's, with a side as strong as the average of its players. It follows from the history."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.club.counted import Counted, Rated, counted
from game.rules.seats import EAST, NORTH, SEATS_FOR, SOUTH, WEST
from game.storage.games.summary import Summary
from game.text.levels import rating_of

FIRST_RATING = 1400
_STEP, _FIRST_STEP, _SETTLED_AFTER = 40, 120, 20  # the most that a game moves it, at last and at first


class Change(NamedTuple):
    """What one game did to the rating."""

    counted: Counted
    before: float
    after: float

    @property
    def points(self) -> int:
        """The difference between the two figures as they are shown."""
        return round(self.after) - round(self.before)


def chance_of_winning(rating: float, levels: Sequence[str], players: int = 4, partners: bool = True) -> float:
    """At the start of a game. The levels are by seat."""
    if partners:
        gap = (rating_of(levels[EAST]) + rating_of(levels[WEST]) - rating_of(levels[NORTH]) - rating) / 2
        return float(1 / (1 + 10 ** (gap / 400)))
    gaps = (rating_of(levels[seat]) - rating for seat in SEATS_FOR[players] if seat != SOUTH)
    return float(1 / (1 + sum(10 ** (gap / 400) for gap in gaps)))


def earned(each: Counted, expected: float) -> float:
    """1 for a win and 0 for a loss; or the chance of winning at the moment of the handover."""
    moment = each.game.handover
    if each.rated is Rated.WHOLE or moment is None:
        return float(bool(each.game.won))
    # The position's chance is between equals. The better side's edge grows as the root of the hands left to play.
    edge = float((expected / max(1e-9, 1 - expected) * (len(each.game.scores) - 1)) ** (moment.left**0.5))
    return moment.chance * edge / (moment.chance * edge + 1 - moment.chance)


def changes(newest_first: Sequence[Summary]) -> Iterator[Change]:
    """One for every game of a whole history, rated or not, oldest first."""
    rating, played = float(FIRST_RATING), 0
    for each in counted(newest_first):
        before, game = rating, each.game
        if each.is_rated:
            expected = chance_of_winning(rating, game.levels, game.players, game.partners)
            step = _STEP + (_FIRST_STEP - _STEP) * max(0.0, 1 - played / _SETTLED_AFTER)
            rating, played = rating + step * (earned(each, expected) - expected), played + 1
        yield Change(each, before, rating)


def ratings(newest_first: Sequence[Summary]) -> list[float]:
    """Before the first rated game, and after each."""
    return [float(FIRST_RATING), *(change.after for change in changes(newest_first) if change.counted.is_rated)]


def change_by(game: Summary, newest_first: Sequence[Summary]) -> Change:
    """From the rating that the history gives, to the one that it would give with this game in it as it now is."""
    games = [game, *(each for each in newest_first if each.id != game.id)]
    games.sort(key=lambda each: (each.started, each.id), reverse=True)
    after = list(changes(games))
    own = next(change.counted for change in after if change.counted.game is game)
    return Change(own, ratings(newest_first)[-1], after[-1].after)
