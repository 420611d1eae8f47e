"""A file says version 2 only when it holds something that version 1 could not."""

import json
import shutil
import tomllib
from dataclasses import replace
from datetime import date

import pytest

from game.coach.puzzles.notebook import Notebook
from game.match.challenge import Challenge
from game.match.tournament import Tournament
from game.rules import ZERO, Recount, Rules, preset
from game.storage.games.record_files import record_bytes
from game.storage.preferences.rules_files import rules_toml
from game.storage.preferences.settings import Settings
from game.storage.preferences.settings_file import settings_bytes
from game.storage.store import Store
from tests.storage.games import FIXTURE_HOME, game

NEW_RULES = [
    preset("three-handed"),
    preset("two-handed"),
    Rules(least_bid=0),
    Rules(trumps="deuces"),
    Rules(overtrick=-10),
    Rules(set_penalty="shortfall"),
    Rules(failed_dime="150"),
    Rules(first_lead="dealer"),
    Rules(bidding="team"),
]


def test_rules_and_settings_with_nothing_new_have_the_keys_of_version_1():
    (path,) = FIXTURE_HOME.glob("rules/*.toml")
    assert tomllib.loads(rules_toml(preset("jokers"), "Ours")).keys() == tomllib.loads(path.read_text("utf-8")).keys()
    settings = tomllib.loads(settings_bytes(Settings()).decode())
    assert settings.keys() == tomllib.loads((FIXTURE_HOME / "settings.toml").read_text("utf-8")).keys()
    assert settings["version"] == 1


@pytest.mark.parametrize("rules", NEW_RULES, ids=range(len(NEW_RULES)))
def test_anything_new_makes_a_file_version_2(rules):
    assert tomllib.loads(rules_toml(rules))["version"] == 2
    assert json.loads(record_bytes(replace(game(0), rules=rules)))["version"] == 2


def test_a_corrected_count_makes_a_game_version_2():
    assert json.loads(record_bytes(replace(game(0, "champs"), actions=(Recount(2, 3),))))["version"] == 2


def test_settings_that_name_a_new_preset_are_version_2():
    assert tomllib.loads(settings_bytes(Settings(rules="two-handed")).decode())["version"] == 2


def test_the_files_of_version_2_still_load(home):
    shutil.copytree(FIXTURE_HOME.with_name("home-2"), home)
    store = Store(home)
    assert store.load_settings().rules == "two-handed"
    assert store.house_rules() == {"Deuces": Rules(trumps="deuces", least_bid=0, hands=8)}
    assert (len(store.load_game().actions), store.load_game().rules) == (40, preset("two-handed"))
    (summary,) = store.summaries()
    assert (summary.players, summary.side, len(summary.scores)) == (3, 1, 3)
    assert ZERO in [getattr(action, "bid", None) for action in store.load_past(summary.id).actions]
    assert store.take_notices() == []
    store.close()


def test_a_newcomer_at_the_table_or_a_changed_agreement_makes_a_game_version_2():
    for change in ({"characters": ("dee", "leon", "you", "iris")}, {"conventions": ()}, {"nil_readiness": "rarely"}):
        assert json.loads(record_bytes(replace(game(0), **change)))["version"] == 2
    assert tomllib.loads(settings_bytes(Settings(partner="dee")).decode())["version"] == 2


def test_the_files_of_a_tournament_a_challenge_and_the_puzzles_still_load(home):
    shutil.copytree(FIXTURE_HOME.with_name("home-club"), home)
    store = Store(home)
    settings, tournament = store.load_settings(), Tournament.latest(store, None)
    assert (settings.partner, settings.west, settings.conventions) == ("dee", "sal", ("high-low", "big-five"))
    assert len(tournament.sheet.teams) == 4 and tournament.sheet.double and len(tournament.sheet.results) == 1
    assert tournament.record(tournament.bracket.next_for(tournament.mine)).actions
    card = Challenge(store, None, date(2026, 12, 26)).card
    assert [board.points is not None for board in card.boards] == [True] * 2 + [False] * 4 and card.boards[2].played
    progress = Notebook(store.documents).read()
    assert progress.solved and progress.own[0].answers() and progress.costs["nil-hand"].times == 1
    assert store.take_notices() == []
    store.close()
