"""A request's `earlier` hands, and what they show of each player. Repeating them costs little: they are remembered."""

import marshal
from functools import lru_cache
from typing import Any

from game.ai.reading.learning import REMEMBERED_HANDS, Impression, Observation, observe
from game.ai.tendencies import USUAL, Knowledge
from game.cli import protocol
from game.cli.engine_table import finished
from game.cli.protocol import Json, ProtocolError
from game.rules import Rules, Table, View
from game.rules.declaration import quoted
from game.rules.seats import SEATS, Seat

_Hands = tuple[bytes, ...]
_MOST_HANDS = 4096  # more than a line has room for


def key_of(given: Any) -> bytes:
    """Parsed JSON as something that can be looked up. This is many times quicker than writing JSON again."""
    return marshal.dumps(given, 2)  # later versions write equal values in different ways


@lru_cache(maxsize=_MOST_HANDS)
def _table(hand: bytes, rules: Rules) -> Table | None:
    if not isinstance(given := marshal.loads(hand), dict):
        raise ProtocolError(f"it must be an object with dealer, bids and plays, not {quoted(given)}")
    return finished(given, rules)


@lru_cache(maxsize=_MOST_HANDS)
def _observation(hand: bytes, rules: Rules, seat: Seat, conventions: frozenset[str]) -> Observation | None:
    table = _table(hand, rules)
    return observe(table, seat, conventions) if table else None


@lru_cache(maxsize=4 * REMEMBERED_HANDS)
def _impression(hands: _Hands, rules: Rules, seat: Seat, conventions: frozenset[str]) -> Impression:
    if not hands:
        return Impression()
    before, last = _impression(hands[:-1], rules, seat, conventions), _observation(hands[-1], rules, seat, conventions)
    return before.after(last) if last else before


@lru_cache(maxsize=8)
def _checked(earlier: bytes, rules: Rules) -> _Hands:
    hands = tuple(map(key_of, marshal.loads(earlier)))
    for number, hand in enumerate(hands, 1):
        try:
            _table(hand, rules)
        except ProtocolError as error:
            raise ProtocolError(f"earlier hand {number}: {error}") from None
    return hands[-REMEMBERED_HANDS:]


def knowledge_from(request: Json, view: View, conventions: frozenset[str]) -> Knowledge:
    """What the answering seat knows of the others. Only partner shares its conventions."""
    rules, earlier = view.rules, protocol.read_list(protocol.optional(request, "earlier", []), "earlier")
    hands = _checked(key_of(earlier), rules)
    return tuple(
        _impression(hands, rules, seat, conventions if seat == rules.partner_of(view.seat) else frozenset()).noticed
        if seat != view.seat and seat in rules.seats
        else USUAL
        for seat in SEATS
    )
