from dataclasses import replace

import pytest

from game.rules import NIL, Challenge, Concede, Phase, ThrowIn, TimeUp
from game.rules.actions import NextHand, Score
from game.rules.endings import ending_after_hand
from game.rules.results import Ending
from tests.rules.tables import (
    CHAMPS,
    CLASSIC,
    EW,
    NS,
    SOLO,
    E,
    S,
    W,
    after,
    at_the_lead,
    dealt,
    played_out,
    refused,
    scored,
)

HARSH = replace(CLASSIC, floor=-200, sets_to_lose=2, boston_wins=True, minutes=10)
HARSH_SOLO = replace(SOLO, floor=-200, sets_to_lose=2)


@pytest.mark.parametrize(
    ("rules", "scores", "others", "expected"),
    [
        (CLASSIC, (499, -900), {}, None),
        (CLASSIC, (500, 499), {}, (NS, "target")),
        (CLASSIC, (510, 520), {}, (EW, "target")),
        (CHAMPS, (350, 350), {}, None),
        (CHAMPS, (340, 350), {}, (EW, "target")),
        (CHAMPS, (-40, -50), {"time_up": True}, (NS, "clock")),
        (CHAMPS, (90, 90), {"time_up": True}, None),
        (CLASSIC, (10, 20), {"hand_number": 99}, None),
        (CLASSIC, (10, 20), {"hand_number": 100}, (EW, "hands")),
        (CLASSIC, (0, 200), {"boston": NS}, None),
        (HARSH, (-200, 600), {"boston": NS, "sets": (2, 0)}, (NS, "boston")),
        (HARSH, (-199, 0), {"sets": (1, 1)}, None),
        (HARSH, (-200, -199), {}, (EW, "floor")),
        (HARSH, (600, 0), {"sets": (2, 0)}, (EW, "sets")),
        (HARSH, (-300, -250), {}, (EW, "floor")),
        (HARSH, (100, -250), {"sets": (2, 0)}, (NS, "floor")),
        (HARSH, (500, 0), {"time_up": True}, (NS, "target")),
        (HARSH_SOLO, (250, 10, 30, -200), {"sets": (2, 0, 0, 0)}, (S, "floor")),
        (HARSH_SOLO, (10, 40, 30, 20), {"sets": (2, 2, 2, 2)}, (E, "sets")),
        (SOLO, (300, 0, 0, 310), {}, (W, "target")),
        (SOLO, (310, 0, 0, 310), {}, None),
    ],
)
def test_who_has_won(rules, scores, others, expected):
    given = {"sets": (0,) * len(scores), "boston": None, "time_up": False, "hand_number": 5} | others
    assert ending_after_hand(rules, scores, **given) == (expected and Ending(*expected))


def test_a_dime_on_the_first_hand_does_not_end_the_game():
    assert scored(CHAMPS, (4, 13), (13, 0, 0, 0)).phase is Phase.HAND_OVER


def test_a_failed_nil_is_not_a_set():
    assert scored(HARSH, (8, NIL, 4, 2), (2, 5, 1, 5), sets=(1, 0)).sets == (1, 1)


def test_moved_books_neither_make_nor_spoil_a_boston():
    rules = replace(CHAMPS, boston_wins=True)
    assert after(played_out(rules, (4, 7), (11, 2, 0, 0)), Challenge(E, 1), Score()).table.ending is None
    assert after(played_out(rules, (4, 7), (13, 0, 0, 0)), Challenge(S, 1), Score()).table.ending.reason == "boston"


def test_when_time_runs_out_the_hand_is_finished():
    assert after(at_the_lead(CHAMPS, scores=(90, 0)), TimeUp()).table.phase is Phase.PLAY
    state = after(played_out(CHAMPS, (6, 6), (5, 8, 0, 0), scores=(90, 0)), TimeUp(), Score())
    assert state.table.ending == Ending(EW, "clock")


def test_level_scores_at_time_play_another_hand():
    table = after(played_out(CHAMPS, (6, 6), (7, 6, 0, 0)), TimeUp(), Score(), NextHand()).table
    assert (table.ending, table.time_up, table.hand_number) == (None, True, 2)


def test_time_running_out_between_hands_ends_the_game():
    state = after(played_out(CHAMPS, (6, 7), (7, 6, 0, 0)), Score(), TimeUp())
    assert state.table.ending == Ending(NS, "clock")


def test_a_throw_in_finishes_the_last_hand():
    assert after(dealt(CHAMPS, {S: "-S"}, scores=(0, 10)), TimeUp(), ThrowIn(S)).table.ending == Ending(EW, "clock")


def test_time_cannot_run_out_with_no_clock():
    refused(dealt(CLASSIC), TimeUp(), "no clock")


def test_conceding():
    state = after(dealt(CLASSIC, scores=(400, 0)), Concede(S))
    assert state.table.ending == Ending(EW, "conceded")
    refused(state, Concede(E), "game is over")
    assert after(dealt(SOLO, scores=(0, 10, 90, 20)), Concede(S)).table.ending.winner == W
