"""Records to store."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.rules import preset
from game.storage.games.record import Record
from tests.random_play import random_game

FIXTURE_HOME = Path(__file__).parents[1] / "fixtures" / "home"


@cache
def _finished(name, seed):
    rules = replace(preset(name), target=100, floor=-200)
    actions = tuple(action for _, action in random_game(rules, seed, mischief=False))
    seats = ("ruby", "leon", "you", "iris"), ("expert", "easy", "expert", "easy")
    return Record("game", "2026-03-01T20:00:00", seed, rules, name.title(), *seats, actions)


def game(actions=None, name="standard", seed=2, **changes):
    """A short game, whole or cut off after so many actions."""
    record = _finished(name, seed)
    return replace(record, actions=record.actions[:actions], **changes)
