"""The common house rules: their worked scores, and the corners where they meet."""

from dataclasses import replace

import pytest

from game.rules import NIL, ZERO, Answer, Bid, Challenge, Count, Phase, PlaceBid, Play, Recount, Rules, ThrowIn
from game.rules.actions import NextHand, Score
from game.rules.cards import SPADES
from game.rules.dealing import draw_for_dealer
from game.rules.results import Ending
from tests.rules.tables import (
    CHAMPS,
    EW,
    NS,
    E,
    N,
    S,
    W,
    after,
    at_the_lead,
    bid,
    choices,
    dealt,
    numbers,
    play,
    played_out,
    points,
    proper,
    refused,
    scored,
)

TEAM_NIL = replace(CHAMPS, nil=100)


@pytest.mark.parametrize(
    ("rules", "bids", "taken", "expected"),
    [
        (replace(CHAMPS, dime_value="200"), (4, 11), (6, 1, 5, 1), 200),
        (replace(CHAMPS, dime_value="150"), (4, 11), (6, 1, 5, 1), 150),
        (replace(CHAMPS, dime_value="20-a-book"), (4, 11), (6, 1, 5, 1), 220),
        (replace(CHAMPS, failed_dime="150", set_penalty="shortfall"), (4, 11), (5, 2, 5, 1), -150),
        (Rules(set_penalty="shortfall"), (3, 4, 3, 3), (2, 4, 3, 4), -20),
        (Rules(set_penalty="shortfall"), (3, NIL, 3, 4), (2, 5, 1, 5), -119),
        (Rules(overtrick=-10), (2, 4, 2, 3), (4, 2, 5, 2), 50),
        (Rules(least_bid=0), (4, ZERO, 4, 4), (3, 4, 2, 4), 41),
        (Rules(least_bid=0), (4, ZERO, 4, ZERO), (1, 5, 2, 5), 3),
        (TEAM_NIL, (6, NIL, 5), (5, 4, 0, 4), 150),
        (TEAM_NIL, (6, NIL, 5), (4, 4, 1, 4), -150),
    ],
)
def test_worked_scores(rules, bids, taken, expected):
    assert points(scored(rules, bids, taken))[NS] == expected


@pytest.mark.parametrize(
    ("trumps", "top", "out"),
    [
        ("deuce", "S2 SA SK", ()),
        ("deuces", "H2 C2 D2 S2 SA", ()),
        ("joker-joker-deuce-diamond", "BJ LJ S2 D2 SA", ("H2", "C2")),
    ],
)
def test_the_order_of_the_trumps(trumps, top, out):
    pack = Rules(trumps=trumps).pack
    assert " ".join(pack.sort(pack.of_suit(pack.cards, SPADES))).startswith(top)
    assert (len(pack.cards), pack.left_out) == (52, out)


def test_the_first_partner_leaves_room_for_the_seconds_least_bid():
    rules = Rules(least_bid=3, nil=0)
    assert choices(dealt(rules)) == numbers(3, 10)
    assert choices(bid(dealt(rules), 10, 3)) == ["3"]
    assert choices(bid(dealt(Rules(least_bid=3)), 12, 3)) == ["nil"]


def test_a_plain_zero_is_not_nil():
    assert choices(dealt(Rules(least_bid=0))) == ["nil", *numbers(0, 13)]
    assert bid(dealt(Rules(least_bid=0, nil_pass=2)), ZERO, 3, 3, 3).table.phase is Phase.PLAY
    assert choices(bid(dealt(Rules(least_bid=0, bidding="suicide")), ZERO, 4)) == ["nil"]
    refused(dealt(Rules()), PlaceBid(E, ZERO), "cannot bid 0")


def test_only_the_last_bidder_answers_for_the_total():
    exact, eleven = Rules(table_total="not-exact"), Rules(table_total="at-least-11")
    assert choices(bid(dealt(exact), 5, 5)) == ["nil", *numbers(1, 8)]
    assert choices(bid(dealt(exact), 5, 5, 3)) == numbers(1, 8)
    refused(bid(dealt(exact), 3, 3, 3), PlaceBid(N, Bid(4)), "nil or 1 to 3 or 5 to 10")
    assert choices(bid(dealt(eleven), 2, 2, 2)) == numbers(5, 11)
    assert choices(bid(dealt(replace(CHAMPS, table_total="at-least-11")), 4)) == numbers(7, 13)


def test_the_total_is_waived_when_it_leaves_no_bid():
    assert choices(bid(dealt(Rules(table_total="at-least-11", bidding="suicide")), 2, 2, NIL)) == ["nil"]


def test_blind_bids_answer_for_the_total_too():
    rules = Rules(table_total="at-least-11", blind_nil="always")
    assert bid(dealt(rules), 2, 2, 2).table.phase is Phase.BID
    assert bid(dealt(rules), 4, 4, 4).table.phase is Phase.BLIND_NIL
    behind = dealt(replace(CHAMPS, table_total="not-exact", blind_six=True), scores=(0, 100))
    assert "blind 7" not in choices(bid(behind, 6))


def test_one_of_a_team_may_say_nil_in_place_of_a_count():
    start = dealt(TEAM_NIL)
    state = after(start, Count(E, 4), PlaceBid(W, NIL))
    assert (state.table.phase, state.table.actors, choices(state)) == (Phase.BID, (E,), numbers(4, 13))
    table = bid(state, 5).table
    assert (table.bid_of(W), table.bid_of(E), table.team_bid(EW), table.actors) == (NIL, None, Bid(5), (S, N))
    refused(after(start, Count(E, 4)), PlaceBid(E, NIL), "cannot bid nil")
    refused(after(start, PlaceBid(E, NIL)), PlaceBid(W, NIL), "cannot bid nil")


@pytest.mark.parametrize(
    ("rules", "bids", "leader"),
    [
        (Rules(first_lead="dealer"), (3, 3, 3, 3), N),
        (Rules(first_lead="high-bidder"), (2, 3, 4, 4), W),
        (replace(CHAMPS, first_lead="high-bidder"), (5, 7), S),
        (replace(TEAM_NIL, first_lead="high-bidder"), (5, NIL, 7), N),
        (Rules(first_lead="high-bidder", first_hand_bids_itself=True), (), E),
    ],
)
def test_who_leads_first(rules, bids, leader):
    assert bid(dealt(rules), *bids).table.turn == leader


def test_everyone_plays_their_lowest_club_and_the_highest_wins():
    held = {E: "HA SA -C", S: "C2 C9", W: "C4 C3", N: "C5 C6 C7 C8 CT CJ CQ CK CA"}
    state = at_the_lead(Rules(first_lead="all-low-clubs", reneges=True), held)
    refused(state, Play(E, "SA"), "first trick")
    state = play(state, "HA")
    refused(state, Play(S, "C9"), "lowest club")
    assert proper(state) == {"C2"} and not any(card[0] in "SC" for card in state.view(S).renege_cards)
    assert play(state, "C2 C3 C5").table.taken == (1, 0, 0, 0)


def test_no_spade_trumps_the_trick_of_low_clubs():
    spades = " ".join("S" + rank for rank in "23456789TJQKA")
    state = at_the_lead(Rules(first_lead="all-low-clubs"), {E: spades})
    for _ in range(4):
        state = play(state, min(proper(state)))
    assert state.table.taken[E] == 0


def test_a_spade_barred_from_the_first_trick_is_not_even_a_renege():
    rules = replace(CHAMPS, trump_first_trick=False)
    state = at_the_lead(rules, {E: "HA SA", S: "H3 S3 C3"})
    refused(state, Play(E, "SA"), "first book")
    refused(play(state, "HA"), Play(S, "S3"), "follow suit")
    assert play(state, "HA C3").reneges == ((1, S),)


def caught(penalty, *challenges):
    """Both bid 6, and North-South take 7 books with a renege in the first."""
    state = played_out(replace(CHAMPS, renege_penalty=penalty), (6, 6), (4, 3, 3, 3))
    return after(replace(state, reneges=((1, S),)), *challenges, Score()).table


def test_a_renege_that_sets_moves_no_books():
    table = caught("set", Challenge(E, 1))
    assert ([side.tricks for side in table.results[-1].sides], points(table), table.sets) == ([7, 6], (-60, 60), (1, 0))
    assert points(caught("set", Challenge(E, 2))) == points(caught("game", Challenge(E, 2))) == (60, -60)


def test_with_no_contract_to_set_three_books_move():
    rules = replace(CHAMPS, renege_penalty="set", first_hand_bids_itself=True)
    assert points(after(played_out(rules, (), (4, 3, 3, 3)), Challenge(S, 1), Score()).table) == (40, 90)


def test_a_renege_can_lose_the_game_at_the_last_call_or_at_once():
    assert caught("game", Challenge(E, 1)).ending == Ending(EW, "renege")
    state = at_the_lead(replace(CHAMPS, renege_penalty="game"), {E: "HA", S: "H3 C4", W: "H4", N: "H6"})
    assert after(play(state, "HA C4 H4 H6"), Challenge(E, 1)).table.ending == Ending(EW, "renege")


def test_naming_your_own_renege_is_a_wrong_challenge_that_says_so():
    (ruling,) = caught("3-books", Challenge(S, 1)).rulings
    assert (ruling.giver, ruling.own_renege) == (NS, True)


def test_a_first_hand_dime_wins_only_on_the_first_hand():
    rules = replace(CHAMPS, first_hand_dime_wins=True)
    assert scored(rules, (4, 10), (5, 1, 5, 2)).ending == Ending(NS, "dime")
    assert scored(rules, (4, 9), (5, 1, 5, 2)).ending is None
    assert scored(rules, (4, 10), (5, 1, 5, 2), hand_number=2).ending is None
    assert scored(replace(rules, first_hand_bids_itself=True), (), (5, 1, 5, 2)).ending == Ending(NS, "dime")


def test_made_books_count_as_a_hand_and_a_throw_in_does_not():
    rules = replace(CHAMPS, hands=1)
    thrown = after(dealt(rules, {S: "-S"}, scores=(40, 0)), ThrowIn(S)).table
    assert (thrown.ending, thrown.hands_played) == (None, 0)
    assert after(bid(dealt(rules), 4, 6), Answer(E, True), Answer(S, True)).table.ending == Ending(NS, "hand-limit")
    assert scored(rules, (6, 6), (4, 3, 3, 3)).ending is None


def test_a_run_of_sets_ends_with_a_made_contract_and_outlasts_a_throw_in():
    rules = replace(CHAMPS, sets_in_a_row=3)
    assert scored(rules, (7, 6), (4, 3, 3, 3), sets_in_a_row=(2, 1)).sets_in_a_row == (0, 2)
    assert scored(rules, (7, 6), (4, 3, 3, 3), sets_in_a_row=(0, 2)).ending == Ending(NS, "sets-in-a-row")
    thrown = after(dealt(rules, {S: "-S"}, sets_in_a_row=(2, 1)), ThrowIn(S), NextHand())
    assert thrown.table.sets_in_a_row == (2, 1)


def test_a_hand_that_is_thrown_in_is_shown():
    state = dealt(CHAMPS, {S: "-S"})
    assert after(state, ThrowIn(S)).table.exposed == tuple((S, card) for card in state.hands[S])


def test_an_ace_is_a_face_and_a_promoted_deuce_is_not():
    rules, low = replace(CHAMPS, no_faces_throw_in=True), "S2 S3 ST H3 H4 H5 C2 C3 C4 D3 D4 DT "
    assert after(dealt(rules, {S: low + "D5"}), ThrowIn(S)).table.results[-1].how == "no-faces"
    for face in ("DA", "DJ", "LJ"):
        refused(dealt(rules, {S: low + face}), ThrowIn(S), "no faces")


def test_a_count_can_be_corrected_until_the_bid_is_written():
    counted = after(dealt(CHAMPS), Count(E, 3, 1), Count(W, 2))
    table = after(counted, Recount(W, 4, 1)).table
    assert (table.counts, table.phase, table.actors) == ((Count(E, 3, 1), Count(W, 4, 1)), Phase.BID, (E, W))
    refused(counted, Recount(S, 4), "East's turn")
    refused(counted, Recount(W, 14), "0 to 13")
    refused(bid(counted, 5), Recount(W, 4), "waiting for a count")
    refused(dealt(Rules()), Recount(E, 4), "no count to correct")


def test_the_opening_cut_changes_the_cards_turned_up():
    assert len({draw_for_dealer(CHAMPS, 2, depth).cards[0] for depth in range(1, 52)}) == 51
    assert len({draw_for_dealer(CHAMPS, 2, depth).cutter for depth in range(1, 52)}) == 1
