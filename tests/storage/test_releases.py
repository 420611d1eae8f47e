"""Whole homes, as each release left them after real play in its window, open with nothing lost."""

import json
import shutil
import tomllib

import pytest

from game.club.rating import ratings
from game.match.match import Match
from game.rules import Concede
from game.rules.seats import SOUTH
from game.storage.games.record_files import record_bytes
from game.storage.games.summary import summary_of
from game.storage.preferences.rules_files import rules_toml
from game.storage.preferences.settings_file import settings_bytes
from game.storage.progress.brackets import SHEET
from game.storage.progress.challenges import CARD
from game.storage.progress.puzzles import PROGRESS
from game.workers.worker import Worker
from tests.storage.games import FIXTURE_HOME

RATINGS = {"home-8af0394": [1400, 1316], "home-5982a10": [1400, 1349, 1271]}  # as 5982a10 shows them
FORMS = {form.name: form for form in (SHEET, CARD, PROGRESS)}


@pytest.fixture(params=RATINGS)
def release(request, home):
    shutil.copytree(FIXTURE_HOME.with_name(request.param), home)
    return request.param


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURE_HOME.parent.glob("home*")))
def test_every_file_would_be_written_back_just_as_it_is(name, home, launch):
    shutil.copytree(FIXTURE_HOME.with_name(name), home)
    store, before = launch(), {path: path.read_bytes() for path in home.rglob("*.*") if "cache" not in path.parts}
    rules = [tomllib.loads(rules_toml(rules, name)) for name, rules in store.house_rules().items()]
    for path, data in before.items():
        name = path.relative_to(home).as_posix()
        if name == "settings.toml":
            assert tomllib.loads(settings_bytes(store.load_settings()).decode()) == tomllib.loads(data.decode())
        elif path.suffix == ".toml":
            assert tomllib.loads(data.decode()) in rules
        elif form := FORMS.get((found := json.loads(data))["format"]):
            assert json.loads(form.bytes_of(store.documents.load(form, name))) == found, name
        else:
            for figure in ("skill", "skill_hands"):  # no longer added up; the hands' own figures are kept
                found.get("summary", {}).pop(figure, None)
            record = store.documents.load_game(name, name)
            assert json.loads(record_bytes(record, summary_of(record) if "summary" in found else None)) == found, name
    assert store.take_notices() == [] and {path: path.read_bytes() for path in before} == before


def test_the_rating_is_what_it_was(release, launch):
    assert [round(each) for each in ratings(launch().summaries())] == RATINGS[release]


def test_both_windows_games_are_offered_whole_and_reach_the_history(release, home, launch):
    for name in ("saved-game.json", "saved-game-2.json"):
        left, store = json.loads((home / name).read_bytes()), launch()
        match = Match(store.load_game(), Worker(inline=True), store)
        assert (match.record.id, len(match.record.actions)) == (left["id"], len(left["actions"]))
        match.act(Concede(SOUTH))
        assert [each.ending for each in store.summaries() if each.id == left["id"]] == ["conceded"]
    assert launch().load_game() is None and not list(home.glob("saved-game*"))
