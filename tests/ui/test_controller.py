"""The game from a virtual controller, whose presses come through SDL as a real one's do."""

import ctypes

import pygame
import pytest

from game.ui.platform import sdl
from game.ui.table.scene import TableScene
from tests.ui.monkey import without_pixels

BUTTONS = ["A", "B", "X", "Y", "View", "Guide", "Menu", "L3", "R3", "LB", "RB", "up", "down", "left", "right"]
STICK_X, RIGHT_TRIGGER, FULL = 0, 5, 32767


class VirtualPad:
    def __init__(self, driver):
        self.driver, self.sdl = driver, sdl.library()
        driver.step(2)
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        driver.step(2)

    def press(self, *names):
        for name in names:
            for down in (1, 0):
                self.sdl.SDL_JoystickSetVirtualButton(self.handle, BUTTONS.index(name), down)
                self.driver.step()

    def push(self, axis, value, frames=1):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, value)
        self.driver.step(frames)

    def choose(self, key):
        for _ in range(60):
            if self.driver.scene.focus == key:
                return self.press("A")
            self.press("RB")
        raise AssertionError(f"{key} is out of reach")

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.driver.step(2)


@pytest.fixture
def pad(driver):
    plugged = VirtualPad(driver)
    yield plugged
    plugged.unplug()


def test_a_visit_to_the_settings_and_then_a_whole_game(driver, pad):
    with without_pixels():
        for key in ("Settings", "tab:Sound", "volume"):
            pad.choose(key)
        pad.press("left", "left", "B")
        assert driver.app.prefs.settings.volume == 50
        pad.choose("champs")
        pad.choose("Play")
        for _ in range(3000):
            if driver.control("Rematch"):
                break
            pad.press("A")
    (game,) = driver.app.store.summaries()
    assert game.rules_name == "Champs" and game.won is not None


def test_prompts_come_and_go_with_the_controller(driver, pad):
    assert "Choose" not in driver.words()
    pad.press("A")
    driver.until(lambda: isinstance(driver.scene, TableScene) and driver.scene.live.asking)
    pad.press("X")
    assert driver.scene.live.state.hinting and "A | Choose | B | Menu | X | Hint" in driver.words()
    pad.press("View")
    assert "Bumpers" in driver.words()
    driver.key("escape")
    assert "Choose" not in driver.words()
    pad.press("left")
    pad.unplug()
    assert "Choose" not in driver.words()
    VirtualPad(driver).press("Y")
    assert "Score pad" in driver.words()


def test_a_held_stick_repeats_and_a_slight_one_does_nothing(driver, pad):
    driver.open("settings", "Sound").focus = "volume"
    pad.push(STICK_X, -6000, 20)
    assert driver.app.prefs.settings.volume == 60
    pad.push(STICK_X, -FULL, 5)
    assert driver.app.prefs.settings.volume == 50
    driver.step(30)
    assert driver.app.prefs.settings.volume == 0


def test_a_number_can_be_entered_and_a_name_left_alone(driver, pad):
    pad.choose("Game number")
    pad.press("X", "X", "X", "Y")
    pad.push(RIGHT_TRIGGER, FULL)
    pad.push(RIGHT_TRIGGER, -FULL)
    pad.press("A")
    assert driver.app.store.load_game().number == 12
    driver.open("settings")
    pad.choose("Save as house rules")
    pad.press("A")
    assert list(driver.app.store.house_rules()) == ["Our rules"]


def test_a_held_direction_stops_when_the_window_loses_the_keyboard(driver, pad):
    driver.open("settings", "Sound").focus = "volume"
    pad.push(STICK_X, -FULL, 2)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.step(30)
    assert driver.app.prefs.settings.volume == 50


def test_the_screen_saver_waits_while_a_controller_is_in_use(driver, pad):
    pad.press("down")
    driver.step(3, seconds=100)
    assert not pygame.display.get_allow_screensaver()
    driver.step(4, seconds=100)
    assert pygame.display.get_allow_screensaver()
