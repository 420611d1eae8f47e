"""The pairs of options that cannot be played together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.rules.declaration import Value
from game.rules.errors import RulesError


@dataclass(frozen=True)
class Half:
    """One option's part in a conflict, and the value that takes it out."""

    key: str
    holds: Callable[[Value], bool]
    remedy: Value


@dataclass(frozen=True)
class Conflict:
    first: Half
    second: Half
    reason: str


def _bidding(*kinds: str) -> Half:
    return Half("bidding", lambda value: value in kinds, "individual")


_NO_NIL = Half("nil", lambda value: value == 0, 100)
_BLIND_NIL = Half("blind_nil", lambda value: value != "off", "off")
_BLIND_SIX = Half("blind_six", bool, False)
_BOARD = Half("board", bool, 0)
_ALONE = Half("partners", lambda value: not value, True)

CONFLICTS = (
    Conflict(Half("nil", bool, 0), _bidding("team"), "a team bid cannot be nil"),
    Conflict(_BLIND_NIL, _NO_NIL, "blind nil needs nil"),
    Conflict(_BLIND_NIL, _bidding("whiz", "mirror"), "whiz and mirror bids depend on seeing your cards"),
    Conflict(_bidding("whiz", "mirror", "suicide"), _NO_NIL, "whiz, mirror and suicide need nil"),
    Conflict(_BOARD, _bidding("whiz", "mirror"), "whiz and mirror bids cannot be raised to a board"),
    Conflict(_BLIND_SIX, _bidding("whiz", "mirror", "suicide"), "whiz, mirror and suicide have no blind six"),
    Conflict(_bidding("team", "suicide"), _ALONE, "team and suicide bids need partners"),
    Conflict(_BOARD, _ALONE, "a board needs partners"),
    Conflict(_BLIND_NIL, _ALONE, "blind nil needs partners"),
    Conflict(_BLIND_SIX, _ALONE, "blind six needs partners"),
    Conflict(Half("nil_pass", bool, 0), _ALONE, "passing cards needs partners"),
    Conflict(Half("reneges", bool, False), _ALONE, "reneges are settled between two teams"),
    Conflict(Half("table_talk", bool, False), _ALONE, "table talk needs partners"),
)


def first_conflict(values: Mapping[str, Value]) -> Conflict | None:
    for conflict in CONFLICTS:
        if all(half.holds(values[half.key]) for half in (conflict.first, conflict.second)):
            return conflict
    return None


def refuse_conflicts(values: Mapping[str, Value]) -> None:
    if conflict := first_conflict(values):
        first, second = (f"{h.key} = {str(values[h.key]).lower()}" for h in (conflict.first, conflict.second))
        raise RulesError(f"{first} cannot go with {second}: {conflict.reason}")
