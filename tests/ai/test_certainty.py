"""One rule: a choice that is never worse, and sometimes better, is taken."""

import math
from dataclasses import replace
from itertools import islice

import pytest

from game.ai.kernel.layouts import Layouts
from game.ai.player import Player, decide
from game.rules import NIL, Phase, PlaceBid, preset
from tests.ai.endings import endings_with_a_beaten_card
from tests.ai.positions import MANY, dealt, effort_for, medium_on, quick, step


def test_layouts_that_differ_only_in_equals_are_one_with_a_weight():
    groups, anything = [0b111, 0b11 << 16, 0b1 << 32, 0b111 << 48], -1
    layouts = Layouts(groups, [0, 0, 1 << 5, 0], [0, 1, 3], [3, 3, 3], [anything, anything, anything])
    found = [layouts.layout(step) for step in range(layouts.count)]
    shapes = {
        tuple((deal.hand(seat) & group).bit_count() for seat in (0, 1, 3) for group in groups) for deal, _ in found
    }
    assert len(shapes) == layouts.count < sum(weight for _, weight in found) == math.comb(9, 3) * math.comb(6, 3)
    assert all(deal.north + deal.east + deal.west == sum(groups) and deal.south == 1 << 5 for deal, _ in found)
    voids = Layouts(groups, [0] * 4, [0, 1, 3], [3, 3, 3], [~0b111, anything, ~0b111])
    assert {voids.layout(step)[0].east for step in range(voids.count)} == {0b111}


def test_a_card_that_is_beaten_on_every_layout_is_never_played():
    steps = set()
    for view, beaten in islice(endings_with_a_beaten_card(4, 10 * MANY), MANY):
        for level in ("medium", "1650", "expert"):
            decision = decide(view, quick(level))
            assert decision.action.card not in beaten
            steps.add(decision.step)
            assert decision.step != "certain" or decision.margin > 0
    assert "certain" in steps


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize("name", ["three-handed", "whiz", "classic"])
def test_a_nil_that_must_fail_is_not_bid_however_desperate_the_score(level, name):
    rules, tried = preset(name), 0
    scores = (rules.target - 50, *[rules.target - 10] * (len(rules.sides) - 1))
    for number in range(MANY):
        state = medium_on(dealt(rules, number, scores=scores), lambda now: now.table.phase is Phase.BID)
        view = state.view(state.table.turn)
        if "SA" in view.hand or {"SK", "SQ"} <= set(view.hand):
            tried += 1
            assert decide(view, quick(level)).action.bid != NIL
    assert tried


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_nil_never_passes_a_lower_card_and_keeps_a_higher(level):
    rules = replace(preset("classic"), nil_pass=2)
    for number in range(MANY // 2):
        state = step(dealt(rules, number, dealer=3), PlaceBid(0, NIL))
        state = medium_on(state, lambda now: now.table.phase is Phase.PASS)
        if state.table.turn == 0:
            cards = decide(state.view(0), Player(level, number, effort=effort_for(0.01))).action.cards
            for suit in "SHCD":
                given = rules.pack.of_suit(rules.pack.sort(cards), suit)
                assert given == rules.pack.of_suit(state.hands[0], suit)[: len(given)]
