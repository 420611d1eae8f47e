"""The players see the clock running down, and do not wait to be told that time is up."""

from dataclasses import replace

import pytest

from game.ai.encoding import auction_for
from game.ai.player import Player, decide
from game.ai.score.clock import hands_on_clock, with_clock_foreseen
from game.match.match import Match
from game.match.records import new_record
from game.rules import Bid, PlaceBid, preset
from game.storage.preferences.settings import Settings
from game.workers.worker import Worker
from tests.ai.positions import MANY, dealt, effort_for, step

TIMED = replace(preset("classic"), minutes=30)


def in_hand(number, seconds_left):
    view = dealt(TIMED, 1).view(0)
    return replace(view, table=replace(view.table, hand_number=number), seconds_left=seconds_left)


def test_the_tables_own_pace_says_how_many_hands_remain():
    slow, quick = in_hand(5, 150), in_hand(25, 150)
    assert hands_on_clock(slow) < 1 < 2 < hands_on_clock(quick)
    assert with_clock_foreseen(slow).table.time_up and not with_clock_foreseen(quick).table.time_up


def test_a_clock_that_cannot_be_seen_is_never_taken_to_be_running_out():
    assert not with_clock_foreseen(in_hand(40, None)).table.time_up


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_the_last_bidder_stretches_only_when_the_clock_will_end_the_game(level):
    # They reach 205 by making 5; we have 140, so only 7 passes them.
    hand_value, player = auction_for(TIMED).hand_value, Player(level, effort=effort_for(0.05))
    states = (dealt(TIMED, number, dealer=2, scores=(140, 155)) for number in range(900))
    states = [s for s in states if 2.9 < hand_value.tricks(TIMED.pack.mask(s.hands[2])) < 3.4 and "SA" in s.hands[2]]
    stretches = {20: 0, 1500: 0}
    for state in states[: MANY // 2]:
        for tricks in (3, 3, 2):
            state = step(state, PlaceBid(state.table.turn, Bid(tricks)))
        for seconds in stretches:
            stretches[seconds] += decide(replace(state.view(2), seconds_left=seconds), player).action.bid >= Bid(4)
    assert stretches[1500] < 0.5 * (MANY // 2) < 0.8 * (MANY // 2) < stretches[20]


def test_a_match_shows_its_players_the_clock():
    match = Match(new_record(TIMED, "Timed", Settings(level="expert"), 1), Worker(inline=True), autoplay=True)
    match.run_clock(100)
    while match.table.turn is None:
        match.advance()
    match.think()
    assert match._job.arguments[0].seconds_left == 1700
