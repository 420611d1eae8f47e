"""The record of a game that is about to start, and the terms of a tournament."""

import secrets
import uuid
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from game.club.characters import seat_characters
from game.rules import Rules
from game.storage.games.record import Record
from game.storage.preferences.settings import MY_LEVEL, Settings


class Terms(NamedTuple):
    """Of a new tournament."""

    rules: Rules
    rules_name: str
    teams: int = 8
    double: bool = False  # elimination
    level: str | None = None  # of the other teams; without one, each player has their usual level
    number: int | None = None


def fresh_number() -> int:
    return secrets.randbelow(9 * 10**11) + 10**11


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


def really_played(levels: Iterable[str]) -> tuple[str, ...]:
    """A record names the levels that this computer can reach, so that the rating goes by the truth."""
    from game.ai.strength import within_reach  # here, since it loads the search and a launch does not need that

    return tuple(map(within_reach, levels))


def new_record(rules: Rules, rules_name: str, chosen: Settings, number: int | None = None) -> Record:
    """My level needs the history, so it is for `lineups` to work out. Without that it stands for Medium."""
    chosen = replace(chosen, level="medium") if chosen.level == MY_LEVEL else chosen
    numbered, opponents = number is not None, chosen.level if number is None else None
    number = fresh_number() if number is None else number
    characters = seat_characters(chosen.partner, chosen.west, chosen.east, number, opponents)
    levels = (
        chosen.partner_level if rules.partners else chosen.level,
        chosen.level,
        chosen.partner_level,
        chosen.level,
    )
    return Record(
        uuid.uuid4().hex, now(), number, rules, rules_name, characters, really_played(levels),
        conventions=chosen.conventions, nil_readiness=chosen.nil_readiness, numbered=numbered,
    )  # fmt: skip
