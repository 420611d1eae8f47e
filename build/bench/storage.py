"""Launch, statistics and saving, with no history and with 10,000 games: `python -m build.bench.storage`."""

import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.storage.games.record_files import parse_record, record_bytes
from game.storage.games.summary import summarise
from game.storage.store import Store
from tests.storage.games import FIXTURE_HOME

GAMES = 10_000


def median_ms(work: Callable[[], object], times: int, between: Callable[[], None] = lambda: None) -> str:
    taken = []
    for _ in range(times):
        between()
        began = time.perf_counter()
        work()
        taken.append(time.perf_counter() - began)
    return f"{statistics.median(taken) * 1000:.2f} ms"


def launch(home: Path) -> None:
    store = Store(home)
    store.load_settings()
    store.house_rules()
    store.load_game()
    store.close()


def main(home: Path) -> None:
    shutil.copytree(FIXTURE_HOME, home)
    (path,) = home.glob("history/*.json")
    record, table = parse_record(path.read_text())
    path.unlink()
    print("launch, no history:", median_ms(lambda: launch(home), 21))
    for number in range(GAMES):
        past = replace(record, id=f"game-{number}")
        data = record_bytes(past, summarise(past, table))
        for name in (f"{past.id}.json", f"{past.id}.json.bak"):
            (home / "history" / name).write_bytes(data)
    print(f"launch, {GAMES} games of {len(record.actions)} actions:", median_ms(lambda: launch(home), 21))
    store = Store(home)
    print("summaries, with the cache deleted:", median_ms(store.summaries, 1))
    print("summaries:", median_ms(store.summaries, 9))
    assert len(store.summaries()) == GAMES
    unfinished = replace(record, actions=record.actions[:-1])
    print("a save, on the window's thread:", median_ms(lambda: store.save_game(unfinished), 99, store.flush))

    def save_and_sync() -> None:
        store.save_game(unfinished)
        store.flush()

    print("a save, until synced:", median_ms(save_and_sync, 99))
    store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary, "home"))
