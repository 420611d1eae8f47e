"""Whole tournaments through the event loop, with the program stopped dead in between."""

import shutil
from dataclasses import replace

import pytest

from game.match.records import Terms
from game.rules import Concede, Talk, preset
from game.rules.seats import SOUTH
from game.ui.screens.tournament.celebration import Celebration
from game.ui.screens.tournament.scene import TournamentScene
from game.ui.table.dialogs.game_over import GameOver
from tests.ui.driver import Driver, after_a_kill
from tests.ui.positions import make_the_draw, settle

SHORT = replace(preset("champs"), target=100)
pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("teams", [4, 8])
@pytest.mark.parametrize("double", [False, True])
def test_kills_change_nothing_of_a_whole_tournament(tmp_path, teams, double):
    def run(home, frames):
        with Driver(home, partner_level="medium") as driver:
            driver.app.prefs.autoplay = True
            driver.app.routes.tournament(Terms(SHORT, "Short", teams, double, "medium", 5))
            for _ in range(frames):
                driver.step(seconds=0.001)
                if not driver.app.stack.running:
                    return driver.app.stack.outcome, driver.app.store.summaries()
            assert driver.app.store.take_notices() == [] and driver.app.store.load_game() is None
            return after_a_kill(driver, home)

    home = tmp_path / "home"
    for kills in range(60):  # noqa: B007
        if isinstance(home := run(home, 61), tuple):
            break
    outcome, history = home
    games = outcome["games"]
    assert kills and len(games) in ((2 * teams - 2, 2 * teams - 1) if double else (teams - 1,))
    assert all(game["winner"] == game["teams"][game["scores"][1] > game["scores"][0]] for game in games)
    assert outcome["champion"] == games[-1]["winner"] and (outcome["place"] == 1) == ("You" in outcome["champion"])
    assert len(history) == sum("You & Ruby" in game["teams"] for game in games)
    if (teams, double) == (4, False):
        assert run(tmp_path / "undisturbed", 20_000)[0] == outcome


def entered(driver):
    driver.click("Tournament", "teams:4")
    return make_the_draw(driver)


def at_the_table(driver):
    driver.click("Play")
    table = driver.scene
    settle(driver, table)
    while not table.live.state.may_interrupt or driver.scene is not table:
        driver.key("return")
    return table


@pytest.mark.parametrize("how", ["conceded", "disqualification"])
def test_giving_up_or_being_thrown_out_is_a_loss_and_the_others_play_on(driver, how):
    hub = entered(driver)
    table = at_the_table(driver)
    if how == "conceded":
        driver.click("Menu", "Concede", "Concede")
    for _ in range(3 * (how != "conceded")):
        table.live.act(Talk(SOUTH, "insult", "", "Fool."))
    while not isinstance(driver.scene, GameOver):
        driver.key("return")
    driver.click("The bracket")
    driver.until(lambda: hub.tournament.bracket.champion is not None)
    lost = next(game for game in hub.tournament.bracket.games if game.loser == hub.tournament.mine)
    assert lost.result.reason == how and "You finished third" in driver.words()
    driver.click("game:2", "trick:1")
    assert "Your play" not in driver.words() and "Us" not in driver.words().split(" | ")


def test_a_tournament_and_the_saved_game_leave_each_other_alone(driver):
    driver.click("Play")
    driver.app.stack.go_home()
    saved = driver.app.store.load_game()
    driver.step()
    entered(driver)
    record = at_the_table(driver).live.match.record
    driver.app.stack.go_home()
    assert driver.app.store.load_game() == saved and driver.app.store.summaries() == []
    driver.app.routes.new_game(preset("classic"), "Classic")
    driver.app.stack.go_home()
    driver.step()
    driver.click("Tournament", "Continue")
    assert driver.scene.live.match.record.actions == record.actions


def test_winning_the_final_is_celebrated_and_puts_a_cup_on_the_shelf(driver):
    hub = entered(driver)
    while (tournament := hub.tournament).bracket.champion is None:
        driver.until(lambda: driver.control("Play"))
        table = at_the_table(driver)
        table.live.act(Concede(1))
        driver.until(lambda: isinstance(driver.scene, GameOver))
        driver.click("The bracket")
    driver.step()
    assert isinstance(driver.scene, Celebration) and tournament.bracket.place(tournament.mine) == 1
    driver.app.stack.go_home()
    driver.open("history")
    driver.click("tab:Trophies")
    assert "TOURNAMENTS WON: 1" in driver.words()


def test_a_damaged_bracket_is_restored_and_a_newer_one_left_alone(tmp_path):
    with Driver(tmp_path) as driver:
        sheet = entered(driver).tournament.sheet
    file = tmp_path / "tournaments/1/bracket.json"
    whole = file.read_bytes()
    file.write_bytes(whole[:200])
    with Driver(tmp_path) as driver:
        driver.click("Tournament")
        assert "last good copy has been restored" in driver.words()
        driver.key("return")
        assert isinstance(driver.scene, TournamentScene) and driver.scene.tournament.sheet.id == sheet.id
    file.write_bytes(newer := whole.replace(b'"version": 1', b'"version": 3'))
    shutil.copy(file, file.with_name("bracket.json.bak"))
    with Driver(tmp_path) as driver:
        driver.click("Tournament")
        assert "newer version" in driver.words()
        driver.click("OK", "level:easy", "Make the draw")
        assert driver.scene.tournament.sheet.id != sheet.id
    assert file.read_bytes() == newer
