"""Finding, changing and swapping rules."""

import io
import random

import pygame
import pytest

from game.rules import Rules, preset
from game.rules.finding import find
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS
from game.storage.preferences.rules_files import parse_rules, rules_to_share
from game.ui.screens.settings.draft import Draft, values_to_offer
from tests.random_play import random_rules
from tests.ui.driver import Driver
from tests.ui.test_layout import faults


@pytest.fixture
def tab(driver):
    return driver.open("settings").rules_tab


def test_every_option_can_be_found_and_changed_by_keyboard(driver, tab):
    for key, option in OPTIONS.items():
        driver.scene.focus = "find"
        driver.type(key.replace("_", " "))
        driver.key("return", *["down"] * tab.list.options.index(option), "return")
        before = getattr(tab.rules, key)
        driver.key("shift+tab" if before == values_to_offer(option)[-1] else "tab", "return")
        assert getattr(tab.rules, key) != before, key
        assert not [fault for fault in faults(driver.app.ui) if "contrast" not in fault], key
        driver.key("escape", "escape")
        driver.click("Reset")
        assert tab.rules == Rules()


def test_browsing_changes_nothing(driver, tab):
    rng, rows = random.Random(1), set()
    driver.click("option:trumps")
    for _ in range(200):
        if not driver.scene.focus.startswith(("option", "section", "value", "minus", "plus")):
            driver.click("section:Common", "option:nil")
        driver.key(rng.choice(("left", "right", "up", "down", "down")))
        rows.add(driver.scene.focus)
        assert (tab.rules, driver.app.prefs.settings.rules) == (Rules(), "classic")
    assert sum(key.startswith("option") for key in rows) > 8


def test_left_reaches_the_sections_and_a_letter_starts_a_search(driver, tab):
    driver.click("option:nil")
    driver.key("left")
    assert driver.scene.focus == "section:Common"
    driver.key("m")
    driver.type("misd")
    assert tab.list.chosen.key == "misdeals" and not driver.app.prefs.settings.muted


def test_a_long_list_scrolls_to_its_end(driver, tab):
    tab.list.look_for("e")
    driver.key("tab")
    driver.click(f"option:{tab.list.options[0].key}")
    driver.key(*["down"] * (len(tab.list.options) - 1))
    assert len(tab.list.options) > 30 and driver.scene.focus == f"option:{tab.list.options[-1].key}"
    last = driver.control(driver.scene.focus)
    assert last.clip.contains(last.rect)


@pytest.mark.parametrize(("words", "said"), [("sandbag", "Bag limit"), ("10 for 200", "Dime")])
def test_a_rule_is_found_by_what_players_call_it(driver, tab, words, said):
    driver.key("s")
    driver.type(words)
    assert said in [option.label for option in tab.list.options]
    for option in (each for each in tab.list.options if not tab.rules.applies(each.key)):
        driver.click(f"option:{option.key}")
        assert "to use it" in driver.words()


def test_the_rules_by_ear(tmp_path):
    ear = io.StringIO()

    def hear(*keys):
        start = ear.tell()
        driver.key(*keys)
        return ear.getvalue()[start:]

    with Driver(tmp_path, transcript=ear) as driver:
        driver.open("settings").focus = "find"
        driver.step()
        assert hear("tab") == "Sections: Common, row, 1 of 9.\n"
        assert hear("down", "down", "down", "down").splitlines()[-1] == "Nil, row, 5 of 9."
        assert " rules: Nil, row, 100." in hear("tab")
        assert "Blind nil, row, Off." in hear("f2")
        assert "Nil: 100, option, selected." in hear("return")
        driver.click("tab:Access")
        assert "Jumbo indices, spinner, Off." in hear("f2")


@pytest.mark.parametrize(
    ("words", "first"), [("BAG pen", "bag_penalty"), ("joker", "trumps"), ("boston", "boston_wins")]
)
def test_the_likeliest_option_is_found_first(words, first):
    assert find(words)[0].key == first


@pytest.mark.parametrize("name", PRESETS)
def test_stepping_a_value_on_and_back_restores_what_it_adjusted(name):
    for key, option in OPTIONS.items():
        draft = Draft(preset(name))
        for value in (*values_to_offer(option), getattr(preset(name), key)):
            draft.set(key, value)
            assert getattr(draft.rules, key) == value
        assert draft.rules == preset(name), key


def test_going_back_keeps_what_was_chosen_in_between():
    draft = Draft(preset("champs"))
    assert "Board" in draft.set("bidding", "whiz")
    draft.set("nil", 50)
    draft.set("target", 200)
    draft.set("bidding", "team")
    assert (draft.rules.board, draft.rules.nil, draft.rules.target) == (4, 50, 200)


def test_shared_rules_come_back_the_same():
    for seed in range(100):
        rules = random_rules(random.Random(seed))
        assert parse_rules(rules_to_share(rules, "Zoë’s #1")) == ("Zoë’s #1", rules)


def test_rules_are_copied_and_pasted(driver, tab):
    driver.click("option:bag_limit", "value:7", "Copy rules", "Reset")
    assert pygame.scrap.get_text() == '# Spades rules\npreset = "classic"\nbag_limit = 7\n'
    pygame.scrap.put_text("name = “Friday”\r\npreset = Champs\r\ntarget = 250")
    driver.click("Paste rules")
    assert [option.key for option in tab.list.options] == ["target"]
    driver.click("Save as house rules", "Save")
    assert driver.app.store.house_rules()["Friday"].target == 250
    for text, cause in (("see you at 8", "Line 1"), (" ", "no text")):
        pygame.scrap.put_text(text)
        driver.click("Paste rules")
        assert cause in driver.words()
        driver.key("return")
