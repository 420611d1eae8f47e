"""Does any way of leaving a game rate better than playing on? `python -m tests.leaving [GAMES]`

Computer players play games to the end, with South standing in for a player whose rating is known. At every turn of
South's, a schemer may take a hint instead. Each scheme's earnings are set beside what playing on really earned.
"""

import random
import sys
from dataclasses import replace
from statistics import fmean, stdev

from game.ai.player import Player, decide, suggest
from game.club.counted import counted
from game.club.rating import chance_of_winning, earned
from game.match.match import Match
from game.match.records import new_record
from game.rules import Bid, Phase, PlaceBid, apply, new_game, preset, routine_action
from game.rules.seats import SOUTH
from game.storage.games.summary import summarise
from game.storage.preferences.settings import Settings
from game.text.levels import rating_of
from game.workers.worker import Worker


class Nowhere:
    saving = False

    def save_game(self, record):
        pass

    finish_game = save_game


def lead(view):
    scores = view.table.scores
    return scores[view.side] - max(score for side, score in enumerate(scores) if side != view.side)


def is_set(view):
    table = view.table
    return table.contract(view.side) - table.towards_contract(view.side) > len(view.hand)


def has_rubbish(view):
    spades, aces = view.rules.pack.of_suit(view.hand, "S"), [card for card in view.hand if card[1] in "AK"]
    return view.table.phase is Phase.BID and len(spades) + len(aces) <= 4


def is_late(view):
    return max(view.table.scores) >= view.rules.target - 80


WILD = "after a wild bid"
SCHEMES = {
    "at any moment": lambda view, rng: rng.random() < 0.03,
    "when far behind": lambda view, rng: lead(view) <= -80,
    "when far ahead": lambda view, rng: lead(view) >= 80,
    "once set": lambda view, rng: is_set(view),
    "on rubbish near the end": lambda view, rng: is_late(view) and has_rubbish(view),
    WILD: lambda view, rng: is_late(view) and view.table.phase is Phase.BID and Bid(7) in view.legal_bids,
}


def play_on(state, number, levels, each_turn=lambda state: None):
    while not state.table.ending:
        table = state.table
        if not (action := routine_action(table, number, humans=())):
            view = state.view(table.actors[0])
            if view.seat == SOUTH and table.hands_played:
                each_turn(state)
            action = suggest(view) if levels is None else decide(view, Player(levels[view.seat], number)).action
        state, _ = apply(state, action)
    return state.table


def earned_by_a_hint(record, state, end):
    """Whatever the end of the game then is."""
    match = Match(record, worker := Worker(inline=True), Nowhere(), start=state)
    match.note_help()
    worker.poll()
    (each,) = counted([summarise(match.record, end)])
    rules = record.rules
    return earned(
        each, chance_of_winning(rating_of(record.levels[SOUTH]), record.levels, rules.players, rules.partners)
    )


def gains(rules, games, opponents="medium", first=1):
    """For each scheme, and each game in which it was used: what the hint earned, less what playing on did."""
    found = {name: [] for name in SCHEMES}
    for number in range(first, first + games):
        record = replace(new_record(rules, "", Settings(), number), levels=("medium", opponents) * 2)
        levels, rng, moments = None if opponents == "medium" else record.levels, random.Random(number), {}

        def scheme(state, rng=rng, moments=moments):
            for name, leaves in SCHEMES.items():
                if name not in moments and leaves(state.view(SOUTH), rng):
                    moments[name] = state

        true_end = play_on(new_game(rules), number, levels, scheme)
        for name, state in moments.items():
            end = true_end
            if name == WILD:
                state, _ = apply(state, PlaceBid(SOUTH, Bid(7)))
                end = play_on(state, number, levels)
            found[name].append(earned_by_a_hint(record, state, end) - (end.ending.winner == rules.side_of(SOUTH)))
    return {name: each for name, each in found.items() if len(each) > 1}


def mean_and_error(values):
    return fmean(values), stdev(values) / len(values) ** 0.5


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 300
    print("Rating points gained over playing on, for a settled rating, with two standard errors")
    for name, opponents, share in (("standard", "medium", 1), ("solo", "medium", 3), ("standard", "1300", 3)):
        for scheme, values in gains(replace(preset(name), target=300), games // share, opponents).items():
            mean, error = mean_and_error(values)
            print(
                f"{name} against {opponents}, {scheme}: {40 * mean:+.1f} ± {80 * error:.1f} in {len(values)}",
                flush=True,
            )
