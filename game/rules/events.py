"""What an action caused, for a table to show. Every event is public."""

from dataclasses import dataclass

from game.rules.actions import Answer, Count, Cut, Draw, Look, Pick, PlaceBid, Play, Talk, ThrowIn, TimeUp
from game.rules.cards import Card
from game.rules.results import Ending, HandResult, Ruling, Trick
from game.rules.seats import Seat


@dataclass(frozen=True)
class Dealt:
    dealer: Seat
    sizes: tuple[int, ...]
    flipped: tuple[Seat, Card] | None = None


@dataclass(frozen=True)
class Stocked:
    """The stock is on the table, for two players to draw from."""

    dealer: Seat


@dataclass(frozen=True)
class Misdeal:
    dealer: Seat
    reason: str  # miscount or flip


@dataclass(frozen=True)
class Passed:
    seat: Seat
    count: int


@dataclass(frozen=True)
class SpadesBroken:
    seat: Seat


@dataclass(frozen=True)
class TakenBack:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Gathered:
    trick: Trick


@dataclass(frozen=True)
class NilBroken:
    seat: Seat


@dataclass(frozen=True)
class Warned:
    seat: Seat
    manner: str
    offences: int  # the third disqualifies


# An action that hides nothing is its own event.
Event = (
    Draw | Cut | Dealt | Misdeal | ThrowIn | Look | Count | PlaceBid | Answer | Passed | Play | SpadesBroken
    | TakenBack | Gathered | NilBroken | Ruling | Talk | Warned | TimeUp | HandResult | Ending | Stocked | Pick
)  # fmt: skip
