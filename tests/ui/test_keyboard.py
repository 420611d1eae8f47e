"""Keyboard layouts, input methods and pasting."""

import sys

import pygame
import pytest

from game.ui.platform import clipboard, keyboard


@pytest.mark.parametrize(
    ("letter", "place", "latin", "name"),
    [
        ("р", "H", False, "h"),  # Russian
        ("ω", "V", False, "v"),  # Greek
        (";", "Q", False, "q"),
        ("\0", "M", False, "m"),  # a key that SDL has no code for
        ("ě", "2", True, "2"),  # Czech
        ("&", "1", True, "1"),  # French
        ("a", "Q", True, "a"),
        ("'", "Q", True, "'"),  # Dvorak
    ],
)
def test_a_key_goes_by_the_latin_letter_or_digit_on_it(driver, monkeypatch, letter, place, latin, name):
    monkeypatch.setattr(keyboard, "_layout_is_latin", lambda: latin)
    event = pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=getattr(pygame, f"KSCAN_{place}"), mod=0)
    assert keyboard.key_name(event) == name


def test_text_is_taken_only_in_a_field_which_shows_what_is_being_composed(driver, monkeypatch):
    taking = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: taking.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: taking.append(False))
    driver.open("settings", "Play")
    assert not taking
    driver.click("name")
    driver.post(pygame.TEXTEDITING, text="zoe", start=3, length=0)
    driver.key("escape")  # the input method's, not the game's
    assert taking == [True] and "zoe" in driver.words() and driver.app.prefs.settings.name == ""
    driver.type("Zoë")
    assert "zoe" not in driver.words() and driver.app.prefs.settings.name == "Zoë"
    driver.key("tab")
    assert taking == [True, False]


def test_ctrl_v_pastes_into_a_field_as_one_line(driver, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: " Mary\r\nAnn\n")
    driver.open("settings", "Play")
    driver.click("name")
    driver.key("ctrl+v")
    assert driver.app.prefs.settings.name == "Mary Ann"


def test_a_macs_own_key_leaves_the_games_full_screen(driver, monkeypatch):
    driver.key("alt+return")
    with monkeypatch.context() as on_a_mac:
        on_a_mac.setattr(keyboard, "sys", type(sys)("sys"))
        keyboard.sys.platform = "darwin"
        driver.post(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LCTRL | pygame.KMOD_LMETA)
        driver.step()
    assert not driver.app.window.full_screen
