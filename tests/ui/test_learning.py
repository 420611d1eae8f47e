"""The plan, the reading, the drills and the puzzles' first tries, through the real event loop."""

from dataclasses import replace

import pytest

from game.coach.hint import Page
from game.coach.lessons.course import LESSONS
from game.coach.puzzles.notebook import Notebook, due_today, shipped
from game.rules import Bid, PlaceBid
from game.rules.seats import SOUTH
from game.ui.table.scene import TableScene
from tests.ui.coach_screens import summaries
from tests.ui.positions import seat, settle
from tests.ui.test_advice import a_free_lead, answer


def test_hint_turns_through_the_hint_the_plan_and_the_reading(driver):
    table, seen = seat(driver, a_free_lead()), []
    for _ in range(4):
        driver.key("h")
        driver.step()
        seen.append(table.live.state.page)
        assert ("still out" in driver.words()) or seen[-1] is not Page.READING
    assert seen == [Page.HINT, Page.PLAN, Page.READING, None]


@pytest.mark.parametrize("page", [Page.PLAN, Page.READING])
def test_the_plan_and_the_reading_are_help(driver, page):
    table = seat(driver, a_free_lead())
    assert not table.live.match.record.helped
    table.live.advise(page)
    assert table.live.match.record.helped and table.live.state.hint is None


def test_an_open_plan_follows_the_hand_and_hint_still_gives_a_hint(driver):
    table = seat(driver, a_free_lead())
    driver.key("g", "return")
    settle(driver, table)
    assert table.live.state.page is Page.PLAN
    driver.key("h")
    assert table.live.state.page is Page.HINT
    driver.key("g")
    while not table.live.match.table.results:
        driver.key("return")
    assert table.live.state.page is None


@pytest.mark.parametrize("drill", ["bidding", "counting"])
def test_enter_alone_goes_through_a_drill_and_the_standing_is_kept(driver, drill):
    driver.open("learn")
    driver.click("tab:Drills", f"drill:{drill}")
    scene = driver.scene
    while scene.standing.tried < 4:
        driver.key("return")
        driver.step()
    assert Notebook(driver.app.store.documents).read().drills == (scene.standing,)
    driver.key("escape")
    assert f"{scene.standing.right} of {scene.standing.tried} right" in driver.words()


def test_a_missed_puzzle_that_is_opened_again_is_no_first_try(driver):
    first = next(each for each in shipped() if each.idea == "cover-nil")
    for miss_first in (True, False):
        driver.app.stack.go_home()
        driver.open("learn", "cover-nil")
        driver.click("Puzzles")
        answer(driver, miss_first)
    progress = Notebook(driver.app.store.documents).read()
    assert (progress.solved, progress.missed, progress.learnt) == ((), (first.id,), (first.id,))


def test_sixty_blunders_all_come_back(driver):
    notebook = Notebook(driver.app.store.documents)
    for hand in range(3):
        notebook.note_hand(str(hand), [("", 30.0, replace(shipped()[0], id=f"{hand}-{n}")) for n in range(20)])
    progress = notebook.read()
    assert len(due_today(replace(progress, own=tuple(replace(p, due="2020-01-01") for p in progress.own)))) == 60


def test_a_lessons_correction_stands_beside_the_table(driver):
    driver.open("learn").lessons.start(LESSONS[1])
    table = driver.scene
    while not table.live.asking:
        driver.key("return") if table.live.pause else driver.step()
    table.live.act(PlaceBid(SOUTH, Bid(1)))
    driver.step()
    assert "That makes 4" in table.live.state.note


def test_the_last_lesson_offers_a_game_at_the_players_level(driver):
    driver.open("learn").lessons.start(LESSONS[-1], len(LESSONS[-1].exercises))
    driver.step()
    driver.click("Play a game")
    driver.until(lambda: isinstance(driver.scene, TableScene))
    assert int(driver.scene.live.match.record.levels[1]) < 1500


@pytest.mark.parametrize(("won", "stage"), [(False, 1), (True, 3)])
def test_under_my_level_a_drill_starts_from_the_players_results(driver, won, stage):
    history = [replace(each, won=won, levels=("hard",) * 4, helped=False) for each in summaries(12)]
    driver.app.store.summaries = lambda _=None: history
    driver.app.prefs.change(level="mine")
    driver.app.routes.past.book.start()
    driver.open("learn")
    driver.click("tab:Drills")
    assert f"Level {stage}:" in driver.words()
