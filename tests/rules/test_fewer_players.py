"""Three-handed and two-handed Spades."""

from dataclasses import replace

import pytest

from game.rules import NIL, Bid, Deal, Phase, Pick, PlaceBid, preset, routine_action
from game.rules.actions import NextHand, Score, Stock
from game.rules.results import Ending
from tests.rules.tables import (
    E,
    N,
    S,
    W,
    after,
    at_the_lead,
    before_deal,
    choices,
    dealt,
    hands_with,
    numbers,
    play,
    played_out,
    points,
    refused,
    scored,
)

THREE, TWO = preset("three-handed"), preset("two-handed")


@pytest.mark.parametrize(
    ("trumps", "size", "out"),
    [("ace", 17, ("C2",)), ("deuce", 17, ("C2",)), ("deuces", 17, ("C3",)), ("joker-joker-deuce-deuce", 18, ())],
)
def test_three_players_share_the_whole_pack(trumps, size, out):
    rules = replace(THREE, trumps=trumps, twos_out="diamonds-clubs")
    state = before_deal(rules)
    state = after(state, routine_action(state.table, 1))
    assert ([len(hand) for hand in state.hands], rules.pack.left_out) == ([0, size, size, size], out)
    assert choices(state) == ["nil", *numbers(1, size)]


def test_the_worked_score_for_three():
    assert points(scored(THREE, (5, NIL, 6), (0, 8, 9, 0))) == (62, 54, 50)


def test_play_and_the_deal_pass_over_the_empty_seat():
    state = play(at_the_lead(THREE, {S: "H3", W: "H4", E: "HA"}), "H3 H4 HA")
    assert (state.table.tricks[0].plays, state.table.turn) == (((S, "H3"), (W, "H4"), (E, "HA")), E)
    assert after(played_out(THREE, (5, 5, 5), (0, 5, 6, 6), dealer=W), Score(), NextHand()).table.dealer == E
    refused(dealt(THREE), PlaceBid(N, Bid(3)), "nobody sits North")
    _, *hands = hands_with(THREE)
    refused(before_deal(THREE), Deal((*hands, ())), "none for an empty seat")


def test_a_boston_is_every_trick_in_the_hand():
    rules = replace(THREE, boston_wins=True)
    assert scored(rules, (5, 5, 5), (0, 2, 13, 2)).ending is None
    assert scored(rules, (5, 5, 5), (0, 0, 17, 0)).ending == Ending(rules.side_of(S), "boston")


def stocked():
    return after(before_deal(TWO), Stock(TWO.pack.cards))  # the spades from the 2 up lie on top


def test_a_player_keeps_the_top_card_or_must_keep_the_next():
    state = stocked()
    assert (state.table.turn, state.view(S).offered, state.view(N).offered) == (S, "S2", None)
    refused(state, Pick(N, True), "South's turn")
    state = after(state, Pick(S, keep=True), Pick(N, keep=False))
    assert [(view.hand, view.discards) for view in map(state.view, (S, N))] == [(("S2",), ("S3",)), (("S5",), ("S4",))]


def test_after_thirteen_turns_each_the_non_dealer_bids_and_leads():
    state = after(stocked(), *[Pick(S, True), Pick(N, True)] * 13)
    assert (state.table.phase, state.table.turn, list(map(len, state.hands))) == (Phase.BID, S, [13, 0, 13, 0])
    state = play(after(state, PlaceBid(S, Bid(6)), PlaceBid(N, Bid(6))), "H5 H3")
    assert (state.table.taken, len(state.view(S).discards)) == ((0, 0, 1, 0), 13)


def test_a_stock_is_for_two_players_and_a_deal_for_more():
    refused(before_deal(THREE), Stock(THREE.pack.cards), "only two players")
    refused(before_deal(TWO), Deal(hands_with(preset("solo"))), "from a stock")
    refused(before_deal(TWO), Stock(TWO.pack.cards[1:]), "each card of the pack once")
