"""Reaching every control by the keys, and knowing it from the transcript. The layout test's tour does it."""

from collections import Counter

from pygame import FRect

from game.text.spoken import speakable
from game.ui.kit import reading, widgets
from game.ui.kit.controls import Control
from game.ui.shell.scene import Scene
from tests.ui.screens import quiet_driver
from tests.ui.test_speech import Ear

ICON_NAMES = {"up", "down", "left", "right", "plus", "minus", "first", "last"}


def walk(driver, ear):
    """Tab once round, and by the arrows along each list. Gives what was heard at each control, and what it is."""
    ui, found = driver.app.ui, {}

    def press(key):
        ear.new()
        driver.key(key)
        control = driver.control(ui.focus)
        is_new = control and control.key not in found
        if is_new:
            found[control.key] = ear.new(), reading.describe(control, ui.phrases)
        return is_new

    def go_to(key):
        for _ in range(20):
            here, there = driver.control(ui.focus), driver.control(key)
            if not (here and there) or here is there:
                return
            in_a_row = len({each.rect.x for each in ui.controls if each.group == there.group}) > 1
            onward = ui.controls.index(there) > ui.controls.index(here)
            press((("up", "down"), ("left", "right"))[in_a_row][onward])

    while press("tab"):
        start = driver.control(ui.focus)
        for key in [each.key for each in ui.controls if each.group == start.group and not each.tabbed]:
            if key not in found:
                go_to(key)
        go_to(start.key)
    return found


def faults(driver, ear, walked):
    """`walked` gathers the kinds of screen that have been gone round, since once is enough."""
    scene, focus, ui = driver.scene, driver.scene.focus, driver.app.ui
    controls = {each.key: reading.describe(each, ui.phrases) for each in ui.controls if each.focusable}
    ear.new()
    driver.app.speaking.narrator.read_everything()
    whole = ear.new()
    for key, told in controls.items():
        if not told.label.strip() or told.label in ICON_NAMES:
            yield f"{key} has no spoken label"
        if not told.group and (told.role == "option" or not any(map(str.isalpha, told.label))):
            yield f"{key} has no group to make sense of {told.label!r}"
        if told.role in ("spinner", "slider", "text box") and not told.value:
            yield f"{key} has no spoken value"
        yield from unheard(key, whole, told.group, told.label, told.value)
    alike = Counter((told.group, told.sentence) for told in controls.values())
    yield from (f"{count} controls all say {sentence!r}" for (_, sentence), count in alike.items() if count > 1)
    kind = type(scene), frozenset(key.partition(":")[0] for key in controls)
    if len(controls) < 2 or kind in walked:
        return
    walked.add(kind)
    found, heard = walk(driver, ear), ""
    for key, (words, told) in found.items():
        heard += words
        yield from unheard(key, words, told.label, told.value)
        yield from unheard(key, heard, told.group) if told.group != controls.get(focus, told).group else ()
    if driver.scene is scene:
        yield from (f"{key} cannot be reached" for key in controls if key not in found and driver.control(key))
        scene.focus = focus
        driver.step()


def unheard(key, words, *parts):
    return (f"{key}: {part!r} was not heard" for part in parts if speakable(part) not in words)


def test_the_checks_catch_a_screen_that_is_lost_on_the_ear(tmp_path):
    class Muddle(Scene):
        def draw(self, ui):
            for place, label in enumerate(("Open", "Open", "7", "")):
                rect = FRect(10, 60 * place, 200, 50)
                widgets.button(ui, rect, label, print, icon="up", key=label and f"key {place}", default=not place)
            ui.add(Control("island", FRect(900, 0, 50, 50), print, tabbed=False, label="Island", group="Far"))

    ear = Ear()
    with quiet_driver(tmp_path, (960, 600), transcript=ear) as driver:
        driver.app.stack.push(Muddle(driver.app.stack))
        driver.step()
        found = " ".join(faults(driver, ear, set()))
    assert all(words in found for words in ("cannot be reached", "no spoken label", "no group", "all say"))
