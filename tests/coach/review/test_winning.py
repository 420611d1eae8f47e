from dataclasses import replace

import pytest

from game.coach.review.winning import win_chance
from game.rules import NIL, Bid, Phase, preset
from game.rules.presets import PRESETS
from game.rules.table import new_table
from tests.random_play import random_game

STANDARD = new_table(preset("standard"))


def in_play(bids, taken, scores=(0, 0)):
    bids = tuple((seat, Bid(bid) if bid else NIL) for seat, bid in enumerate(bids))
    return replace(STANDARD, phase=Phase.PLAY, bids=bids, taken=taken, scores=scores)


def test_a_lead_counts_for_more_near_the_end_and_bags_count_against_it():
    early, late = (win_chance(replace(STANDARD, scores=(top, top - 100)), 0) for top in (100, 470))
    assert win_chance(STANDARD, 0) == 0.5 < early < late < 1
    assert win_chance(replace(STANDARD, scores=(100, 0), bags=(9, 0)), 0) < early


def test_a_set_or_a_failed_nil_tells_before_the_hand_is_scored():
    once_set = win_chance(replace(STANDARD, scores=(-60, 64), bags=(0, 4)), 0)
    assert win_chance(in_play((3, 3, 3, 3), (0, 4, 0, 4)), 0) == pytest.approx(once_set, abs=0.02) != 0.5
    alive, failed = (win_chance(in_play((0, 3, 4, 3), taken), 0) for taken in ((0, 2, 3, 2), (1, 2, 2, 2)))
    assert failed + 0.2 < alive


def test_a_hand_that_must_win_the_game_is_certain():
    assert win_chance(in_play((3, 3, 3, 3), (3, 3, 3, 3), (480, 200)), 0) == 1


@pytest.mark.parametrize("name", PRESETS)
def test_the_sides_chances_add_up_at_any_moment(name):
    for count, (state, _) in zip(range(130), random_game(preset(name), 1), strict=False):
        if count % 26 == 3:
            assert sum(win_chance(state.table, side) for side in state.table.rules.sides) == pytest.approx(1)
