"""Notes in a game's record that the player is no longer playing alone, and how the game stood when that began."""

from dataclasses import replace
from typing import Literal

from game.coach.review.winning import win_chance
from game.rules import Table
from game.rules.seats import SOUTH
from game.storage.games.record import Handover, Record

Aid = Literal["advice", "undo", "tracker", "deals seen", "computer"]


def _share_left(record: Record, table: Table) -> float:
    rules = table.rules
    gone = [0.0, max(table.scores) / rules.target]
    gone += [table.hands_played / rules.hands] if rules.hands else []
    gone += [record.seconds / 60 / rules.minutes] if rules.minutes else []
    return max(0.0, 1 - max(gone))


def _handover(record: Record, table: Table, aid: Aid) -> Handover:
    chance = win_chance(table, table.rules.side_of(SOUTH))
    return Handover(
        "computer" if aid == "computer" else "help",
        table.hands_played,
        round(chance, 4),
        round(_share_left(record, table), 3),
    )


def aided(record: Record, table: Table, aid: Aid) -> Record:
    """The same record, if it says so already."""
    helped, autoplayed = record.helped or aid != "computer", record.autoplayed or aid == "computer"
    hands = record.advised_hands
    if aid in ("advice", "computer") and table.hand_number not in hands:
        hands += (table.hand_number,)
    if (helped, autoplayed, hands) == (record.helped, record.autoplayed, record.advised_hands):
        return record
    # A game that had help before such moments were kept stays without one.
    moment = record.handover if record.helped or record.autoplayed else _handover(record, table, aid)
    return replace(record, helped=helped, autoplayed=autoplayed, advised_hands=hands, handover=moment)
