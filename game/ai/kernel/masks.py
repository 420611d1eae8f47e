"""Counting and picking cards in bit sets. A "run" is one suit's 16 bits, moved down to the bottom.

Some masks change no value. They show the C compiler that a shift or an index is in range, which spares it a check.
"""

from typing import Final

from mypy_extensions import i64


def _sizes() -> bytes:
    table, plus_one = b"\0", bytes(range(1, 256)) + b"\0"
    for _ in range(16):
        table += table.translate(plus_one)
    return table


def _sure_counts() -> bytes:
    """`sure_trumps` for eight cards: mine in the high byte. A card on top adds one if mine, or takes one if theirs."""
    table, known = bytearray(0x10000), [0]
    for strength in range(8):
        mine, theirs = 0x100 << strength, 1 << strength
        for lower in known[:]:
            table[lower | mine], table[lower | theirs] = table[lower] + 1, max(0, table[lower] - 1)
            known += [lower | mine, lower | theirs]
    return bytes(table)


_SIZE: Final = _sizes()
_SURE: Final = _sure_counts()
_TOP: Final = b"\0" + b"".join([bytes([bit]) * (1 << bit) for bit in range(16)])


def bit(place: i64) -> i64:
    return i64(1) << (place & 63)


def has(bits: i64, place: i64) -> bool:
    return (bits >> (place & 63)) & 1 != 0


def of_seat(tally: i64, seat: i64) -> i64:
    """One count of a tally, which has a byte for each seat."""
    return (tally >> ((seat & 3) << 3)) & 0xFF


def run_of(cards: i64, suit: i64) -> i64:
    return (cards >> ((suit & 3) << 4)) & 0xFFFF


def size(run: i64) -> i64:
    return _SIZE[run & 0xFFFF]


def top(run: i64) -> i64:
    """The strength of a run's highest card; 0 for an empty run."""
    return _TOP[run & 0xFFFF]


def bottom(run: i64) -> i64:
    return _TOP[run & -run & 0xFFFF]


def above(run: i64, strength: i64) -> i64:
    return run & (i64(-2) << (strength & 31)) & 0xFFFF


def below(run: i64, strength: i64) -> i64:
    return run & ~(i64(-1) << (strength & 31)) & 0xFFFF


def under_all(run: i64, cards: i64) -> i64:
    """The part of a run that lies under the lowest of `cards`."""
    return run & ((cards & -cards) - 1) & 0xFFFF


def first(cards: i64) -> i64:
    """The lowest place in a set of any suits, which must not be empty."""
    under = (cards & -cards) - 1
    suit = ((under >> 15) & 1) + ((under >> 31) & 1) + ((under >> 47) & 1)
    return (suit << 4) + size(run_of(under, suit))


def last(cards: i64) -> i64:
    """The highest place in the first suit of a set, which must not be empty."""
    suit = first(cards) >> 4
    return (suit << 4) + top(run_of(cards, suit))


def places_in(cards: i64) -> list[int]:
    return [place for place in range(62) if (cards >> place) & 1 != 0]


def beating(cards: i64, best: i64) -> i64:
    """The cards that beat the one at `best`."""
    same_suit = i64(0xFFFF) << (best & 48)
    return cards & ((same_suit & (i64(-2) << (best & 63))) | (~same_suit & 0xFFFF))


def at_most(value: i64, limit: i64) -> i64:
    return value if value < limit else limit


def within(value: i64, low: i64, high: i64) -> i64:
    return low if value < low else at_most(value, high)


def masters(mine: i64, theirs: i64) -> i64:
    """The cards of a run that nobody can beat in their suit."""
    return mine & (i64(-1) << (top(theirs) & 15)) & 0xFFFF


def sure_trumps(mine: i64, theirs: i64) -> i64:
    """How many tricks these trumps take however they are played."""
    high: i64 = _SURE[(mine & 0xFF00) | ((theirs >> 8) & 0xFF)]
    low: i64 = _SURE[((mine & 0xFF) << 8) | (theirs & 0xFF)]
    both = size(mine >> 8) - size(theirs >> 8) + low
    return high if high > both else both


def distinct(cards: i64, others: i64) -> i64:
    """The lowest card of each group of equals: cards with none of `others` between them."""
    # Adding one just above each card carries up through the gaps, and stops on the next card if it is an equal.
    gaps = ~(cards | others) & 0x1FFF1FFF1FFF7FFF
    return cards & ~((((cards << 1) & ~0x10000) + gaps) & ~gaps)


def representative(candidates: i64, place: i64) -> i64:
    """The one of the distinct `candidates` that is the equal of the card at `place`."""
    return (place & ~15) + top(below(run_of(candidates, place >> 4), (place & 15) + 1))
