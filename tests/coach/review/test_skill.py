import pickle
import random
from dataclasses import replace

import pytest

from game.ai.player import suggest
from game.coach.review import skill
from game.coach.review.hands import lead_of, split
from game.coach.review.skill import hand_skill
from game.rules import NIL, PlaceBid, ThrowIn, apply, preset, routine_action
from game.rules.presets import PRESETS
from tests.coach.review.games import at_random, played
from tests.random_play import random_action


@pytest.fixture(autouse=True)
def one_replay(monkeypatch):
    monkeypatch.setattr(skill, "_REPLAYS", 1)


def gain(record, effort=0.025):
    found = hand_skill(record, 1, effort)
    return found.scored - found.expert


def with_a_planted_blunder():
    """South bids nil on a hand that holds the ace of spades."""
    records = (played(number=number, hands=1) for number in range(1, 50))
    record = next(each for each in records if "SA" in split(each).hands[0].dealt.hands[2])
    planted = (PlaceBid(2, NIL) if isinstance(a, PlaceBid) and a.seat == 2 else a for a in record.actions)
    return replace(record, actions=tuple(planted))


def test_a_hopeless_nil_is_charged_to_skill_and_the_figure_repeats():
    record = with_a_planted_blunder()
    assert gain(record) < -100
    assert pickle.loads(pickle.dumps(hand_skill))(record, 1, 0.1) == hand_skill(record, 1, 0.1)


@pytest.mark.parametrize("name", ["standard", "champs", "solo"])
def test_expert_with_the_same_search_scores_exactly_zero(name, monkeypatch):
    monkeypatch.setattr(skill, "_BID_EFFORT", 1)
    monkeypatch.setattr(skill, "_CARD_EFFORT", 1)
    assert [gain(played(name, number, 1, "expert", effort=0.002), 0.002) for number in range(2)] == [0, 0]


def test_careless_play_averages_well_below_zero():
    # Easy's gap takes hundreds of hands to show through the noise, so build/bench/coach.py measures that.
    def careless(number):
        record, rng = played("classic", number, 1), random.Random(number)
        hand = split(record).hands[0]
        state, actions = hand.dealt, list(record.actions[: hand.first])
        while not state.table.results:
            table = state.table
            if table.turn == 2:
                action = random_action(state, rng, mischief=False)
            else:
                action = routine_action(table, number) or suggest(state.view(table.turn))
            state, _ = apply(state, action)
            actions.append(action)
        return replace(record, actions=tuple(actions))

    assert sum(gain(careless(number)) for number in range(20)) / 20 < -25


@pytest.mark.parametrize("name", PRESETS)
def test_any_hand_under_any_preset_is_measured(name):
    record = at_random(preset(name), 4)
    hand = split(record).hands[-1]
    found = hand_skill(record, hand.number, 0.01)
    assert (found.hand, found.scored) == (hand.number, lead_of(hand.result, record.rules.side_of(2)))
    assert abs(found.expert) < 700


def test_a_hand_that_another_player_threw_in_is_all_luck():
    records = (played("champs", number, 1) for number in range(1, 400))
    record = next(each for each in records if isinstance(each.actions[-1], ThrowIn) and each.actions[-1].seat != 2)
    assert gain(record) == 0
