import random
import tomllib
from dataclasses import replace

import pytest

from game.cli.named_rules import load_rules
from game.rules import RulesError, preset
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS
from game.storage.files.text import BadFile
from game.storage.files.versions import version_of
from game.storage.preferences.rules_files import rules_toml
from game.storage.preferences.settings import Settings
from game.storage.preferences.settings_file import parse_settings
from tests.random_play import random_rules
from tests.storage.test_faults import FILLED, contents, fill

CLEAN = '# Café rules\npreset = "champs"\ntarget = 500\ndime = false\nfloor = -200\nfirst_lead = "lowest-club"\n'
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252"]
MEANT = replace(preset("champs"), target=500, dime=False, floor=-200, first_lead="lowest-club")


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "ours.toml").write_bytes(data.encode() if isinstance(data, str) else data)
        return load_rules(str(tmp_path / "ours.toml"))

    return load


def test_printed_rules_are_plain_toml_of_every_option_and_load_again(load):
    for rules in (*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(10))):
        printed = rules_toml(rules, every_option=True)
        version = {"version": 2} if version_of(rules) == 2 else {}
        assert tomllib.loads(printed) == version | {key: getattr(rules, key) for key in OPTIONS}
        assert load(printed) == load(rules_toml(rules)) == rules


def test_a_preset_by_name_and_classic_by_default(load):
    assert (load_rules(" Champs"), load(""), load("version = 1")) == (preset("champs"), *[preset("classic")] * 2)
    with pytest.raises(RulesError, match=r"neither a file nor a preset.*did you mean champs"):
        load_rules("chumps")


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding(load, encoding, line_end):
    assert load(CLEAN.replace("\n", line_end).encode(encoding)) == MEANT


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Al", "Zoë", "É", "Bob’s €5 – café"])
def test_a_name_survives_any_usual_encoding(launch, home, encoding, name):
    launch().save_settings(Settings(name="Before"))
    store = launch()
    (home / "settings.toml").write_bytes(f'name = "{name}"'.encode(encoding))
    assert store.load_settings().name == name
    assert launch().load_settings().name == name


def test_the_games_own_files_need_no_detection(launch, monkeypatch):
    monkeypatch.setattr("chardet.detect", None)
    fill(launch())
    assert contents(launch()) == FILLED


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.upper(),
        CLEAN.title(),
        f"```toml\n{CLEAN}```\n".replace("500", "５００"),
        CLEAN.replace('"', ""),
        CLEAN.replace('= "', '= " ').replace('"\n', ' "  \n\t'),
        CLEAN.replace("500", '"500"').replace("false", "'No'").replace("-200", "−200"),
        CLEAN.replace('= "', "= “").replace('"\n', "”\n"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("first_lead", "First Lead").replace("lowest-club", "lowest club").replace("dime", '" dime "'),
        CLEAN.replace("false", "False # we never did").replace("500", "500.0"),
    ],
)
def test_as_people_type_it(load, typed):
    assert load(typed) == MEANT


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dime = true\nbag_limt = 5", 'line 2: unknown key "bag_limt"; did you mean bag_limit'),
        ("\n\ntarget = 5000", "line 3: target must be a whole number from 100 to 1000"),
        ("trumps = 'hearts'", "trumps must be one of ace"),
        ("preset = 'chump'", "did you mean champs"),
        ("bidding = 'whiz'\nnil = 0", "bidding = whiz cannot go with nil = 0"),
        ("nil = 50\nNIL = 60", 'line 2: "nil" is already given on line 1'),
        ("dime = true\ntarget 300", "line 2: expected key = value"),
        ("target =", 'line 1, "target": the value is missing'),
        ('preset = "champs\ndime = true', 'line 1, "preset": .*unclosed quote'),
        ("[rules]\ndime = true", "line 1: this file has no sections"),
        ("version = 3\n[future]", "newer version"),
        ("target = " + "[" * 5000, "nested more than 20"),
        ("target = " + "9" * 5000, "target must be"),
        ("target = 0x" + "f" * 9000, "target must be"),
        ("a." * 400_000 + "a = 1", "unknown key"),
        ("nil = {" + "a." * 400_000 + "a = 1}", "too long"),
        ("#" * 2**20 + "\n", "too large"),
        ("".join(f"k{n} = 1\n" for n in range(9000)), "more than 200 keys"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_file_names_the_key_or_line(load, text, message):
    with pytest.raises(RulesError, match=f"^ours.toml: .*{message}") as error:
        load(text)
    assert len(str(error.value)) < 200


def test_settings_as_people_type_them():
    typed = (
        'Theme = Midnight\n MUTED = "True"\nname = "Zoë"\nrules = " Champs"\nwindow = [\n 1, "2", # y\n 960, 600,\n]'
    )
    assert parse_settings(typed) == Settings(
        theme="midnight", muted=True, name="Zoë", rules="champs", window=(1, 2, 960, 600)
    )


@pytest.mark.parametrize("line", ["volume = 101", "window = [1]", "seen = 3", "name = []", "speed = 'warp'"])
def test_wrong_settings_name_the_key(line):
    with pytest.raises(BadFile, match=f"line 1: {line.split()[0]} must be"):
        parse_settings(line)


NAMES = ["../../settings", "/tmp/x", "C:\\x", "CON", "a", "A", "a.", "a?", "..", "Пятница", 'say "hi" = #1', "x" * 120]


def test_a_house_rule_name_is_only_a_name(launch, home):
    store = launch()
    saved = {name: replace(preset("classic"), target=100 + index) for index, name in enumerate(NAMES)}
    for name, rules in saved.items():
        assert store.save_house_rules(name, rules) == name
    assert launch().house_rules() == saved
    written = list(home.parent.rglob("*.toml"))
    assert {path.parent for path in written} == {home / "rules"}
    assert len({path.name.lower() for path in written}) == len(NAMES)
    assert {load_rules(path) for path in written} == set(saved.values())


@pytest.mark.parametrize(("typed", "kept"), [(" a\0b\n", "a b"), ("", "House rules"), ("\ud800x", "x")], ids=repr)
def test_a_name_that_cannot_be_shown_is_tidied(launch, typed, kept):
    assert launch().save_house_rules(typed, MEANT) == kept
    assert launch().house_rules() == {kept: MEANT}


def test_the_same_name_replaces_only_its_own_file(launch, home):
    store = launch()
    for name, rules in (("a", MEANT), ("b", MEANT), ("a", preset("solo"))):
        store.save_house_rules(name, rules)
    assert (store.house_rules(), len(list(home.glob("rules/*.toml")))) == ({"a": preset("solo"), "b": MEANT}, 2)
    store.delete_house_rules("a")
    assert launch().house_rules() == {"b": MEANT}


def test_importing_never_replaces_other_rules(launch, tmp_path):
    store, path = launch(), tmp_path / "Friday.toml"
    store.save_house_rules("Friday", preset("solo"))
    path.write_text(CLEAN, encoding="utf-16")
    assert [store.import_rules(path), store.import_rules(path)] == ["Friday (2)"] * 2
    path.write_text("dime = true\ntarget = 7")
    with pytest.raises(RulesError, match="target"):
        store.import_rules(path)
    assert store.house_rules() == {"Friday": preset("solo"), "Friday (2)": MEANT}
    assert path.read_text() == "dime = true\ntarget = 7"


def test_a_file_put_in_the_rules_folder_goes_by_its_file_name(launch, home):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "Grandma.TOML").write_text(CLEAN, encoding="utf-8")
    assert launch().house_rules() == {"Grandma": MEANT}


def test_a_date_in_the_settings_is_read_as_a_date_or_refused():
    assert parse_settings("known_since = 2026-12-01 10:00").known_since == "2026-12-01T10:00:00"
    with pytest.raises(BadFile, match=r'line 1: known_since must be a date such as .*, not "01/12/2026"'):
        parse_settings("known_since = 01/12/2026")
