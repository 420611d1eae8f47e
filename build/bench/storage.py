"""What years of play cost: `python -m build.bench.storage [RUNS]`.

Each screen is opened in a new process, on a home with nothing in it and on one with 10,000 games and 3,650 dailies:
once with the cache deleted, and then with it kept. Times are the processor's, so other programs do not disturb them.
The window runs at its usual pace, since the work in the background competes with it for the interpreter.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from unittest import mock

import psutil

GAMES, DAYS = 10_000, 3_650
SCREENS = {
    "Launch": "",
    "Daily": "",
    "History": "",
    "Statistics": "Your game",
    "Trophies": "Trophies",
    "Ladder": "Ladder",
}  # with their tabs
FIXTURES = Path(__file__).parents[2] / "tests" / "fixtures"
_REACHING = 1.0  # seconds of the processor's, at most, before a screen is opened
_WATCHED = 2.0  # seconds of the processor's, at most, after a screen opens


def fill(home: Path) -> None:
    """With copies of a real game of 500 points and of a real daily."""
    from game.storage.games.record_files import parse_record, record_bytes
    from game.storage.games.summary import summarise

    record, table = parse_record(next(FIXTURES.glob("home/history/*.json")).read_text())
    summary, daily = summarise(record, table), (FIXTURES / "home-5982a10/challenges/2026-12-28.json").read_text()
    files = {}
    for number in range(GAMES):
        started = (datetime.now() - timedelta(hours=8 * number + 8)).isoformat(timespec="seconds")
        name = f"{number:032x}"
        game = replace(record, id=name, number=number, started=started)
        files[f"history/{name}.json"] = record_bytes(game, replace(summary, id=name, number=number, started=started))
    for day in (date.today() - timedelta(1 + ago) for ago in range(DAYS)):
        card = json.loads(daily) | {"begun": str(day), "autoplayed": False}
        files[f"challenges/{day}.json"] = json.dumps(card, separators=(",", ":")).encode()
    for name, data in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)
        os.link(home / name, home / f"{name}.bak")


def work_everything_out(home: Path) -> None:
    """The games are all one game, so it is replayed once and not for seven minutes."""
    from game.match.past import past
    from game.storage.games.record_files import peek_record
    from game.storage.store import Store

    store, found = Store(home), peek_record(next(home.glob("history/*.json")))
    with mock.patch.object(past, "peek_record", lambda _: found):
        past.Past(store, inline=True).honours.start()
    store.close()


def watch(screen: str) -> dict[str, float]:
    from game.storage.store import Store
    from game.ui.app import App

    app = App(Store())
    app.routes.start()
    began = 0.0
    if screen != "Launch":
        app.frame(0)
        shown = time.process_time()
        # The history is read behind the start screen, while the player reaches for a button.
        for frames in range(10**6):
            if frames > 30 and (app.routes.past.book.value or time.process_time() - shown > _REACHING):
                break
            app.frame(1 / 60)
            time.sleep(1 / 60)
        began = time.process_time()
        app.routes.challenge() if screen == "Daily" else app.routes.history()
        if SCREENS[screen]:
            vars(app.stack.top)["tab"] = SCREENS[screen]
    app.frame(0)
    first, longest, past = time.process_time() - began, 0.0, app.routes.past
    for frames in range(10**6):
        before = time.thread_time()
        app.frame(1 / 60)
        longest = max(longest, time.thread_time() - before)
        busy = any(task.busy for task in (past.book, past.attempts, past.outings, past.honours))
        if frames > 20 and not (busy and time.process_time() - began - first < _WATCHED):
            break
        time.sleep(1 / 60)
    whole = float("inf") if busy else time.process_time() - began
    return {
        "first": first * 1000,
        "frame": longest * 1000,
        "whole": whole,
        "MB": psutil.Process().memory_info().rss / 2**20,
    }


def measure(home: Path, screen: str, runs: int) -> dict[str, float]:
    environment = os.environ | {"SPADES_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-m", "build.bench.storage", "--watch", screen]
    found = [json.loads(subprocess.check_output(command, env=environment).splitlines()[-1]) for _ in range(runs)]
    return {key: statistics.median(each[key] for each in found) for key in found[0]}


def show(name: str, found: dict[str, float], bare: dict[str, float]) -> None:
    print(
        f"{name:22} first content {found['first']:4.0f} ms ({found['first'] / bare['first']:.2f} x), "
        f"longest frame {found['frame']:3.0f} ms, all read in {found['whole']:.2f} s, "
        f"{found['MB'] - bare['MB']:+.0f} MB",
        flush=True,
    )


def main(folder: Path, runs: int) -> None:
    empty, years = folder / "empty", folder / "years"
    fill(years)
    for screen in SCREENS:  # which draws the cards and the portraits, for both homes
        measure(empty, screen, 1)
    bare = {screen: measure(empty, screen, runs) for screen in SCREENS}
    for screen in SCREENS:
        show(f"{screen}, no past", bare[screen], bare[screen])
        shutil.rmtree(years / "cache", ignore_errors=True)
        shutil.copytree(empty / "cache", years / "cache")
        show(f"{screen}, no cache", measure(years, screen, 1), bare[screen])
    work_everything_out(years)
    for screen in SCREENS:
        show(screen, measure(years, screen, runs), bare[screen])


if __name__ == "__main__":
    if sys.argv[1:2] == ["--watch"]:
        print(json.dumps(watch(sys.argv[2])), flush=True)
        os._exit(0)  # without waiting for the work in the background
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 5)
