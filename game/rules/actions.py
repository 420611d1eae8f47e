"""Everything that can be done at the table, by a player, the dealer or the clock."""

from dataclasses import dataclass

from game.rules.cards import Card
from game.rules.declaration import later
from game.rules.seats import Seat


@dataclass(frozen=True, order=True)
class Bid:
    tricks: int  # 0 is nil, unless it is plain
    blind: bool = False
    plain: bool = later(False)  # a zero with no bonus

    @property
    def is_nil(self) -> bool:
        return self.tricks == 0 and not self.plain

    def __str__(self) -> str:
        return ("blind " if self.blind else "") + ("nil" if self.is_nil else str(self.tricks))


NIL = Bid(0)
BLIND_NIL = Bid(0, blind=True)
ZERO = Bid(0, plain=True)


def number_bid(tricks: int) -> Bid:
    """A bid of this many tricks that is never nil."""
    return Bid(tricks) if tricks else ZERO


@dataclass(frozen=True)
class Draw:
    """The cards turned up to find the first dealer, in order, each with the seat it went to."""

    dealer: Seat
    cards: tuple[tuple[Seat, Card], ...] = ()
    cutter: Seat | None = None


@dataclass(frozen=True)
class Cut:
    seat: Seat
    depth: int = 26  # cards lifted


@dataclass(frozen=True)
class Deal:
    hands: tuple[tuple[Card, ...], ...]  # by seat; one short and one long is a miscount
    flipped: Card | None = None


@dataclass(frozen=True)
class Stock:
    """The shuffled pack that two players draw their hands from, top first."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Pick:
    """Keep the top card of the stock and discard the next, or discard it and keep the next."""

    seat: Seat
    keep: bool


@dataclass(frozen=True)
class ThrowIn:
    """A player with no spades, or no faces, throws the hand in."""

    seat: Seat


@dataclass(frozen=True)
class Look:
    """Turn down the blind bid on offer."""

    seat: Seat


@dataclass(frozen=True)
class Count:
    """Said aloud before a team bid: "three and a possible"."""

    seat: Seat
    sure: int
    possible: int = 0


@dataclass(frozen=True)
class Recount:
    """Correct your count, before your team's bid is written."""

    seat: Seat
    sure: int
    possible: int = 0


@dataclass(frozen=True)
class PlaceBid:
    seat: Seat
    bid: Bid


@dataclass(frozen=True)
class Answer:
    """Whether this side will take the books as made."""

    seat: Seat
    agree: bool


@dataclass(frozen=True)
class Pass:
    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Play:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class TakeBack:
    """Catch your own renege."""

    seat: Seat


@dataclass(frozen=True)
class Gather:
    """Rack the finished trick."""


@dataclass(frozen=True)
class Challenge:
    seat: Seat
    trick: int  # the hand's tricks count from 1


@dataclass(frozen=True)
class Talk:
    """Table talk.

    `manner` is "say" (all hear), "gesture" or "show" (for partner's eyes), "insult" or "chat" (harmless).
    `topic` is "have" (`about` is a card), "void" or "lead" (a suit), or empty (`about` is the words).
    What is said or signalled may be a lie. Only a gesture can go unnoticed by the referee.
    """

    seat: Seat
    manner: str
    topic: str = ""
    about: str = ""
    noticed: bool = True


@dataclass(frozen=True)
class Score:
    """Close the hand to challenges and score it."""


@dataclass(frozen=True)
class NextHand:
    pass


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class Concede:
    seat: Seat


Action = (
    Draw | Cut | Deal | ThrowIn | Look | Count | PlaceBid | Answer | Pass | Play | TakeBack | Gather
    | Challenge | Talk | Score | NextHand | TimeUp | Concede | Stock | Pick | Recount
)  # fmt: skip
