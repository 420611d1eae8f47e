"""What the art costs: `python -m build.bench.art`. Times are CPU time, so other work hardly counts."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.rules.cards import pack_for
from game.ui.art.deck import Deck
from game.ui.art.gallery import Art

CARDS = pack_for("joker-joker-deuce").cards
SCREENS = {"1920x1080": ((1920, 1080), 1.35), "3840x2160": ((3840, 2160), 2.7)}


def report(label: str, calls: Iterable[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        start = time.thread_time()
        call()
        times.append((time.thread_time() - start) * 1000)
    print(f"  {label:34} median {statistics.median(times):6.3f}  worst {max(times):6.2f}  sum {sum(times):6.1f} ms")


def measure(size: tuple[int, int], scale: float, cache: Path) -> None:
    art = Art(cache)
    tall, middling = round(210 * scale), round(160 * scale)
    report("start screen's cards, cold", (partial(art.card, card, tall, 8) for card in ("HQ", "SK", "SA", "S2", "BJ")))
    report("felt", (partial(art.felt, size, theme) for theme in ("green", "midnight", "contrast")))
    art.prepare(tall)
    start = time.monotonic()
    while art.busy:
        art.poll()
        time.sleep(0.008)
    print(f"  {'whole deck sharp, empty cache':34} {time.monotonic() - start:.1f} s")
    for kind in ("card", "tile"):
        art.deck = Deck(tiles=kind == "tile")
        report(f"{kind} in hand, first sight", (partial(art.card, card, tall, 3) for card in CARDS))
        report(f"{kind} in hand, new angle", (partial(art.card, "SK", tall, angle) for angle in range(1, 40)))
        report(f"{kind} in flight", (partial(art.card, "HQ", middling + step * 2, step) for step in range(1, 26)))
        report(f"{kind} already made", [partial(art.card, "HQ", middling + 50, 25)] * 100)
    art.close()


if __name__ == "__main__":
    for name, (size, scale) in SCREENS.items():
        print(name)
        with tempfile.TemporaryDirectory() as folder:
            measure(size, scale, Path(folder))
