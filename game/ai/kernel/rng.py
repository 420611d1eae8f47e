"""Quick random numbers for the search: multiply-with-carry, kept under 63 bits so that compiling changes nothing."""

from mypy_extensions import i64


class Rng:
    def __init__(self, seed: i64) -> None:
        self.state: i64 = (seed & 0xFFFFFFFFFFFFFF) + 1

    def word(self) -> i64:
        self.state = 1791398085 * (self.state & 0xFFFFFFFF) + (self.state >> 32)
        return self.state & 0xFFFFFFFF

    def below(self, limit: i64) -> i64:
        return (self.word() * limit) >> 32

    def fraction(self) -> float:
        return float(self.word()) / 4294967296.0
