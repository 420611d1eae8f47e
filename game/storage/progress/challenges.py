"""A challenge as it is stored: the player's six hands, and what the field made of each."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from game.rules import preset, replay
from game.rules.declaration import later
from game.storage.files.text import BadFile
from game.storage.games.action_log import Log, decoded
from game.storage.games.record_files import check_date, is_level
from game.storage.preferences.settings import FOUNDERS, NEWCOMERS
from game.storage.progress.documents import Format

Key = date | int  # a day, or a game number

FOLDER = "challenges"
BOARDS, FIELD = 6, 7
RULES = preset("standard")


def card_name(key: Key) -> str:
    return f"{FOLDER}/{key if isinstance(key, date) else f'number-{key}'}.json"


def key_of(name: str) -> Key | None:
    """None for a file that is no card, such as a good copy."""
    stem = name.removeprefix(f"{FOLDER}/").removesuffix(".json")
    with suppress(ValueError):
        key: Key = int(stem.removeprefix("number-")) if stem.startswith("number-") else date.fromisoformat(stem)
        return key if card_name(key) == name else None
    return None


@dataclass(frozen=True)
class Entrant:
    character: str
    level: str


@dataclass(frozen=True)
class Board:
    played: Log = ()  # by the player, so far
    points: int | None = None  # the player's lead, once the hand is over
    field: tuple[int, ...] = ()  # each computer player's lead from the same seat, with Expert's last
    par: Log = ()  # Expert's play
    tricks: tuple[tuple[int, int], ...] = later(())  # what each of the field bid (0 is nil) and took


@dataclass(frozen=True)
class Card:
    begun: str  # the local date of the first move; empty before it
    boards: tuple[Board, ...]
    autoplayed: bool = False
    field: tuple[Entrant, ...] = later(())


def _is_known(entrant: Entrant) -> bool:
    return entrant.character in (*FOUNDERS, *NEWCOMERS) and is_level(entrant.level)


def _check_figures(card: Card) -> None:
    if len(card.boards) != BOARDS or any(len(board.field) not in (0, FIELD) for board in card.boards):
        raise BadFile(f"it must have {BOARDS} hands, and {FIELD} results for each")
    if any(abs(lead) > 10**6 for board in card.boards for lead in (board.points or 0, *board.field)):
        raise BadFile("one of its results is wrong")
    if any(len(board.tricks) not in (0, len(board.field)) for board in card.boards) or any(
        not 0 <= count <= RULES.hand_size for board in card.boards for pair in board.tricks for count in pair
    ):
        raise BadFile("what its field bid and took is wrong")
    if len(card.field) not in (0, FIELD) or not all(map(_is_known, card.field)):
        raise BadFile("one of its players or levels is unknown")
    if card.begun:
        check_date(card.begun, "begun")


def _check_play(card: Card) -> None:
    _check_figures(card)
    for board in card.boards:
        for log, is_over in ((board.played, board.points is not None), (board.par, bool(board.field))):
            if len(replay(RULES, decoded(log)).table.results) != is_over:
                raise BadFile("a hand and its result do not agree")


CARD = Format("spades-challenge", 2, Card, "A challenge", _check_play)
FIGURES = replace(CARD, check=_check_figures)  # for the calendar, which reads them all and has no time to replay them
