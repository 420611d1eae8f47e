"""What a trick, a challenge, a hand and a game came to."""

from dataclasses import dataclass

from game.rules.actions import Bid
from game.rules.cards import CLUBS, Card, Pack, Suit
from game.rules.seats import SEATS, Seat, Side, round_from


@dataclass(frozen=True)
class Trick:
    leader: Seat
    cards: tuple[Card, ...] = ()
    winner: Seat | None = None  # so far, until every card is down
    seats: tuple[Seat, ...] = SEATS  # those at the table
    all_clubs: bool = False  # everyone owes their lowest club, whatever the leader played

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(round_from(self.leader, self.seats), self.cards, strict=False))

    def suit(self, pack: Pack) -> Suit | None:
        """The suit to be followed; None until the lead."""
        if not self.cards:
            return None
        return CLUBS if self.all_clubs else pack.suit(self.cards[0])


@dataclass(frozen=True)
class Ruling:
    by: Side
    trick: int  # from 1
    offenders: tuple[Seat, ...]  # none: the challenge was wrong
    own_renege: bool = False  # the book showed a renege by the challengers themselves

    @property
    def giver(self) -> Side:
        """The side that pays."""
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
    how: str  # played, books-made, no-spades or no-faces
    bids: tuple[tuple[Seat, Bid], ...]
    taken: tuple[int, ...]  # by seat
    sides: tuple[SideScore, ...]
    boston: Side | None = None  # took every trick

    @property
    def scored(self) -> bool:
        """False for a hand thrown in before the bids."""
        return self.how in ("played", "books-made")


@dataclass(frozen=True)
class Ending:
    winner: Side
    # disqualification, renege, boston, dime, floor, sets, sets-in-a-row, target, hand-limit, clock, hands or conceded
    reason: str
