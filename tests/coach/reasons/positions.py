"""Thousands of positions under every preset: half from sensible play, half from random play with mischief."""

import random
from dataclasses import replace
from functools import cache

from game.ai.player import suggest
from game.rules import Phase, PlaceBid, apply, new_game, routine_action
from game.rules.presets import PRESETS
from tests.random_play import random_action, random_rules

NAMES = ("Ruby", "Mina", "You", "Otis")


def _game(rules, seed, hands):
    rng, state = random.Random(seed), new_game(rules)
    while not state.table.ending and state.table.hand_number <= hands:
        table = state.table
        if table.actors:
            yield state
        if seed % 2 or rules.players < 4 or rules not in PRESETS.values():
            action = random_action(state, rng, seed)
        else:
            action = routine_action(table, seed) or suggest(state.view(table.turn))
        state, _ = apply(state, action)


@cache
def positions():
    house = [random_rules(random.Random(seed)) for seed in range(8)]
    house.append(replace(PRESETS["suicide"], nil_pass=3, first_lead="lowest-club"))
    house.append(replace(PRESETS["classic"], target=100, board=4))
    games = [(rules, seed, 3) for rules in PRESETS.values() for seed in range(4)]
    games += [(rules, seed, 2) for rules in house for seed in range(2)]
    found = [state for n, (rules, seed, hands) in enumerate(games) for state in _game(rules, 2 * n + seed % 2, hands)]
    return found + list(_rare(found))


def _rare(found):
    """What seldom comes up by itself: a last bid with the game at stake, and low bids that put the books on offer."""
    for state in found:
        table = state.table
        if table.phase is Phase.BID and table.rules.partners and all(table.has_bid(s) for s in (1, 3)):
            target = table.rules.target
            yield replace(state, table=replace(table, scores=(target - 50, target - 30)))
        if table.phase is Phase.COUNT and table.rules.books_made != "off" and not table.bids and not table.counts:
            for _ in range(2):
                view = state.view(state.table.turn)
                state, _ = apply(state, PlaceBid(view.seat, view.legal_bids[1]))
            if state.table.phase is Phase.OFFER:
                yield state
