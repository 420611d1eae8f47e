"""A game as JSON. The saved game, each game in history and a crash record all have this one format."""

import json
import re
import types
import typing
from dataclasses import MISSING, asdict, fields, is_dataclass
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from game.rules import Action, IllegalAction, RulesError, Table, apply, log, new_game
from game.rules.declaration import quoted
from game.rules.presets import rules_from, values_of
from game.storage.record import Record
from game.storage.settings import LEVELS
from game.storage.summary import Summary
from game.storage.text import BadFile, check_version, decode, parse_json, printable, read_given

FORMAT = "spades-game"
VERSION = 1
SAFE_ID = re.compile(r"\w[\w.+-]{0,99}", re.ASCII)


@lru_cache(maxsize=8192)
def _action_json(action: Action) -> str:
    return json.dumps(log.encode(action), separators=(",", ":"))


def record_bytes(record: Record, summary: Summary | None = None) -> bytes:
    """One key a line. Only the newest action needs encoding: the rest are remembered from the last save."""
    head = {"format": FORMAT, "version": VERSION} | vars(record)
    head |= {"rules": values_of(record.rules), "skill": [vars(each) for each in record.skill]}
    head |= {"summary": asdict(summary)} if summary else {}
    lines = [f'"{key}": {json.dumps(value)}' for key, value in head.items() if key != "actions"]
    lines.append(f'"actions": [{",".join(map(_action_json, record.actions))}]')
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


@cache
def _hints(kind: type) -> dict[str, Any]:
    return typing.get_type_hints(kind)


def _typed(raw: Any, kind: Any, key: str) -> Any:
    if type(raw) is kind and kind is not float:
        return printable(raw[:200]) if kind is str else raw
    if kind is float and type(raw) in (int, float) and abs(raw) < 1e12:
        return float(raw)
    if isinstance(kind, types.UnionType):
        return None if raw is None else _typed(raw, typing.get_args(kind)[0], key)
    if typing.get_origin(kind) is tuple and isinstance(raw, list):
        return tuple(_typed(each, typing.get_args(kind)[0], key) for each in raw)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(raw, dict):
        return _built(kind, raw)
    raise BadFile(f"{key} cannot be {quoted(raw)}")


def _built(kind: Any, raw: dict[str, Any], **ready: object) -> Any:
    for field in fields(kind):
        if field.name in raw and field.name not in ready:
            ready[field.name] = _typed(raw[field.name], _hints(kind)[field.name], field.name)
        elif field.name not in ready and field.default is MISSING:
            raise BadFile(f"{field.name} is missing")
    return kind(**ready)


def _document(data: bytes) -> dict[str, Any]:
    document = parse_json(decode(data))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile("it is not a Spades game")
    check_version(document.get("version"), VERSION)
    return document


def _check_heading(game: Record | Summary) -> None:
    if not SAFE_ID.fullmatch(game.id):
        raise BadFile(f"id cannot be {quoted(game.id)}")
    if len(game.levels) != 4 or not set(game.levels) <= set(LEVELS):
        raise BadFile("levels must name a level for each of the four seats")
    try:
        datetime.fromisoformat(game.started)
    except ValueError:
        raise BadFile(f"started must be a date, not {quoted(game.started)}") from None


def parse_record(data: bytes) -> tuple[Record, Table]:
    """The game, and the table that its actions lead to when they are replayed through the rules."""
    document = _document(data)
    if not isinstance(document.get("rules"), dict) or not isinstance(document.get("actions"), list):
        raise BadFile("its rules or its actions are missing")
    actions: list[Action] = []
    try:
        state = new_game(rules_from(document["rules"]))
        for raw in document["actions"]:
            state, _ = apply(state, action := log.decode(raw))
            actions.append(action)
    except RulesError as error:
        raise BadFile(f"its rules are wrong ({error})") from None
    except IllegalAction as error:
        raise BadFile(f"action {len(actions) + 1} breaks the rules ({error})") from None
    record: Record = _built(Record, document, rules=state.table.rules, actions=tuple(actions))
    _check_heading(record)
    if len(record.characters) != 4 or record.seconds < 0:
        raise BadFile("its players or its clock are wrong")
    return record, state.table


def parse_summary(data: bytes) -> Summary | None:
    """The summary that history keeps in a game's file, read without going on to the actions."""
    raw = _document(data.partition(b',\n"actions": ')[0] + b"}").get("summary")
    if raw is None:
        return None
    summary: Summary = _typed(raw, Summary, "summary")
    _check_heading(summary)
    if len(summary.scores) not in (2, 4):
        raise BadFile("its scores are wrong")
    return summary


def read_record(path: str | Path) -> Record:
    """A game file from anywhere, checked against the rules. Raises BadFile with a message for the player."""
    try:
        return parse_record(read_given(Path(path)))[0]
    except BadFile as error:
        raise BadFile(f"{printable(Path(path).name)} cannot be opened as a game: {error}.") from None
