"""Whether the chances of winning come true, in whole games between Mediums under every preset.

python -m build.bench.winning check|fit [--games N] [--first NUMBER] [--keep FILE]

`fit` prints the values for `Fit` in game/coach/review/winning.py. Check them on other games than they were fitted to.
"""

import argparse
import math
import pickle
import random
import time
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from game.ai.player import Player, decide
from game.ai.score.clock import seconds_left_at_usual_pace
from game.coach.review.winning import FITTED, Fit, win_chance
from game.rules import Action, Phase, Table, TimeUp, apply, new_game, routine_action
from game.rules.presets import PRESETS

Seen = tuple[Table, int]  # a moment of a game, and the side that went on to win
_WITHIN_A_HAND = ("scatter", "catching_up", "nil_risk")
_SAMPLED = 0.06  # of the bids and cards


def _game(name: str, number: int) -> list[Seen]:
    state, chance, tables, hand = new_game(PRESETS[name]), random.Random(number), [], 0
    while not (table := state.table).ending:
        if table.hand_number > hand or (table.phase in (Phase.BID, Phase.PLAY) and chance.random() < _SAMPLED):
            hand = table.hand_number
            tables.append(replace(table, results=()))
        action: Action | None = TimeUp() if seconds_left_at_usual_pace(table) == 0 and not table.time_up else None
        action = action or routine_action(table, number, humans=())
        state, _ = apply(state, action or decide(state.view(table.actors[0]), Player("medium", number)).action)
    return [(each, table.ending.winner) for each in tables]


def _surprise(seen: list[Seen], fit: Fit) -> float:
    return fmean(-math.log(max(0.002, win_chance(table, winner, fit))) for table, winner in seen)


def _improved(fit: Fit, names: list[str], seen: list[Seen], steps: list[float]) -> Fit:
    least = _surprise(seen, fit)
    for step, name, way in ((step, name, way) for step in steps for name in names for way in (1, -1)):
        while (
            found := _surprise(seen, tried := fit._replace(**{name: getattr(fit, name) * step**way}))
        ) < least - 2e-5:
            fit, least = tried, found
    return fit


def fitted(seen: list[Seen]) -> Fit:
    between, within = ([each for each in seen if bool(each[0].bids) == wanted] for wanted in (False, True))
    fit = _improved(FITTED, [name for name in Fit._fields if name not in _WITHIN_A_HAND], between, [1.3, 1.1, 1.1])
    return _improved(fit, list(_WITHIN_A_HAND), within[:: max(1, len(within) // 2500)], [1.3])


def check(title: str, seen: list[Seen]) -> None:
    """Every side's chance at every moment, in tenths."""
    began = time.process_time()
    said = [(win_chance(table, side), side == winner) for table, winner in seen for side in table.rules.sides]
    print(f"{title}: {len(seen)} moments, {1000 * (time.process_time() - began) / len(said):.2f} ms each")
    for tenth in range(10):
        if some := [each for each in said if min(9, int(10 * each[0])) == tenth]:
            print(f"  said {fmean(each[0] for each in some):.1%}, won {fmean(each[1] for each in some):.1%}", len(some))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("check", "fit"))
    parser.add_argument("--games", type=int, default=60, help="of each preset")
    parser.add_argument("--first", type=int, default=5000, help="the first game's number")
    parser.add_argument("--keep", type=Path, help="a file that holds the games from one run to the next")
    options = parser.parse_args()
    if options.keep and options.keep.exists():
        seen = pickle.loads(options.keep.read_bytes())
    else:
        names = [name for name in PRESETS for _ in range(options.games)]
        seen = [each for number, name in enumerate(names, options.first) for each in _game(name, number)]
        if options.keep:
            options.keep.write_bytes(pickle.dumps(seen))
    if options.what == "fit":
        print(*(f"{name} = {value:.3g}" for name, value in fitted(seen)._asdict().items()), sep="\n")
    else:
        check("between hands", [each for each in seen if not each[0].bids])
        check("within a hand", [each for each in seen if each[0].bids][::4])


if __name__ == "__main__":
    main()
