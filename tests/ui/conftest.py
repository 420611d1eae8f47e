import pytest

from tests.ui.driver import Driver
from tests.ui.monkey import without_pixels


@pytest.fixture(autouse=True)
def no_syncing(monkeypatch):
    """These tests save after every card, and none of them cuts the power."""
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture
def unpainted():
    with without_pixels():
        yield


@pytest.fixture
def driver(tmp_path):
    """The game at its start screen, in a home of its own."""
    with Driver(tmp_path, partner_level="medium") as opened:
        yield opened
