"""The daily challenge through the event loop, and under a clock that misbehaves."""

from dataclasses import replace
from datetime import date

import pytest

from game.club.standings import attempt, matchpoints, streaks
from game.match import challenge as running
from game.match.challenge import play_field
from game.rules import Play
from game.storage.progress.challenges import Board, Card
from game.ui.screens.challenge import month, scene
from game.ui.table.scene import TableScene
from tests.ui.driver import Driver, after_a_kill
from tests.ui.positions import settle

DAY = date(2027, 1, 31)
pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def set_today(monkeypatch):
    class Dates(type):
        def __instancecheck__(cls, value):
            return isinstance(value, date)

    class Clock(date, metaclass=Dates):
        now = DAY

        @classmethod
        def today(cls):
            return cls.now

    for module in (running, month, scene):
        monkeypatch.setattr(module, "date", Clock)
    return lambda day: setattr(Clock, "now", day)


def press_enter_until(driver, done):
    for _ in range(3000):
        if done():
            return
        driver.key("return")
    raise AssertionError(driver.words())


def test_a_whole_daily_by_enter_alone_with_kills_and_midnight_in_between(tmp_path, set_today, monkeypatch):
    copied, home = [], tmp_path / "home"
    monkeypatch.setattr("game.ui.platform.clipboard.copy", lambda text: copied.append(text) or True)
    for presses in (40, 170, 90, 3000):
        with Driver(home) as driver:
            driver.click("Daily")
            hub = driver.scene
            assert hub.challenge.key == DAY
            for _ in range(presses):
                if not copied:
                    driver.key("return")
            assert driver.app.store.load_game() is None and not driver.app.store.summaries()
            words, card, home = driver.words(), hub.challenge.card, after_a_kill(driver, home)
        set_today(date(2027, 2, 1))
    assert all(board.points is not None and len(board.field) == 7 for board in card.boards)
    assert "STREAK | 1 day" in words and "of 42 matchpoints" in words
    assert copied[0].startswith("Spades daily 2027-01-31\n") and "+" not in copied[0] and "−" not in copied[0]
    with Driver(home) as driver:
        assert driver.open("challenge").challenge.key == date(2027, 2, 1)
        driver.click("Month-1", f"day:{DAY}", "Par, hand 3", "trick:1")
        assert driver.scene.company.is_watched and driver.scene.place.study.hand.result


def test_there_is_no_hint_undo_tracker_or_way_to_concede(driver, set_today):
    driver.app.prefs.change(tracker=True, blunder_check=True)
    driver.open("challenge", DAY)
    driver.key("return")
    table = driver.scene
    press_enter_until(driver, lambda: table.live.match.table.tricks)
    settle(driver, table)
    before = table.live.match.record
    driver.key("h", "u")
    assert table.live.match.record == before and not (table.live.state.hinting or table.live.state.tracking)
    driver.key("escape")
    assert driver.control("Save and leave") and not driver.control("Concede")


def test_playing_as_expert_did_meets_the_same_answers_and_ties_with_par(driver):
    driver.app.prefs.change(finish_hands=False)
    hub = driver.open("challenge", 77)
    theirs = play_field(77, 0, hub.challenge.field, driver.app.thinkers.effort)
    field, par = theirs.field, theirs.par
    driver.key("return")
    table = driver.scene
    moves = (action for action in running.decoded(par) if getattr(action, "seat", None) == 2)
    while driver.scene is table:
        if table.live.asking:
            table.live.act(move := next(moves))
            assert not isinstance(move, Play) or move.card not in table.live.match.view.hand
        driver.step()
    driver.until(lambda: "Your result is" in driver.words())
    assert "Hand 1 of 6" in driver.words()
    press_enter_until(driver, lambda: driver.scene is hub)
    board = hub.challenge.card.boards[0]
    assert (board.played, board.points) == (par, field[-1]) and not isinstance(driver.scene, TableScene)


def test_a_matchpoint_for_each_beaten_and_a_half_for_a_tie():
    assert matchpoints(Board(points=61, field=(-40, 0, 52, 52, 61, 61, 150))) == 5
    assert matchpoints(Board(points=61)) is None


def test_a_streak_counts_days_begun_on_the_day_whatever_the_clock_does_later():
    def card(begun, **changes):
        return attempt(replace(Card(f"2027-01-{begun:02}", (Board(points=0),) * 6), **changes))

    cards = {date(2027, 1, day): card(day) for day in (1, 2, 3, 4, 10, 11, 12)}
    cards |= {date(2027, 1, 9): card(12), date(2027, 1, 5): card(5, autoplayed=True)}  # neither counts
    by_today = [streaks(cards, date(2027, 1, today)) for today in (11, 12, 13, 14)]
    assert by_today == [(3, 4), (3, 4), (3, 4), (0, 4)]
    assert streaks(cards | {date(2027, 1, 13): card(13, boards=(Board(),) * 6)}, date(2027, 1, 14)) == (0, 4)
