"""Every screen, checked for text that leaves its box or is hard to read, and for controls that collide or
cannot be used by ear.
"""

import io
from itertools import combinations

import pygame
import pytest

from game.rules import Phase
from game.rules.presets import PRESETS
from game.ui.kit import lettering
from game.ui.table.scene import TableScene
from tests.ui import test_by_ear as by_ear
from tests.ui.covering import covered
from tests.ui.monkey import without_pixels
from tests.ui.positions import game_until, seat, settle, south_to
from tests.ui.screens import quiet_driver, tour
from tests.ui.test_speech import Ear

SMALLEST = (960, 600)


def luminance(colour):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.fixture(autouse=True)
def invisible_ink(monkeypatch):
    """Text takes its room but leaves no mark, so that the ground under it can be measured."""
    render = lettering.Font.render
    monkeypatch.setattr(lettering.Font, "render", lambda *job: pygame.Surface(render(*job).size, pygame.SRCALPHA))


def in_view(each):
    return each.clip is None or each.clip.contains(each.rect)


def too_faint(ui):
    for each in filter(in_view, ui.written):
        area = pygame.Rect([ui.px(length) for length in each.rect]).clip(ui.surface.get_rect())
        if area and (ratio := contrast(each.colour, pygame.transform.average_color(ui.surface, area))) < 4.5:
            yield f"{each.text!r} has a contrast of {ratio:.1f}"


def can_be_seen(ui, each):
    """In the window, or to be scrolled into it."""
    pane = next((pane for pane in ui.overflowing if pane.room == each.clip), None)
    whole = (
        pygame.FRect(pane.room.move(0, -pane.offset).topleft, (pane.room.w, pane.room.h + pane.reach)) if pane else 0
    )
    return ui.bounds.inflate(2, 2).contains(pane.room if pane else each.rect) and (
        not pane or whole.inflate(2, 2).contains(each.rect)
    )


def overlap(first, second, slack):
    """Of two things that scroll apart, only what is in view counts."""
    a, b = (
        each.rect.clip(each.clip) if each.clip and first.clip != second.clip else each.rect for each in (first, second)
    )
    return min(*a.size, *b.size) > 3 and a.inflate(slack).colliderect(b.inflate(slack))


def faults(ui, waiting=True, zoom=1):
    """`zoom` is how many times its normal size all text must be, outside pictures."""
    controls = [control for control in ui.controls if control.clickable]
    yield from (f"{each.text!r} does not fit" for each in ui.written if not each.fits)
    yield from (f"{each.text!r} is not enlarged" for each in ui.written if each.zoom < zoom and not each.pictured)
    yield from (f"{each.text!r} leaves the window" for each in ui.written if not can_be_seen(ui, each))
    yield from (f"{each.key} leaves the window" for each in ui.controls if not can_be_seen(ui, each))
    yield from too_faint(ui)
    for first, second in combinations(controls, 2):
        if first.key == second.key or overlap(first, second, (-1, -1)):
            yield f"{first.key} collides with {second.key}"
    for first, second in combinations(ui.written, 2):
        if overlap(first, second, (-2 * first.zoom, -3 * first.zoom)):
            yield f"{first.text!r} runs into {second.text!r}"
    if waiting and ui.controls and ui.focus not in [each.key for each in ui.controls]:
        yield "nothing is highlighted"


def faults_at_a_stop(driver, ear, walked):
    """With `walked`, it is also seen with normal text, and gone round by ear."""
    app, scene = driver.app, driver.scene
    at_table = isinstance(scene, TableScene)
    waiting = not at_table or scene.live.asking or scene.live.pause

    def seen():
        return [*faults(app.ui, waiting, app.ui.text_scale), *(covered(app.ui, scene) if at_table else ())]

    yield from seen()
    yield from [] if app.ui.phrases else ["there is nothing to say"]
    if walked is not None:
        chosen = app.prefs.settings.text_size
        app.prefs.change_for_this_run(text_size="normal")
        app.frame(0)
        yield from (f"with normal text, {fault}" for fault in (seen() if driver.scene is scene else ()))
        with without_pixels():
            yield from by_ear.faults(driver, ear, walked) if waiting else ()
        app.prefs.change_for_this_run(text_size=chosen)
        app.draw()


BEFORE_RELEASE = [pytest.mark.thorough, pytest.mark.before_release]


@pytest.mark.parametrize(
    ("size", "pieces", "text", "theme"),
    [
        (SMALLEST, "cards", "largest", "green"),
        pytest.param((1280, 800), "tiles", "normal", "midnight", marks=BEFORE_RELEASE),
        pytest.param((1920, 1080), "tiles", "largest", "contrast", marks=BEFORE_RELEASE),
        pytest.param((2560, 1080), "cards", "large", "green", marks=pytest.mark.thorough),
        pytest.param((3840, 2160), "cards", "largest", "midnight", marks=BEFORE_RELEASE),
    ],
)
def test_every_screen_is_well_laid_out_and_spoken(tmp_path, size, pieces, text, theme):
    found, visited, walked = [], [], set()
    player, heard = "Александра Zoë-Wolfeschlegelstein", Ear()
    with quiet_driver(tmp_path, size, pieces, text, theme=theme, name=player, transcript=heard) as driver:
        for name in tour(driver):
            visited.append(name)
            found += [
                f"{name}: {fault}" for fault in faults_at_a_stop(driver, heard, walked if size == SMALLEST else None)
            ]
    assert len(visited) > 60
    assert not found, "\n".join(found)


def test_the_checks_catch_a_bad_screen(tmp_path):
    with quiet_driver(tmp_path, (960, 600), transcript=io.StringIO()) as driver:
        ui = driver.app.ui
        assert not list(faults(ui))
        ui.text("Far too long for its box", pygame.FRect(1270, 10, 40, 20), colour=(20, 40, 30))
        ui.add(ui.controls[0])
        found = " ".join(faults(ui, zoom=2))
    assert all(words in found for words in ("does not fit", "leaves the window", "collides", "contrast", "enlarged"))


@pytest.mark.parametrize("name", PRESETS)
def test_hints_fit_under_every_preset(tmp_path, name):
    with quiet_driver(tmp_path, (960, 600), text="largest") as driver:
        table = seat(driver, game_until(name, south_to(Phase.BID)))
        for _ in range(12):
            driver.key("h")
            driver.step()
            assert not list(faults(driver.app.ui))
            driver.key("return")
            settle(driver, table)
