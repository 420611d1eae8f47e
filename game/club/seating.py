"""The computer players that a game's record calls for."""

from game.ai.player import STYLES, Player
from game.club.characters import CAST
from game.rules.seats import NORTH, SEATS, SOUTH
from game.rules.shuffle import Chance
from game.storage.record import Record


def players_of(record: Record, effort: float = 1.0) -> tuple[Player, ...]:
    """By seat. Their seeds are hashed, so none of them holds the number that the deals follow from."""
    return tuple(
        Player(
            level=record.levels[seat],
            seed=Chance(record.number, "player", seat).below(2**31),
            style=STYLES[CAST[record.characters[seat]].style if record.characters[seat] in CAST else "steady"],
            may_renege=seat not in (NORTH, SOUTH),
            effort=effort,
        )
        for seat in SEATS
    )
