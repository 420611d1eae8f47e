"""Whole hands played out a second of processor time: python -m build.bench.playouts [ANOTHER_CHECKOUT]

This kernel is timed compiled and interpreted, and so is another checkout's, compiled. They take short turns on the
same deals, so that a busy machine slows all alike.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from game.ai.encoding import position_of
from game.ai.kernel import COMPILED
from game.ai.kernel.playout import SampledDeal, ValueCache, card_values
from game.ai.learned_tables import learned_policy
from game.rules import View, preset
from tests.ai.positions import at_play, dealt

_LEADS, _ROUNDS = 10, 5
_POLICIES = {"heuristic": (0, 1500), "learned": (15, 400)}  # the seats that follow the learned policy; deals a turn


def _first_leads() -> Iterator[View]:
    for number in range(_LEADS):
        state = at_play(dealt(preset("standard"), number))
        yield state.view(state.table.turn)


def serve() -> None:
    """Time each turn that is asked for. This runs in the other checkout too, so it uses only what both have."""
    views, learned, cache = list(_first_leads()), learned_policy(), ValueCache(lambda *_: 0.0)
    for line in sys.stdin:
        number, seats, hands = json.loads(line)
        view, deals = (
            views[number],
            [SampledDeal(north, east, south, west, seats) for north, east, south, west in hands],
        )
        at, lead = position_of(view), view.rules.pack.place[view.proper_cards[0]]
        start = time.process_time()
        card_values(at, lead, deals, learned, cache)
        print(time.process_time() - start, flush=True)


class Timed:
    def __init__(self, checkout: str, compiled: bool) -> None:
        environment = os.environ | {"PYTHONPATH": str(Path(checkout).absolute()), "SPADES_COMPILE": str(int(compiled))}
        command = [sys.executable, "-P", __file__, "--serve"]
        self.process = subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.share = 1 if compiled else 200

    def turn(self, number: int, seats: int, deals: list[SampledDeal]) -> tuple[int, float]:
        assert self.process.stdin and self.process.stdout
        hands = [[deal.hand(seat) for seat in range(4)] for deal in deals[:: self.share]]
        print(json.dumps([number, seats, hands]), file=self.process.stdin, flush=True)
        return len(hands), float(self.process.stdout.readline())


def main(others: list[str]) -> None:
    from game.ai.player import Player
    from game.ai.reading.deal_sampling import DealSampler

    if not COMPILED:
        sys.exit("Compile the kernel first: python build/compile_kernel.py")
    kernels = {"compiled": Timed(".", True), "interpreted": Timed(".", False)} | {at: Timed(at, True) for at in others}
    samples = [DealSampler(view, Player("expert")).draw(1500) for view in _first_leads()]
    for policy, (seats, count) in _POLICIES.items():
        turns: dict[str, list[tuple[int, float]]] = {name: [] for name in kernels}
        for number in list(range(_LEADS)) * (1 + _ROUNDS):
            for name, kernel in kernels.items():
                turns[name].append(kernel.turn(number, seats, samples[number][:count]))
        timed = {name: made[_LEADS:] for name, made in turns.items()}  # the first round loads the weights
        rates = {name: sum(n for n, _ in made) / sum(seconds for _, seconds in made) for name, made in timed.items()}
        for name, rate in rates.items():
            print(f"{policy}, {name}: {rate:,.0f} a second; this kernel is {rates['compiled'] / rate:.2f} times that")


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main(sys.argv[1:])
