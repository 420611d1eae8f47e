"""Starts two copies of the game in the same instant, again and again: `python -m tests.copies [ROUNDS]`.

Each time one must play and the other must be turned away. The winner is then killed, and its lock must not outlive it.
"""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from game.storage.store import Store
from tests.processes import environment_for, kill_and_check

ROOT = Path(__file__).parents[1]


def start(home, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "tests.copies", "--at-the-gun", *arguments]
    return subprocess.Popen(command, cwd=ROOT, env=environment_for(home), text=True, **pipes)


def play_at_the_gun(arguments):
    """With everything imported first, so that the two really reach for the lock together."""
    import game.cli.arguments
    import game.cli.play
    from game.cli.main import main

    print(game.cli.play.__name__, flush=True)
    sys.stdin.readline()
    return main(arguments)


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def saved_number(home):
    saved = home / "saved-game.json"
    return saved.exists() and int(saved.read_text().partition('"number": ')[2].partition(",")[0])


def race(home, round_number):
    """Which of the two won."""
    seeds = 2 * round_number + 1, 2 * round_number + 2
    with ExitStack() as stack:
        copies = [stack.enter_context(start(home, f"--seed={seed}", "--level=easy", "--autoplay")) for seed in seeds]
        for copy in copies:
            stack.callback(copy.kill)
            copy.stdout.readline()
        for copy in copies:
            print(file=copy.stdin, flush=True)
        wait_for(lambda: any(copy.poll() is not None for copy in copies))
        (winner,) = (place for place, copy in enumerate(copies) if copy.poll() is None)
        loser = copies[1 - winner]
        assert (loser.returncode, loser.stdout.read()) == (2, "") and "already open" in loser.stderr.read()
        wait_for(lambda: saved_number(home) == seeds[winner])
        kill_and_check(copies[winner])
    store = Store(home)
    assert len(store.summaries()) == round_number and store.load_game().number == seeds[winner]
    assert store.take_notices() == []
    store.close()
    return winner


if __name__ == "__main__":
    if sys.argv[1:2] == ["--at-the-gun"]:
        sys.exit(play_at_the_gun(sys.argv[2:]))
    with tempfile.TemporaryDirectory() as temporary:
        winners = Counter(race(Path(temporary), number) for number in range(int(sys.argv[1]) if sys.argv[1:] else 20))
    print(f"one winner in each of {winners.total()} races: the first {winners[0]} times, the second {winners[1]}")
