"""A second window on the same files is turned away, and writes nothing."""

import shutil
import threading
from contextlib import ExitStack
from datetime import date
from functools import partial

import pytest

from game.cli import arguments, play
from game.cli.main import main
from game.storage.files.home import one_copy
from tests.copies import race
from tests.storage.games import FIXTURE_HOME


@pytest.fixture
def open_elsewhere(tmp_path, monkeypatch):
    """Gives what the small window was told to say."""
    shutil.copytree(FIXTURE_HOME, tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("SPADES_HOME", str(tmp_path))
    monkeypatch.setattr(play, "one_copy", partial(one_copy, seconds=0))
    alerts = []
    monkeypatch.setattr(play, "alert", lambda *said: alerts.append(said))
    monkeypatch.setattr("gc.disable", lambda: None)
    with one_copy(tmp_path):
        yield alerts


def test_of_two_started_in_the_same_instant_one_plays_and_a_kill_leaves_no_lock(tmp_path):
    race(tmp_path, 0)
    with one_copy(tmp_path, seconds=0) as alone:
        assert alone


@pytest.mark.parametrize("flags", ["", "--resume", "--daily", "--tournament", "--autoplay", "--transcript=said.txt"])
def test_a_second_window_says_so_and_writes_nothing(open_elsewhere, tmp_path, monkeypatch, capsys, flags):
    def everything():
        return {path: path.is_file() and (path.stat().st_size, path.stat().st_mtime_ns) for path in tmp_path.rglob("*")}

    monkeypatch.chdir(tmp_path)
    before = everything()
    assert main(flags.split()) == 2 and "Spades is already open" in capsys.readouterr().err
    assert len(open_elsewhere) == (flags != "--autoplay") and everything() == before


def test_the_commands_without_a_window_always_run(open_elsewhere):
    assert main(["review", str(FIXTURE_HOME.with_name("home-2") / "saved-game.json")]) == 0
    assert main(["rules", "champs"]) == main(["arena", "easy", "easy", "--deals=2", "--jobs=1"]) == 0


def test_a_copy_that_is_closing_is_waited_for(tmp_path):
    held, closing = threading.Event(), threading.Event()

    def first_copy():
        with one_copy(tmp_path):
            held.set()
            closing.wait()

    threading.Thread(target=first_copy).start()
    held.wait()
    threading.Timer(0.2, closing.set).start()
    with one_copy(tmp_path, seconds=60) as second, one_copy(tmp_path, seconds=0) as third:
        assert closing.is_set() and (second, third) == (True, False)


def test_separate_homes_and_a_folder_that_cannot_hold_a_lock_stop_nobody(tmp_path):
    (tmp_path / "a file").touch()
    with ExitStack() as copies:
        for name in ("one", "two", "a file"):
            assert copies.enter_context(one_copy(tmp_path / name, seconds=0))


@pytest.mark.parametrize("typed", ["2026-12-01", "2026-12-1", "2026/12/01", " 2026.12.1 ", "20261201", "Today"])
def test_a_daily_is_named_as_people_type_a_date(monkeypatch, typed):
    monkeypatch.setattr(play, "run", lambda args: args.daily)
    assert arguments.run(["--daily", typed]) == (date.today() if typed == "Today" else date(2026, 12, 1))


@pytest.mark.parametrize("flag", ["--daily=01/12/2026", "--daily=2026-2-30", "--level=2001", "--level=best"])
def test_a_date_or_a_level_that_cannot_be_is_named(capsys, flag):
    with pytest.raises(SystemExit, match="2"):
        arguments.run([flag])
    assert repr(flag.partition("=")[2]) in capsys.readouterr().err
