"""Whole games through the real event loop."""

from dataclasses import replace

import pytest

from game.rules import Phase, Play, Rules, preset
from game.rules.presets import PRESETS
from game.ui.run import Launch, open_first_scene
from game.ui.table.dialogs.game_over import GameOver
from game.ui.table.dialogs.score_sheet import ScoreSheet
from game.ui.table.scene import TableScene
from tests.ui.driver import Driver
from tests.ui.positions import suggested

pytestmark = pytest.mark.usefixtures("unpainted")  # other tests look at the picture


def finish(driver, take_turn):
    for _ in range(20_000):
        if isinstance(driver.scene, GameOver):
            return driver.scene.table
        take_turn()
    raise AssertionError(f"the game did not end: {driver.words()}")


def test_a_game_by_mouse_alone(driver):
    driver.click("classic", "Play")
    table, moves = driver.scene, []

    def take_turn():
        if isinstance(driver.scene, ScoreSheet):
            driver.click("Continue" if table.live.match.table.ending else "Next hand")
        elif "A word from" in driver.words():
            driver.click("OK")
        elif not table.live.asking:
            driver.step()
        elif table.live.match.table.phase is Phase.BID:
            driver.click(f"bid:{table.prompt.chosen.tricks}", "Confirm")
        else:
            card, before = suggested(table), len(table.live.match.record.actions)
            start = driver.control(f"card:{card}").rect.center
            driver.drag(start, (640, 380) if len(moves) % 2 else start)
            assert table.live.match.record.actions[before] == Play(2, card)
            moves.append(card)

    end = finish(driver, take_turn)
    assert end.ending.reason == "target" and max(end.scores) >= 500 and len(moves) > 40
    assert [(each.hands, each.scores) for each in driver.app.store.summaries()] == [(len(end.results), end.scores)]
    driver.click("Rematch")
    assert isinstance(driver.scene, TableScene) and driver.scene.live.match.table.scores == (0, 0)


def test_a_game_by_enter_alone_from_first_launch(tmp_path):
    with Driver(tmp_path, partner_level="medium") as driver:
        driver.scene.offer_lessons()
        end = finish(driver, lambda: driver.key("return"))
    assert end.rules == Rules() and max(end.scores) >= 500


@pytest.mark.parametrize("name", ["champs", "jokers", "suicide", "three-handed", "two-handed"])
def test_enter_answers_every_kind_of_question(driver, name):
    rules = replace(preset(name), target=150, **({"nil_pass": 2, "blind_nil": "always"} if name == "suicide" else {}))
    driver.app.routes.new_game(rules, name, 3, "medium")
    assert finish(driver, lambda: driver.key("return")).ending.reason == "target"


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_finishes_under_autoplay(tmp_path, name):
    with Driver(tmp_path) as driver:
        app = driver.app
        app.prefs.autoplay, app.stack.scenes = True, []
        app.draw = lambda: None
        open_first_scene(app, Launch((replace(preset(name), target=200), name), 11, "medium", autoplay=True))
        driver.until(lambda: not app.stack.running, 40_000)
        assert app.store.load_game() is None
    scores = app.stack.outcome["scores"]
    assert list(scores) == list(preset(name).side_letters)
    assert scores[app.stack.outcome["winner"]] == max(scores.values()) and app.stack.outcome["hands"] > 1
