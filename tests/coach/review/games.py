"""Whole games to look back on."""

from dataclasses import replace
from functools import cache

from game.ai.player import decide, interject
from game.club.seating import players_of
from game.coach.review.hands import split
from game.match.records import new_record
from game.rules import NIL, Phase, PlaceBid, apply, new_game, preset, routine_action
from game.rules.seats import NORTH, SOUTH
from game.rules.table import IN_HAND
from game.storage.preferences.settings import Settings
from tests.random_play import random_game


@cache
def played(rules="classic", number=1, hands=100, south="medium", partner="medium", level="medium", effort=1.0):
    """A game between computer players, stopped after so many hands."""
    record = new_record(preset(rules), rules.title(), Settings(level=level, partner_level=partner), number)
    players = list(players_of(record, effort))
    players[SOUTH] = replace(players[SOUTH], level=south)
    state, actions = new_game(record.rules), []
    while not state.table.ending and len(state.table.results) < hands:
        table = state.table
        offers = (interject(state.view(seat), players[seat]) for seat in table.rules.seats if table.phase in IN_HAND)
        action = next(filter(None, offers), None) or routine_action(table, number)
        if action is None:
            first = NORTH if table.phase is Phase.COUNT else SOUTH
            seat = first if first in table.actors else table.turn
            action = decide(state.view(seat), players[seat]).action
        state, _ = apply(state, action)
        actions.append(action)
    return replace(record, actions=tuple(actions))


def at_random(rules, seed, hands=3):
    """Random play, with reneges, challenges and table talk where the rules have them."""
    actions = []
    for state, action in random_game(rules, seed):
        if len(state.table.results) == hands:
            break
        actions.append(action)
    return replace(new_record(rules, "House", Settings(partner_level="medium"), seed), actions=tuple(actions))


def with_a_planted_blunder(hands=1):
    """On the last hand, South bids nil with the ace of spades."""
    records = (played(number=number, hands=hands) for number in range(1, 50))
    record = next(each for each in records if "SA" in split(each).hands[-1].dealt.hands[SOUTH])
    at = max(at for at, each in enumerate(record.actions) if isinstance(each, PlaceBid) and each.seat == SOUTH)
    return replace(record, actions=(*record.actions[:at], PlaceBid(SOUTH, NIL), *record.actions[at + 1 :]))
