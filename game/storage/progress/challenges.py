"""A challenge as it is stored: the player's six hands, and what the field made of each."""

from dataclasses import dataclass, replace

from game.rules import preset, replay
from game.storage.files.text import BadFile
from game.storage.games.action_log import Log, decoded
from game.storage.games.record_files import check_date
from game.storage.progress.documents import Format

BOARDS, FIELD = 6, 7
RULES = preset("standard")


@dataclass(frozen=True)
class Board:
    played: Log = ()  # by the player, so far
    points: int | None = None  # the player's lead, once the hand is over
    field: tuple[int, ...] = ()  # each computer player's lead from the same seat, with Expert's last
    par: Log = ()  # Expert's play


@dataclass(frozen=True)
class Card:
    begun: str  # the local date of the first move; empty before it
    boards: tuple[Board, ...]
    autoplayed: bool = False


def _check_figures(card: Card) -> None:
    if len(card.boards) != BOARDS or any(len(board.field) not in (0, FIELD) for board in card.boards):
        raise BadFile(f"it must have {BOARDS} hands, and {FIELD} results for each")
    if any(abs(lead) > 10**6 for board in card.boards for lead in (board.points or 0, *board.field)):
        raise BadFile("one of its results is wrong")
    if card.begun:
        check_date(card.begun, "begun")


def _check_play(card: Card) -> None:
    _check_figures(card)
    for board in card.boards:
        for log, is_over in ((board.played, board.points is not None), (board.par, bool(board.field))):
            if len(replay(RULES, decoded(log)).table.results) != is_over:
                raise BadFile("a hand and its result do not agree")


CARD = Format("spades-challenge", 1, Card, "A challenge", _check_play)
FIGURES = replace(CARD, check=_check_figures)  # for the calendar, which reads them all and has no time to replay them
