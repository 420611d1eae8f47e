import pytest

from game.storage.store import Store


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def launch(home):
    """Starts the game again."""
    running = []

    def launch():
        while running:
            running.pop().close()
        running.append(Store(home))
        return running[-1]

    yield launch
    for store in running:
        store.close()
