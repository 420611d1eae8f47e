"""A network with one hidden layer, small and quick enough to choose every card of a playout.

Each feature adds one row of weights to the hidden units. The output is the sum of the first half of the units, less
that of the second half, where a unit below zero counts as zero. Units are packed four to a word, so that one addition
serves four, and whole numbers give the same answer on every machine.
"""

from __future__ import annotations

import struct
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

UNITS: Final = 32
PER_POINT: Final = 32  # the unit of a weight
ZERO: Final = 128  # a weight is stored as a byte, with this added
MOST_FEATURES: Final = 31  # of one card; more could overflow a unit
_ZEROS: Final = ZERO * 0x0001000100010001
_SIGNS: Final = 0x2000200020002000  # each unit is stored with this added, so the bit says that it is not negative


def _rectified(word: i64) -> i64:
    signs = word & _SIGNS
    return word & (signs - (signs >> 13))


def _sum_of(units: i64) -> i64:
    pairs = (units & 0xFFFF0000FFFF) + ((units >> 16) & 0xFFFF0000FFFF)
    return (pairs & 0xFFFFFFFF) + (pairs >> 32)


class Weights:
    """A row of eight words for each value of each feature, in one block, since fetching them is most of the work."""

    def __init__(self, common: bytes, corrections: bytes) -> None:
        self.words = vec[i64]([0] * (len(common) // 4))
        wide = bytearray(2 * len(common))
        for block in (common, corrections):
            wide[::2] = block
            for nth, (word,) in enumerate(struct.iter_unpack("<q", wide)):
                self.words[nth] += i64(word) - _ZEROS


class Hidden:
    """The hidden units after some features. These must always come in the same order. Training reads `rows`."""

    def __init__(self) -> None:
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = i64(_SIGNS)
        self.rows = vec[i64]([0] * (MOST_FEATURES + 1))
        self.count: i64 = 0  # of `rows` in use
        self.offset: i64 = 0  # where the rows of the next feature start

    def follow(self, earlier: Hidden) -> None:
        self.count, self.offset = 0, earlier.offset

    def add(self, value: i64, values: i64) -> None:
        """One feature, which has so many `values`. With 0 of them it shares its rows with the next feature."""
        self.rows[self.count & MOST_FEATURES] = self.offset + value
        self.count += 1
        self.offset += values

    def total(self, earlier: Hidden, weights: Weights) -> None:
        """The rows are summed together, so that the processor can fetch several at once."""
        a, b, c, d, e, f, g, h = earlier.a, earlier.b, earlier.c, earlier.d, earlier.e, earlier.f, earlier.g, earlier.h
        words = weights.words
        for nth in range(self.count):
            n = (self.rows[nth] & 0xFFFF) * 8
            h, g, f, e = h + words[n + 7], g + words[n + 6], f + words[n + 5], e + words[n + 4]
            d, c, b, a = d + words[n + 3], c + words[n + 2], b + words[n + 1], a + words[n]
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = a, b, c, d, e, f, g, h

    def output(self) -> i64:
        raising = _rectified(self.a) + _rectified(self.b) + _rectified(self.c) + _rectified(self.d)
        lowering = _rectified(self.e) + _rectified(self.f) + _rectified(self.g) + _rectified(self.h)
        return _sum_of(raising) - _sum_of(lowering)
