"""The tournaments in the player's files, each in brief."""

from typing import NamedTuple

from game.club.bracket import Bracket
from game.club.characters import seat_names
from game.storage.progress.brackets import Sheet
from game.text.players import YOU


def bracket_of(sheet: Sheet) -> Bracket:
    return Bracket(len(sheet.teams), sheet.double, sheet.results)


def own_team(sheet: Sheet) -> int:
    return next(place for place, team in enumerate(sheet.teams) if YOU in team.characters)


def team_name(sheet: Sheet, team: int, own_name: str = "") -> str:
    names = seat_names(sheet.teams[team].characters, own_name)
    return " & ".join(reversed(names) if team == own_team(sheet) else names)


class Outing(NamedTuple):
    id: str
    started: str
    rules_name: str
    teams: int
    double: bool
    partner: str
    place: int | None  # None if the player was still in
    champions: str  # empty until there are some
    autoplayed: bool


def outing(sheet: Sheet) -> Outing:
    bracket, mine = bracket_of(sheet), own_team(sheet)
    champions = "" if bracket.champion is None else team_name(sheet, bracket.champion)
    return Outing(
        sheet.id, sheet.started, sheet.rules_name, len(sheet.teams), sheet.double, sheet.teams[mine].characters[0],
        bracket.place(mine), champions, sheet.autoplayed,
    )  # fmt: skip
