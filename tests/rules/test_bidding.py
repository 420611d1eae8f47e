from dataclasses import replace

import pytest

from game.rules import BLIND_NIL, NIL, Answer, Bid, Count, Look, Pass, Phase, PlaceBid, ThrowIn, preset
from game.rules.actions import NextHand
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
    W,
    after,
    bid,
    choices,
    dealt,
    numbers,
    points,
    refused,
)


def test_bids_go_once_round_from_the_dealers_left():
    state = dealt(CLASSIC, dealer=S)
    assert choices(state) == ["nil", *numbers(1, 13)]
    refused(state, PlaceBid(N, Bid(3)), "West's turn")
    table = bid(state, 5, 6, 5, 6).table
    assert [seat for seat, _ in table.bids] == [W, N, E, S]
    assert (table.contract(NS), table.contract(EW), table.phase, table.turn) == (12, 10, Phase.PLAY, W)


@pytest.mark.parametrize(
    ("changes", "earlier", "expected"),
    [
        ({}, (9, 3), ["nil", *numbers(1, 4)]),
        ({}, (13, 3), ["nil"]),
        ({}, (NIL, 3), ["nil", *numbers(1, 13)]),
        ({"nil": 0}, (), numbers(1, 12)),
        ({"nil": 0}, (12, 3), ["1"]),
        ({"board": 4}, (), ["nil", *numbers(1, 13)]),
        ({"board": 4}, (1, 3), numbers(3, 12)),
        ({"board": 4}, (NIL, 3), numbers(4, 13)),
        ({"board": 4}, (4, 3), ["nil", *numbers(1, 9)]),
        ({"bidding": "team", "nil": 0}, (), numbers(1, 13)),
        ({"bidding": "suicide", "board": 4}, (), ["nil", *numbers(4, 13)]),
        ({"bidding": "suicide", "board": 4}, (4, 4), ["nil"]),
        ({"bidding": "suicide"}, (NIL, 4), numbers(1, 13)),
        ({"partners": False}, (13, 13), ["nil", *numbers(1, 13)]),
        ({"partners": False, "nil": 0}, (), numbers(1, 13)),
    ],
)
def test_the_bids_open(changes, earlier, expected):
    assert choices(bid(dealt(replace(CLASSIC, **changes)), *earlier)) == expected


def test_whiz_and_mirror_bid_the_spades_held_jokers_included():
    held = {E: "BJ LJ D2 S5 -S"}
    for name, expected in (("whiz", ["nil", "4"]), ("mirror", ["4"])):
        rules = replace(preset(name), trumps="joker-joker-deuce-deuce")
        assert choices(dealt(rules, held)) == expected
        assert choices(dealt(rules, {E: "-S"})) == ["nil"]


def test_a_mirror_contract_is_capped_at_thirteen():
    rules = replace(preset("mirror"), trumps="joker-joker-deuce")
    state = dealt(rules, {N: "-S", S: "-S"})
    for _ in range(4):
        state = bid(state, *state.view(state.table.turn).legal_bids)
    assert sum(each.tricks for _, each in state.table.bids) == 15
    assert state.table.contract(EW) == 13


def test_a_champs_team_confers_then_makes_one_bid_that_stands():
    state = dealt(CHAMPS)
    assert (state.table.phase, state.table.actors) == (Phase.COUNT, (E, W))
    refused(state, Count(S, 3), "East's turn")
    refused(state, Count(E, 12, 2), "0 to 13")
    state = after(state, Count(W, 3, 1), Count(E, 2))
    assert state.view(S).table.count_of(W) == Count(W, 3, 1)
    assert (choices(state), state.table.offences) == (numbers(4, 13), (0, 0, 0, 0))
    for improper in (NIL, BLIND_NIL, Bid(3), Bid(14), Bid(6, blind=True)):
        refused(state, PlaceBid(E, improper), "the choice is 4 to 13")
    state = after(state, PlaceBid(W, Bid(6)))
    for change in (5, 7):
        refused(state, PlaceBid(E, Bid(change)), "waiting|turn")


def test_a_dime_against_board_totals_fourteen_and_both_stand():
    table = bid(dealt(CHAMPS), 10, 4).table
    assert (table.contract(EW), table.contract(NS), table.phase) == (10, 4, Phase.PLAY)


@pytest.mark.parametrize(("lead", "phase"), [(99, Phase.BID), (100, Phase.BLIND_NIL), (-100, Phase.BID)])
def test_blind_nil_is_for_a_team_100_behind(lead, phase):
    assert dealt(STANDARD, scores=(lead, 0)).table.phase is phase


def test_cards_stay_face_down_until_blind_nil_is_decided():
    state = dealt(STANDARD, scores=(100, 0))
    assert [len(state.view(seat).hand) for seat in range(4)] == [13, 0, 13, 0]
    refused(state, PlaceBid(E, Bid(3)), "blind nil")
    state = after(state, Look(E))
    assert len(state.view(E).hand) == 13
    refused(state, PlaceBid(E, BLIND_NIL), "cannot bid blind nil")


def test_blind_nil_exchanges_two_cards_after_all_bids():
    state = bid(dealt(STANDARD, {E: "SA SK", W: "H2 C2"}, scores=(100, 0)), BLIND_NIL, 3, 4, 3)
    refused(state, Pass(W, ("H2", "C2")), "East's turn")
    for cards in (("SA",), ("SA", "SA")):
        refused(state, Pass(E, cards), "exactly 2")
    refused(state, Pass(E, ("SA", "H2")), "does not hold")
    state = after(state, Pass(E, ("SA", "SK")), Pass(W, ("H2", "SK")))
    assert {"H2", "SK"} <= set(state.hands[E]) and "SA" in state.hands[W]
    assert (state.table.phase, len(state.view(W).passes), state.view(N).passes) == (Phase.PLAY, 2, ())


def test_a_double_nil_passes_nothing():
    assert bid(dealt(replace(CLASSIC, nil_pass=2)), NIL, 3, NIL, 3).table.phase is Phase.PLAY


def test_the_lowest_club_is_found_after_passing():
    rules = replace(CLASSIC, nil_pass=1, first_lead="lowest-club")
    state = bid(dealt(rules, {E: "C2", W: "H2"}), NIL, 3, 3, 3)
    assert after(state, Pass(E, ("C2",)), Pass(W, ("H2",))).table.turn == W


def test_blind_six_is_the_whole_teams_contract():
    state = dealt(replace(CLASSIC, blind_six=True), scores=(100, 0))
    assert choices(state) == [f"blind {number}" for number in range(6, 14)]
    assert state.view(E).hand == state.view(W).hand == ()
    table = bid(state, Bid(7, blind=True), 3, 3).table
    assert ([seat for seat, _ in table.bids], table.contract(EW), table.phase) == ([E, S, N], 7, Phase.PLAY)


@pytest.mark.parametrize(
    ("books_made", "bids", "offered"),
    [("10-or-fewer", (4, 4), True), ("10-or-fewer", (5, 5), True), ("10-or-fewer", (5, 6), False),
     ("exactly-10", (4, 5), False), ("exactly-10", (4, 6), True), ("off", (5, 5), False)],
)  # fmt: skip
def test_when_books_may_be_made(books_made, bids, offered):
    assert (bid(dealt(replace(CHAMPS, books_made=books_made)), *bids).table.phase is Phase.OFFER) == offered


def test_books_are_made_only_if_both_teams_agree():
    state = bid(dealt(CHAMPS), 5, 5)
    assert after(state, Answer(W, False)).table.phase is Phase.PLAY
    assert after(state, Answer(W, True), Answer(N, False)).table.phase is Phase.PLAY
    table = after(state, Answer(W, True), Answer(N, True), NextHand()).table
    assert (table.scores, table.dealer, table.hand_number) == ((50, 50), E, 2)


def test_books_are_never_made_after_a_nil_or_a_blind_bid():
    rules = replace(CLASSIC, books_made="10-or-fewer", blind_six=True)
    assert bid(dealt(rules), 3, 3, 4, NIL).table.phase is Phase.PLAY
    assert bid(dealt(rules, scores=(100, 0)), Bid(6, blind=True), 2, 2).table.phase is Phase.PLAY


def test_without_partners_all_four_must_agree():
    state = bid(dealt(replace(SOLO, books_made="exactly-10")), 1, 2, 3, 4)
    state = after(state, Answer(E, True), Answer(S, True), Answer(W, True))
    assert points(after(state, Answer(N, True)).table) == (40, 10, 20, 30)


def test_no_spades_throws_the_hand_in_before_bidding():
    state = dealt(CHAMPS, {S: "-S"}, scores=(40, 50))
    refused(state, ThrowIn(N), "no spades")
    refused(after(state, Count(E, 3)), ThrowIn(S), "before the bidding")
    table = after(state, ThrowIn(S), NextHand()).table
    assert (table.scores, table.dealer, table.hand_number) == ((40, 50), E, 2)


def test_nobody_has_to_throw_in_and_the_table_cannot_tell_who_may():
    assert dealt(CHAMPS, {S: "-S"}).table == dealt(CHAMPS).table


@pytest.mark.parametrize("trump", ["BJ", "LJ", "S2"])
def test_a_joker_counts_as_a_spade_for_a_throw_in(trump):
    refused(dealt(CHAMPS, {S: f"{trump} -S"}), ThrowIn(S), "no spades")
