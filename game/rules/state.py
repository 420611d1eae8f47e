"""A whole game, secrets included, and the part of it that one seat may know."""

from dataclasses import dataclass

from game.rules.actions import Bid, Pass, Talk
from game.rules.bidding import legal_bids, may_throw_in
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.seats import Seat
from game.rules.table import Phase, Table, new_table
from game.rules.tricks import proper_cards, renege_cards

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class View:
    """All that a computer player, a hint or the window is given."""

    table: Table
    seat: Seat
    hand: tuple[Card, ...]  # empty while the cards lie face down for a blind bid
    passes: tuple[Pass, ...] = ()  # this partnership's
    signals: tuple[Talk, ...] = ()  # this partnership's gestures and shown cards
    may_take_back: bool = False
    seconds_left: float | None = None  # on the game clock; the rules keep no time, so whoever does may fill it in
    offered: Card | None = None  # the top of the stock, on this seat's turn to pick
    discards: tuple[Card, ...] = ()  # this seat's own, in order

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def legal_bids(self) -> tuple[Bid, ...]:
        return legal_bids(self.table, self.seat, self.hand)

    @property
    def proper_cards(self) -> tuple[Card, ...]:
        """The cards that may be played now, reneges left out."""
        return proper_cards(self.table, self.hand) if self._to_play else ()

    @property
    def renege_cards(self) -> tuple[Card, ...]:
        """The cards that could be played now only as a renege."""
        return renege_cards(self.table, self.hand) if self._to_play else ()

    @property
    def _to_play(self) -> bool:
        return self.table.phase is Phase.PLAY and self.table.turn == self.seat

    @property
    def may_throw_in(self) -> bool:
        return may_throw_in(self.table, self.seat, self.hand)


@dataclass(frozen=True)
class State:
    table: Table
    hands: Hands = ((), (), (), ())
    passes: tuple[Pass, ...] = ()
    signals: tuple[Talk, ...] = ()
    reneges: tuple[tuple[int, Seat], ...] = ()  # the trick, from 1, and who reneged in it
    stock: tuple[Card, ...] = ()  # top first
    discards: Hands = ((), (), (), ())

    def may_take_back(self, seat: Seat) -> bool:
        """Whether the last card on the table is this seat's renege."""
        table, trick = self.table, self.table.trick
        if not (self.reneges and trick and trick.cards and table.phase in (Phase.PLAY, Phase.GATHER)):
            return False
        if table.must_follow:  # the next card has been played, even though it was picked up again
            return False
        return trick.plays[-1][0] == seat and self.reneges[-1] == (len(table.tricks) + 1, seat)

    def view(self, seat: Seat) -> View:
        ours = self.table.rules.team_of(seat)
        return View(
            self.table,
            seat,
            self.hands[seat] if self.table.has_looked(seat) else (),
            tuple(each for each in self.passes if each.seat in ours),
            tuple(each for each in self.signals if each.seat in ours),
            self.may_take_back(seat),
            offered=self.stock[0] if self.table.phase is Phase.PICK and self.table.turn == seat else None,
            discards=self.discards[seat],
        )


def new_game(rules: Rules) -> State:
    return State(new_table(rules))
