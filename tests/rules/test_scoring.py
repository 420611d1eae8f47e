from dataclasses import replace

import pytest

from game.rules import BLIND_NIL, NIL, Answer, Bid, Challenge, preset
from game.rules.actions import Score
from tests.rules.tables import (
    CHAMPS,
    CLASSIC,
    EW,
    NS,
    SOLO,
    STANDARD,
    E,
    N,
    S,
    after,
    bid,
    dealt,
    played_out,
    points,
    scored,
)


def ours(rules, south, north, south_takes, north_takes, score=0, bags=0, theirs=0):
    """North-South's points, total and bags."""
    taken = (north_takes, 13 - south_takes - north_takes, south_takes, 0)
    table = scored(rules, (2, south, 2, north), taken, scores=(score, theirs), bags=(bags, 0))
    return points(table)[NS], table.scores[NS], table.bags[NS]


@pytest.mark.parametrize(
    ("rules", "hand", "expected"),
    [
        (CLASSIC, (4, 3, 5, 4), (72, 72, 0)),
        (CLASSIC, (4, 3, 3, 3), (-70, -70, 0)),
        (CLASSIC, (NIL, 4, 0, 5), (141, 141, 0)),
        (CLASSIC, (NIL, 4, 1, 3), (-139, -139, 0)),
        (replace(CLASSIC, failed_nil_helps=True), (NIL, 4, 1, 3), (-60, -60, 0)),
        (STANDARD, (2, 2, 3, 2, 499, 9), (-59, 440, 0)),
        (STANDARD, (1, 1, 6, 6), (-70, -70, 0)),
        (STANDARD, (1, 1, 7, 6, 0, 9), (-169, -169, 0)),
        (STANDARD, (2, 1, 3, 2, -50, 0), (32, -18, 2)),
    ],
)
def test_worked_scores(rules, hand, expected):
    assert ours(rules, *hand) == expected


@pytest.mark.parametrize(
    ("contract", "books", "expected"),
    [(4, 7, 40), (9, 11, 90), (6, 5, -60), (10, 13, 200), (10, 9, -100), (11, 11, 210), (11, 10, -110), (12, 12, 220),
     (13, 13, 230), (7, 10, 70)],
)  # fmt: skip
def test_worked_champs_scores(contract, books, expected):
    table = scored(CHAMPS, (4, contract), (books, 13 - books, 0, 0))
    assert (points(table)[NS], table.bags) == (expected, (0, 0))


def test_books_made_score_the_bids():
    state = after(bid(dealt(CHAMPS), 4, 6), Answer(E, True), Answer(S, True))
    assert points(state.table) == (60, 40)


@pytest.mark.parametrize(
    ("bids", "books", "held", "expected"), [((6, 6), 7, (4, 9), (-60, 60)), ((9, 4), 2, (0, 13), (-40, 90))]
)
def test_worked_renege_scores(bids, books, held, expected):
    state = replace(played_out(CHAMPS, bids, (books, 13 - books, 0, 0)), reneges=((4, S),))
    table = after(state, Challenge(E, 4), Score()).table
    assert (tuple(side.tricks for side in table.results[-1].sides), points(table)) == (held, expected)


def test_bags_that_cost_the_target_play_on():
    assert scored(STANDARD, (2, 2, 2, 2), (2, 4, 3, 4), scores=(499, 400), bags=(9, 0)).ending is None


def test_two_nils_are_scored_alone():
    assert ours(STANDARD, NIL, NIL, 0, 0) == (200, 200, 0)
    assert ours(STANDARD, NIL, NIL, 0, 2) == (2, 2, 2)


def test_blind_nil_is_worth_double():
    rules = replace(STANDARD, blind_nil_pass=0)
    assert ours(rules, BLIND_NIL, 4, 0, 4, theirs=100)[0] == 240
    assert ours(rules, BLIND_NIL, 4, 1, 4, theirs=100)[0] == -159


@pytest.mark.parametrize(("contract", "books", "expected"), [(6, 8, 122), (6, 5, -120), (11, 11, 220), (11, 9, -220)])
def test_blind_six_is_double_with_no_dime(contract, books, expected):
    table = scored(
        preset("jokers"), (4, Bid(contract, True)), (books, 13 - books, 0, 0), scores=(0, 100), hand_number=2
    )
    assert points(table)[NS] == expected


@pytest.mark.parametrize(("overtrick", "expected"), [(1, 43), (0, 40), (-1, 37)])
def test_an_overtrick_is_a_bag_whatever_it_pays(overtrick, expected):
    assert ours(replace(STANDARD, overtrick=overtrick), 2, 2, 4, 3) == (expected, expected, 3)


def test_overtricks_on_a_dime_score_and_bag():
    assert ours(replace(STANDARD, dime=True), 5, 5, 6, 6) == (202, 202, 2)


@pytest.mark.parametrize(("failed_dime", "expected"), [("bid", -120), ("100", -100), ("200", -200)])
def test_failed_dime_covers_ten_to_thirteen(failed_dime, expected):
    rules = replace(CLASSIC, dime=True, failed_dime=failed_dime)
    assert ours(rules, 6, 6, 4, 4)[0] == expected
    assert ours(rules, 5, 4, 4, 4)[0] == -90
    assert ours(replace(rules, dime=False), 6, 6, 4, 4)[0] == -120


def test_a_hand_that_bids_itself_has_no_bags_sets_or_dime():
    table = scored(preset("jokers"), (), (6, 1, 5, 1))
    assert (points(table), table.bags, table.sets) == ((110, 20), (0, 0), (0, 0))


def test_solo_scores_each_player_alone():
    table = scored(SOLO, (3, NIL, 5, NIL), (0, 8, 1, 4))
    assert (points(table), table.bags, table.sets) == ((50, 35, -49, -50), (0, 5, 1, 0), (0, 0, 0, 1))


def test_moved_books_count_for_contracts_and_bags_but_not_a_nil():
    rules = replace(STANDARD, reneges=True)
    state = played_out(rules, (4, NIL, 4, 4), (3, 5, 0, 5))
    table = after(state, Challenge(E, 1), Score()).table
    assert (points(table), table.bags) == ((142, -80), (2, 0))
    state = played_out(rules, (4, NIL, 4, 4), (0, 6, 1, 6))
    assert points(after(state, Challenge(N, 1), Score()).table)[NS] == -140  # giving the book away saves no nil


def test_books_move_in_the_order_of_the_challenges():
    state = played_out(CHAMPS, (7, 4), (1, 12, 0, 0))
    for challenges, books in (((Challenge(N, 1), Challenge(E, 1)), 10), ((Challenge(E, 1), Challenge(N, 1)), 12)):
        assert after(state, *challenges, Score()).table.results[-1].sides[EW].tricks == books
