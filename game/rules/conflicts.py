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
    unless: Callable[[Mapping[str, Value]], bool] = lambda _: False


def _one_of(key: str, *values: Value, remedy: Value) -> Half:
    return Half(key, lambda value: value in values, remedy)


def _bidding(*kinds: str) -> Half:
    return _one_of("bidding", *kinds, remedy="individual")


_NO_NIL = Half("nil", lambda value: value == 0, 100)
_BLIND_NIL = Half("blind_nil", lambda value: value != "off", "off")
_BLIND_SIX = Half("blind_six", bool, False)
_BOARD = Half("board", bool, 0)
_ALONE = Half("partners", lambda value: not value, True)
_TWO = _one_of("players", 2, remedy=4)
_TWO_OR_THREE = _one_of("players", 2, 3, remedy=4)

CONFLICTS = (
    Conflict(_BLIND_NIL, _bidding("team"), "a team that bids as one has no blind nil"),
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
    Conflict(_TWO_OR_THREE, Half("partners", bool, False), "partners need four players"),
    Conflict(Half("books_made", lambda value: value != "off", "off"), _TWO_OR_THREE, "made books need four players"),
    Conflict(_one_of("table_total", "at-least-11", remedy="any"), _TWO_OR_THREE, "a total of 11 needs four players"),
    Conflict(Half("no_spades_throw_in", bool, False), _TWO, "two players choose their own cards"),
    Conflict(Half("no_faces_throw_in", bool, False), _TWO, "two players choose their own cards"),
    Conflict(Half("misdeals", bool, False), _TWO, "two players have no deal"),
    Conflict(
        _one_of("first_lead", "lowest-club", "all-low-clubs", remedy="dealer-left"),
        _TWO,
        "with two players the clubs may have been discarded",
    ),
    Conflict(
        Half("table_total", lambda value: value != "any", "any"),
        _bidding("whiz", "mirror"),
        "whiz and mirror bids cannot be fitted to a total",
    ),
    Conflict(
        _one_of("twos_out", "diamonds-clubs", remedy="usual"),
        _one_of("trumps", "joker-joker-deuce-deuce", "joker-joker-deuce-diamond", remedy="joker-joker-deuce"),
        "the 2 of diamonds cannot be both a trump and out",
        unless=lambda values: values["players"] == 3,  # who use all 54 cards
    ),
)


def first_conflict(values: Mapping[str, Value]) -> Conflict | None:
    for conflict in CONFLICTS:
        halves = (conflict.first, conflict.second)
        if all(half.holds(values[half.key]) for half in halves) and not conflict.unless(values):
            return conflict
    return None


def refuse_conflicts(values: Mapping[str, Value]) -> None:
    if conflict := first_conflict(values):
        first, second = (f"{h.key} = {str(values[h.key]).lower()}" for h in (conflict.first, conflict.second))
        raise RulesError(f"{first} cannot go with {second}: {conflict.reason}")
