"""A game as JSON. The saved game, each game in history and a crash record all have this one format."""

import json
import re
from copy import copy
from dataclasses import fields, make_dataclass, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.rules import Action, IllegalAction, RulesError, Table
from game.rules.declaration import quoted
from game.rules.presets import rules_from
from game.storage.files.encodings import decode
from game.storage.files.text import BadFile, check_version, parse_json, read_given, typed
from game.storage.files.versions import version_of, written
from game.storage.games import action_log
from game.storage.games.record import Record
from game.storage.games.replays import state_after
from game.storage.games.summary import Summary
from game.storage.preferences.settings import CONVENTION_KEYS, LEVELS, NEWCOMERS, PREFERENCES
from game.text.grammar import printable
from game.text.players import YOU

FORMAT = "spades-game"
VERSION = 2
SAFE_ID = re.compile(r"\w[\w.+-]{0,99}", re.ASCII)
_LARGEST_FIGURE = 1e12

# All of a record but its rules and its actions, which the rules themselves check.
_Heading = make_dataclass(
    "_Heading", [(each.name, each.type, copy(each)) for each in fields(Record) if each.name not in ("rules", "actions")]
)


@lru_cache(maxsize=8192)
def _action_json(action: Action) -> str:
    return json.dumps(action_log.encode(action), separators=(",", ":"))


def record_bytes(record: Record, summary: Summary | None = None) -> bytes:
    """One key a line. Only the newest action needs encoding: the rest are remembered from the last save."""
    parts = filter(None, (record, record.rules, *record.skill, summary))
    company = 1 if YOU in record.characters and set(record.characters).isdisjoint(NEWCOMERS) else 2
    version = max(action_log.version_of(record.actions), company, *map(version_of, parts))
    head = {"format": FORMAT, "version": version} | written(record) | ({"summary": summary} if summary else {})
    lines = [f'"{key}": {json.dumps(value, default=written)}' for key, value in head.items() if key != "actions"]
    lines.append(f'"actions": [{",".join(map(_action_json, record.actions))}]')
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _document(text: str) -> dict[str, Any]:
    document = parse_json(text)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile("it is not a Spades game")
    check_version(document.get("version"), VERSION)
    return document


def _name(text: str) -> str:
    return printable(text[:200])


def _check_heading(game: Record | Summary) -> None:
    if not SAFE_ID.fullmatch(game.id):
        raise BadFile(f"id cannot be {quoted(game.id)}")
    if len(game.levels) != 4 or not set(game.levels) <= set(LEVELS):
        raise BadFile("levels must name a level for each of the four seats")
    check_date(game.started)


def check_date(text: str, key: str = "started") -> None:
    try:
        datetime.fromisoformat(text)
    except ValueError:
        raise BadFile(f"{key} must be a date, not {quoted(text)}") from None


def check_agreements(conventions: tuple[str, ...], nil_readiness: str) -> None:
    if set(conventions) - set(CONVENTION_KEYS) or nil_readiness not in PREFERENCES["nil_readiness"].choices:
        raise BadFile("its partnership’s agreements are wrong")


def parse_record(text: str) -> tuple[Record, Table]:
    """The game, and the table that its actions lead to when they are replayed through the rules."""
    document = _document(text)
    if not isinstance(document.get("rules"), dict) or not isinstance(document.get("actions"), list):
        raise BadFile("its rules or its actions are missing")
    try:
        rules = rules_from(document["rules"])
        state = state_after(rules, actions := tuple(map(action_log.decode, document["actions"])))
    except RulesError as error:
        raise BadFile(f"its rules are wrong ({error})") from None
    except IllegalAction as error:
        raise BadFile(str(error)) from None
    record = Record(rules=rules, actions=actions, **vars(typed(document, _Heading)))
    _check_heading(record)
    figures = [record.seconds, *(figure for each in record.skill for figure in (each.scored, each.expert))]
    if len(record.characters) != 4 or record.seconds < 0 or max(map(abs, figures)) > _LARGEST_FIGURE:
        raise BadFile("its players, its clock or its figures are wrong")
    check_agreements(record.conventions, record.nil_readiness)
    record = replace(record, rules_name=_name(record.rules_name), characters=tuple(map(_name, record.characters)))
    return record, state.table


def parse_summary(data: bytes) -> Summary | None:
    """The summary that history keeps in a game's file, read without going on to the actions."""
    raw = _document(decode(data.partition(b',\n"actions": ')[0] + b"}", "utf-8")).get("summary")
    if raw is None:
        return None
    summary = typed(raw, Summary)
    _check_heading(summary)
    sides_for = {4: (2, 4), 3: (3,), 2: (2,)}
    if len(summary.scores) not in sides_for.get(summary.players, ()) or abs(summary.skill or 0) > _LARGEST_FIGURE:
        raise BadFile("its scores are wrong")
    return replace(summary, rules_name=_name(summary.rules_name))


def read_record(path: str | Path) -> Record:
    """A game file from anywhere, checked against the rules. Raises BadFile with a message for the player."""
    try:
        return parse_record(decode(read_given(Path(path))))[0]
    except BadFile as error:
        raise BadFile(f"{printable(Path(path).name)} cannot be opened as a game: {error}.") from None
