"""Everything about a game that all the players know."""

from dataclasses import dataclass
from enum import Enum

from game.rules.actions import Bid, Count, Pick, Talk
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.results import Ending, HandResult, Ruling, Trick
from game.rules.seats import Seat, Side


class Phase(Enum):
    """What the game is waiting for."""

    DRAW = "the draw for dealer"
    CUT = "the cut"
    DEAL = "the deal"
    BLIND_SIX = "a decision on blind six"
    BLIND_NIL = "a decision on blind nil"
    COUNT = "a count"
    BID = "a bid"
    OFFER = "an answer on the books being made"
    PASS = "a pass"
    PLAY = "a card"
    GATHER = "the trick to be gathered"
    SCORE = "the hand to be scored"
    HAND_OVER = "the next hand"
    GAME_OVER = "nothing: it is over"
    PICK = "a card to be kept or discarded"


BIDDING = (Phase.BLIND_SIX, Phase.BLIND_NIL, Phase.COUNT, Phase.BID)
IN_HAND = (Phase.PICK, *BIDDING, Phase.OFFER, Phase.PASS, Phase.PLAY, Phase.GATHER, Phase.SCORE)


@dataclass(frozen=True)
class Table:
    rules: Rules
    scores: tuple[int, ...]  # by side, as are bags and sets
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    phase: Phase = Phase.DRAW
    actors: tuple[Seat, ...] = ()  # who may decide: both partners for a team's decision, nobody for the table's
    dealer: Seat = 0
    hand_number: int = 1
    deal_number: int = 1  # misdeals count here, but not as hands
    flips: tuple[int, ...] = (0, 0, 0, 0)
    offences: tuple[int, ...] = (0, 0, 0, 0)
    time_up: bool = False
    results: tuple[HandResult, ...] = ()
    ending: Ending | None = None

    # The rest starts afresh with each deal.
    cut: int | None = None
    blind_six_open: frozenset[Side] = frozenset()
    blind_nil_open: frozenset[Seat] = frozenset()
    late_lookers: frozenset[Seat] = frozenset()  # were dealt face down, with a blind bid on offer
    counts: tuple[Count, ...] = ()
    bids: tuple[tuple[Seat, Bid], ...] = ()  # in order; a team's bid stands under the partner who gave it
    answers: tuple[bool, ...] = ()
    passes_made: int = 0
    tricks: tuple[Trick, ...] = ()  # those gathered
    trick: Trick | None = None
    taken: tuple[int, ...] = (0, 0, 0, 0)  # by seat
    must_follow: bool = False  # a renege was just taken back
    exposed: tuple[tuple[Seat, Card], ...] = ()  # seen by all in that seat: flipped, taken back or thrown in
    rulings: tuple[Ruling, ...] = ()
    talk: tuple[Talk, ...] = ()  # what was said aloud
    picks: tuple[Pick, ...] = ()

    # These run through the game. They come last because programs may give a table's fields in order.
    sets_in_a_row: tuple[int, ...] = (0, 0, 0, 0)  # by side
    hands_played: int = 0  # those scored, which a throw-in before the bids is not

    @property
    def turn(self) -> Seat | None:
        return self.actors[0] if self.actors else None

    @property
    def bids_itself(self) -> bool:
        return self.rules.first_hand_bids_itself and self.hand_number == 1

    @property
    def tricks_so_far(self) -> tuple[Trick, ...]:
        """Those gathered, then the one on the table."""
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Every card played in this hand, in order."""
        return tuple(play for trick in self.tricks_so_far for play in trick.plays)

    @property
    def spades_broken(self) -> bool:
        place = self.rules.pack.place
        return any(place[card] < 16 for trick in self.tricks_so_far for card in trick.cards)

    def has_looked(self, seat: Seat) -> bool:
        return seat not in self.blind_nil_open and self.rules.side_of(seat) not in self.blind_six_open

    def team_bid(self, side: Side) -> Bid | None:
        """The one bid that speaks for both partners: a team bid or a blind six."""
        for seat, bid in self.bids:
            if bid.tricks and (self.rules.bidding == "team" or bid.blind) and self.rules.side_of(seat) == side:
                return bid
        return None

    def bid_of(self, seat: Seat) -> Bid | None:
        """A player's own bid; None before they bid, and under a team's bid unless they said nil."""
        own = next((bid for bidder, bid in self.bids if bidder == seat), None)
        return None if own == self.team_bid(self.rules.side_of(seat)) else own

    def has_bid(self, seat: Seat) -> bool:
        return bool(self.bid_of(seat) or self.team_bid(self.rules.side_of(seat)))

    def is_nil(self, seat: Seat) -> bool:
        return any(bidder == seat and bid.is_nil for bidder, bid in self.bids)

    def count_of(self, seat: Seat) -> Count | None:
        return next((count for count in self.counts if count.seat == seat), None)

    def contract(self, side: Side) -> int:
        total = sum(bid.tricks for seat, bid in self.bids if self.rules.side_of(seat) == side)
        return min(self.rules.hand_size, total)

    def won(self, side: Side) -> int:
        """Tricks a side has taken, before any books move."""
        return sum(self.taken[seat] for seat in self.rules.seats_of(side))

    def towards_contract(self, side: Side) -> int:
        """Tricks that count for the contract, before any books move."""
        helps = self.rules.failed_nil_helps
        return sum(self.taken[seat] for seat in self.rules.seats_of(side) if helps or not self.is_nil(seat))


def new_table(rules: Rules) -> Table:
    zeros = (0,) * len(rules.sides)
    return Table(rules, zeros, zeros, zeros, dealer=rules.seats[0], sets_in_a_row=zeros)
