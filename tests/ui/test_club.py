"""The club's screens through the event loop: My level, the ladder, giving up a tournament, and the date."""

import io
import shutil
import threading
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.match.past.past import Past
from game.match.records import Terms
from game.rules import Concede, preset
from game.rules.seats import EAST, SOUTH, WEST
from game.text.levels import rating_of
from game.ui.screens.choosers import number_in
from game.ui.table.dialogs.game_over import GameOver
from tests.coach.review.games import played
from tests.storage.games import FIXTURE_HOME
from tests.ui.driver import Driver
from tests.ui.test_challenge import DAY, set_today  # noqa: F401
from tests.ui.test_tournament import at_the_table, entered

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def no_field(monkeypatch):
    monkeypatch.setattr("game.match.challenge.Challenge.carry_on", lambda _: None)


def opponents(record):
    return (rating_of(record.levels[EAST]) + rating_of(record.levels[WEST])) / 2


def test_a_newcomer_starts_on_my_level_and_stored_settings_are_left_alone(tmp_path):
    for home, settings, level in (("new", {}, "mine"), ("old", {"theme": "midnight"}, "medium")):
        with Driver(tmp_path / home, **settings) as driver:
            driver.scene.offer_lessons()
            assert driver.app.prefs.settings.level == level


def test_my_level_moves_between_games(driver):
    driver.app.prefs.change(partner_level="1700")
    driver.click("level:mine", "Play")
    first = driver.scene.live.match.record
    driver.app.stack.go_home()
    driver.app.routes.resume(replace(played(hands=1), id=first.id, levels=first.levels))
    driver.scene.live.act(Concede(SOUTH))
    while not isinstance(driver.scene, GameOver):
        driver.key("return")
    driver.click("Next game")
    assert opponents(first) == pytest.approx(1300, abs=25) and opponents(driver.scene.live.match.record) < 1230


def test_my_level_waits_for_a_long_history_without_freezing(driver, monkeypatch):
    go_on, read = threading.Event(), Past._read_book
    monkeypatch.setattr(Past, "_read_book", lambda past, tell: go_on.wait(10) and read(past, tell))
    vars(driver.app.routes)["past"] = past = Past(driver.app.store)
    driver.click("level:mine", "Play")
    assert "Reading your history" in driver.words()
    go_on.set()
    past.book.wait(10)
    driver.step(2)
    assert driver.scene.stored_game


def test_the_ladder_sets_up_a_game_and_the_history_says_what_the_replaced_one_cost(driver):
    driver.app.store.save_game(played(hands=2))
    driver.open("history")
    driver.click("tab:Ladder", "against:walt")
    assert "It counts as a loss. Your rating goes from 1400 to 1349." in driver.words()
    driver.key("return")
    record = driver.scene.live.match.record
    assert (record.characters[WEST], record.levels[WEST]) == ("walt", "1370")
    driver.until(lambda: driver.app.store.summaries())
    driver.open("history")
    driver.step(2)
    for words in ("Classic · Numbered game", "With Ruby (Medium), against ", "Lost, ", "replaced", "Rating −51"):
        assert words in driver.words()
    driver.click("tab:Ladder")
    assert driver.control("with:ruby").about.startswith("1st, rated 2000. 1 game, 0 won, ")


def test_a_tournament_has_no_help_and_a_new_one_concedes_its_game_and_keeps_its_bracket(driver):
    driver.app.prefs.change(tracker=True)
    entered(driver)
    table = at_the_table(driver)
    driver.key("h", "u")
    assert not table.live.match.record.helped and not (table.live.state.hinting or table.live.state.tracking)
    driver.click("Menu", "Concede")
    assert "You will be out of the tournament. It counts as a loss." in driver.words()
    driver.app.stack.go_home()
    driver.step(3)
    assert driver.control("Tournament").about == "In progress: Semi-final"
    driver.click("Tournament", "New tournament")
    assert "concedes its game. It counts as a loss. Your rating goes from 1400 to" in driver.words()
    driver.click("level:easy", "Make the draw")
    assert [(game.kind, game.won) for game in driver.app.store.summaries()] == [("tournament", False)]
    driver.click("Past tournaments", "tournament:1")
    assert "You finished third" in driver.words() and not driver.control("New tournament")


def test_a_tournament_given_up_between_games_is_played_out_without_the_player(driver):
    driver.open("tournament", Terms(replace(preset("classic"), hands=1), "Quick", 4, True, "easy"))
    driver.click("New tournament", "level:easy", "Make the draw", "Past tournaments")
    assert "Given up" in driver.words()
    driver.click("tournament:1")
    old = driver.scene.tournament
    driver.until(lambda: old.bracket.champion is not None)
    assert old.bracket.place(old.mine) == 4 and not driver.app.store.summaries()
    said = [each.about for each in driver.app.ui.controls if each.key.startswith("game:")]
    assert len(said) == len(old.bracket.games) and all(" beat " in each and " to " in each for each in said)
    driver.click("Back")
    driver.step()
    assert f"Won by {old.team_name(old.bracket.champion)}" in driver.words()


@pytest.mark.parametrize("frames", [0, 1])
def test_the_daily_screen_follows_midnight(driver, set_today, no_field, frames):  # noqa: F811
    hub = driver.open("challenge")
    set_today(DAY + timedelta(1))
    driver.step(frames)
    driver.key("return")
    driver.until(lambda: hub.challenge.card.begun)
    assert hub.challenge.card.begun == str(hub.challenge.key) == "2027-02-01"


def test_tomorrows_daily_says_first_that_it_cannot_count(driver, set_today):  # noqa: F811
    driver.open("challenge", DAY + timedelta(1))
    assert "counts for your streak only if you begin it on its own day" in driver.words()
    driver.key("return")
    assert driver.scene.challenge.key == DAY


def test_the_start_screen_shows_a_daily_in_progress_and_a_shared_challenge_is_listed(driver, no_field):
    for key in (None, 42):
        hub = driver.open("challenge", key)
        driver.key("return")
        driver.until(lambda: hub.challenge.card.begun)  # noqa: B023
        driver.app.stack.go_home()
    driver.step(3)
    assert driver.control("Daily").about == "In progress: Hand 1 of 6"
    driver.click("Daily", "tab:Shared", "shared:42")
    assert "Challenge 42" in driver.words()


def test_a_finished_daily_says_its_result_aloud(tmp_path):
    shutil.copytree(FIXTURE_HOME.with_name("home-club-2"), tmp_path / "home")
    with Driver(tmp_path / "home", transcript=(heard := io.StringIO())) as driver:
        driver.open("challenge", date(2026, 12, 28))
        assert "5th of 8, with 45%" in heard.getvalue() and "19 of 42 matchpoints, autoplayed" in heard.getvalue()
        driver.key("f2")
        assert "You, 19 matchpoints. Hand 1: " in heard.getvalue()


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("123 456,789", 123456789),
        ("−5", -5),
        ("Spades challenge, game number 4711 62% against the field ♠ 3½ 4 (of 7 a hand)", 4711),
        ("Game number 4711: type it", 4711),
        ("game number 4,711", None),
        ("12a", None),
        ("", None),
    ],
)
def test_a_game_number_as_it_is_typed_or_pasted(text, number):
    assert number_in(text) == number


def test_a_friends_result_pasted_into_game_number_opens_their_challenge(driver, monkeypatch):
    copied = "Spades challenge, game number 4711\n62% against the field\n♠ 3½ 4 7 2 5 4½ (of 7 a hand)\n"
    monkeypatch.setattr("game.ui.platform.clipboard.paste", lambda: copied)
    driver.click("Game number")
    driver.key("ctrl+v")
    driver.click("Play as a challenge")
    assert driver.scene.challenge.key == 4711
