"""Kills the real game at random moments, and checks what is left: `python -m tests.kills [ROUNDS]`.

The game plays itself and reports each save that it has asked for. After a kill, the disk must hold that action or
the one before, no file may be damaged, every game must be counted once, and no worker process may be left.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from datetime import date
from itertools import count
from pathlib import Path

from game.cli.main import main
from game.match.challenge import Challenge
from game.match.tournament import Tournament
from game.storage.store import Store
from tests.processes import kill_and_check

ROOT = Path(__file__).parents[1]


def play_and_report(arguments):
    def reporting(save):
        def wrapped(store, record):
            save(store, record)
            os.write(1, f"saved {record.id} {len(record.actions)}\n".encode())

        return wrapped

    Store.save_game = reporting(Store.save_game)
    return main(arguments)


def play_until_killed(home, arguments, rng):
    """The game's id, its length at the last save that was reported, and how many workers it had."""
    command = [sys.executable, "-m", "tests.kills", "--play", *arguments, "--autoplay", "--speed=instant"]
    environment = os.environ | {"SPADES_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as game:
        lines = [game.stdout.readline() for _ in range(rng.randint(1, 60))]
        time.sleep(rng.uniform(0, 0.02))
        workers = kill_and_check(game)
        lines.extend(game.stdout)
    saves = [line.split() for line in lines if line.startswith("saved")]
    assert saves, f"the game never began: {lines[0]}"
    return saves[-1][1], int(saves[-1][2]), workers


def kill_rounds(home, rounds, seed=0):
    rng, outcomes, games, saved = random.Random(seed), Counter(), set(), None
    workers = 0
    for number in range(rounds):
        rules = home / "short.toml"
        rules.write_text(f"preset = {json.dumps(rng.choice(['standard', 'champs']))}\ntarget = 100\n")
        arguments = ["--resume"] if saved else ["--rules", str(rules), "--seed", str(number), "--level", "medium"]
        game_id, reported, running = play_until_killed(home, arguments, rng)
        workers += running
        games.add(game_id)
        store = Store(home)
        saved, history = store.load_game(), store.summaries()
        kept = saved or store.load_past(game_id)
        assert store.take_notices() == []
        store.close()
        if kept is None and reported == 0:  # the very first save was the one in flight
            games.remove(game_id)
            outcomes["the action in flight was lost"] += 1
            continue
        assert kept.id == game_id and len(kept.actions) >= reported - 1
        assert sorted(each.id for each in history) == sorted(games - {saved and saved.id})
        assert all(each.ending != "replaced" for each in history)
        outcomes["the action in flight was lost" if len(kept.actions) < reported else "nothing was lost"] += 1
    assert workers, "no kill found a worker running"
    return outcomes, len(history)


def _to_the_end(home, arguments, rng=None):
    """The line that the run prints in the end, and how often it was killed on the way."""
    command = [sys.executable, "-m", "game", *arguments, "--autoplay", "--speed=instant", "--level=medium"]
    environment = os.environ | {"SPADES_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    for kills in count():
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as game:
            try:
                return json.loads(
                    game.communicate(timeout=rng.uniform(0.5, 1.5 + kills / 20) if rng else None)[0]
                ), kills
            except subprocess.TimeoutExpired:
                kill_and_check(game)
        store = Store(home)
        Challenge(store, None, date(2027, 1, 31))
        if (latest := Tournament.latest(store, None)) and latest.bracket.champion is not None:
            return latest.outcome(), kills  # another run would begin a new one
        assert store.take_notices() == []
        store.close()


def kill_modes(folder, seed=0):
    """A daily and a tournament that are killed again and again must end just as they do undisturbed."""
    for name, arguments in (("daily", ["--daily", "2027-01-31"]), ("tournament", ["--tournament", f"--seed={seed}"])):
        outcome, kills = _to_the_end(folder / f"{name}-killed", arguments, random.Random(seed))
        assert outcome == _to_the_end(folder / name, arguments)[0]
        yield f"the {name} ended the same after {kills} kills"


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        sys.exit(play_and_report(sys.argv[2:]))
    with tempfile.TemporaryDirectory() as temporary:
        outcomes, finished = kill_rounds(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 200)
        print(f"{dict(outcomes)}; {finished} games finished, each counted once")
        print(*kill_modes(Path(temporary)), sep="\n")
