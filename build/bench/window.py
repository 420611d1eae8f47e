"""Frame times and memory, measured on the real scenes with software rendering.

python -m build.bench.window [frames] [growth] [resizes]

`frames` needs a display of at least 3840x2160 to count the cost of showing each frame; without one it
uses SDL's dummy driver. A frame is "drawn" when its pixels are ready, and "shown" once the display has copied them.
"""

import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import psutil
import pygame

from game.rules import preset
from game.ui.table.dialogs.game_over import GameOver

# Before the driver's own default, which is to draw nowhere.
os.environ.setdefault("SDL_VIDEODRIVER", "x11" if os.environ.get("DISPLAY") else "dummy")

from tests.ui.driver import Driver


def family(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def megabytes(pid: int) -> float:
    """Resident memory of a process and all its descendants, counting shared pages in each."""
    return float(sum(each.memory_info().rss for each in family(pid)) / 1e6)


def play_hands(
    home: Path, size: tuple[int, int], pieces: str, rules: str, hands: int
) -> tuple[dict[str, list[float]], float]:
    """Plays by Enter against Experts at normal speed, in real time; gives frame times by activity, and peak memory."""
    times, peak = defaultdict(list), 0.0
    with Driver(home, size, speed="normal", inline=False, pieces=pieces) as driver:
        app, clock, waited = driver.app, pygame.time.Clock(), 0
        app.thinkers.effort, show = 1.0, app.window.show
        showing: list[float] = []

        def timed_show(patches: list[pygame.Rect]) -> None:
            started = time.perf_counter()
            show(patches)
            showing.extend((started, time.perf_counter()))

        app.window.show = timed_show
        for _ in range(120):  # two seconds on the start screen
            app.frame(clock.tick(60) / 1000)
        app.routes.new_game(preset(rules), rules.title(), 5, "expert")
        table = app.stack.top
        app.frame(0)  # opening the table is a change of screen, not play
        while len(table.live.match.table.results) < hands or table.live.director.busy:
            seconds = clock.tick(60) / 1000
            waited = waited + 1 if table.live.asking or app.stack.top is not table else 0
            if waited > 30:
                driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
                waited, peak = 0, max(peak, megabytes(os.getpid()))
            doing = "dealing" if table.live.director.dealing else "thinking" if table.live.match._job else "other"
            started = time.perf_counter()
            showing.clear()
            if app.frame(seconds) and showing:
                times[f"{doing}, drawn"].append((showing[0] - started) * 1000)
                times[f"{doing}, shown"].append((showing[1] - started) * 1000)
                times["any, with its chores"].append((time.perf_counter() - started) * 1000)
    return times, peak


def frames() -> None:
    for size, hands in (((1920, 1080), 2), ((3840, 2160), 1)):
        for pieces, rules in (("cards", "classic"), ("tiles", "champs")):
            with tempfile.TemporaryDirectory() as home, ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                times, peak = fresh.submit(play_hands, Path(home), size, pieces, rules, hands).result()
            print(f"{size[0]}x{size[1]}, {rules} with {pieces}: {peak:.0f} MB at most")
            for doing, spent in sorted(times.items()):
                high = statistics.quantiles(spent, n=100, method="inclusive")[-1]
                figures = f"median {statistics.median(spent):4.1f}, 99% {high:4.1f}, worst {max(spent):4.1f} ms"
                print(f"  {doing:16} {len(spent):5} frames: {figures}", flush=True)


def peaks(steps: Iterable[object], every: int, label: str) -> None:
    """Takes the steps, and prints the most memory held after any one of each batch."""
    peak = 0.0
    for number, _ in enumerate(steps, 1):
        peak = max(peak, megabytes(os.getpid()))
        if number % every == 0:
            print(f"up to {number} {label}: {peak:.0f} MB", flush=True)
            peak = 0.0


def play_game(driver: Driver, number: int) -> None:
    driver.app.routes.new_game(preset("classic"), "Classic", number, "medium")
    while not isinstance(driver.scene, GameOver):
        driver.key("return")


def growth() -> None:
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080), inline=False) as driver:
        peaks(map(partial(play_game, driver), range(1, 51)), 10, "games")


def resizes() -> None:
    def resize(number: int) -> None:
        driver.resize((1920, 1080) if number % 50 == 0 else (960 + number * 37 % 960, 600 + number * 53 % 480))
        driver.step(3)

    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080), inline=False) as driver:
        for number in (1, 2):  # to fill the caches and start both workers
            play_game(driver, number)
        driver.app.routes.new_game(preset("classic"), "Classic", 1, "medium")
        peaks(map(resize, range(1, 201)), 50, "resizes")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (frames, growth, resizes)}
    for name in sys.argv[1:] or parts:
        parts[name]()
