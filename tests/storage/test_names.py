"""Names and settings as people type them, and files as they keep them."""

import os
import tomllib

import pytest

from game.cli.named_rules import named_rules
from game.rules import RulesError, preset
from game.storage.files.text import BadFile
from game.storage.preferences.rules_files import parse_rules
from game.storage.preferences.settings import Settings
from game.storage.preferences.settings_file import parse_settings
from tests.storage.games import game

NAMES = {
    "O'Brien": "O'Brien",
    "‘Bob’s rules’": "Bob’s rules",
    "“Bob’s rules” # ours": "Bob’s rules",
    "'Bob's rules'": "Bob's rules",
    "The Joneses' # and us": "The Joneses'",
    'The "A" team [late]': 'The "A" team [late]',
    "Table #1": "Table #1",
    "Table #1 # by the door": "Table #1",
    "#1 table": "#1 table",
    "7 #1": "7 #1",
    "C# club": "C# club",
    '"Table" #1': "Table",
    "1.10": "1.10",
    "1_000": "1_000",
    "true": "true",
    "2026-03-01": "2026-03-01",
    '"""\nLong"""': "Long",
    "👩\u200d👩\u200d👧 می\u200cخواهم": "👩\u200d👩\u200d👧 می\u200cخواهم",
}


@pytest.mark.parametrize(("typed", "name"), NAMES.items())
def test_a_name_is_kept_as_it_was_typed(tmp_path, typed, name):
    (tmp_path / "f.toml").write_text(f"name = {typed}\npreset = champs #1 for us\n", encoding="utf-8")
    assert named_rules(tmp_path / "f.toml") == (name, preset("champs"))
    assert parse_settings(f"name = {typed}\nmuted = yes") == Settings(name=name, muted=True)


@pytest.mark.parametrize("typed", ['"Bob', 'Bob"', "Bob target = 500", "[Bob"])
def test_a_name_that_could_mean_two_things_is_refused(typed):
    with pytest.raises(BadFile, match=r'line 1, "name": .*quote'):
        parse_rules(f"name = {typed}")


def test_a_file_saved_by_notepad_goes_by_its_own_name(launch, home):
    (home / "rules").mkdir(parents=True)
    (path := home / "rules" / "mine.toml.txt").write_text("preset = solo")
    assert launch().house_rules() == {"mine": preset("solo")} == dict([named_rules(path)])


@pytest.mark.parametrize("typed", ['"Friday night"', "friday  NIGHT", "House: Friday night"])
def test_the_settings_may_name_house_rules(launch, home, typed):
    launch().save_house_rules("Friday night", preset("solo"))
    store = launch()
    (home / "settings.toml").write_text(f"rules = {typed}")
    assert (store.load_settings().rules, store.take_notices()) == ("house:Friday night", [])


def test_rules_that_the_settings_misname_get_a_notice(launch, home):
    store = launch()
    (home / "settings.toml").write_text("rules = chmps\nmuted = on")
    assert store.load_settings() == Settings(muted=True)
    assert '"chmps"; did you mean champs?' in store.take_notices()[0]


@pytest.mark.parametrize("slip", ["volume = loud", 'volume = "10', "volume 10", "window = [1, 2", "[sound]"])
def test_one_slip_in_the_settings_spares_the_other_edits(launch, home, slip):
    launch().save_settings(Settings(volume=30))
    store = launch()
    (home / "settings.toml").write_text(typed := f"name = Al\n{slip}\njumbo = yes\nseen = []\n")
    meant = Settings(name="Al", volume=30, jumbo=True)
    assert store.load_settings() == meant and "line 2" in store.take_notices()[0]
    assert [path.read_text() for path in home.glob("set-aside/*")] == [typed]
    store = launch()
    assert (store.load_settings(), store.take_notices()) == (meant, [])


def test_a_value_of_many_lines_is_parsed_once(tmp_path, monkeypatch):
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: parsed.append(text) or loads(text))
    (tmp_path / "f.toml").write_text("".join(f"k{n} = [\n" + "[1],\n" * 150 + "]\n" for n in range(20)))
    with pytest.raises(RulesError, match="line 1: unknown key"):
        named_rules(tmp_path / "f.toml")
    assert len(parsed) == 20


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
@pytest.mark.parametrize("text", ["volume = 10", "volume = 10\nslip"])
def test_linked_settings_stay_linked(launch, home, tmp_path, text):
    store = launch()
    (kept := tmp_path / "dotfiles.toml").write_text(text)
    (home / "settings.toml").symlink_to(kept)
    store.load_settings()
    store.save_settings(Settings(volume=10, muted=True))
    store.flush()
    assert (home / "settings.toml").is_symlink()
    assert parse_settings(kept.read_text()) == Settings(volume=10, muted=True)


def test_what_a_kill_left_half_written_is_gone_after_the_next_save(launch, home):
    home.mkdir()
    for name in ("saved-game.json.tmp", "saved-game.json.bak.tmp", "my notes.tmp"):
        (home / name).write_text("{")
    launch().save_game(game(5))
    assert launch().load_game() == game(5) and [path.name for path in home.rglob("*.tmp")] == ["my notes.tmp"]
