"""A network with one hidden layer, small and quick enough to choose every card of a playout.

Each feature adds one row of weights to the hidden units. The output is the sum of the first half of the units, less
that of the second half, where a unit below zero counts as zero. Units are packed four to a word, so that one addition
serves four, and whole numbers give the same answer on every machine.
"""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING, Final

from game.ai.kernel.tracing import TRACING, note

if TYPE_CHECKING:
    from mypy_extensions import i64

UNITS: Final = 32
PER_POINT: Final = 32  # the unit of a weight
ZERO: Final = 128  # a weight is stored as a byte, with this added
_ZEROS: Final = ZERO * 0x0001000100010001
_SIGNS: Final = 0x2000200020002000  # each unit is stored with this added, so the bit says that it is not negative


def _rectified(word: i64) -> i64:
    signs = word & _SIGNS
    return word & (signs - (signs >> 13))


def _sum_of(units: i64) -> i64:
    pairs = (units & 0xFFFF0000FFFF) + ((units >> 16) & 0xFFFF0000FFFF)
    return (pairs & 0xFFFFFFFF) + (pairs >> 32)


class Row:
    """The words are fields and not a list, since compiled code then adds them with no checks."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64, e: i64, f: i64, g: i64, h: i64) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = a, b, c, d, e, f, g, h


_START: Final = Row(_SIGNS, _SIGNS, _SIGNS, _SIGNS, _SIGNS, _SIGNS, _SIGNS, _SIGNS)


def _plus(row: Row, words: tuple[int, ...]) -> Row:
    a, b, c, d, e, f, g, h = [word - _ZEROS for word in words]
    if not any([a, b, c, d, e, f, g, h]):
        return row  # half of them, which is worth the memory
    return Row(row.a + a, row.b + b, row.c + c, row.d + d, row.e + e, row.f + f, row.g + g, row.h + h)


def rows_from(stored: bytes, base: list[Row] | None = None) -> list[Row]:
    """Stored weights, added to any `base`. Up to 31 of such sums can be added before a unit could overflow."""
    wide = bytearray(2 * len(stored))
    wide[::2] = stored
    rows = base or [Row(0, 0, 0, 0, 0, 0, 0, 0)] * (len(stored) // UNITS)
    return [_plus(row, words) for row, words in zip(rows, struct.iter_unpack("<8q", wide), strict=True)]


class Hidden:
    """The hidden units, part of the way through the features. These must always come in the same order."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.offset: i64 = 0  # where the rows of the next feature start
        self.sum = Row(0, 0, 0, 0, 0, 0, 0, 0)

    def _set(self, row: Row) -> None:
        to = self.sum
        to.a, to.b, to.c, to.d, to.e, to.f, to.g, to.h = row.a, row.b, row.c, row.d, row.e, row.f, row.g, row.h

    def start(self, rows: list[Row]) -> None:
        self.rows = rows
        self.offset = 0
        self._set(_START)

    def carry_on(self, other: Hidden) -> None:
        self.rows = other.rows
        self.offset = other.offset
        self._set(other.sum)

    def add(self, value: i64, values: i64) -> None:
        """One feature, which has so many `values`. With 0 of them it shares its rows with the next feature."""
        if TRACING:
            note(self.offset + value)
        row = self.rows[(self.offset + value) & 0xFFFF]  # the mask tells the compiler that it is not negative
        self.offset += values
        to = self.sum
        # All are read before any is written, so that the compiler may add several at once.
        to.a, to.b, to.c, to.d = to.a + row.a, to.b + row.b, to.c + row.c, to.d + row.d
        to.e, to.f, to.g, to.h = to.e + row.e, to.f + row.f, to.g + row.g, to.h + row.h

    def output(self) -> i64:
        row = self.sum
        raising = _rectified(row.a) + _rectified(row.b) + _rectified(row.c) + _rectified(row.d)
        lowering = _rectified(row.e) + _rectified(row.f) + _rectified(row.g) + _rectified(row.h)
        return _sum_of(raising) - _sum_of(lowering)
