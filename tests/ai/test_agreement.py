"""What partners settle between them: the team bid, and throwing a hand in. And the renege that nobody misses."""

from dataclasses import replace

import pytest

from game.ai.bids.agreement import likelier_count
from game.ai.conduct import agrees_to_throw_in
from game.ai.player import Player, interject, opinion
from game.rules import Challenge, Count, Recount, Rules
from tests.rules.tables import CHAMPS, E, N, S, W, after, at_the_lead, bid, dealt, play


def conferring(count, their_bid=5, **table):
    return after(bid(dealt(CHAMPS, **table), their_bid), Count(N, 3, 1), Count(S, *count))


def agreed(state):
    found = opinion(state.view(N), Player())
    return range(found.low, found.high + 1)


def test_partner_agrees_to_what_the_counts_support_and_no_wild_bid():
    assert {6, 7, 8, 9} <= set(agreed(conferring((3, 2)))) and 13 not in agreed(conferring((3, 2)))
    assert 4 in agreed(conferring((0, 0)))


def test_partner_thinks_again_after_a_corrected_count():
    state = conferring((1, 0))
    assert 10 not in agreed(state) and 10 in agreed(after(state, Recount(S, 5, 1)))


def test_partner_doubts_a_count_that_her_cards_and_their_bid_make_unlikely():
    state = after(bid(dealt(CHAMPS), 6), Count(N, 0, 1), Count(S, 4, 0))
    assert opinion(state.view(N), Player()).likelier is None
    found = opinion(after(state, Recount(S, 10, 0)).view(N), Player())
    assert found.likelier == 6 and found.high < 13
    assert opinion(after(state, Recount(S, 0, 0)).view(N), Player()).likelier == 4


def test_partner_believes_a_big_count_when_the_others_have_bid_board_or_not_at_all():
    assert likelier_count(after(bid(dealt(CHAMPS), 4), Count(N, 0, 1), Count(S, 10, 0)).view(N)) is None


def test_partner_agrees_to_a_blind_six_or_seven_but_to_no_wild_one():
    rules = Rules(blind_six=True)
    found = opinion(dealt(rules, dealer=W, scores=(0, 120)).view(N), Player())
    assert (found.bid, found.low, found.high) == (0, 6, 7)
    assert opinion(dealt(rules, dealer=W, scores=(100, 400)).view(N), Player()).bid == 6


def test_partner_agrees_to_what_the_score_calls_for():
    assert 4 in agreed(conferring((5, 0), scores=(320, 0)))
    assert 10 in agreed(conferring((2, 0), 4, scores=(200, 330)))


def test_a_strong_partner_will_not_have_the_hand_thrown_in():
    strong = dealt(CHAMPS, {E: "-S", W: "BJ LJ S2 SA SK SQ HA CA"})
    weak = dealt(CHAMPS, {E: "-S", W: "S3 S4 H3 H4 H5 H6 C2 C3 C4 D3 D4 D5 D6"})
    assert [agrees_to_throw_in(state.view(W)) for state in (strong, weak)] == [False, True]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_nobody_misses_a_renege_given_away_within_two_books(level):
    held = {E: "HA HK CA", S: "H3 C4 C5", W: "H4 H5 C6", N: "H6 H7 C7"}
    state = play(at_the_lead(CHAMPS, held), "HA C4 H4 H6  CA C5 C6 C7  HK H3")
    for deal in range(1, 60):
        view = replace(state, table=replace(state.table, deal_number=deal)).view(E)
        assert interject(view, Player(level)) == Challenge(E, 1)
