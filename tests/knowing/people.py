"""Games in which South has a habit."""

from dataclasses import replace
from functools import cache, reduce

from game.ai.player import Player, decide
from game.ai.reading.learning import Impression, observe
from game.cli.arena_people import PEOPLE
from game.match.records import new_record
from game.rules import Phase, apply, new_game, preset, routine_action
from game.rules.seats import SOUTH
from game.storage.preferences.settings import Settings
from tests.ai.positions import dealt

SIGNALS = frozenset({"high-low", "sequence-leads"})


def _action(state, number, person):
    if action := routine_action(state.table, number, ()):
        return action
    view = state.view(state.table.turn)
    player = Player(effort=0, conventions=frozenset() if person == "deaf" else SIGNALS)
    action = decide(view, player).action
    return PEOPLE[person](view, action, player.chance(view, "habit"), False) if view.seat == SOUTH else action


@cache
def hand(person, number, rules="standard"):
    """The table after the last card of a deal played from 0-0, or as it was when the books were taken as made."""
    state = dealt(preset(rules) if isinstance(rules, str) else rules, number)
    while state.table.phase is not Phase.SCORE:
        state, _ = apply(state, _action(state, number, person))
    return state.table


def hands(person, count, rules="standard"):
    return [hand(person, number, rules) for number in range(count)]


def impression(tables, seat=SOUTH, start=Impression()):  # noqa: B008
    return reduce(Impression.after, (observe(table, seat, SIGNALS) for table in tables), start)


@cache
def game(person, number, count=6):
    """The record of an ordinary game of Classic, up to the end of so many hands."""
    rules = replace(preset("classic"), target=1000)
    state, actions = new_game(rules), []
    while len(state.table.results) < count:
        actions.append(_action(state, number, person))
        state, _ = apply(state, actions[-1])
    record = new_record(rules, "Classic", Settings(partner_level="medium"), number)
    return replace(record, actions=tuple(actions), numbered=False, started=f"2020-01-{number:02}T12:00:00")


def with_history(store, person="timid", **changes):
    for number in (1, 2):
        store.finish_game(replace(game(person, number), **changes))
    store.flush()
