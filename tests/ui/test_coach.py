"""The review, the history and the lessons, through the real event loop."""

from dataclasses import replace

import pygame
import pytest

from game.coach.lessons.course import LESSONS
from game.coach.review.hands import split
from game.rules import preset
from game.storage.games.record import Skill
from game.ui.table.scene import TableScene
from tests.coach.review.games import at_random, played
from tests.coach.review.test_grades import EFFORT
from tests.coach.review.test_skill import with_a_planted_blunder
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


def test_a_review_finds_the_blunder_and_steps_to_the_end(window):
    window.app.thinkers.effort = EFFORT * 2
    review = window.open("review", with_a_planted_blunder())
    assert "Grading your" in window.words()
    window.until(lambda: "Your margin" in window.words())
    blunder = next(c for c in window.app.ui.controls for w in window.app.ui.written
                   if w.text == "Before play: nil" and c.rect.contains(w.rect))  # fmt: skip
    window.click(blunder.key)
    assert "You bid nil: a blunder. Better was" in window.words()
    window.key("home")
    for at in range(1, len(review.study.moments)):
        window.key("right" if at % 2 else "return")
        assert review.at == at
        assert all(each.fits for each in window.app.ui.written)
    assert "The hand was scored" in window.words()
    window.key("ctrl+left")
    assert "played the" in window.words()
    window.key("escape")
    assert review not in window.app.stack.scenes


def test_every_control_of_a_review_is_reached_by_keyboard(window):
    review = window.open("review", played(), 1)
    reached = set()
    for _ in range(12):
        window.key("tab")
        reached.add(review.focus)
    assert reached >= {"Back", "steps", "hand", "tab:deal", "again", "copy"}
    window.key("page down", "page down", "page up")
    assert "Hand 2 of" in window.words()
    window.click("tab:deal")
    assert "the deal that game number 1 gives" in window.words()
    window.key("ctrl+c")
    assert pygame.scrap.get_text().startswith("Spades, Classic: game 1, hand 2")


def test_a_review_of_a_game_in_progress_keeps_its_number_back(window):
    record = played(number=31337, hands=2)
    window.open("review", record)
    window.click("tab:deal")
    assert "31337" not in window.words()
    window.open("review", replace(record, actions=record.actions[:9]))
    assert "No hand of this game has been finished" in window.words()


def test_a_hand_full_of_mischief_can_be_stepped_through(window):
    record = at_random(preset("champs"), 2)
    review = window.open("review", record, 1)
    said = ""
    while review.at < len(review.study.moments) - 1:
        window.key("right")
        said += window.words()
    assert "reneged with" in said


def test_practice_leaves_the_real_game_as_it_was(window):
    record = played(hands=2)
    window.app.store.save_game(record)
    review = window.open("review", record, 2)
    window.click("again")
    table = window.scene
    assert table.live.match.view.hand == split(record).hand(2).dealt.hands[2]
    press_enter_until(window, lambda: window.scene is review)
    assert len(table.live.match.table.results) == 2
    assert (window.app.store.load_game(), window.app.store.summaries()) == (record, [])


def test_history_filters_marks_help_and_opens_a_review(window):
    store = window.app.store
    window.open("history")
    assert "Finished games are kept here" in window.words()
    window.key("return")
    for day in range(1, 11):
        record = played("champs" if day > 8 else "classic")
        skill = (Skill(1, 10.0, 17.0),)
        store.finish_game(
            replace(record, id=f"g{day}", started=f"2026-03-{day:02}T10:00:00", helped=day == 10, skill=skill)
        )
    window.open("history")
    assert all(words in window.words() for words in ("10 Mar 2026, 10:00 · with help", "1–8 of 10", "−7"))
    window.key("page down")
    assert "9–10 of 10" in window.words()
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
    window.open("history")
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
    assert window.scene is lessons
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
