"""A tournament as it is stored: its terms and its results. Each game is in a game file beside it."""

from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta

from game.rules.declaration import later
from game.rules.presets import rules_from
from game.storage.files.text import BadFile
from game.storage.games.record_files import KNOWN_LEVELS, SAFE_ID, check_agreements, check_date
from game.storage.preferences.settings import FOUNDERS, NEWCOMERS
from game.storage.progress.challenges import Lead
from game.storage.progress.documents import Format
from game.text.grammar import printable
from game.text.levels import NAMED_LEVELS
from game.text.players import YOU


@dataclass(frozen=True)
class Team:
    characters: tuple[str, str]  # the second sits South or West; in the player's team, it is the player
    levels: tuple[str, str]


@dataclass(frozen=True)
class Result:
    game: int  # its place in the bracket, from 0
    scores: tuple[Lead, Lead]  # in the bracket's order of the two teams
    winner: Annotated[int, Meta(ge=0, le=1)]  # in the same order
    reason: str  # an Ending's


@dataclass(frozen=True)
class Sheet:
    id: str
    started: str  # ISO 8601 local time
    number: int  # from which the draw and every game's number follow
    rules: dict[str, Any]
    rules_name: str
    teams: tuple[Team, ...]  # as drawn: the first meets the second
    double: bool  # a team is out after two losses
    conventions: tuple[str, ...]
    nil_readiness: str
    results: tuple[Result, ...] = ()
    autoplayed: bool = False
    numbered: bool = later(False)  # its number was chosen


def _check(sheet: Sheet) -> None:
    players = [each for team in sheet.teams for each in team.characters]
    if len(sheet.teams) not in (4, 8) or len(set(players)) != len(players) or YOU not in players[1::2]:
        raise BadFile("it must have four or eight teams, yours among them, and nobody in two")
    levels = {level for team in sheet.teams for level in team.levels}
    if set(players) - {YOU, *FOUNDERS, *NEWCOMERS} or levels - KNOWN_LEVELS:
        raise BadFile("one of its players or levels is unknown")
    if not rules_from(sheet.rules).partners or printable(sheet.rules_name[:200]) != sheet.rules_name:
        raise BadFile("its rules must have partners, and a name that can be shown")
    if not SAFE_ID.fullmatch(f"{sheet.id}-00"):
        raise BadFile("its id is wrong")
    check_date(sheet.started)
    check_agreements(sheet.conventions, sheet.nil_readiness)


def _version(sheet: Sheet) -> int:
    return 1 if all(level in NAMED_LEVELS for team in sheet.teams for level in team.levels) else 2


SHEET = Format("spades-tournament", 2, Sheet, "A tournament", _check, _version)
