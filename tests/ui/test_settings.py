"""The settings screen, dropped files and recovery from errors, through the real event loop."""

from pathlib import Path

import pytest

from game.rules import Phase, Rules, RulesError
from game.storage.preferences.settings import NEW_GAME, PREFERENCES, Settings
from game.storage.preferences.settings_file import parse_settings, settings_bytes
from game.ui import run
from game.ui.screens.start import StartScene
from game.ui.table.dialogs.game_over import GameOver
from game.ui.table.scene import TableScene
from tests.ui.driver import Driver
from tests.ui.positions import game_until, seat, south_to


def test_house_rules_saved_then_played_after_a_restart(tmp_path):
    name = "../Friday: Zoë’s"
    with Driver(tmp_path, partner_level="medium") as driver:
        driver.click("Settings", "option:target", "value:250", *["minus"] * 3, "option:bidding", "value:team")
        assert "Nil is now “No nil”" in driver.words() and "Changed | 3" in driver.words()
        driver.click("Save as house rules")
        driver.type(name)
        driver.key("return", "escape")
    with Driver(tmp_path) as driver:
        assert name in driver.words()
        driver.key("return")
        table = driver.scene
        assert table.live.match.table.rules == Rules(target=100, bidding="team", nil=0)
        while not isinstance(driver.scene, GameOver):
            driver.key("return")
        assert 100 <= max(table.live.match.table.scores) < 250


def test_unsaved_changes_are_not_lost_silently(driver):
    driver.click("Settings", "value:joker-joker-ace", "Back", "Keep editing")
    assert driver.scene.rules_tab.rules.trumps == "joker-joker-ace"
    driver.click("Back", "Discard")
    assert isinstance(driver.scene, StartScene) and not driver.app.store.house_rules()


def test_a_game_in_progress_keeps_its_rules(driver):
    table = seat(driver, game_until("classic", south_to(Phase.BID)), stored=True)
    driver.key("escape")
    driver.click("Settings", "tab:Rules", "rules+1")
    assert "keeps the rules it began with" in driver.words() and driver.app.prefs.settings.rules == "classic"
    driver.click("Play these next")
    assert driver.app.prefs.settings.rules == "standard"
    assert table.live.match.table.rules == driver.app.store.load_game().rules == Rules()


def test_every_preference_is_kept_at_once(tmp_path):
    with Driver(tmp_path, speed=None) as driver:
        before = driver.app.prefs.settings
        driver.click("Settings", "tab:Play", "name")
        driver.type("Мария Hé")
        driver.key("backspace", "m")
        shown = [option for option in PREFERENCES.values() if option.group != NEW_GAME and option.key != "full_screen"]
        for option in sorted(
            shown, key=lambda option: option.key == "speech"
        ):  # with no voice here, it raises a notice
            driver.click(f"tab:{option.group}", f"{option.key}+1")
        driver.app.store.flush()
        kept = driver.app.store.load_settings()
    assert kept.name == "Мария H"
    assert [option.key for option in shown if getattr(kept, option.key) == getattr(before, option.key)] == []


def test_the_window_size_is_remembered(tmp_path):
    with Driver(tmp_path, (1000, 700)) as driver:
        driver.step(2, seconds=1)
    with Driver(tmp_path, None) as driver:
        assert driver.app.window.native.size == (1000, 700)


def test_dropped_rules_are_imported_or_refused_by_key(driver, tmp_path_factory):
    path = tmp_path_factory.mktemp("downloads") / "Short game.toml"
    path.write_text("targit = 200\n")
    driver.drop(path)
    assert "did you mean target" in driver.words() and not driver.app.store.house_rules()
    driver.key("return")
    path.write_bytes("Target = '200'\r\n".encode("utf-16"))
    driver.drop(path)
    driver.key("return", "return")
    assert driver.scene.live.match.table.rules == Rules(target=200)


def test_a_position_that_crashes_cannot_trap_the_player(driver, monkeypatch):
    record = game_until("classic", south_to(Phase.BID))
    seat(driver, record, stored=True)
    monkeypatch.setattr(TableScene, "update", lambda *_: 1 / 0)
    assert not run._guarded(driver.app, driver.step)
    driver.step()
    assert str(driver.app.store.log_file) in driver.words() and "you can continue it" in driver.words()
    driver.key("return")
    assert not run._guarded(driver.app, lambda: driver.click("Continue"))
    driver.step()
    assert "set aside" in driver.words()
    driver.key("return")
    assert driver.control("Continue") is None and driver.scene.focus == "Play"


def test_an_error_on_every_frame_ends_the_program(driver, monkeypatch):
    monkeypatch.setattr(StartScene, "draw", lambda *_: 1 / 0)
    monkeypatch.setattr("pygame.display.message_box", lambda *_: None)
    driver.app.refresh()
    with pytest.raises(run.Crashed, match=r"spades\.log"):
        run.loop(driver.app)


def test_high_contrast_is_under_access_and_gives_the_table_back(driver):
    driver.app.prefs.change(theme="midnight")
    driver.click("Settings", "tab:Access", "contrast+1")
    assert driver.app.ui.theme == "contrast"
    driver.click("contrast+1")
    assert driver.app.ui.theme == "midnight"


def test_a_level_may_be_a_rating_or_the_players_own():
    level, partner = PREFERENCES["level"], PREFERENCES["partner_level"]
    assert [level.parse(each) for each in (1650, " Hard", "My level")] == ["1650", "hard", "mine"]
    assert [partner.step("1650", way) for way in (-1, 1)] == ["medium", "hard"]
    with pytest.raises(RulesError, match="1100 to 2000"):
        partner.parse("mine")


def test_settings_of_version_3_open_whole():
    kept = parse_settings((Path(__file__).parents[1] / "fixtures" / "settings-3.toml").read_text(encoding="utf-8"))
    assert (kept.level, kept.partner_level, kept.learns_you) == ("mine", "1650", False)
    assert (kept.known_since, kept.partner_allows) == ("2026-12-29T22:00:00", ("bids-under",))
    assert all(b"version = 3" in settings_bytes(each) for each in (Settings(level="mine"), Settings(learns_you=False)))
