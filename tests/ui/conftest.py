import random
import sys

import pytest

from tests.ui.driver import Driver
from tests.ui.monkey import without_pixels


@pytest.fixture(autouse=True)
def no_syncing(monkeypatch):
    """These tests save after every card, and none of them cuts the power."""
    monkeypatch.setattr("game.storage.files.disk._sync", lambda _: None)


@pytest.fixture(autouse=True)
def the_same_deals(monkeypatch):
    """New games get the same numbers on every run, so that a failure can be seen again."""
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


@pytest.fixture(autouse=True)
def no_real_voice(monkeypatch):
    """A test that turns speech on must not talk through the screen reader of whoever runs it."""
    monkeypatch.setitem(sys.modules, "prism", None)


@pytest.fixture
def unpainted():
    with without_pixels():
        yield


@pytest.fixture
def driver(tmp_path):
    """The game at its start screen, in a home of its own."""
    with Driver(tmp_path, partner_level="medium") as opened:
        yield opened
