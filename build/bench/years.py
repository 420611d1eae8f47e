"""The club's screens after ten years of play, beside the same with none: `python -m build.bench.years`.

Times are the whole process's processor time, so they include whatever the reader's threads take from a frame.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from statistics import median
from unittest.mock import patch

import psutil

from game.club.characters import CAST
from game.match.past.files import card_name, sheet_name
from game.match.past.past import Past
from game.storage.games.record_files import record_bytes
from game.storage.games.summary import summary_of
from game.storage.progress.challenges import CARD
from game.storage.store import Store
from tests.coach.review.games import played
from tests.ui.driver import Driver

GAMES, DAILIES, TOURNAMENTS, RUNS = 10_000, 3_650, 500, 5
FIXTURES = Path(__file__).parents[2] / "tests" / "fixtures" / "home-club-2"


def _put(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    os.link(path, path.with_name(f"{path.name}.bak"))


def fill(home: Path) -> None:
    """Copies of one real game, daily and bracket, with other dates, numbers and players."""
    record, cast = played("standard"), list(CAST)
    summary, card = summary_of(record), CARD.parse(next(FIXTURES.glob("challenges/*.json")).read_text())
    for number in range(GAMES):
        started = (datetime.now() - timedelta(hours=8 * number)).isoformat(timespec="seconds")
        north, east, west = (cast[(number + step) % len(cast)] for step in (0, 3, 7))
        new = {"id": f"game-{number}", "started": started, "number": number, "characters": (north, east, "you", west)}
        data = record_bytes(replace(record, **new), replace(summary, **new))  # type: ignore[arg-type]
        _put(home / "history" / f"game-{number}.json", data)
    for day in (date.today() - timedelta(ago + 1) for ago in range(DAILIES)):
        _put(home / card_name(day), CARD.bytes_of(replace(card, begun=str(day), autoplayed=False)))
    for serial in range(1, TOURNAMENTS + 1):
        _put(home / sheet_name(serial), (FIXTURES / sheet_name(1)).read_bytes())


def catch_up(home: Path) -> None:
    """Fill the cache. The games are all one game, so it is replayed only once."""
    past = Past(store := Store(home), inline=True)
    digest = past._digest("game-0")
    with patch.object(Past, "_digest", lambda *_: digest):
        Past(store, inline=True).honours.start()
    store.close()


def measure(home: Path) -> dict[str, float]:
    figures, longest = {}, 0.0
    with Driver(home, size=(1280, 800), inline=False) as driver:
        past = driver.app.routes.past

        def until(done: Callable[[], object], seconds: float = 120) -> None:
            nonlocal longest
            end = time.monotonic() + seconds
            while not done() and time.monotonic() < end:
                began = time.process_time()
                driver.step()
                longest = max(longest, time.process_time() - began)
                time.sleep(0.01)

        def timed(name: str, act: Callable[[], object]) -> None:
            began = time.process_time()
            act()
            figures[name] = 1000 * (time.process_time() - began)

        began = time.process_time()
        until(lambda: past.book.value)
        figures["history read behind the start screen"] = 1000 * (time.process_time() - began)
        timed("Daily", lambda: driver.open("challenge"))
        timed("then its calendar and streak", lambda: until(lambda: past.attempts.value is not None))
        driver.key("escape")
        until(lambda: not past.book.busy)
        timed("History", lambda: driver.open("history"))
        timed("then the feats, or 5 seconds of them", lambda: until(lambda: past.honours.value, 5))
        for tab in ("Ladder", "Trophies", "Your game"):
            timed(tab, lambda: driver.click(f"tab:{tab}"))  # noqa: B023
        figures["longest frame while reading"] = 1000 * longest
        figures["MB"] = psutil.Process().memory_info().rss / 1e6
    return figures


def in_a_new_process(home: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "build.bench.years", str(home)]
    figures: dict[str, float] = json.loads(subprocess.check_output(command, text=True).splitlines()[-1])
    return figures


def main(folder: Path) -> None:
    none, years = folder / "none", folder / "years"
    fill(years)
    in_a_new_process(none)  # for the cached pictures
    shutil.copytree(none / "cache", years / "cache")
    first = in_a_new_process(years)
    catch_up(years)
    runs = [(in_a_new_process(none), in_a_new_process(years)) for _ in range(RUNS)]
    print(f"{'ms, the median of ' + str(RUNS):40}    none   years   years, never read before")
    for name in first:
        empty, full = (median(run[side][name] for run in runs) for side in (0, 1))
        print(f"{name:40}{empty:8.0f}{full:8.0f}{first[name]:8.0f}")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(measure(Path(sys.argv[1]))))
    else:
        with tempfile.TemporaryDirectory() as temporary:
            main(Path(temporary))
