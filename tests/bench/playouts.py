"""Whole hands played out a second, compiled and interpreted: python -m tests.bench.playouts"""

import json
import os
import subprocess
import sys
import time

from game.ai.imagining import Imagination
from game.ai.kernel.playout import Judge, card_values
from game.ai.outlook import Outlook
from game.ai.player import COMPILED, Player
from game.ai.reading import position_of
from game.rules import preset
from tests.ai.positions import at_play, dealt


def rates():
    """By habit and by instinct, from the first lead of ten deals, in processor time."""
    count, seconds = 3000 if COMPILED else 60, [0.0, 0.0]
    for number in range(10):
        state = at_play(dealt(preset("standard"), number))
        view = state.view(state.table.turn)
        mind, judge = Imagination(view, Player("expert")), Judge(Outlook(view).value)
        layouts, lead = mind.draw(count), view.rules.pack.place[view.proper_cards[0]]
        for kind, seats in enumerate((0, 15)):
            for layout in layouts:
                layout.instinctive = seats
            start = time.process_time()
            card_values(position_of(state.table), lead, layouts, mind.instinct, judge)
            seconds[kind] += time.process_time() - start
    return [10 * count / each for each in seconds]


if __name__ == "__main__":
    if sys.argv[1:] == ["--json"]:
        print(json.dumps(rates()))
    elif not COMPILED:
        sys.exit("Compile the kernel first: python build/compile_kernel.py")
    else:
        command = [sys.executable, "-m", "tests.bench.playouts", "--json"]
        slow = json.loads(subprocess.check_output(command, env=os.environ | {"SPADES_COMPILE": "0"}))
        for name, fast, plain in zip(("habit", "instinct"), rates(), slow, strict=True):
            print(f"{name}: {fast:,.0f} a second compiled, {plain:,.0f} interpreted: {fast / plain:.0f} times")
