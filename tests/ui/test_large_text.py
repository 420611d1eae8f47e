"""Large text: reflowing, and scrolling by the wheel, the bar and the keys."""

import pygame
import pytest
from pygame import FRect

from game.ui.kit.reflow import Kind, Shape, reflow
from game.ui.shell.dialogs import Notice
from tests.ui.driver import Driver

LONG = "\n".join(
    f"Line {number} is long enough to need breaking when its letters are twice the size." for number in range(25)
)


def flowed(shapes, width):
    return reflow([Shape(kind, FRect(rect)) for kind, *rect in shapes], width, lambda _, wide: (wide, 60)).places


@pytest.fixture
def large(tmp_path):
    with Driver(tmp_path, text_size="largest") as driver:
        yield driver


def test_columns_that_were_drawn_one_by_one_are_stacked_and_the_rows_of_a_table_are_not_split():
    cells = {(x, y): (Kind.TEXT, x, y, 350, 20) for x in (0, 400) for y in (0, 40)}
    for order in (sorted(cells), sorted(cells, key=lambda cell: cell[::-1])):
        places = flowed([cells[cell] for cell in order], 360)
        assert sorted(places, key=lambda index: places[index].y) == [0, 1, 2, 3]


def test_a_ground_grows_round_words_that_wrap():
    places = flowed([(Kind.GROUND, 0, 0, 900, 40), (Kind.TEXT, 10, 10, 880, 20), (Kind.FIGURE, 0, 50, 20, 20)], 400)
    assert places[0].size == (400, 80) and places[0].contains(places[1]) and places[2].top >= places[0].bottom


def test_long_text_is_twice_its_size_and_all_of_it_can_be_scrolled_to(large):
    large.app.stack.push(Notice(large.app.stack, "Long", LONG))
    large.step()
    ui, (pane,) = large.app.ui, large.app.ui.overflowing
    assert {each.zoom for each in ui.written} == {2} and pane.offset == 0
    large.key("down")
    first = pane.offset
    large.post(pygame.MOUSEWHEEL, x=0, y=-1)
    large.step()
    assert 0 < first < pane.offset < pane.reach
    large.key(*["page down"] * 3)
    assert ui.bounds.contains(large.control("OK").rect)
    large.drag(pane.thumb.center, pane.track.midtop)
    assert pane.offset == 0 and isinstance(large.scene, Notice)


def test_the_focus_stays_in_sight_as_it_moves_and_as_the_size_changes(large):
    large.open("settings", "Access")
    for _ in range(14):
        large.key("tab")
        assert large.app.ui.bounds.contains(large.control(large.scene.focus).rect)
    large.scene.focus = "speech"
    large.app.prefs.change(text_size="large")
    large.step()
    assert large.app.ui.bounds.contains(large.control("speech").rect)
