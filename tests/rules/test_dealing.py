from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from game.rules import Cut, Deal, Phase, apply, new_game, routine_action
from game.rules.actions import Draw, NextHand, Score
from game.rules.cards import RANKS
from game.rules.dealing import deal_hands, draw_for_dealer, next_deal, referee_notices_gesture
from game.rules.events import Misdeal
from game.rules.shuffle import Chance
from tests.rules.tables import CHAMPS, CLASSIC, E, N, S, W, after, before_deal, hands_with, played_out, refused


def assert_uniform(counts, cells):
    """Chi-squared within four standard deviations of its mean: neither lumpy nor suspiciously even."""
    expected = sum(counts.values()) / cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == cells
    assert abs(statistic - (cells - 1)) < 4 * (2 * (cells - 1)) ** 0.5


@pytest.mark.parametrize(
    ("rules", "dealer", "south"),
    [(CLASSIC, W, "SA SQ S9 S5 S4 HK HQ H7 CA CT C9 DA D5"), (CHAMPS, E, "SQ S7 H9 CQ CT C5 C4 DJ DT D9 D8 D6 D3")],
)
def test_game_number_one_never_changes(rules, dealer, south):
    state = new_game(rules)
    while not state.hands[S]:
        state = after(state, routine_action(state.table, 1))
    assert (state.table.dealer, " ".join(state.hands[S])) == (dealer, south)


def test_every_order_is_equally_likely():
    counts = Counter(tuple(Chance(number).shuffled(range(4))) for number in range(6000))
    assert set(counts) == set(permutations(range(4)))
    assert_uniform(counts, 24)


def test_every_card_is_equally_likely_in_every_place():
    shuffles = (Chance(number, "deal").shuffled(range(52)) for number in range(1500))
    assert_uniform(Counter(pair for order in shuffles for pair in enumerate(order)), 52 * 52)


def test_hands_have_the_shapes_that_chance_gives():
    hands = [hand for deal in range(1, 1501) for hand in deal_hands(CLASSIC, 7, deal, N)]
    shapes = Counter(tuple(sorted(Counter(card[0] for card in hand).values())) for hand in hands)
    for shape, share in (((2, 3, 4, 4), 0.2155), ((2, 3, 3, 5), 0.1552), ((3, 3, 3, 4), 0.1054)):
        assert shapes[shape] / len(hands) == pytest.approx(share, abs=0.02)


@pytest.mark.parametrize("way", ["high-card", "first-diamond", "random"])
def test_any_seat_may_deal_first(way):
    rules = replace(CLASSIC, first_dealer=way)
    assert_uniform(Counter(draw_for_dealer(rules, number).dealer for number in range(800)), 4)


def test_the_highest_card_deals_and_ties_draw_again():
    ties = 0
    for number in range(200):
        draw = draw_for_dealer(CLASSIC, number)
        seats, cards = [N, E, S, W], list(draw.cards)
        while cards:
            turned, cards = cards[: len(seats)], cards[len(seats) :]
            assert [seat for seat, _ in turned] == seats
            top = max((card[1] for _, card in turned), key=RANKS.index)
            seats = [seat for seat, card in turned if card[1] == top]
        assert seats == [draw.dealer]
        ties += len(draw.cards) > 4
    assert ties > 10


def test_a_random_player_cuts_and_the_first_diamond_deals():
    draws = [draw_for_dealer(CHAMPS, number) for number in range(100)]
    assert {draw.cutter for draw in draws} == {N, E, S, W}
    for draw in draws:
        assert [card[0] == "D" for _, card in draw.cards] == [False] * (len(draw.cards) - 1) + [True]
        assert [seat for seat, _ in draw.cards] == [(draw.cutter + 1 + turn) % 4 for turn in range(len(draw.cards))]
        assert draw.cards[-1][0] == draw.dealer


def test_the_dealers_right_cuts_once_and_it_changes_the_deal():
    state = after(new_game(CHAMPS), Draw(W))
    refused(state, Cut(N), "South's turn")
    for depth in (0, 52):
        refused(state, Cut(S, depth), "1 to 51")
    refused(after(state, Cut(S)), Cut(S), "waiting for the deal")
    assert len({next_deal(after(state, Cut(S, depth)).table, 1).hands[S] for depth in range(1, 52)}) == 51


def test_the_deal_moves_left():
    assert after(played_out(CLASSIC, (3, 3, 3, 3), (4, 3, 3, 3), dealer=W), Score(), NextHand()).table.dealer == N


def miscounted(rules):
    north, east, *others = hands_with(rules)
    return Deal((north[1:], east + north[:1], *others))


def test_a_miscount_loses_the_deal():
    state, events = apply(before_deal(CHAMPS), miscounted(CHAMPS))
    table = state.table
    assert Misdeal(N, "miscount") in events
    assert (table.dealer, table.phase, table.turn, table.hand_number, table.deal_number) == (E, Phase.CUT, N, 1, 2)


def test_one_flip_is_seen_by_all_and_let_go_but_a_dealers_second_is_called():
    deal = Deal(hands_with(CHAMPS, {W: "BJ"}), flipped="BJ")
    state = after(before_deal(CHAMPS, flips=(0, 1, 1, 1)), deal)
    assert (state.table.phase, state.view(S).table.exposed) == (Phase.COUNT, ((W, "BJ"),))
    state, events = apply(before_deal(CHAMPS, flips=state.table.flips), deal)
    assert (events[-1], state.table.dealer, state.table.exposed) == (Misdeal(N, "flip"), E, ())


def test_only_computer_dealers_slip_about_once_in_thirty():
    def slips(rules, dealer, deals):
        table = before_deal(rules, dealer).table
        dealt = [next_deal(table, number) for number in range(deals)]
        return Counter(
            "flip" if d.flipped else "miscount" for d in dealt if d.flipped or len(set(map(len, d.hands))) > 1
        )

    counts = slips(CHAMPS, E, 3000)
    assert 70 < counts.total() < 130 and set(counts) == {"flip", "miscount"}
    assert not slips(CHAMPS, S, 200) and not slips(replace(CHAMPS, misdeals=False), E, 200)


def test_the_referee_notices_one_gesture_in_two():
    assert 450 < sum(referee_notices_gesture(5, moment) for moment in range(1000)) < 550


def test_impossible_deals():
    hands = hands_with(CHAMPS)
    refused(before_deal(CLASSIC), miscounted(CLASSIC), "13 cards")
    refused(before_deal(CLASSIC), Deal(hands), "each card of the pack once")
    refused(before_deal(CHAMPS), Deal(hands, flipped="H2"), "not in the pack")
    refused(before_deal(CHAMPS), Deal((hands[0] + hands[1], (), *hands[2:])), "one 12 and one 14")
    refused(new_game(CHAMPS), Draw(N, cutter=9), "unknown seat")
