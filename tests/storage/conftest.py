import pytest

from game.storage.store import Store


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def launch(home):
    """Starts the game again, or with `beside` starts another copy."""
    running = []

    def launch(beside=False):
        while running and not beside:
            running.pop().close()
        running.append(Store(home))
        return running[-1]

    yield launch
    for store in running:
        store.close()
