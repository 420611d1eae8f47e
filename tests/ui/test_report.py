"""The report and the review, through the real event loop."""

import io
from dataclasses import replace

import pygame
import pytest

from game.coach.review.hands import split
from game.match.modes.ordinary import OrdinaryGame
from game.rules import NIL, PlaceBid, preset
from tests.coach.review.games import at_random, played, with_a_planted_blunder
from tests.coach.review.test_grades import EFFORT
from tests.ui.driver import Driver


@pytest.fixture
def window(tmp_path, unpainted):
    with Driver(tmp_path, transcript=(ear := io.StringIO()), seen=("lessons",)) as driver:
        driver.app.thinkers.effort, driver.ear = 0.005, ear
        yield driver


def heard(window, *keys):
    start = len(window.ear.getvalue())
    window.key(*keys)
    window.step(8)
    return window.ear.getvalue()[start:]


def test_a_report_shows_progress_is_kept_and_leads_to_the_blunder(window):
    window.app.thinkers.effort, store, record = EFFORT, window.app.store, with_a_planted_blunder(2)
    store.finish_game(record)
    report = window.open("report", record)
    assert "to go" in window.words()
    window.until(lambda: "YOU PLAYED LIKE" in window.words())
    assert [each.hand for each in store.load_past(record.id).graded] == [1, 2]
    window.click("mistake:0")
    place = window.scene.place
    assert (place.hand.number, place.moment.action) == (2, PlaceBid(2, NIL))
    assert "You bid nil: a blunder of" in window.words()
    window.until(lambda: "WHAT EACH BID GIVES AWAY" in window.words())

    window.key("e")
    window.until(lambda: "Expert bid" in window.words())
    window.key("end")
    assert "Expert’s margin is" in window.words()
    window.key("escape")
    assert "You bid nil" in window.words()
    window.key("escape")
    assert window.scene is report
    assert not window.open("report", store.load_past(record.id)).grading.waiting


def test_next_and_previous_mistake_go_through_the_whole_game(window):
    window.app.thinkers.effort = EFFORT
    review = window.open("review", at_random(preset("classic"), 3, 3), 1)
    window.until(lambda: not review.grading.waiting)
    faults, met = list(review.grading.report.faults), []
    for key in "n" * (len(faults) + 1) + "p":
        window.key(key)
        met.append(review.place.fault)
    assert {each.hand for each in faults} > {2}
    assert met == [*faults, faults[-1], faults[-2]]


def test_hands_are_graded_during_the_game_and_the_report_is_one_press_from_its_end(driver):
    window, record = driver, played()
    window.app.thinkers.effort = 0.002
    short = replace(record, rules=replace(record.rules, hands=1), actions=played(hands=1).actions[:-1])
    window.open("table", OrdinaryGame(short, window.app.store))
    window.until(lambda: window.control("Report") or window.key("return"))
    window.click("Report")
    assert window.scene.game.record.graded and "YOU PLAYED LIKE" in window.words()


def test_a_review_by_ear_and_by_keyboard(window):
    review = window.open("review", played(), 1)
    assert f"Review of hand 1 of {len(review.game.hands)}" in window.ear.getvalue()
    names = review.company.names
    assert all(f"{names[seat]}’s hand" in heard(window, "shift+a") for seat in (0, 1, 3))
    window.key("ctrl+right")
    assert f"{names[1]} bid" in heard(window, "shift+b") and "winning" in heard(window, "shift+t")
    assert " led the " in heard(window, "right")
    reached = set()
    for _ in range(14):
        window.key("tab")
        reached.add(review.focus)
    assert reached >= {"Back", "steps", "hand", "line", "again", "copy"}
    window.key("page down", "page down", "page up")
    window.click("tab:deal")
    assert "the deal that game number 1 gives" in window.words()
    window.key("ctrl+c")
    assert pygame.scrap.get_text().startswith("Spades, Classic: game 1, hand 2")


def test_a_review_plays_on_from_any_decision(window):
    place = window.open("review", played(hands=1), 1).place
    place.go_to(place.study.choices[4])
    window.key("shift+a")
    window.click("again")
    assert window.scene.live.match.view == place.moment.view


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
    while review.place.at < len(review.place.study.moments) - 1:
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
    window.until(lambda: window.scene is review or window.key("return"))
    assert len(table.live.match.table.results) == 2
    assert (window.app.store.load_game(), window.app.store.summaries()) == (record, [])
