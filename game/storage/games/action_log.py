"""Actions as JSON: a list of the action's name and then its fields, such as ["play", 2, "SA"]."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from typing import Any

from game.rules import actions
from game.rules.actions import Action
from game.rules.declaration import quoted
from game.storage.files.text import BadFile, typed
from game.storage.files.versions import written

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
    "stock": actions.Stock,
    "pick": actions.Pick,
    "recount": actions.Recount,
}
SINCE_VERSION_2 = frozenset((actions.Stock, actions.Pick, actions.Recount))
_NAMES = {kind: name for name, kind in _KINDS.items()}


def _in_order(stored: Any) -> Any:
    return [_in_order(value) for value in written(stored).values()] if is_dataclass(stored) else stored


def encode(action: Action) -> list[Any]:
    return [_NAMES[type(action)], *_in_order(action)]


def _by_name(kind: Any, raw: object) -> object:
    """The fields of a dataclass are stored in order, without their names."""
    if not is_dataclass(kind):
        return raw
    fewest = sum("since" not in field.metadata for field in fields(kind))
    if not isinstance(raw, list) or not fewest <= len(raw) <= len(fields(kind)):
        raise BadFile("an action has too many or too few parts")
    return {field.name: _by_name(field.type, value) for field, value in zip(fields(kind), raw, strict=False)}


def decode(raw: object) -> Action:
    match raw:
        case [str(name), *values] if name in _KINDS:
            action: Action = typed(_by_name(_KINDS[name], values), _KINDS[name])
            return action
    raise BadFile(f"{quoted(raw[0] if isinstance(raw, list) and raw else raw)} is not an action")


Log = tuple[list[Any], ...]  # actions as they are stored


def encoded(actions: Iterable[Action]) -> Log:
    return tuple(map(encode, actions))


def decoded(log: Log) -> tuple[Action, ...]:
    return tuple(map(decode, log))
