"""From Medium up the score decides: certain wins are taken, and the playouts know what the hand must yield."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from game.ai.cards.certainty import sure_winners
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.playout import ValueCache, card_values
from game.ai.learned_tables import learned_policy
from game.ai.player import decide
from game.ai.reading.deal_sampling import DealSampler
from game.ai.score.evaluation import Evaluator
from game.ai.score.goals import position_for
from tests.ai.endings import decisive_endings
from tests.ai.positions import MANY, can_win_or_lose, is_last, need, quick, rebid, some, turns, winning_cards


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


def wins_anyway(view, policy):
    """Whether the policy's card leads to a won game on every deal tried."""
    pack, at, evaluator = view.rules.pack, position_for(view), Evaluator(view)
    place = policy(at, pack.mask(view.hand), pack.mask(view.proper_cards))
    won = ValueCache(lambda *ending: float(evaluator.verdict(*ending) > 0))
    return all(card_values(at, place, DealSampler(view, quick("expert")).draw(20), learned_policy(), won))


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
    assert sum(takes(view) or wins_anyway(view, policy) for view in one_short) >= 0.97 * len(views)
    assert sum(map(takes, one_short)) >= 2 * sum(map(takes, views))
    assert sum(map(takes, views)) <= 0.4 * len(views)


def test_alone_everyone_plays_to_set_a_leader_who_would_go_out():
    def case(view):
        leader = view.table.trick.winner
        clean = not any(map(view.table.is_nil, range(4)))
        return (
            is_last(view) and clean and need(view) <= 0 < need(view, leader) <= len(view.hand) and can_win_or_lose(view)
        )

    views = some(turns("solo"), lambda view: case(view) and len(view.hand) > 3, 12)
    for view in views:
        scores = tuple(295 if seat == view.table.trick.winner else 100 for seat in range(4))
        going_out = replace(view, table=replace(view.table, scores=scores))
        assert decide(going_out, quick("medium")).action.card in winning_cards(view)
        assert decide(view, quick("medium")).action.card not in winning_cards(view)
