"""The learned policy: its packed arithmetic, and the room that its features are given."""

import random

import pytest

from game.ai.encoding import position_of
from game.ai.kernel.card_features import FEATURE_VALUES
from game.ai.kernel.learned_policy import SITUATIONS, TURNS, LearnedPolicy
from game.ai.kernel.masks import places_in
from game.ai.kernel.network import MOST_FEATURES, UNITS, ZERO, Hidden, Weights
from game.ai.learned_tables import card_block
from game.rules import Phase
from tests.random_play import random_game, random_rules


def output(common, own):
    hidden = Hidden()
    for _ in range(MOST_FEATURES):
        hidden.add(0, 1)
    hidden.total(Hidden(), Weights(common, own))
    return hidden.output()


@pytest.mark.parametrize("choices", [range(256), [0, 255], [0], [255]])
def test_packed_units_add_up_as_plain_numbers_would(choices):
    rng = random.Random(1)
    for same_rows in (False, True) * 10:  # the same row over and over takes a unit as far as it can go
        rows = 1 if same_rows else MOST_FEATURES
        common, own = (bytes(rng.choices(choices, k=rows * UNITS)) * (MOST_FEATURES // rows) for _ in range(2))
        units = [sum(common[unit::UNITS]) + sum(own[unit::UNITS]) - 2 * ZERO * MOST_FEATURES for unit in range(UNITS)]
        rectified = [max(0, unit) for unit in units]
        assert output(common, own) == sum(rectified[: UNITS // 2]) - sum(rectified[UNITS // 2 :])


def test_no_card_has_more_features_than_a_unit_can_hold():
    """With a weight of one in the first unit of every row, a card's worth is the number of its features."""
    ones = bytes([ZERO + 1, *[ZERO] * (UNITS - 1)]) * FEATURE_VALUES
    weights = Weights(ones, bytes([ZERO]) * len(ones))
    policy, counts = LearnedPolicy(lambda _: weights), set()
    for seed in range(12):
        for _, (state, _) in zip(range(200), random_game(random_rules(random.Random(seed)), seed), strict=False):
            if state.table.phase is Phase.PLAY:
                view = state.view(state.table.turn)
                at, hand = position_of(view), view.rules.pack.mask(view.hand)
                options = at.candidates(hand, at.choices(hand))
                policy.study(at, hand, options)
                counts.update(policy.worth(at, place) for place in places_in(options))
    assert 20 < min(counts) < max(counts) <= MOST_FEATURES


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_shipped_weights_fit_the_features(players):
    assert {len(card_block(players, number)) for number in range(TURNS + SITUATIONS)} == {FEATURE_VALUES * UNITS}
