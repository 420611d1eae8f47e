"""Chance for numbered games. It rests on SHA-256 alone, so no system or Python release can change it."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of uniform numbers that follows from its labels."""

    def __init__(self, *labels: int | str) -> None:
        self._key = "/".join(map(str, ("spades", *labels)))
        self._blocks = 0
        self._words: list[int] = []

    def below(self, limit: int) -> int:
        # Words from the uneven top of the range are thrown away, or low numbers would be slightly favoured.
        fair = 2**32 - 2**32 % limit
        while True:
            if not self._words:
                block = hashlib.sha256(f"{self._key}#{self._blocks}".encode()).digest()
                self._words = [int.from_bytes(block[at : at + 4], "big") for at in range(0, 32, 4)]
                self._blocks += 1
            if (word := self._words.pop()) < fair:
                return word % limit

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
