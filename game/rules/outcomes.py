"""The steps that several actions share: clearing the table, starting the play, and ending a hand or the game."""

from dataclasses import replace

from game.rules import tricks
from game.rules.endings import ending_of, run_of_sets
from game.rules.events import Event
from game.rules.results import Ending
from game.rules.scoring import score_hand
from game.rules.seats import Seat
from game.rules.state import State
from game.rules.table import Phase, Table

Outcome = tuple[State, tuple[Event, ...]]


def before_deal(table: Table, dealer: Seat, hand_number: int, deal_number: int) -> State:
    """A cleared table with the game's running totals."""
    phase, actors = (Phase.CUT, (table.rules.right_of(dealer),)) if table.rules.cut else (Phase.DEAL, ())
    return State(
        Table(
            table.rules, table.scores, table.bags, table.sets, phase, actors, dealer, hand_number, deal_number,
            table.flips, table.offences, table.time_up, table.results,
            sets_in_a_row=table.sets_in_a_row, hands_played=table.hands_played,
        )
    )  # fmt: skip


def settled(state: State, table: Table, *events: Event) -> Outcome:
    """After a step before the play: score made books, or find the first leader, if it has come to that."""
    if table.phase is Phase.SCORE:
        return finish_hand(state, table, "books-made", *events)
    if table.phase is Phase.PLAY:
        table = tricks.with_trick(table, tricks.first_leader(table, state.hands))
    return replace(state, table=table), events


def ended(state: State, table: Table, ending: Ending | None, *events: Event) -> Outcome:
    if ending is None:
        return replace(state, table=table), events
    return replace(state, table=replace(table, ending=ending, phase=Phase.GAME_OVER, actors=())), (*events, ending)


def finish_hand(state: State, table: Table, how: str, *events: Event) -> Outcome:
    result = score_hand(table, how)
    runs = table.sets_in_a_row
    if how == "played":
        runs = tuple(run_of_sets(runs[side], score.items) for side, score in enumerate(result.sides))
    table = replace(
        table,
        scores=tuple(side.total for side in result.sides),
        bags=tuple(side.bags for side in result.sides),
        sets=tuple(sets + side.has("set") for sets, side in zip(table.sets, result.sides, strict=True)),
        sets_in_a_row=runs,
        hands_played=table.hands_played + result.scored,
        results=(*table.results, result),
        phase=Phase.HAND_OVER,
        actors=(),
    )
    return ended(state, table, ending_of(table), *events, result)
