"""The rules of Spades as a pure state machine. The names exported here are the project's public Python names."""

from game.rules.actions import (
    BLIND_NIL,
    NIL,
    ZERO,
    Action,
    Answer,
    Bid,
    Challenge,
    Concede,
    Count,
    Cut,
    Deal,
    Look,
    Pass,
    Pick,
    PlaceBid,
    Play,
    Recount,
    TakeBack,
    Talk,
    ThrowIn,
    TimeUp,
)
from game.rules.dealing import routine_action
from game.rules.errors import IllegalAction, RulesError
from game.rules.machine import apply, replay
from game.rules.options import Rules
from game.rules.presets import preset
from game.rules.state import State, View, new_game
from game.rules.table import Phase, Table

__all__ = [
    "BLIND_NIL", "NIL", "ZERO", "Action", "Answer", "Bid", "Challenge", "Concede", "Count", "Cut", "Deal",
    "IllegalAction", "Look", "Pass", "Phase", "Pick", "PlaceBid", "Play", "Recount", "Rules", "RulesError", "State",
    "Table", "TakeBack", "Talk", "ThrowIn", "TimeUp", "View", "apply", "new_game", "preset", "replay", "routine_action",
]  # fmt: skip
