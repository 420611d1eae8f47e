"""Kills the real game at random moments, and checks what is left: `python -m tests.kills [ROUNDS]`.

The game plays itself and reports each save that it has asked for. After a kill, the disk must hold that action or
the one before, no file may be damaged, every game must be counted once, and no worker process may be left.
A daily, a tournament, and a person who takes help or studies are each killed in the middle of writing a file.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

from game.cli.main import main
from game.coach.puzzles.notebook import Notebook
from game.match.challenge import Challenge
from game.match.tournament import Tournament
from game.rules import preset
from game.storage.files.disk import Disk
from game.storage.store import Store
from tests.processes import environment_for, kill_and_check

ROOT = Path(__file__).parents[1]


def play_and_report(arguments):
    def reporting(save):
        def wrapped(store, record):
            save(store, record)
            os.write(1, f"saved {record.id} {len(record.actions)}\n".encode())

        return wrapped

    Store.save_game = reporting(Store.save_game)
    return main(arguments)


def announce_writes():
    def announcing(*given, replace=Disk._replace):
        os.write(1, b"writing\n")
        replace(*given)

    Disk._replace = announcing


def be_a_person(pastime):
    """Enter takes whatever is highlighted. Says when a game with help is known to be on the disk."""
    from tests.ui.driver import Driver

    rng, driver = random.Random(), Driver(Path(os.environ["SPADES_HOME"]), level="easy", partner_level="medium")
    while True:
        if len(driver.app.stack.scenes) == 1:
            if pastime == "game" and not driver.app.store.load_game():
                driver.open("new_game", replace(preset("standard"), target=200), "Short")
            elif pastime != "game":
                driver.open("learn")
                driver.click(f"tab:{pastime}")
        driver.key(rng.choices(["return", "h", "ctrl+z", "m", "tab"], [60, 1, 1, 1, 4 * (pastime != "game")])[0])
        if pastime == "game" and (record := driver.app.store.load_game()) and record.handover:
            os.write(1, f"helped {record.id} {record.handover.scored}\n".encode())


def killed_while_writing(home, arguments, writes, rng):
    """What it had printed, and whether it was still running."""
    command = [sys.executable, "-m", "tests.kills", *arguments]
    with subprocess.Popen(command, cwd=ROOT, env=environment_for(home), stdout=subprocess.PIPE, text=True) as game:
        lines = []
        for line in game.stdout:
            lines.append(line)
            if (writes := writes - (line == "writing\n")) == 0:
                time.sleep(rng.uniform(0, 0.002))
                kill_and_check(game)
                return [*lines, *game.stdout], True
    assert game.returncode == 0
    return lines, False


def play_until_killed(home, arguments, rng):
    """The game's id, its length at the last save that was reported, and how many workers it had."""
    command = [sys.executable, "-m", "tests.kills", "--play", *arguments, "--autoplay", "--speed=instant"]
    with subprocess.Popen(command, cwd=ROOT, env=environment_for(home), stdout=subprocess.PIPE, text=True) as game:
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
    arguments = ["--announce", *arguments, "--autoplay", "--speed=instant", "--level=medium"]
    for kills in count():
        lines, killed = killed_while_writing(home, arguments, rng.randint(1, 200) if rng else -1, rng)
        if not killed:
            return json.loads(next(line for line in lines if line.startswith("{"))), kills
        with closing(Store(home)) as store:
            Challenge(store, None, date(2026, 1, 31))
            latest = Tournament.latest(store, None)
            for game in latest.bracket.games if latest else ():
                latest.scores(game)
            store.summaries()
            assert store.take_notices() == []
            if latest and latest.bracket.champion is not None:
                return latest.outcome(), kills + 1  # another run would begin a new one


def kill_modes(folder, seed=0):
    """A daily and a tournament that are killed again and again must end just as they do undisturbed."""
    (rules := folder / "cup.toml").write_text('preset = "champs"\ntarget = 150\n')
    tournament = ["--tournament", f"--seed={seed}", f"--rules={rules}"]
    for name, arguments in (("daily", ["--daily", "2026-01-31"]), ("tournament", tournament)):
        outcome, kills = _to_the_end(folder / f"{name}-killed", arguments, random.Random(seed))
        assert outcome == _to_the_end(folder / name, arguments)[0]
        yield f"the {name} ended the same after {kills} kills"


def kill_person(home, pastime, rounds, seed=0):
    """No file is damaged, nothing learnt is forgotten, and help that was taken stays taken."""
    rng, helped, learnt = random.Random(seed), {}, set()
    for _ in range(rounds):
        lines, _ = killed_while_writing(
            home, ["--person", pastime], rng.randint(3, 150 if pastime == "game" else 30), rng
        )
        helped |= dict(line.split()[1:] for line in lines if line.startswith("helped"))
        with closing(Store(home)) as store:
            saved, progress = store.load_game(), Notebook(store.documents).read()
            for game_id, scored in helped.items():
                record = saved if saved and saved.id == game_id else store.load_past(game_id)
                assert record.helped and record.handover.scored == int(scored)
            before, learnt = learnt, {*store.load_settings().lessons_done, *progress.solved, *progress.learnt}
            assert before <= learnt and store.take_notices() == []
    return f"{pastime}: {rounds} kills, with {len(helped)} helped games and {len(learnt)} things learnt all kept"


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--play", *arguments]:
            sys.exit(play_and_report(arguments))
        case ["--announce", *arguments]:
            announce_writes()
            sys.exit(main(arguments))
        case ["--person", pastime]:
            announce_writes()
            be_a_person(pastime)
    rounds = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as temporary:
        outcomes, finished = kill_rounds(Path(temporary), rounds)
        print(f"{dict(outcomes)}; {finished} games finished, each counted once", flush=True)
        for pastime in ("game", "Lessons", "Puzzles"):
            print(kill_person(Path(temporary, pastime), pastime, 1 + rounds // 10), flush=True)
        print(*kill_modes(Path(temporary)), sep="\n")
