"""The rules of Spades as a pure state machine. The names exported here are the project's public Python names.

Each is imported when it is first used, since the start screen needs the options and nothing that plays a hand.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BLIND_NIL", "NIL", "ZERO", "Action", "Answer", "Bid", "Challenge", "Concede", "Count", "Cut", "Deal",
    "IllegalAction", "Look", "Pass", "Phase", "Pick", "PlaceBid", "Play", "Recount", "Rules", "RulesError", "State",
    "Table", "TakeBack", "Talk", "ThrowIn", "TimeUp", "View", "apply", "new_game", "preset", "replay", "routine_action",
]  # fmt: skip

if TYPE_CHECKING:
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
else:

    def __getattr__(name: str) -> object:
        homes = ("errors", "options", "presets", "actions", "table", "state", "dealing", "machine")
        for home in homes if name in __all__ else ():
            if name in (names := vars(import_module(f"{__name__}.{home}"))):
                return globals().setdefault(name, names[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
