"""Strength is one dial, and a weak player is weak as people are."""

from itertools import pairwise

import pytest

from game.ai.cards.turn import Turn
from game.ai.player import COMPILED, Player, decide
from game.ai.strength import ROWS, level_at, within_reach
from game.club.other_tables import hand_points
from game.rules import Phase, preset, routine_action
from game.text.levels import NAMED_LEVELS, rating_of
from tests.ai.positions import dealt, step, turns

LAPSES = ("forgets_small", "forgets_high", "forgets_voids", "misjudges", "ignores_bids", "ignores_bags", "grabs")


def test_each_name_is_a_point_on_the_dial():
    assert {level_at(rating, True) for rating in NAMED_LEVELS.values()} <= set(ROWS)
    assert Player(" 1500 ").row == Player("Medium").row


def test_lapses_fade_and_thought_grows_all_the_way_up():
    rows = [level_at(rating, True) for rating in range(1100, 2001, 50)]
    for lower, higher in pairwise(rows):
        assert all(getattr(lower, lapse) >= getattr(higher, lapse) - 1e-9 for lapse in LAPSES)
        assert lower.counts_out <= higher.counts_out + 1e-9 and lower.searches <= higher.searches + 1e-9
    assert all(row.counts_out == 1 and not any(getattr(row, lapse) for lapse in LAPSES) for row in rows[8:])


def test_small_cards_are_forgotten_first_and_voids_last():
    turns_late = [view for view in turns("standard") if len(view.table.tricks) > 7][:60]

    def lapses(level):
        minds = [Turn(view, Player(level)) for view in turns_late]
        cards = [card for turn in minds for card in turn.view.rules.pack.cards_in(turn.at.live & ~turn.known.live)]
        voids = sum(turn.at.voids != turn.known.voids for turn in minds)
        return sum(card[1] not in "AKQJ" for card in cards), sum(card[1] in "AKQJ" for card in cards), voids

    small, high, voids = lapses("1350")
    assert lapses("medium") == (0, 0, 0) and small > 10 * high and voids == 0
    assert all(worse > better for worse, better in zip(lapses("easy"), (small, high, 30), strict=True))


def test_an_interpreted_level_is_called_what_it_is():
    top = within_reach("expert", compiled=False)
    assert top.isdigit() and level_at(rating_of("expert"), False).rating == int(top) < NAMED_LEVELS["expert"]
    assert [within_reach("medium", compiled=False), within_reach("expert", compiled=True)] == ["medium", "expert"]


def lead(stronger, weaker, deals):
    """Points a hand, with each deal played from both sides."""
    points = 0.0
    for number in range(deals):
        for side in (0, 1):
            state = dealt(preset("standard"), number)
            while (table := state.table).phase is not Phase.HAND_OVER:
                player = stronger if table.actors and table.turn % 2 == side else weaker
                state = step(
                    state, decide(state.view(table.turn), player).action if table.actors else routine_action(table, 0)
                )
            scored = hand_points(table.rules, table.results[-1], (0, 0))
            points += scored[side] - scored[1 - side]
    return points / deals / 2


@pytest.mark.skipif(not COMPILED, reason="the interpreter would take a quarter of an hour")
def test_expert_beats_medium():
    assert lead(Player("expert", effort=0.04), Player("medium"), 30) > 12
