"""What a trick, a challenge, a hand and a game came to."""

from dataclasses import dataclass

from game.rules.actions import Bid
from game.rules.cards import Card
from game.rules.seats import Seat, Side, clockwise_from


@dataclass(frozen=True)
class Trick:
    leader: Seat
    cards: tuple[Card, ...] = ()
    winner: Seat | None = None  # so far, until all four cards are down

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(clockwise_from(self.leader), self.cards, strict=False))


@dataclass(frozen=True)
class Ruling:
    by: Side
    trick: int  # from 1
    offenders: tuple[Seat, ...]  # none: the challenge was wrong

    @property
    def giver(self) -> Side:
        return 1 - self.by if self.offenders else self.by


@dataclass(frozen=True)
class Item:
    """One line of a score sheet."""

    kind: str  # made, dime, set, nil, failed-nil, overtricks, bags, unbid
    points: int
    count: int = 0  # the contract, a failed nil's tricks, the overtricks, the bags paid for or the tricks
    seat: Seat | None = None  # the nil bidder
    blind: bool = False


@dataclass(frozen=True)
class SideScore:
    contract: int
    tricks: int  # after any books have moved
    moved: int  # books gained or, below zero, given up
    items: tuple[Item, ...]
    total: int
    bags: int

    @property
    def points(self) -> int:
        return sum(item.points for item in self.items)

    def has(self, kind: str) -> bool:
        return any(item.kind == kind for item in self.items)


@dataclass(frozen=True)
class HandResult:
    number: int
    dealer: Seat
    how: str  # played, books-made or no-spades
    bids: tuple[tuple[Seat, Bid], ...]
    taken: tuple[int, ...]  # by seat
    sides: tuple[SideScore, ...]


@dataclass(frozen=True)
class Ending:
    winner: Side
    reason: str  # disqualification, boston, floor, sets, target, clock, hands or conceded
