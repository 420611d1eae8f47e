"""The imagined deals keep to what is known, lean towards what is implied, and survive what is odd."""

from dataclasses import replace

import pytest

from game.ai.player import COMPILED, Player
from game.ai.reading.deal_sampling import DealSampler
from game.rules import NIL, Bid, Phase, PlaceBid, Play, TakeBack, Talk, preset
from game.rules.tricks import suit_led
from tests.ai.positions import MANY, at_play, dealt, effort_for, step, turns

PLAIN = replace(preset("classic"), reneges=True, table_talk=True)


def imagined(view, count=60, level="expert"):
    """Four hands of cards for each deal."""
    sampled = DealSampler(view, Player(level, effort=effort_for(0.04))).draw(count)
    return [[view.rules.pack.cards_in(deal.hand(seat)) for seat in range(4)] for deal in sampled]


def share(view, seat, card, level="expert", count=150):
    return sum(card in hands[seat] for hands in imagined(view, count, level)) / count


def test_every_imagined_deal_leaves_the_view_unchanged():
    for view in turns("standard")[:MANY]:
        table, pack = view.table, view.rules.pack
        voids = {
            (seat, pack.suit(trick.cards[0]))
            for trick in (*table.tricks, table.trick)
            for seat, card in trick.plays
            if pack.suit(card) != pack.suit(trick.cards[0])
        }
        for hands in imagined(view, 5):
            assert hands[view.seat] == view.hand
            assert sorted([*sum(hands, ()), *(card for _, card in table.plays)]) == sorted(pack.cards)
            assert [len(hand) for hand in hands] == [13 - sum(s == seat for s, _ in table.plays) for seat in range(4)]
            assert not any(pack.of_suit(hands[seat], suit) for seat, suit in voids)


def test_the_top_trump_goes_with_the_high_bid_and_not_with_the_nil():
    state = next(state for number in range(9) if "SA" not in (state := dealt(PLAIN, number, dealer=3)).hands[2])
    view = step(step(state, PlaceBid(0, NIL)), PlaceBid(1, Bid(7))).view(2)
    assert share(view, 0, "SA") < 0.05 and share(view, 1, "SA") > 0.5


@pytest.mark.skipif(not COMPILED, reason="takes thousands of deals to show")
def test_reading_the_cards_played_places_more_of_the_rest_correctly():
    right = {"hard": 0, "expert": 0}
    for number in range(30):
        state = at_play(dealt(preset("standard"), number), 28)
        for level in right:
            for hands in imagined(state.view(0), 40, level):
                right[level] += sum(len(set(hands[seat]) & set(state.hands[seat])) for seat in (1, 2, 3))
    assert right["expert"] > 1.04 * right["hard"]


def test_a_shown_card_is_certain_and_a_claimed_one_only_likely():
    state = at_play(dealt(PLAIN, 1))
    card = state.hands[2][-1]
    assert share(step(state, Talk(2, "show", "have", card)).view(0), 2, card, count=40) == 1
    assert 0.6 < share(step(state, Talk(1, "say", "have", card)).view(0), 1, card, count=300) < 1
    assert share(step(state, Talk(2, "show", "have", card)).view(1), 2, card) < 0.7  # only partner saw it


def test_a_card_taken_back_is_known_and_leaves_no_void():
    state = at_play(dealt(PLAIN, 2, dealer=3), 1)
    card = next(card for card in state.hands[1] if card not in state.view(1).proper_cards)
    state = step(step(state, Play(1, card)), TakeBack(1))
    deals = imagined(state.view(2), 30)
    assert all(card in hands[1] for hands in deals)
    assert any(PLAIN.pack.of_suit(hands[1], suit_led(state.table)) for hands in deals)


def test_voids_that_no_deal_fits_still_give_deals():
    state = at_play(dealt(PLAIN, 2, dealer=3), 1)
    for seat in (1, 2, 3):
        state = step(state, Play(seat, next(c for c in state.hands[seat] if c not in state.view(seat).proper_cards)))
    assert state.table.phase is Phase.GATHER
    view = state.view(0)
    for rules in (PLAIN, preset("classic")):
        deals = imagined(replace(view, table=replace(view.table, rules=rules)), 20)
        assert all([len(hand) for hand in hands] == [12] * 4 for hands in deals)
        assert len({hands[1] for hands in deals}) > 5
