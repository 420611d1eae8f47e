"""Blinds, doubts, slow play and games without help, through the real event loop."""

import io
from dataclasses import replace

import pytest

from game.match.mode import Allowed, Mode
from game.rules import BLIND_NIL, NIL, Bid, Challenge, Count, Phase, PlaceBid, Rules
from game.rules.actions import Pick
from game.rules.seats import NORTH, SOUTH
from game.text.referee import moved_words
from game.ui.table.dialogs.score_sheet import ScoreSheet
from game.ui.table.state import Question
from tests.ui.driver import Driver
from tests.ui.positions import game_until, seat, settle, south_to
from tests.ui.screens import RICH_PASS, partner_would_go_blind
from tests.ui.test_champs import can_renege, improper, renege

BOTH_BLINDS = Rules(blind_six=True, blind_nil="always", blind_behind=0)


def unaided(driver, record):
    mode = Mode(record)
    mode.allowed = Allowed(hints=False, undo=False, tracker=False)
    driver.app.stack.go_home()
    table = driver.open("table", mode)
    settle(driver, table)
    return table


def souths_nil(state):
    return PlaceBid(SOUTH, NIL) if NIL in state.view(SOUTH).legal_bids else None


def test_a_blind_six_is_written_only_if_partner_agrees(driver):
    table = seat(driver, game_until(BOTH_BLINDS, south_to(Phase.BLIND_SIX, lambda s: not s.table.bids)))
    driver.step(2)
    driver.click("bid:13")
    driver.key("return")
    assert table.live.match.table.team_bid(0) is None and "agrees only to 6 to 7" in driver.words()
    driver.click("bid:7", "Confirm")
    assert table.live.match.table.team_bid(0) == Bid(7, blind=True)


@pytest.mark.parametrize("first", [SOUTH, NORTH])
@pytest.mark.parametrize("answer", ["See my cards", "Bid blind nil"])
def test_with_both_blinds_open_the_player_is_asked_once(driver, first, answer):
    table = seat(driver, game_until(BOTH_BLINDS, south_to(Phase.BLIND_SIX, lambda s: s.table.turn == first)))
    driver.click(answer)
    settle(driver, table)
    now = table.live.match.table
    assert now.phase is not Phase.BLIND_NIL and table.live.state.view.hand
    assert (now.bid_of(SOUTH) == BLIND_NIL) is (answer == "Bid blind nil")


def test_partner_asks_before_a_blind_nil(driver):
    record = game_until(RICH_PASS, partner_would_go_blind)
    for answer, blind in (("No, look first", False), ("Yes, go blind", True)):
        table = seat(driver, record)
        assert table.live.match.table.bid_of(NORTH) is None
        driver.click(answer)
        settle(driver, table)
        assert (table.live.match.table.bid_of(NORTH) == BLIND_NIL) is blind


def test_partner_says_that_she_doubts_a_count(driver):
    def they_bid_high(state):
        return state.table.contract(1) in (6, 7) and state.table.count_of(NORTH).sure < 3

    table = seat(driver, game_until("champs", south_to(Phase.COUNT, they_bid_high)))
    driver.key("9", "right", "return")
    settle(driver, table)
    driver.step(2)
    assert "Ten? I doubt that." in driver.words() and "doubts your count" in driver.words()
    assert table.live.state.opinion.high < 10


def test_after_the_third_call_a_decision_takes_five_seconds_even_in_a_resumed_game(tmp_path):
    def dawdle(table):
        before = table.live.match.record.seconds
        driver.step(4, seconds=4)
        words, spent = driver.words(), table.live.match.record.seconds - before
        driver.key("return")
        settle(driver, table)
        return round(spent), words

    with Driver(tmp_path) as driver:
        table = seat(driver, game_until("champs", south_to(Phase.PLAY)), stored=True)
        turns = [dawdle(table) for _ in range(4)]
        assert [spent for spent, _ in turns] == [15, 15, 15, 5] and "after 5 seconds" in turns[2][1]
        table = seat(driver, driver.app.store.load_game())
        assert [dawdle(table)[0] for _ in range(2)] == [0, 5]


def test_picking_up_a_renege_takes_no_time(driver):
    table = seat(driver, can_renege())
    renege(driver, table)
    before = table.live.match.record.seconds
    driver.step(5, seconds=1)
    driver.click("Pick it up")
    driver.step(10, seconds=1)
    assert table.live.match.record.seconds == before and improper(table.live.state.shown)


def test_talking_out_of_turn_takes_no_time(driver):
    table = seat(driver, game_until("champs", south_to(Phase.PLAY, lambda s: not s.table.trick.cards)))
    driver.app.prefs.speed = "slow"
    driver.key("return")
    driver.until(lambda: not table.live.director.busy)
    driver.click("Table talk", "Well played.")
    before = table.live.match.record.seconds
    driver.step(8)
    assert table.live.director.busy and table.live.match.record.seconds == before


def test_without_help_the_bid_and_the_count_start_at_the_least(driver):
    for number in range(1, 4):
        table = unaided(driver, game_until("standard", south_to(Phase.BID), numbers=[number]))
        driver.key("return")
        assert table.live.match.table.bid_of(SOUTH) == Bid(1)
    table = unaided(driver, game_until("champs", south_to(Phase.COUNT, lambda s: "BJ" in s.hands[SOUTH])))
    driver.key("return")
    settle(driver, table)
    driver.step(2)
    least = table.live.state.opinion.low
    driver.key("return")
    assert table.live.match.table.count_of(SOUTH) == Count(SOUTH, 0, 0)
    assert table.live.match.table.team_bid(0) == Bid(least)


def test_without_help_no_card_is_picked_to_keep_or_to_pass_and_enter_still_gets_through(tmp_path):
    heard = io.StringIO()
    with Driver(tmp_path, transcript=heard) as driver:
        table = unaided(driver, game_until("two-handed", south_to(Phase.PICK)))
        for _ in range(6):
            assert table.live.state.suggestion == Pick(SOUTH, True)
            driver.key("return")
            settle(driver, table)
        table = unaided(driver, game_until(Rules(nil_pass=2), south_to(Phase.PASS), souths_nil))
        first, second, *_ = table.hand.spots(table.live.state)
        assert not table.live.state.raised
        driver.key("return", "return", "return")
        assert set(table.live.match.view.passes[0].cards) == {first, second}
        settle(driver, table)
    assert "2 of 2 chosen: " in heard.getvalue() and "You pass the " in heard.getvalue()


def test_home_and_end_go_to_the_ends_of_the_hand(driver):
    table = seat(driver, game_until("classic", south_to(Phase.PLAY)))
    cards = list(table.hand.spots(table.live.state))
    for key, card in (("end", cards[-1]), ("home", cards[0])):
        driver.key(key)
        assert table.focus == f"card:{card}"


def test_a_card_waits_for_the_blunder_check_however_long_that_takes(driver, monkeypatch):
    driver.app.prefs.change(blunder_check=True)
    table = seat(driver, game_until("classic", south_to(Phase.PLAY, lambda s: len(s.view(SOUTH).proper_cards) > 2)))
    before = table.live.match.record.actions
    with monkeypatch.context() as patch:
        patch.setattr(table.live._advisor, "is_checking", lambda action: True)
        driver.key("return")
        driver.step(3, seconds=1)
        assert table.live.match.record.actions == before and "Checking for a blunder" in driver.words()
    driver.step()
    assert "Checking" not in driver.words()
    assert table.live.state.question is Question.BLUNDER or table.live.match.record.actions != before


def test_the_score_sheet_puts_each_partners_tricks_beside_their_own_bid(driver):
    def uneven(state):
        bids = [state.table.bid_of(each) for each in (SOUTH, NORTH)]
        return state.table.phase is Phase.HAND_OVER and bids[0] != bids[1] and NIL not in bids

    end = seat(driver, game_until("classic", uneven)).live.match.table
    mine, hers = (f"{end.taken[each]} of {end.bid_of(each).tricks}" for each in (SOUTH, NORTH))
    assert isinstance(driver.scene, ScoreSheet) and f"You {mine}, Ruby {hers}" in driver.words()
    assert "Expert" not in driver.words()


def test_a_renege_caught_with_one_book_shows_three_owed(driver):
    def wrongly(state):
        table = state.table
        ready = table.phase is Phase.PLAY and table.won(0) == 1 and not table.rulings
        return Challenge(SOUTH, 1) if ready else None

    table = seat(
        driver,
        game_until("champs", lambda s: s.table.rulings and s.table.turn == SOUTH and s.table.won(0) == 1, wrongly),
    )
    assert "1, owe 3" in driver.words() and "due 3" in driver.words()
    now = table.live.match.table
    assert moved_words(now, 0, -1) == "Referee: 3 books owed, 1 given"
    assert moved_words(now, 1, 3) == "Referee: 3 books gained"


def test_the_end_of_a_game_gives_the_ratings_change_new_feats_and_the_levels(driver):
    record = game_until(Rules(target=100), lambda state: state.table.ending and state.table.ending.winner == 0)
    seat(driver, replace(record, levels=("hard", "1650", "expert", "1650")), stored=True)
    driver.until(lambda: "New feat" in driver.words(), frames=200)
    assert "(+" in driver.scene.news.rating_line and driver.scene.news.rating_line in driver.words()
    assert "rated 1650" in driver.words() and "Ruby: Hard" in driver.words()
