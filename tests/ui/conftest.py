import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver(tmp_path):
    """The game at its start screen, in a home of its own."""
    with Driver(tmp_path, partner_level="medium") as opened:
        yield opened
