"""From Medium up the score decides: certain wins are taken, and the playouts know what the hand must yield."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from build.find_puzzles import sure_winners
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.learned_tables import learned_policy
from game.ai.player import decide
from game.ai.score.goals import position_for
from tests.ai.endings import decisive_endings
from tests.ai.positions import (
    MANY,
    can_win_or_lose,
    clean_nils,
    is_last,
    need,
    quick,
    rebid,
    some,
    turns,
    winning_cards,
)


@cache
def endings(count):
    return list(islice(decisive_endings(tricks=4, most_deals=300), count))


@pytest.mark.parametrize("count", [MANY // 4, pytest.param(MANY, marks=pytest.mark.thorough)])
def test_a_certain_win_is_taken_from_medium_up(count):
    for view, certain in endings(count):
        assert {decide(view, quick(level)).action.card for level in ("medium", "hard", "expert")} <= set(certain)


def test_the_certain_cards_are_found_exactly():
    for view, certain in endings(MANY // 4):
        assert set(sure_winners(view)) == set(certain)


def at_score(view, ours, theirs, bags=0):
    scores = (theirs, ours) if view.side else (ours, theirs)
    return replace(view, table=replace(view.table, scores=scores, bags=(bags, bags)))


def both_made(view):
    """Last to a trick that is theirs so far, with both contracts made and no nil about."""
    plain = not any(map(view.table.is_nil, range(4))) and view.table.trick.winner != view.seat ^ 2
    within_reach = -3 < need(view) <= 0  # the playouts try for the first three overtricks
    return is_last(view) and plain and within_reach and need(view, 1 - view.side) <= 0 and can_win_or_lose(view)


@pytest.mark.parametrize("policy", [heuristic_card, learned_policy().card])
def test_both_playout_policies_take_the_overtrick_that_wins_and_duck_it_otherwise(policy):
    def takes(view):
        pack = view.rules.pack
        place = policy(position_for(view), pack.mask(view.hand), pack.mask(view.proper_cards))
        return pack.card_at[place] in winning_cards(view)

    views = [view for name in ("standard", "classic") for view in turns(name)]
    views = [replace(view, table=replace(view.table, rules=turns("standard")[0].rules)) for view in views]
    views = some((rebid(view, 1, 1) for view in views if is_last(view)), both_made, 100)
    one_short = [at_score(view, 499 - 10 * view.table.contract(view.side) + need(view), 200) for view in views]
    assert sum(map(takes, one_short)) >= 0.9 * len(views)
    assert sum(map(takes, views)) <= 0.4 * len(views)


def test_alone_everyone_plays_to_set_a_leader_who_would_go_out():
    def case(view):
        leader = view.table.trick.winner
        clean = not any(map(view.table.is_nil, range(4)))
        return (
            is_last(view) and clean and need(view) <= 0 < need(view, leader) <= len(view.hand) and can_win_or_lose(view)
        )

    views = [view for view in turns("solo") if case(view) and len(view.hand) > 3]
    views = some(views, lambda view: decide(view, quick("medium")).step != "certain", 12)
    for view in views:
        scores = tuple(295 if seat == view.table.trick.winner else 100 for seat in range(4))
        going_out = replace(view, table=replace(view.table, scores=scores))
        assert decide(going_out, quick("medium")).action.card in winning_cards(view)
        assert decide(view, quick("medium")).action.card not in winning_cards(view)


def overtakes_partner(view, nil_helps):
    pack, at = view.rules.pack, position_for(view)
    at.nil_helps = nil_helps
    return pack.card_at[heuristic_card(at, pack.mask(view.hand), pack.mask(view.proper_cards))] in winning_cards(view)


def over_partner(failed):
    """Last to a trick that partner is winning, with every trick left needed. `failed` is how far away the nil sits."""
    views = turns("standard", nil=True)
    views = [view for view in views if is_last(view) and view.table.trick.winner == view.seat ^ 2]
    views = [view for view in views if view.table.is_nil(view.seat ^ failed) and not clean_nils(view)]
    views = [rebid(view, view.table.towards_contract(view.side) + len(view.hand)) for view in views]
    return some(views, lambda view: need(view) == len(view.hand) and can_win_or_lose(view), 12)


@pytest.mark.parametrize(("failed", "should"), [(2, True), (0, False)])
def test_partner_is_overtaken_only_when_her_trick_would_not_count(failed, should):
    for view in over_partner(failed):
        assert overtakes_partner(view, nil_helps=False) == should
        assert not overtakes_partner(view, nil_helps=True)
