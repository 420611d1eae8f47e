"""The computer players that a game's record calls for."""

from dataclasses import replace

from game.ai.levels import Player, Style
from game.club.characters import CAST
from game.rules.seats import NORTH, SEATS, SOUTH, Seat
from game.rules.shuffle import Chance
from game.storage.games.record import Record
from game.text.players import YOU


def _player(record: Record, seat: Seat, effort: float) -> Player:
    character = CAST.get(record.characters[seat])
    # The seed is hashed, so that no player holds the number which the deals follow from.
    seed = Chance(record.number, "player", seat).below(2**31)
    player = Player(record.levels[seat], seed, character.style if character else Style(), effort=effort)
    if YOU not in record.characters or seat not in (NORTH, SOUTH):
        return replace(player, may_renege=True)
    readiness = record.nil_readiness if seat == NORTH and record.rules.partners else "normally"
    return replace(player, conventions=frozenset(record.conventions), nil_readiness=readiness)


def players_of(record: Record, effort: float = 1.0) -> tuple[Player, ...]:
    """By seat. The player's partner keeps their agreements, and never reneges."""
    return tuple(_player(record, seat, effort) for seat in SEATS)
