"""The form that a hand takes: who is at the table, how many tricks there are, and any rule for the first."""

from typing import Final

from mypy_extensions import i64

# Rules for the first trick.
ANY_CARD: Final = 0
NO_TRUMPS: Final = 1
LOW_CLUBS: Final = 2


class Form:
    """There are always four places. One that nobody takes has no turn, and is void in every suit."""

    def __init__(self, seats: list[int], tricks: i64, first_trick: i64) -> None:
        self.seats = seats  # clockwise
        self.players: i64 = len(seats)
        self.tricks: i64 = tricks
        self.first_trick: i64 = first_trick
        empty = [seat for seat in range(4) if seat not in seats]
        self.empty: i64 = empty[0] if len(empty) > 0 else -1  # with two players it holds the unseen discards
        self.voids: i64 = sum([15 << 4 * seat for seat in empty])
        self.ring: i64 = 0  # a byte a seat: the next, the far and the previous seat, two bits each
        for index, seat in enumerate(seats):
            far = empty[0] if len(empty) > 0 else seat ^ 2
            self.ring |= (seats[(index + 1) % len(seats)] | far << 2 | seats[index - 1] << 4) << 8 * seat

    def after(self, seat: i64) -> i64:
        return (self.ring >> ((seat & 3) << 3)) & 3

    def far_from(self, seat: i64) -> i64:
        """The seat opposite, or with fewer than four players an empty one."""
        return (self.ring >> 2 >> ((seat & 3) << 3)) & 3

    def before(self, seat: i64) -> i64:
        return (self.ring >> 4 >> ((seat & 3) << 3)) & 3

    def steps(self, seat: i64, other: i64) -> i64:
        """Where `other` sits, as if among four: 0 is the seat itself, 1 the next and 3 the previous."""
        if self.players == 4 or other == seat:
            return (other - seat) & 3
        return i64(3) if other == self.before(seat) else i64(1)
