"""Nothing is lost: damaged files, newer files, a failing disk, lost files and a crash."""

import errno
import os
import re
import shutil
from dataclasses import replace
from itertools import count

import pytest

from game.rules import preset
from game.storage.files import disk
from game.storage.games.record_files import record_bytes
from game.storage.preferences.settings import Settings
from tests.storage.games import game

SETTINGS = Settings(volume=30, lessons_done=("nil",))
FILES = ["settings.toml", "saved-game.json", "history/*.json", "rules/*.toml"]
DAMAGE = {
    "empty": lambda data: b"",
    "cut off": lambda data: data[: len(data) // 2],
    "cut at a line": lambda data: data[: data.index(b"\n", len(data) // 8) + 1],
    "zeroed": lambda data: bytes(len(data)),
    "garbled": lambda data: data[:60] + b'\n\xfe}]="' * 9 + data[90:],
    "huge": lambda data: data + b" " * 2**20,
}


def fill(store):
    store.save_settings(SETTINGS)
    store.save_house_rules("Ours", preset("whiz"))
    store.finish_game(game(id="past"))
    store.save_game(game(30))
    store.flush()


def contents(store):
    return store.load_settings(), store.house_rules(), [each.id for each in store.summaries()], store.load_game()


FILLED = SETTINGS, {"Ours": preset("whiz")}, ["past"], game(30)


def set_aside(home):
    return [path.read_bytes() for path in home.glob("set-aside/*")]


@pytest.mark.parametrize("pattern", FILES)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_its_good_copy_restored(launch, home, pattern, damage):
    fill(launch())
    (path,) = home.glob(pattern)
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    store = launch()
    assert contents(store) == FILLED
    (notice,) = store.take_notices()
    assert "restored" in notice and set_aside(home) == [damaged]
    store = launch()
    assert (contents(store), store.take_notices()) == (FILLED, [])


@pytest.mark.parametrize("pattern", FILES)
def test_with_no_good_copy_both_are_set_aside(launch, home, pattern):
    fill(launch())
    (path,) = home.glob(pattern)
    path.write_bytes(b"one")
    disk.good_copy(path).write_bytes(b"two")
    store = launch()
    assert sum(now != then for now, then in zip(contents(store), FILLED, strict=True)) == 1
    assert "no good copy" in store.take_notices()[0] and sorted(set_aside(home)) == [b"one", b"two"]


def test_a_damaged_good_copy_is_made_again(launch, home):
    fill(launch())
    disk.good_copy(home / "saved-game.json").write_bytes(b"")
    launch().load_game()
    (home / "saved-game.json").write_bytes(b"")
    assert launch().load_game() == game(30)


@pytest.mark.parametrize("name", ["saved-game.json", "history/past.json"])
def test_a_game_that_breaks_the_rules_is_damaged(launch, home, name):
    fill(launch())
    path = home / name
    path.write_bytes(path.read_bytes().replace(b'["gather"],', b"", 1))
    store = launch()
    assert contents(store) == FILLED and "breaks the rules" in store.take_notices()[0]


def test_a_slip_in_the_settings_keeps_the_last_good_edit_and_the_other_lines(launch, home):
    fill(launch())
    (home / "settings.toml").write_bytes("Volume = '70'\r\n".encode("utf-16"))
    assert launch().load_settings() == Settings(volume=70)
    (home / "settings.toml").write_text("muted = true\nvolum = 10\n")
    store = launch()
    assert store.load_settings() == Settings(volume=70, muted=True)
    assert 'line 2: unknown key "volum"; did you mean volume?' in store.take_notices()[0]


def test_a_line_removed_by_hand_is_not_damage(launch, home):
    home.mkdir()
    for text, volume in (("muted = true\nvolume = 10\n", 10), ("muted = true\n", 60)):
        (home / "settings.toml").write_text(text)
        assert launch().load_settings() == Settings(muted=True, volume=volume)


@pytest.mark.parametrize("pattern", FILES)
def test_a_file_from_a_newer_version_is_left_untouched(launch, home, pattern):
    fill(launch())
    (path,) = home.glob(pattern)
    data = re.sub(rb'(version"?(:| =) )1', rb"\g<1>9", path.read_bytes())
    path.write_bytes(newer := b"version = 9\n[new]\n" + data if "rules" in pattern else data)
    store = launch()
    contents(store)
    store.save_settings(Settings(muted=True))
    store.save_house_rules("Ours", preset("solo"))
    store.finish_game(game(id="past"))
    store.save_game(game(9, id="next"))
    store.flush()
    (notice,) = store.take_notices()
    assert "newer version" in notice
    assert launch().load_game() == game(9, id="next")
    assert (path.read_bytes(), set_aside(home)) == (newer, [])


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(disk, "_sync", refuse)


def test_a_full_disk_gives_one_notice_and_harms_nothing(launch, home, full_disk):
    fill(store := launch())
    full_disk()
    store.save_game(game(31))
    store.save_settings(Settings())
    store.finish_game(game())
    store.save_game(game(5, id="next"))
    assert store.write_crash_record(game()) is None
    assert contents(store) == (Settings(), FILLED[1], ["past", "game"], game(5, id="next"))
    (notice,) = store.take_notices()
    assert "disk is full" in notice
    assert contents(launch()) == FILLED and not list(home.rglob("*.tmp"))


def test_what_a_full_disk_refused_is_written_once_there_is_room(launch, full_disk, monkeypatch):
    full_disk()
    fill(launch())
    monkeypatch.undo()
    assert contents(launch()) == FILLED


def test_a_game_finished_on_a_full_disk_is_not_offered_again(launch, full_disk, monkeypatch):
    fill(store := launch())
    full_disk()
    store.finish_game(game())
    store.flush()
    monkeypatch.undo()
    store = launch()
    assert (store.load_game(), store.load_past("game")) == (None, game())


def test_an_unwritable_folder_gives_one_notice_and_play_goes_on(launch, home):
    home.write_text("a file where the folder should be")
    fill(store := launch())
    assert contents(store) == FILLED
    store.set_game_aside()
    store.delete_house_rules("Ours")
    (notice,) = store.take_notices()
    assert "cannot write" in notice


def test_a_saved_game_that_cannot_be_read_is_not_written_over(launch, home):
    (home / "saved-game.json").mkdir(parents=True)
    store = launch()
    store.save_game(game(9))
    store.flush()
    assert "cannot be read" in store.take_notices()[0]
    assert launch().load_game() == game(9)


def test_a_file_is_synced_before_it_takes_the_old_ones_place(launch, monkeypatch):
    steps, rename = [], os.replace
    monkeypatch.setattr(disk, "_sync", lambda handle: steps.append("sync"))
    monkeypatch.setattr(disk.os, "replace", lambda *paths: (steps.append("rename"), rename(*paths)))
    launch().save_house_rules("Ours", preset("whiz"))
    assert steps[:4] == ["sync", "rename", "sync", "rename"]


def test_a_crash_at_any_step_of_finishing_counts_the_game_once(launch, home, monkeypatch):
    for last_step in count():
        record, steps = game(id=f"game{last_step}"), count()
        store = launch()
        store.save_game(replace(record, actions=record.actions[:-1]))
        store.flush()
        with monkeypatch.context() as patch:  # after the crash, nothing more reaches the disk

            def until_the_crash(real, steps=steps, last_step=last_step):
                return lambda *args, **keys: real(*args, **keys) if next(steps) < last_step else None

            patch.setattr(disk.os, "replace", until_the_crash(os.replace))
            patch.setattr(disk.Path, "unlink", until_the_crash(disk.Path.unlink))
            store.finish_game(record)
            store.close()
        store = launch()
        if store.load_game():
            assert record.id not in [each.id for each in store.summaries()]
            store.finish_game(record)
        assert [each.ending for each in store.summaries()] == ["target"] * (last_step + 1)
        assert (store.load_game(), store.take_notices()) == (None, [])
        if next(steps) <= last_step:
            break
    assert last_step >= 6


@pytest.mark.parametrize("pattern", FILES[1:])
def test_a_deleted_file_comes_back_from_its_good_copy_with_a_notice(launch, home, pattern):
    fill(launch())
    store = launch()
    (path,) = home.glob(pattern)
    path.unlink()
    assert contents(store) == FILLED and path.exists()
    (notice,) = store.take_notices()
    assert path.name in notice and "was missing" in notice


def test_deleted_settings_start_afresh_and_say_so_once(launch, home):
    fill(launch())
    store = launch()
    (home / "settings.toml").unlink()
    assert store.load_settings() == Settings() and "afresh" in store.take_notices()[0]
    assert b"volume = 30" in set_aside(home)[0]
    store = launch()
    assert (store.load_settings(), store.take_notices()) == (Settings(), [])


@pytest.mark.parametrize("folder", ["rules", "history", "challenges", "tournaments"])
def test_a_folder_that_cannot_be_read_gets_a_notice(launch, home, folder):
    fill(launch())
    store = launch()
    shutil.rmtree(home / folder, ignore_errors=True)
    (home / folder).write_text("not a folder")
    contents(store), store.documents.names_in("challenges"), store.documents.names_in("tournaments")
    (notice,) = store.take_notices()
    assert f"{home / folder}) cannot be read" in notice


def test_settings_edited_while_the_game_is_open_are_set_aside_and_not_lost(launch, home):
    store = launch()
    for settings in (Settings(name=" Al "), SETTINGS):
        store.save_settings(settings)
        store.flush()
    assert store.take_notices() == []
    (home / "settings.toml").write_text("name = Zed")
    store.save_settings(replace(SETTINGS, muted=True))
    store.flush()
    assert "edited while" in store.take_notices()[0] and set_aside(home) == [b"name = Zed"]


def test_a_second_saved_game_left_by_version_1_0_is_offered_after_the_first(launch, home):
    home.mkdir()
    (home / "saved-game.json").write_bytes(record_bytes(game(30)))
    for number, left in ((2, game(9, id="other")), (10, game(80, id="last")), (3, game(20))):
        (home / f"saved-game-{number}.json").write_bytes(record_bytes(left))
    store = launch()
    assert store.load_game() == game(30)
    store.finish_game(game())
    store.save_game(game(1, id="rematch"))  # which must replace none of those that wait
    store.finish_game(game(id="rematch"))
    launch().save_game(game(10, id="other"))
    store = launch()
    assert store.load_game() == game(10, id="other")
    store.finish_game(game(id="other"))
    store = launch()
    assert store.load_game() == game(80, id="last")  # the third was an earlier state of a game since finished
    assert {each.ending for each in store.summaries()} == {"target"} and store.take_notices() == []
