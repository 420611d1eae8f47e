"""Names for the kernel's packed numbers, so that no code outside it has to shift a bit.

A card's place holds its suit and strength, a tally holds a count for each seat, and a set has a bit for each member.
"""

from collections.abc import Iterable

from game.ai.kernel.position import Position


def place_at(suit: int, strength: int) -> int:
    return suit << 4 | strength


def suit_of(place: int) -> int:
    return place >> 4


def strength_of(place: int) -> int:
    return place & 15


def set_of(members: Iterable[int]) -> int:
    """Of seats, or of places."""
    return sum([1 << member for member in members])


def for_seat(seat: int, count: int) -> int:
    """A tally for one seat. Tallies can be added."""
    return count << (seat << 3)


def packed(by_seat: Iterable[int]) -> int:
    return sum([for_seat(seat, count) for seat, count in enumerate(by_seat)])


def only(tally: int, seats: int) -> int:
    """The part of a tally that belongs to a set of seats."""
    return tally & (seats * 0x204081 & 0x1010101) * 0xFF


def total(tally: int) -> int:
    return tally % 255  # the sum of its bytes


def set_void(at: Position, seat: int, suit: int, void: bool = True) -> None:
    mark = 1 << (seat << 2) + suit
    at.voids = at.voids | mark if void else at.voids & ~mark
