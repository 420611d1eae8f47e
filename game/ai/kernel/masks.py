"""Counting and picking cards in bit sets. A "run" is one suit's 16 bits, moved down to the bottom."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64


def _sizes() -> bytes:
    table, plus_one = b"\0", bytes(range(1, 256)) + b"\0"
    for _ in range(16):
        table += table.translate(plus_one)
    return table


_SIZE: Final = _sizes()
_TOP: Final = b"\0" + b"".join([bytes([bit]) * (1 << bit) for bit in range(16)])


def bit(place: i64) -> i64:
    one: i64 = 1
    return one << place


def run_of(cards: i64, suit: i64) -> i64:
    return (cards >> (suit << 4)) & 0xFFFF


def size(run: i64) -> i64:
    return _SIZE[run & 0xFFFF]


def top(run: i64) -> i64:
    """The strength of a run's highest card; 0 for an empty run."""
    return _TOP[run & 0xFFFF]


def bottom(run: i64) -> i64:
    return _TOP[run & -run & 0xFFFF]


def above(run: i64, strength: i64) -> i64:
    return run & -bit(strength + 1)


def below(run: i64, strength: i64) -> i64:
    return run & (bit(strength) - 1)


def first(cards: i64) -> i64:
    """The lowest place in a set of any suits, which must not be empty."""
    base: i64 = 0
    while cards & 0xFFFF == 0 and base < 48:  # compiled, an endless loop could not even be interrupted
        cards >>= 16
        base += 16
    return base + bottom(cards)


def last(cards: i64) -> i64:
    """The highest place in the first suit of a set, which must not be empty."""
    suit = first(cards) >> 4
    return (suit << 4) + top(run_of(cards, suit))


def places_in(cards: i64) -> list[int]:
    return [place for place in range(62) if (cards >> place) & 1 != 0]


def beating(cards: i64, best: i64) -> i64:
    """The cards that beat the one at `best`."""
    suit = best >> 4
    higher = above(run_of(cards, suit), best & 15) << (suit << 4)
    return higher if suit == 0 else higher | run_of(cards, 0)


def at_most(value: i64, limit: i64) -> i64:
    return value if value < limit else limit


def within(value: i64, low: i64, high: i64) -> i64:
    return low if value < low else at_most(value, high)


def masters(mine: i64, theirs: i64) -> i64:
    """The cards of a run that nobody can beat in their suit."""
    return above(mine, top(theirs)) if theirs != 0 else mine


def sure_trumps(mine: i64, theirs: i64) -> i64:
    """How many tricks these trumps take however they are played."""
    sure: i64 = 0
    threats: i64 = 0
    while mine != 0:
        strength = top(mine)
        mine = below(mine, strength)
        threats += size(above(theirs, strength))
        theirs = below(theirs, strength)
        if threats > 0:
            threats -= 1
        else:
            sure += 1
    return sure


def distinct(cards: i64, others: i64) -> i64:
    """The lowest card of each group of equals: cards with none of `others` between them."""
    # Adding one just above each card carries up through the gaps, and stops on the next card if it is an equal.
    gaps = ~(cards | others) & 0x1FFF1FFF1FFF7FFF
    return cards & ~((((cards << 1) & ~0x10000) + gaps) & ~gaps)


def representative(candidates: i64, place: i64) -> i64:
    """The one of the distinct `candidates` that is the equal of the card at `place`."""
    return (place & ~15) + top(below(run_of(candidates, place >> 4), (place & 15) + 1))
