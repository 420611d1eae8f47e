import pickle
from dataclasses import replace

import pytest

from game.ai.player import COMPILED
from game.match.review import hand_skill, skill
from game.match.review.hands import lead_of, split
from game.rules import NIL, PlaceBid, ThrowIn, preset
from game.rules.presets import PRESETS
from tests.match.review.games import at_random, played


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


@pytest.mark.skipif(not COMPILED, reason="so many hands take minutes interpreted")
def test_the_figure_is_near_zero_for_expert_and_lower_for_easy():
    def mean(level):
        return sum(gain(played("standard", n, 1, level, effort=0.002)) for n in range(60)) / 60

    # Sixty hands settle an average only to about 7 points; tests/bench/coach.py measures it properly.
    expert, easy = mean("expert"), mean("easy")
    assert abs(expert) < 15
    assert easy < min(expert, 0) - 3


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
