"""Bids that a club would recognise."""

from dataclasses import replace

import pytest

from game.ai.bids.counting import certain_tricks
from game.ai.player import Player, choose_bid, decide, suggest
from game.rules import BLIND_NIL, NIL, Bid, Count, Look, Phase, PlaceBid, preset
from tests.ai.positions import MANY, STYLES, dealt, medium_on, quick, step

LEVELS = pytest.mark.parametrize("level", ["medium", "hard", "expert"])


def with_top_trumps(rules, number, count):
    """North, first to bid, holds so many of the top trumps and no other."""
    cards = [card for hand in dealt(rules, number).hands for card in hand]
    mine = rules.pack.sort(cards)[:count]
    mine += tuple(sorted((c for c in cards if rules.pack.suit(c) != "S"), key=rules.pack.strength)[number::2])[
        : 13 - count
    ]
    rest = [card for card in cards if card not in mine]
    return dealt(rules, number, (mine, *(tuple(rest[start::3]) for start in range(3))), dealer=3)


def after_bids(state, *bids):
    for tricks in bids:
        state = step(state, PlaceBid(state.table.turn, Bid(tricks)))
    return state


@LEVELS
@pytest.mark.parametrize("name", ["classic", "standard", "champs", "solo"])
def test_nobody_bids_under_their_certain_tricks(level, name):
    for count in range(1, 14):
        view = with_top_trumps(preset(name), count % 3, count).view(0)
        assert choose_bid(view, quick(level)).action.bid.tricks >= count == certain_tricks(view)


@LEVELS
def test_a_team_bid_is_never_under_the_sure_books(level):
    for number in range(MANY // 2):
        state = medium_on(dealt(preset("champs"), number), lambda now: now.table.phase is Phase.BID)
        view = state.view(state.table.turn)
        assert decide(view, quick(level)).action.bid.tricks >= sum(count.sure for count in view.table.counts)


@LEVELS
def test_the_bid_that_wins_the_game_is_not_exceeded(level):
    for number in range(MANY // 2):
        state = after_bids(dealt(preset("classic"), number, dealer=2, scores=(445, 300)), 2, 4, 2)
        assert decide(state.view(2), quick(level)).action.bid <= Bid(2)
        state = dealt(preset("champs"), number, dealer=3, scores=(310, 100))
        assert choose_bid(state.view(0), quick(level)).action.bid == Bid(4)


@LEVELS
def test_a_dime_is_bid_when_only_ten_books_stop_them_going_out(level):
    for number in range(MANY // 4):
        state = dealt(preset("champs"), number, dealer=0, scores=(200, 330))
        for action in (Count(1, 2), Count(3, 1), PlaceBid(1, Bid(4))):
            state = step(state, action)
        mine = suggest(state.view(0))
        state = step(step(state, mine), Count(2, max(0, 8 - mine.sure)))
        assert decide(state.view(0), quick(level)).action.bid == Bid(10)


@pytest.mark.parametrize(("name", "least"), [("classic", 10.0), ("standard", 10.6)])
def test_four_mediums_bid_most_of_the_tricks(name, least):
    tables = [medium_on(dealt(preset(name), n), lambda now: now.table.phase is Phase.PLAY).table for n in range(300)]
    assert least < sum(bid.tricks for table in tables for _, bid in table.bids) / len(tables) < 11.5


def test_counts_have_any_number_of_possibles_and_never_deny_a_certain_book():
    views = [dealt(preset("champs"), number, dealer=3).view(0) for number in range(200)]
    counts = [suggest(view) for view in views]
    assert {count.possible for count in counts} == {0, 1, 2, 3}
    assert all(count.sure >= certain_tricks(view) for count, view in zip(counts, views, strict=True))


def test_medium_goes_blind_at_level_scores_when_the_pass_and_partner_make_it_safe():
    def choice(passed, partners_bid):
        state = dealt(replace(preset("standard"), blind_nil="always", blind_nil_pass=passed), 0, dealer=3)
        for action in (Look(0), PlaceBid(0, Bid(partners_bid)), Look(1), PlaceBid(1, Bid(2))):
            state = step(state, action)
        return suggest(state.view(2))

    assert (choice(4, 8), choice(0, 4), choice(2, 3)) == (PlaceBid(2, BLIND_NIL), Look(2), Look(2))


def test_partner_bids_nil_as_readily_as_asked_whatever_its_style():
    views = [dealt(preset("classic"), number, dealer=3).view(0) for number in range(400)]

    def nils(**manner):
        return sum(decide(view, Player(**manner)).action.bid == NIL for view in views)

    assert (
        nils(nil_readiness="rarely", style=STYLES["nil-lover"])
        < nils()
        < nils(nil_readiness="readily", style=STYLES["nil-shy"])
    )


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_passes_are_searched_in_both_directions(level):
    rules, differ = replace(preset("classic"), nil_pass=2), 0
    for number in range(8):
        state = after_bids(dealt(rules, number, dealer=3), 0, 3, 4, 3)
        while state.table.phase is Phase.PASS:
            view = state.view(state.table.turn)
            decision = decide(view, quick(level))
            assert len(decision.weighed) > 2
            differ += decision.action != suggest(view)
            state = step(state, decision.action)
    assert differ
