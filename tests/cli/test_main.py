"""The command line, run as a player runs it."""

import json
import os
import subprocess
import sys

import pytest

from game import __version__
from game.storage.store import Store
from tests.ui.positions import game_until


@pytest.fixture
def spades(tmp_path):
    def run(*arguments, display="dummy"):
        plain = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
        env = plain | {"SPADES_HOME": str(tmp_path), "SDL_AUDIODRIVER": "none"}
        env |= {"SDL_VIDEODRIVER": display} if display else {"XDG_RUNTIME_DIR": str(tmp_path)}
        command = [sys.executable, "-m", "game", *arguments]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=200)

    return run


def test_version_says_which_search_runs(spades):
    assert spades("--version").stdout in [
        f"spades {__version__} ({how} search)\n" for how in ("compiled", "interpreted")
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_is_said_in_one_line(spades):
    done = spades(display=None)
    assert done.returncode == 1 and done.stderr.count("\n") == 1 and "no display" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--resume"], "no saved game"),
        (["--rules", "chumps"], "champs"),
        (["rules", "chumps"], "champs"),
        (["--seed", "x"], "--seed"),
        (["--resume", "--seed", "1"], "cannot go with"),
    ],
)
def test_bad_arguments_name_their_cause(spades, arguments, words):
    done = spades(*arguments)
    assert done.returncode == 2 and words in done.stderr and "Traceback" not in done.stderr


def test_autoplay_finishes_a_resumed_game_and_a_new_one_keeps_the_old(spades, tmp_path):
    def save(record):
        store = Store(tmp_path)
        store.save_game(record)
        store.close()
        return record

    save(game_until("classic", lambda state: max(state.table.scores) > 450 and not state.table.ending))
    done = spades("--resume", "--autoplay", "--speed", "instant")
    result = json.loads(done.stdout)
    assert done.returncode == 0 and list(result) == ["winner", "scores", "hands"]
    assert result["scores"][result["winner"]] >= 500 and done.stderr == ""

    old = save(game_until("classic", lambda state: state.table.tricks))
    (tmp_path / "short.toml").write_text("target = 100\n")
    done = spades(
        "--rules", str(tmp_path / "short.toml"), "--seed", "2", "--level", "easy", "--autoplay", "--speed", "instant"
    )
    assert 100 <= max(json.loads(done.stdout)["scores"].values()) < 300
    store = Store(tmp_path)
    assert store.load_past(old.id).actions == old.actions
    store.close()


def test_a_daily_prints_the_same_line_again_and_leaves_the_saved_game(spades, tmp_path):
    store = Store(tmp_path)
    store.save_game(saved := game_until("classic", lambda state: state.table.plays))
    store.close()
    arguments = ("--daily", "2027-01-31", "--autoplay", "--level", "medium", "--speed", "instant")
    first, again = spades(*arguments), spades(*arguments)
    result = json.loads(first.stdout)
    assert first.stdout == again.stdout and list(result) == ["date", "boards", "percent"]
    assert [list(board) for board in result["boards"]] == [["points", "par", "matchpoints"]] * 6
    assert result["percent"] == round(sum(board["matchpoints"] for board in result["boards"]) / 0.42, 1)
    store = Store(tmp_path)
    assert store.load_game() == saved
    store.close()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--daily 31/01/2027", "must be a date such as"),
        ("--daily --seed 3", "the same for everyone"),
        ("--daily --tournament", "choose one of"),
        ("--tournament --rules solo", "Solo has no partners"),
    ],
)
def test_a_challenge_or_a_tournament_that_cannot_be_is_refused(spades, arguments, words):
    done = spades(*arguments.split())
    assert done.returncode == 2 and words in done.stderr
