import pytest

from tests.ui.monkey import rampage


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.thorough)])
def test_random_input_breaks_nothing(tmp_path, seed):
    seen = rampage(seed, 1500, tmp_path)
    assert seen["TableScene"] > 100 and len(seen) >= 5
