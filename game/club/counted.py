"""How a game is counted. The dialogs, the history, the rating, the feats and the statistics all ask here."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from game.storage.games.summary import Summary


class Rated(Enum):
    """How far the rating takes a game."""

    WHOLE = "to its end"
    PARTLY = "as far as the player played it alone"
    CALLED_OFF = "not at all: it was left before a hand was scored"
    AIDED = "not at all: no hand is known to have been played alone"
    REPEAT = "not at all: its deals had been seen"


class Counted(NamedTuple):
    game: Summary
    rated: Rated

    @property
    def is_rated(self) -> bool:
        return self.rated in (Rated.WHOLE, Rated.PARTLY)

    @property
    def result(self) -> str:
        """A word or two for the history's row."""
        if self.game.won is None:
            return "Not counted"
        return "Won" if self.game.won else "Lost"

    @property
    def remark(self) -> str:
        """What else the row must say, such as "conceded, rated up to help in hand 4". Often empty."""
        game, words = self.game, []
        if game.ending in ("conceded", "replaced"):
            words.append(game.ending)
        if self.rated is Rated.PARTLY and game.handover:
            aid = "help" if game.handover.to == "help" else "autoplay"
            words.append(f"rated up to {aid} in hand {game.handover.scored + 1}")
        elif game.autoplayed or game.helped:
            words.append("autoplayed" if game.autoplayed else "with help")
        if self.rated is Rated.REPEAT:
            words.append("number played before")
        if self.rated in (Rated.AIDED, Rated.REPEAT):
            words.append("not rated")
        return ", ".join(words)


def counts(game: Summary) -> bool:
    """Whether it is the player's own win or loss: for the statistics, the feats and the records against others."""
    return game.won is not None and not game.autoplayed


def _rated(game: Summary, seen: bool) -> Rated:
    if game.won is None:
        return Rated.CALLED_OFF
    if seen:
        return Rated.REPEAT
    if not (game.helped or game.autoplayed):
        return Rated.WHOLE
    # Until a hand is scored a game may be left for nothing, so help then costs nothing either.
    return Rated.PARTLY if game.handover and game.handover.scored else Rated.AIDED


def counted(newest_first: Sequence[Summary]) -> Iterator[Counted]:
    """Every game of a whole history, oldest first."""
    numbers: set[int] = set()
    for game in reversed(newest_first):
        yield Counted(game, _rated(game, game.number in numbers))
        numbers.add(game.number)
