"""What differs from one desktop to another: screens, keys, pointers and fonts."""

import sys

import pygame
import pytest
from pygame import Rect

from game.cli import play
from game.cli.main import main
from game.rules import Phase
from game.ui import run
from game.ui.assets import font_file
from game.ui.kit import alphabets, lettering
from game.ui.platform import keyboard
from game.ui.platform.placement import fills_a_screen, least_size, opening_place
from game.ui.platform.wheel import Wheel
from tests.ui.driver import Driver
from tests.ui.positions import game_until, seat, settle, south_to

# 1080p less Windows's task bar at 100%, 150% and 200%, and a MacBook Air less its menu bar and Dock.
SCREENS = [Rect(0, 0, 1920, 1032), Rect(0, 0, 1280, 672), Rect(0, 0, 960, 492), Rect(0, 25, 1440, 805)]


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("remembered", [(), (0, -62, 1280, 800), (2500, 40, 1900, 1000), (900, 400, 10, 10)], ids=str)
def test_the_window_and_its_title_bar_open_on_the_screen(screen, remembered):
    place = opening_place(remembered, [screen])
    assert screen.contains(place) and screen.contains(place.move(0, -31))
    assert place.w >= least_size([screen])[0] >= 960 and place.h >= least_size([screen])[1] > 440


def test_a_place_on_a_second_screen_is_kept():
    assert opening_place((-1500, 60, 1000, 700), [SCREENS[1], Rect(-1920, 0, 1920, 1080)]) == (-1500, 60, 1000, 700)


def test_the_systems_own_full_screen_is_no_place_to_remember():
    assert fills_a_screen(Rect(0, 0, 1440, 900), SCREENS[3:])
    assert not fills_a_screen(Rect(0, 53, 1440, 777), SCREENS[3:])


def test_alt_enter_is_full_screen_and_plays_no_card(driver):
    table = seat(driver, game_until("classic", south_to(Phase.PLAY)))
    driver.key("alt+return", "alt+space")
    assert driver.app.prefs.settings.full_screen and len(table.live.state.view.hand) == 13


def test_a_double_click_plays_one_card_at_any_speed(driver):
    leading = south_to(Phase.PLAY, lambda state: state.table.spades_broken and not state.table.trick.cards)
    table = seat(driver, game_until("classic", leading))
    driver.app.prefs.change(finish_hands=False)

    def click(point, after):
        held = len(table.live.state.view.hand)
        driver.drag(point, point, after)
        return held - len(table.live.state.view.hand)

    middle = table.live.state.view.hand[len(table.live.state.view.hand) // 2]
    point = driver.control(f"card:{middle}").rect.center
    assert click(point, 1) == 1
    for _ in range(40):  # no time passes
        driver.step(seconds=0)
    picked = []
    table.live.pick = picked.append
    assert table.live.state.picking and table.hand._at(table.live.state, point)
    click(point, 0.3)
    assert not picked
    click(point, 0.3)
    assert picked
    settle(driver, table)


def test_a_swipe_is_one_notch_and_a_wheel_keeps_all_of_its():
    def notches(amounts, gap):
        wheel, events = Wheel(), (pygame.Event(pygame.MOUSEWHEEL, y=round(y), precise_y=y) for y in amounts)
        return sum(wheel.notches(event, index * gap) for index, event in enumerate(events))

    assert notches([-0.1, -0.6, -2.0, -4.3, -5.0, -3.2, -1.0, -0.4] * 3, 0.016) == 1
    assert notches([-1.0] * 5, 0.03) == 5


def test_a_mac_is_told_of_keys_that_it_has(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert [keyboard.as_printed(keys) for keys in ("F11", "Ctrl Arrows")] == ["Ctrl Cmd F", "Cmd Arrows"]


def test_a_packaged_program_shows_why_it_could_not_start(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setenv("SPADES_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "argv", ["spades"])
    monkeypatch.setattr(play, "alert", shown.append)
    monkeypatch.setattr(play, "_start_log", lambda path: None)
    monkeypatch.setattr(run, "App", lambda *_, **__: int("a broken library"))
    assert main([]) == 1 and "a broken library" in shown[0]


def test_the_player_is_told_once_when_no_worker_starts(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-program")
    with Driver(tmp_path, inline=False) as driver:
        seat(driver, game_until("classic", south_to(Phase.PLAY)))
        driver.key("h")
        driver.until(lambda: "did not start" in driver.words(), 100_000)
        assert driver.app.thinkers.take_notice() == ""


def test_a_level_on_the_command_line_is_not_remembered(driver):
    run.open_first_scene(driver.app, run.Launch(level="hard"))
    driver.app.prefs.change(muted=True)
    assert (driver.app.prefs.settings.level, driver.app.store.load_settings().level) == ("hard", "medium")


def test_letters_that_our_fonts_lack_come_from_the_system_or_are_owned_up_to(driver, monkeypatch):
    # The serif face has fewer letters than the sans, which here stands in for the system's fonts.
    letter, serif = "ɐ", font_file("serif-italic")
    monkeypatch.setattr(alphabets, "_found", [])
    monkeypatch.setattr(alphabets, "fonts_to_try", lambda letter: [font_file("sans")])
    alphabets._font_with.cache_clear()
    assert alphabets._runs(f"Al {letter}", serif) == [(serif, "Al "), (font_file("sans"), letter)]
    assert lettering.font_at("serif-italic", 20).render(letter, (255, 255, 255), 0).get_bounding_rect()
    driver.open("settings", "Play")
    driver.click("name")
    driver.type("Al")
    assert "No font" not in driver.words()
    driver.type("さ")
    assert "No font" in driver.words()
    alphabets._font_with.cache_clear()


def test_nothing_is_set_on_top_of_a_per_cent_sign(driver):
    font = lettering.font_at("serif-semibold", 30)
    assert font.render("100% fun", (0, 0, 0), 0).get_bounding_rect().w > font.width("100 fun") + font.width("%") / 2
