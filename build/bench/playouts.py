"""Whole hands played out a second, compiled and interpreted: python -m build.bench.playouts"""

import json
import os
import subprocess
import sys
import time

from game.ai.encoding import position_of
from game.ai.kernel.playout import ValueCache, card_values
from game.ai.player import COMPILED, Player
from game.ai.reading.deal_sampling import DealSampler
from game.ai.score.evaluation import Evaluator
from game.rules import preset
from tests.ai.positions import at_play, dealt


def rates() -> list[float]:
    """By each policy, from the first lead of ten deals, in processor time."""
    count, seconds = 3000 if COMPILED else 60, [0.0, 0.0]
    for number in range(10):
        state = at_play(dealt(preset("standard"), number))
        view = state.view(state.table.turn)
        sampler, cache = DealSampler(view, Player("expert")), ValueCache(Evaluator(view).value)
        deals, lead = sampler.draw(count), view.rules.pack.place[view.proper_cards[0]]
        for kind, seats in enumerate((0, 15)):
            for deal in deals:
                deal.learned_seats = seats
            card_values(position_of(view), lead, deals[:50], sampler.learned, cache)  # to load the weights
            start = time.process_time()
            card_values(position_of(view), lead, deals, sampler.learned, cache)
            seconds[kind] += time.process_time() - start
    return [10 * count / each for each in seconds]


if __name__ == "__main__":
    if sys.argv[1:] == ["--json"]:
        print(json.dumps(rates()))
    elif not COMPILED:
        sys.exit("Compile the kernel first: python build/compile_kernel.py")
    else:
        command = [sys.executable, "-m", "build.bench.playouts", "--json"]
        slow = json.loads(subprocess.check_output(command, env=os.environ | {"SPADES_COMPILE": "0"}))
        for name, fast, plain in zip(("heuristic", "learned"), rates(), slow, strict=True):
            print(f"{name}: {fast:,.0f} a second compiled, {plain:,.0f} interpreted: {fast / plain:.0f} times")
