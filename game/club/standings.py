"""The figures of a challenge: who is in its field, their matchpoints, and the streak of dailies."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.club.characters import usually
from game.rules.shuffle import Chance
from game.storage.progress.challenges import BOARDS, FIELD, Board, Card, Entrant
from game.text.levels import rating_of
from game.text.players import YOU

Key = date | int  # of a challenge: a day, or a game number


def company(key: Key) -> tuple[list[str], list[str]]:
    """North, East and West; and the field, with Ruby last.

    Those at the table play as Medium, which has no chance in it: the same play always gets the same answer.
    """
    chance = Chance("challenge", str(key))
    easy, medium, hard = (chance.shuffled(usually(level)) for level in ("easy", "medium", "hard"))
    return medium[:3], [*easy[:2], *medium[3:5], *hard[:2], "ruby"]


def _earned(lead: int, others: tuple[int, ...]) -> float:
    return sum(1.0 if lead > other else 0.5 * (lead == other) for other in others)


def matchpoints(board: Board) -> float | None:
    """One for each of the field beaten, and a half for a tie."""
    return None if board.points is None or not board.field else _earned(board.points, board.field)


def percent(card: Card) -> float | None:
    """Of the matchpoints to be had; None until every hand is scored."""
    earned = [each for board in card.boards if (each := matchpoints(board)) is not None]
    return round(100 * sum(earned) / (BOARDS * FIELD), 1) if len(earned) == BOARDS else None


class Standing(NamedTuple):
    place: int  # those who are level share one
    entrant: Entrant
    seat: int | None  # in each board's field; None for the player
    matchpoints: float


def standings(card: Card, field: tuple[Entrant, ...]) -> list[Standing]:
    """The player and the field, best first, over the hands that all of them have played."""
    hands = [(board.points, *board.field) for board in card.boards if board.points is not None and board.field]
    entrants = (Entrant(YOU, ""), *field)
    totals = [sum(_earned(hand[n], hand[:n] + hand[n + 1 :]) for hand in hands) for n in range(len(entrants))]
    rows = (
        Standing(1 + sum(other > total for other in totals), entrant, n - 1 if n else None, total)
        for n, (entrant, total) in enumerate(zip(entrants, totals, strict=True))
    )
    return sorted(rows, key=lambda row: (row.place, row.seat is not None, -rating_of(row.entrant.level or "0")))


class Attempt(NamedTuple):
    """All that a calendar or a list needs to know of a card."""

    begun: str
    hands: int  # that the player has finished
    percent: float | None
    autoplayed: bool


def attempt(card: Card) -> Attempt:
    return Attempt(card.begun, sum(board.points is not None for board in card.boards), percent(card), card.autoplayed)


def streaks(attempts: Mapping[Key, Attempt], today: date) -> tuple[int, int]:
    """The present run of days and the longest. A day counts if it was begun on that date, and is finished."""
    finished = {key: each for key, each in attempts.items() if each.hands == BOARDS and not each.autoplayed}
    runs: dict[date, int] = {}
    for day in sorted(key for key, each in finished.items() if isinstance(key, date) and each.begun == str(key)):
        runs[day] = 1 + (runs.get(day - timedelta(1), 0) if day > date.min else 0)
    # Days after today count too, since the clock may have been set back.
    return max((run for day, run in runs.items() if (today - day).days <= 1), default=0), max(runs.values(), default=0)


def daily_bests(attempts: Mapping[Key, Attempt], today: date) -> tuple[int, float]:
    """For the feats: the longest streak, and the best result."""
    own = (each.percent or 0 for key, each in attempts.items() if isinstance(key, date) and not each.autoplayed)
    return streaks(attempts, today)[1], max(own, default=0)
