"""A random hand of Standard, played by rule of thumb for as long as a drill watches it."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.player import suggest
from game.rules import Phase, State, apply, preset, routine_action
from game.rules.table import new_table


def states_of(number: int) -> Iterator[State]:
    """From the deal to the last card. The dealer goes round with the number."""
    state = State(replace(new_table(preset("standard")), phase=Phase.DEAL, dealer=number % 4, hand_number=2))
    while not state.table.results:
        action = routine_action(state.table, number) or suggest(state.view(state.table.actors[0]))
        state, _ = apply(state, action)
        yield state
