"""Actions as JSON: a list of the action's name and then its fields, such as ["play", 2, "SA"]."""

import types
import typing
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from game.rules import actions
from game.rules.actions import Action
from game.rules.declaration import quoted
from game.rules.errors import IllegalAction

# Saved games hold these names, and each action's fields in order: add to them, never change them.
_KINDS: dict[str, type] = {
    "draw": actions.Draw,
    "cut": actions.Cut,
    "deal": actions.Deal,
    "throw-in": actions.ThrowIn,
    "look": actions.Look,
    "count": actions.Count,
    "bid": actions.PlaceBid,
    "answer": actions.Answer,
    "pass": actions.Pass,
    "play": actions.Play,
    "take-back": actions.TakeBack,
    "gather": actions.Gather,
    "challenge": actions.Challenge,
    "talk": actions.Talk,
    "score": actions.Score,
    "next-hand": actions.NextHand,
    "time-up": actions.TimeUp,
    "concede": actions.Concede,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return [_plain(getattr(value, each.name)) for each in fields(value)] if is_dataclass(value) else value


def encode(action: Action) -> list[Any]:
    return [_NAMES[type(action)], *_plain(action)]


@cache
def _field_types(kind: type) -> tuple[Any, ...]:
    return tuple(typing.get_type_hints(kind).values())


def _typed(raw: object, kind: Any) -> Any:
    parts = typing.get_args(kind)
    if isinstance(kind, types.UnionType):
        return None if raw is None else _typed(raw, parts[0])
    if kind in (int, bool, str):
        if type(raw) is kind:
            return raw
    elif isinstance(raw, list):
        wanted = (parts[:1] * len(raw) if parts[-1] is ... else parts) if parts else _field_types(kind)
        if len(raw) == len(wanted):
            values = tuple(_typed(each, part) for each, part in zip(raw, wanted, strict=True))
            return values if parts else kind(*values)
    raise IllegalAction(f"an action holds {quoted(raw)} where it does not belong")


def decode(raw: object) -> Action:
    if not (isinstance(raw, list) and raw and isinstance(raw[0], str) and raw[0] in _KINDS):
        raise IllegalAction(f"{quoted(raw[0] if isinstance(raw, list) and raw else raw)} is not an action")
    action: Action = _typed(raw[1:], _KINDS[raw[0]])
    return action
