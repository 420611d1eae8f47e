import pytest

from tests.fuzz import TARGETS, fuzz

ROUNDS = {"games": 100, "challenges": 60, "earlier": 40, "reviews": 12, "puzzles": 200}


@pytest.mark.parametrize("target", TARGETS)
def test_a_loader_accepts_or_refuses_whatever_it_is_given(target):
    outcomes = fuzz(target, rounds := ROUNDS.get(target, 500))
    assert outcomes["accepted"] > 0 and outcomes["refused"] > rounds / 3
