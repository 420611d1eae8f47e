"""A position from South's seat, written the way a page of ideas shows it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from game.coach.notation import action_for, cards_of
from game.rules import (
    Action,
    Answer,
    Count,
    IllegalAction,
    Look,
    Pass,
    Phase,
    PlaceBid,
    Play,
    Table,
    View,
    bidding,
    preset,
)
from game.rules.cards import Card
from game.rules.seats import SOUTH, Seat
from game.rules.table import new_table
from game.rules.tricks import gathered, with_card, with_trick


@dataclass(frozen=True)
class Example:
    hand: str  # still held
    moves: str  # everyone's, from the first bid
    answer: str
    rules: str = "standard"
    scores: tuple[int, int] = (0, 0)
    bags: tuple[int, int] = (0, 0)
    offered: Card | None = None  # in the draw for two

    @property
    def action(self) -> Action:
        return action_for(self.answer, SOUTH)

    @property
    def view(self) -> View:
        """The dealer is whoever leaves South to move."""
        table = next(table for table in self._tables() if SOUTH in table.actors)
        hand = table.rules.pack.sort(cards_of(self.hand)) if self.hand else ()
        return View(table, SOUTH, hand, offered=self.offered)

    def _tables(self) -> Iterator[Table]:
        for dealer in preset(self.rules).seats:
            with suppress(IllegalAction):  # such as a blind bid that falls to the side that is ahead
                yield self._dealt_by(dealer)

    def _dealt_by(self, dealer: Seat) -> Table:
        table = replace(new_table(preset(self.rules)), scores=self.scores, bags=self.bags, dealer=dealer, hand_number=2)
        if self.offered:
            return replace(table, phase=Phase.PICK, actors=(SOUTH,))
        table = bidding.open_bidding(table)
        for move in self.moves.split():
            table = _after(table, action_for(move, table.actors[0]))
        return table


def _after(table: Table, action: Action) -> Table:
    """The rules' own steps, taken without the other hands."""
    match action:
        case Look():
            table = bidding.with_look(table, action)
        case Count():
            table = bidding.with_count(table, action)
        case PlaceBid():
            table = bidding.with_bid(table, action, None)
        case Answer():
            table = bidding.with_answer(table, action)
        case Pass():
            table = bidding.move_on(replace(table, passes_made=table.passes_made + 1))
        case Play(card=card):
            table = with_card(table, card)
    if table.phase is Phase.PLAY and table.trick is None:
        return with_trick(table, table.rules.left_of(table.dealer))
    return gathered(table) if table.phase is Phase.GATHER else table
