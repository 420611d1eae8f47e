"""Frame times and memory: python -m build.bench.window [CHECKOUT ...] [--rounds N] [--only 1080] [--leaks]

This checkout and any others, such as an earlier release, take turns at the same hand on an Xvfb of their own, with
software rendering. A frame is shown once the X server has copied it. Each figure is the median over the rounds.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from game.rules import preset
from game.ui.table.dialogs.game_over import GameOver
from tests.ui.driver import Driver

_TABLES = [
    (size, *game) for size in ((1920, 1080), (3840, 2160)) for game in (("classic", "cards"), ("champs", "tiles"))
]
_COLUMNS = ("99% shown", "slowest", "its processor time", "with chores", "memory")


def megabytes(pid: int) -> float:
    """Resident memory of a process and all its descendants, counting shared pages in each."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for each in (psutil.Process(pid), *psutil.Process(pid).children(recursive=True)):
            total += each.memory_info().rss
    return total / 1e6


def play_hand(checkout: Path, display: str, size: tuple[int, int], rules: str, pieces: str) -> tuple[float, ...]:
    """A figure for each of the columns."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("frames.py")), *map(str, size), rules, pieces]
    settings = {"PYTHONPATH": str(checkout), "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    with tempfile.TemporaryFile("w+") as output:
        game, peak = subprocess.Popen(command, cwd=checkout, env=os.environ | settings, stdout=output), 0.0
        while game.poll() is None:
            peak = max(peak, megabytes(game.pid))
            time.sleep(0.5)
        if game.returncode:
            raise SystemExit(f"the hand could not be played in {checkout}")
        output.seek(0)
        shown, used, whole = zip(*json.loads(output.readlines()[-1]), strict=True)
    return statistics.quantiles(shown, n=100)[-1], max(shown), max(used), max(whole), peak


def frames(checkouts: list[Path], rounds: int, only: str) -> None:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24"], stdout=subprocess.PIPE) as xvfb:
        try:
            assert xvfb.stdout
            display = f":{int(xvfb.stdout.readline())}"
            for size, rules, pieces in _TABLES:
                if only in (title := f"{size[0]}x{size[1]} {rules} with {pieces}"):
                    runs = [
                        [play_hand(each, display, size, rules, pieces) for each in checkouts] for _ in range(rounds)
                    ]
                    print(f"{title}: {', '.join(_COLUMNS)}")
                    for checkout, figures in zip(checkouts, zip(*runs, strict=True), strict=True):
                        *times, memory = map(statistics.median, zip(*figures, strict=True))
                        print(*(f"{each:6.1f} ms" for each in times), f"{memory:5.0f} MB  {checkout}", flush=True)
        finally:
            xvfb.terminate()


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


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the table's frames.")
    parser.add_argument("checkouts", nargs="*", type=Path)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--only", default="", help='part of a heading, such as "1080" or "champs"')
    parser.add_argument("--leaks", action="store_true", help="watch memory over 50 games and 200 resizes instead")
    args = parser.parse_args()
    if args.leaks:
        growth()
        resizes()
    else:
        frames([Path.cwd(), *(each.resolve() for each in args.checkouts)], args.rounds, args.only)


if __name__ == "__main__":
    main()
