"""A challenge as it is stored: the player's six hands, and what the field made of each."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from game.rules import preset, replay
from game.rules.declaration import later
from game.storage.files.text import BadFile
from game.storage.games.action_log import Log, decoded
from game.storage.games.record import Whole
from game.storage.games.record_files import KNOWN_LEVELS, check_date
from game.storage.preferences.settings import FOUNDERS, NEWCOMERS
from game.storage.progress.documents import Format

BOARDS, FIELD = 6, 7
RULES = preset("standard")
Lead = Annotated[int, Meta(ge=-(10**6), le=10**6)]


@dataclass(frozen=True)
class Entrant:
    character: str
    level: str


@dataclass(frozen=True)
class Board:
    played: Log = ()  # by the player, so far
    points: Lead | None = None  # the player's lead, once the hand is over
    field: tuple[Lead, ...] = ()  # each computer player's lead from the same seat, with Expert's last
    par: Log = ()  # Expert's play
    tricks: tuple[tuple[Whole, Whole], ...] = later(())  # what each of the field bid (0 is nil) and took


@dataclass(frozen=True)
class Card:
    begun: str  # the local date of the first move; empty before it
    boards: tuple[Board, ...]
    autoplayed: bool = False
    field: tuple[Entrant, ...] = later(())


def _check_figures(card: Card) -> None:
    sizes = {(len(board.field), len(board.tricks)) for board in card.boards}
    if len(card.boards) != BOARDS or len(card.field) not in (0, FIELD) or sizes - {(0, 0), (FIELD, 0), (FIELD, FIELD)}:
        raise BadFile(f"it must have {BOARDS} hands, and {FIELD} results for each")
    if not all(each.character in (*FOUNDERS, *NEWCOMERS) and each.level in KNOWN_LEVELS for each in card.field):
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
