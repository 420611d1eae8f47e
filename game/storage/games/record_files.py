"""A game as JSON. The saved game, each game in history and a crash record all have this one format."""

import json
import re
from copy import copy
from dataclasses import fields, make_dataclass, replace
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from game.rules import Action, IllegalAction, RulesError, Table
from game.rules.declaration import quoted
from game.rules.presets import rules_from
from game.storage.files.disk import peek
from game.storage.files.text import BadFile, decode, parse_document, read_given, typed
from game.storage.files.versions import version_of, written
from game.storage.games import action_log
from game.storage.games.record import Record
from game.storage.games.replays import state_after
from game.storage.games.summary import Summary
from game.storage.preferences.settings import CONVENTION_KEYS, NEWCOMERS, PREFERENCES
from game.text.grammar import printable
from game.text.levels import NAMED_LEVELS, STRONGEST, WEAKEST
from game.text.players import YOU

Game = TypeVar("Game", Record, Summary)

FORMAT = "spades-game"
VERSION = 3
SAFE_ID = re.compile(r"\w[\w.+-]{0,99}", re.ASCII)
KNOWN_LEVELS = frozenset((*NAMED_LEVELS, *map(str, range(WEAKEST, STRONGEST + 1))))
_SIDES = ((4, 2), (4, 4), (3, 3), (2, 2))  # for each number of players
_OUTSIDE_SUMMARY = ("characters", "numbered", "handover")
_document = partial(parse_document, name=FORMAT, version=VERSION, what="a Spades game")

# All of a record but its rules and its actions, which the rules themselves check.
_Heading = make_dataclass(
    "_Heading", [(each.name, each.type, copy(each)) for each in fields(Record) if each.name not in ("rules", "actions")]
)


@lru_cache(maxsize=8192)
def _action_json(action: Action) -> str:
    return json.dumps(action_log.encode(action), separators=(",", ":"))


def record_bytes(record: Record, summary: Summary | None = None) -> bytes:
    """One key a line. Only the newest action needs encoding: the rest are remembered from the last save."""
    actions = 1 if action_log.SINCE_VERSION_2.isdisjoint(map(type, record.actions)) else 2
    company = 1 if YOU in record.characters and set(record.characters).isdisjoint(NEWCOMERS) else 2
    levels = 1 if set(record.levels) <= set(NAMED_LEVELS) else 3
    version = max(actions, company, levels, version_of(replace(record, actions=())))
    head = {"format": FORMAT, "version": version} | written(record)
    if summary:
        head["summary"] = {key: value for key, value in written(summary).items() if key not in _OUTSIDE_SUMMARY}
    lines = [f'"{key}": {json.dumps(value, default=written)}' for key, value in head.items() if key != "actions"]
    lines.append(f'"actions": [{",".join(map(_action_json, record.actions))}]')
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _checked(game: Game) -> Game:
    if not SAFE_ID.fullmatch(game.id):
        raise BadFile(f"id cannot be {quoted(game.id)}")
    if not KNOWN_LEVELS.issuperset(game.levels):
        raise BadFile("one of its levels is unknown")
    check_date(game.started)
    rules_name, *characters = (printable(name[:200]) for name in (game.rules_name, *game.characters))
    return replace(game, rules_name=rules_name, characters=tuple(characters))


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
    record = _checked(Record(rules=rules, actions=actions, **vars(typed(document, _Heading))))
    check_agreements(record.conventions, record.nil_readiness)
    return record, state.table


def parse_summary(data: bytes) -> Summary | None:
    """The summary that history keeps in a game's file, read without going on to the actions."""
    head = _document(decode(data.partition(b',\n"actions": ')[0] + b"}"))
    if not isinstance(head.get("summary"), dict):
        return None
    summary = typed(head["summary"] | {key: head[key] for key in _OUTSIDE_SUMMARY if key in head}, Summary)
    figures = (*summary.scores, summary.lost, summary.slips, summary.medium_slips, summary.easy_slips)
    if (summary.players, len(summary.scores)) not in _SIDES or max(map(abs, figures)) > 1e12:
        raise BadFile("its scores are wrong")
    return _checked(summary)


def peek_record(path: Path) -> tuple[Record, Table] | None:
    return peek(path, parse_record)


def read_record(path: str | Path) -> Record:
    """A game file from anywhere, checked against the rules. Raises BadFile with a message for the player."""
    try:
        return parse_record(decode(read_given(Path(path))))[0]
    except BadFile as error:
        raise BadFile(f"{printable(Path(path).name)} cannot be opened as a game: {error}.") from None
