"""The four seats, numbered clockwise from North."""

from typing import TypeVar

Seat = int
Side = int  # 0 is North-South and 1 East-West; without partners, a side is its seat

NORTH, EAST, SOUTH, WEST = SEATS = (0, 1, 2, 3)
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


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """`values` with one seat's or side's entry replaced."""
    return (*values[:index], value, *values[index + 1 :])
