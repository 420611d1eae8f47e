import pytest

from tests.fuzz import fuzz


@pytest.mark.parametrize(("target", "rounds"), [("games", 200), ("rules", 600), ("settings", 600), ("requests", 800)])
def test_a_loader_accepts_or_refuses_whatever_it_is_given(target, rounds):
    outcomes = fuzz(target, rounds)
    assert outcomes["accepted"] > 0 and outcomes["refused"] > rounds / 3
