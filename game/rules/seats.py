"""The four places at the table, numbered clockwise from North. `Rules` says which are taken."""

from typing import TypeVar

Seat = int
Side = int  # 0 is North-South and 1 East-West; without partners, the seats that are taken count from 0

NORTH, EAST, SOUTH, WEST = SEATS = (0, 1, 2, 3)
SEATS_FOR = {4: SEATS, 3: (EAST, SOUTH, WEST), 2: (NORTH, SOUTH)}
SEAT_LETTERS = ("N", "E", "S", "W")
SEAT_NAMES = ("North", "East", "South", "West")

T = TypeVar("T")


def left_of(seat: Seat) -> Seat:
    return (seat + 1) % 4


def opposite(seat: Seat) -> Seat:
    return (seat + 2) % 4


def right_of(seat: Seat) -> Seat:
    return (seat + 3) % 4


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    return SEATS[seat:] + SEATS[:seat]


def round_from(seat: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    at = seats.index(seat)
    return seats[at:] + seats[:at]


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """`values` with one seat's or side's entry replaced."""
    return (*values[:index], value, *values[index + 1 :])
