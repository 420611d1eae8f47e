from dataclasses import replace

import pytest

from game.rules import Rules
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS
from game.text.examples import worked_score
from tests.rules.tables import CHAMPS, SOLO, STANDARD


@pytest.mark.parametrize(
    ("rules", "key", "words"),
    [
        (Rules(set_penalty="shortfall"), "set_penalty", "Bid 7 and take 9: +72. Take only 5: −20."),
        (replace(CHAMPS, dime_value="150"), "dime_value", "Bid 11 and take 11: +150. Take only 9: −110."),
        (STANDARD, "bag_limit", "With 9 bags, bid 7 and take 8: −29."),
        (STANDARD, "blind_nil", "partner bids and takes 4: +240. If the nil takes one of those: −239."),
        (SOLO, "nil", "Nil made: +50. Take one: −49."),
        (CHAMPS, "reneges", "Caught reneging: −60."),
    ],
)
def test_a_worked_score_follows_the_option(rules, key, words):
    assert words in worked_score(rules, key)


def test_every_option_has_a_worked_score_under_every_preset():
    assert all(": " in worked_score(rules, key) for rules in PRESETS.values() for key in OPTIONS)
