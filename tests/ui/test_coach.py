"""The history and the lessons, through the real event loop."""

from dataclasses import replace

import pytest

from game.coach.lessons.course import LESSONS
from game.storage.games.record import Graded
from game.ui.table.scene import TableScene
from tests.coach.review.games import played
from tests.ui.coach_screens import summaries
from tests.ui.driver import Driver


@pytest.fixture
def window(tmp_path, tmp_path_factory):
    with Driver(tmp_path, cache=tmp_path_factory.getbasetemp() / "art", seen=("lessons",)) as driver:
        driver.app.thinkers.effort = 0.005
        yield driver


def press_enter_until(window, done):
    for _ in range(900):
        if done():
            return
        window.step(seconds=0.3)
        if not done():
            window.key("return")
    raise AssertionError(window.words())


def open_history(window):
    window.step(2)
    window.open("history")
    window.until(lambda: not window.app.routes.past.book.busy and "Reading your" not in window.words())
    window.step()


def test_history_filters_marks_help_and_opens_a_review(window):
    store = window.app.store
    open_history(window)
    assert "Finished games are kept here" in window.words()
    window.key("return")
    for day in range(1, 11):
        record = played("champs" if day > 8 else "classic")
        graded = (Graded(1, 3.0, 4.0, 0.0, 0.0, 7.0, ()),)
        store.finish_game(
            replace(record, id=f"g{day}", started=f"2026-03-{day:02}T10:00:00", helped=day == 10, graded=graded)
        )
    open_history(window)
    for words in ("10 Mar 2026, 10:00 · with help", "1–7 of 10", "giving away 7.0"):
        assert words in window.words(), window.words()
    window.key("page down")
    assert "8–10 of 10" in window.words()
    window.click("rules-1")
    assert "Classic ·" not in window.words()
    window.click("level:hard")
    assert "No game matches" in window.words()
    window.click("level:", "game:1")
    assert window.scene.game.record.id == "g9"


def test_a_replaced_game_can_be_taken_up_again(window):
    store, old = window.app.store, played(hands=2)
    store.save_game(old)
    store.save_game(played(hands=1))
    open_history(window)
    window.key("return", "return")
    assert isinstance(window.app.stack.scenes[1], TableScene)
    assert store.load_game().id == old.id


@pytest.mark.parametrize("place", range(len(LESSONS)), ids=[lesson.key for lesson in LESSONS])
def test_enter_alone_gets_through_each_lesson(window, place):
    keys = tuple(lesson.key for lesson in LESSONS)
    window.app.prefs.change(lessons_done=keys[:place], text_size="largest")
    lessons = window.open("learn")
    written = set()

    def done():
        assert all(each.fits for each in window.app.ui.written), window.words()
        written.update(each.text for each in window.app.ui.written)
        return keys[place] in window.app.prefs.settings.lessons_done

    press_enter_until(window, done)
    steps = [step for exercise in LESSONS[place].exercises for step in exercise.steps]
    assert written >= {step.text for step in steps if hasattr(step, "text")}
    assert window.scene is lessons or (place == len(LESSONS) - 1 and window.scene.title == "Ready for a game?")
    assert window.app.store.load_game() is None


def test_a_wrong_card_is_refused_with_its_reason_and_leaving_finishes_nothing(window):
    window.open("learn")
    window.key("return")
    table = window.scene
    press_enter_until(window, lambda: table.live.asking)
    window.step(seconds=1)
    answer = table.live.state.answer
    assert table.focus != f"card:{answer.card}"
    window.key("return")
    assert "Your king beats her" in window.words() and table.focus == f"card:{answer.card}"
    assert len(table.live.match.table.plays) == 3
    table.close()
    assert window.app.prefs.settings.lessons_done == ()


def test_a_filter_that_matches_no_game_leaves_back_highlighted(driver):
    driver.app.store.summaries = lambda _=None: summaries(5)
    scene = driver.open("history")
    driver.step(2)
    assert scene.games.rows
    scene.focus = "game:0"
    scene.games.choose("", "expert")  # as by a click, which leaves the highlight where it was
    driver.app.refresh()
    driver.step(2)
    assert not scene.games.rows and scene.focus == "Back"
