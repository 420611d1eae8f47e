"""The tournament game at the table, through the real event loop."""

from dataclasses import replace

import pytest

from game.ai.player import suggest
from game.rules import NIL, ZERO, Bid, Challenge, Phase, Play, Rules, TakeBack, preset
from game.rules.dealing import draw_for_dealer
from game.rules.seats import EAST, NORTH, SOUTH
from game.rules.tricks import suit_led
from game.ui.table.dialogs.game_over import GameOver
from game.ui.table.dialogs.referee import RulingDialog
from game.ui.table.dialogs.score_sheet import ScoreSheet
from game.ui.table.explanations import EXPLANATIONS
from game.ui.table.panels.prompts import SECONDS_TO_TAKE_BACK
from tests.ui.driver import Driver
from tests.ui.positions import game_until, seat, settle, south_to, souths_throw_in


def improper(view):
    return [card for card in view.hand if card not in view.proper_cards] if view.proper_cards else []


def can_renege():
    def early(state):
        view = state.view(SOUTH)
        return improper(view) and len(view.proper_cards) > 2 and suit_led(state.table) != "S"

    return game_until("champs", south_to(Phase.PLAY, early))


def renege(driver, table):
    card = improper(table.live.state.shown)[-1]
    driver.click(f"card:{card}", "Renege")
    settle(driver, table)
    return card


def test_a_stray_click_cannot_renege(driver):
    table = seat(driver, can_renege())
    before, card = table.live.match.record.actions, improper(table.live.state.shown)[0]
    where = driver.control(f"card:{card}").rect.center
    for _ in range(3):
        driver.drag(where, where)
    driver.key("return")
    assert table.live.match.record.actions == before


def test_a_renege_can_be_picked_up_even_at_instant_speed(driver):
    table = seat(driver, can_renege())
    card = renege(driver, table)
    driver.step(4, seconds=1)
    driver.click("Pick it up")
    settle(driver, table)
    assert table.live.match.record.actions[-1] == TakeBack(SOUTH) and card in table.live.state.shown.hand
    driver.click(f"card:{card}")
    assert "must follow suit" in driver.words()


def test_expert_opponents_catch_a_renege_that_stands(driver):
    table = seat(driver, replace(can_renege(), levels=("medium", "expert", "medium", "expert")))
    book = len(table.live.match.table.tricks) + 1
    renege(driver, table)
    driver.step(int(SECONDS_TO_TAKE_BACK) + 1, seconds=1)
    while not isinstance(driver.scene, RulingDialog | ScoreSheet):
        driver.key("return")
    assert f"They name book {book}: a renege" in driver.words()
    while not isinstance(driver.scene, ScoreSheet):
        driver.key("return")
    ours, theirs = table.live.match.table.results[-1].sides
    assert theirs.moved == -ours.moved == min(3, table.live.match.table.won(0)) > 0


def test_a_renege_caught_and_a_wrong_challenge(driver):
    def east_reneges(state):
        view = state.view(EAST)
        if not state.reneges and suit_led(state.table) and improper(view):
            return Play(EAST, improper(view)[-1])
        return None

    record = game_until(
        "champs", lambda s: s.table.phase is Phase.SCORE and min(map(s.table.won, (0, 1))) > 3, east_reneges, [4, 5, 6]
    )
    table = seat(driver, record, script=suggest)
    guilty = table.live.match._state.reneges[0][0]
    assert "Any renege to call?" in driver.words()
    driver.click("Name a book", f"book:{guilty}", f"Name book {guilty}")
    settle(driver, table)
    assert "a renege" in driver.words() and "They give your team 3 books" in driver.words()
    driver.key("return")
    settle(driver, table)
    driver.key("c")
    assert driver.control(f"book:{guilty}") is None
    driver.click("book:13", "Name book 13")
    settle(driver, table)
    assert "no renege" in driver.words() and "Your team gives them 3 books" in driver.words()
    assert table.live.match.record.actions[-2:] == (Challenge(SOUTH, guilty), Challenge(SOUTH, 13))


def test_three_offences_disqualify(driver):
    table = seat(driver, can_renege())
    driver.click("Table talk", "Well played.")
    settle(driver, table)
    assert table.live.match.table.offences[SOUTH] == 0
    offences = (
        ("say", "Lead clubs"),
        ("show", f"about:{table.live.state.shown.hand[0]}"),
        ("insult", "Open your eyes, ref!"),
    )
    for (manner, what), verdict in zip(offences, ("Warning", "Final warning", "Disqualified"), strict=True):
        driver.click("Table talk", f"manner:{manner}", what)
        settle(driver, table)
        assert driver.words().startswith(verdict)
        driver.key("return")
        settle(driver, table)
    assert isinstance(driver.scene, GameOver) and driver.scene.ending.winner == 1
    assert "disqualification" in driver.words()


def test_the_clock_stops_in_menus_and_while_closed_and_then_ends_the_game(tmp_path):
    with Driver(tmp_path) as driver:
        table = seat(driver, replace(can_renege(), seconds=30 * 60 - 20), stored=True)
        driver.key("return")
        settle(driver, table)
        driver.step(8, seconds=1)
        driver.key("escape")
        left = table.live.match.seconds_left
        driver.step(60, seconds=1)
        assert 10 < table.live.match.seconds_left == left < 12
    with Driver(tmp_path) as driver:
        driver.key("return")
        table = driver.scene
        assert abs(table.live.match.seconds_left - left) < 0.2
        driver.step(13, seconds=1)
        assert not table.live.match.table.time_up  # leaving and coming back is no way to stall
        driver.key("return")
        settle(driver, table)
        driver.step(13, seconds=1)
        assert table.live.match.table.time_up and table.live.match.table.ending is None
        while not isinstance(driver.scene, GameOver):
            driver.key("return")
        end = table.live.match.table
        assert end.ending.reason == "clock" and end.scores[end.ending.winner] == max(end.scores) < 350


def test_only_a_bid_that_partner_agrees_to_is_written(driver):
    table = seat(driver, game_until("champs", south_to(Phase.COUNT)))
    assert table.live.match.table.count_of(NORTH) is not None
    driver.key("2", "return")
    settle(driver, table)
    assert table.live.match.table.count_of(SOUTH).sure == 2
    driver.step(2)
    driver.click("bid:12")
    driver.key("return", "return")
    assert "agrees only to" in driver.words() and table.live.match.table.team_bid(0) is None
    driver.click(*["sure+1"] * (10 - table.live.match.table.count_of(NORTH).sure), "Correct")
    settle(driver, table)
    driver.step(2)
    driver.click("bid:12", "Confirm")
    assert table.live.match.table.team_bid(0) == Bid(12)


def test_nil_is_said_in_place_of_a_count_and_partner_bids_alone(driver):
    table = seat(driver, game_until(replace(preset("champs"), nil=100), south_to(Phase.COUNT)))
    driver.key("n", "return")
    settle(driver, table)
    (_, nil), (bidder, team) = [each for each in table.live.match.table.bids if each[0] in (NORTH, SOUTH)]
    assert (nil, bidder) == (NIL, NORTH) and team.tricks >= 4


def test_a_plain_zero_is_typed_as_0_and_nil_as_n(driver):
    record = game_until(Rules(least_bid=0), south_to(Phase.BID))
    for key, bid in (("0", ZERO), ("n", NIL)):
        table = seat(driver, record)
        driver.key(key, "return")
        assert table.live.match.table.bid_of(SOUTH) == bid


def test_one_decision_takes_at_most_fifteen_seconds_however_much_is_said(driver):
    table = seat(driver, can_renege())
    driver.step(10, seconds=1)
    driver.click("Table talk", "Well played.")
    driver.step(8, seconds=1)
    assert "Play on" in driver.words() and "stopped" in driver.words()
    driver.step(30, seconds=1)
    assert table.live.match.record.seconds == pytest.approx(15)
    driver.key("return", "return")  # after the mouse, the first only brings the highlight back
    driver.step(3, seconds=1)
    assert table.live.match.record.seconds > 16


@pytest.mark.parametrize("reached", [south_to(Phase.CUT), lambda state: state.table.phase is Phase.SCORE])
def test_the_cut_and_the_last_call_take_no_time(driver, reached):
    table = seat(driver, game_until("champs", reached))
    driver.step(20, seconds=1)
    assert table.live.match.record.seconds == 0


def test_the_opening_cut_is_real_and_by_default_leaves_the_game_as_it_was(driver):
    record, draws = game_until("champs", lambda state: True, numbers=[2]), []
    for keys in ((), ("left",) * 3):
        table = seat(driver, record)
        assert "Cut for the first deal" in driver.words()
        driver.key(*keys, "return")
        draws.append(table.live.match.record.actions[0])
    assert draws[0] == draw_for_dealer(record.rules, 2) != draws[1]


def test_partner_asks_before_throwing_in_and_the_hand_is_shown(driver):
    record = game_until("champs", lambda state: state.view(NORTH).may_throw_in, numbers=[45])
    table = seat(driver, record)
    driver.click("No, play it")
    settle(driver, table)
    assert table.live.match.table.phase is Phase.COUNT and table.live.match.table.offences[SOUTH] == 0
    table = seat(driver, record)
    driver.click("Yes, throw it in")
    settle(driver, table)
    assert "Ruby threw in this hand, with no spades" in driver.words()


def test_naming_your_own_renege_is_called_so_and_the_moved_books_leave_the_count(driver):
    table = seat(driver, can_renege(), script=suggest)
    book = len(table.live.match.table.tricks) + 1
    renege(driver, table)
    driver.click("Let it stand")
    while table.live.match.table.phase is not Phase.SCORE or not table.live.asking:
        driver.key("return")
    driver.click("Name a book", f"book:{book}", f"Name book {book}")
    settle(driver, table)
    assert "our own renege" in driver.words()
    driver.key("return")
    settle(driver, table)
    end = table.live.match.table
    assert f"{max(0, end.won(0) - 3)} of {end.contract(0)} books" in driver.words()


def test_moving_the_cut_changes_the_deal(driver):
    record, hands = game_until("champs", south_to(Phase.CUT)), []
    for keys in ((), (), ("left",) * 4):
        table = seat(driver, record)
        driver.key(*keys, "return")
        settle(driver, table)
        hands.append(table.live.state.shown.hand)
    assert hands[0] == hands[1] != hands[2]


def test_no_spades_may_be_thrown_in_or_played(driver):
    record = souths_throw_in()
    table = seat(driver, record)
    driver.click("Play it")
    settle(driver, table)
    assert table.live.match.table.phase is Phase.COUNT
    table = seat(driver, record)
    driver.click("Throw it in")
    settle(driver, table)
    assert table.live.match.table.results[-1].how == "no-spades" and "thrown in" in driver.words()


def test_racked_books_turn_off_the_aids_and_cards_stick(driver):
    driver.app.prefs.change(tracker=True)
    table = seat(driver, game_until("champs", south_to(Phase.PLAY, lambda state: len(state.table.tricks) == 3)))
    before = table.live.match.record.actions
    driver.key("u", "l")
    assert driver.scene is table and table.live.match.record.actions == before
    assert "NOT YET PLAYED" not in driver.words() and driver.control("Challenge")


def test_each_rule_is_explained_the_first_time_only(driver):
    record = game_until("champs", south_to(Phase.COUNT))
    for expected in (True, False):
        seat(driver, record)
        driver.step(2)
        assert (EXPLANATIONS["count"] in driver.words()) is expected
