import pytest

from game.ai.player import COMPILED


@pytest.fixture(autouse=True)
def one_searching_level_when_interpreted(request):
    if not COMPILED and getattr(request.node, "callspec", None) and request.node.callspec.params.get("level") == "hard":
        pytest.skip("interpreted, Hard is the same row as Expert")
