"""Positions that have one right answer, which some level once got wrong."""

import json
from pathlib import Path

import pytest

from game.ai.player import Player, choose_bid, decide
from game.cli.engine_table import view_from
from tests.ai.positions import effort_for

CASES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "fixtures/hard-positions.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["note"][:40])
def test_the_answer_is_right_on_any_seed(case, level):
    view = view_from(case["request"])
    for seed in range(2):
        player = Player(level, seed, effort=effort_for(0.1))
        answer = decide(view, player).action.card if view.proper_cards else choose_bid(view, player).action.bid.tricks
        assert answer in case["right"], case["note"]
