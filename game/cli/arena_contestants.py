"""Who sits at the arena's tables: our players, stand-ins for people and outside commands, and what they remember."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from game.ai.levels import Style
from game.ai.player import Player, decide
from game.ai.reading.learning import REMEMBERED_HANDS, Impression, observe
from game.ai.tendencies import USUAL, Knowledge
from game.cli.arena_outsider import Outsider
from game.cli.arena_people import PEOPLE
from game.cli.protocol import Json, hand_json
from game.club.characters import CAST
from game.rules import Action, Look, Phase, Table, View
from game.rules.seats import SEATS, Seat
from game.text.levels import parse_level

SIGNALS = frozenset({"high-low", "sequence-leads"})


class Entry(NamedTuple):
    level: str
    style: Style = Style()
    person: str = ""  # one of PEOPLE


def entry_for(name: str) -> Entry | None:
    """For "expert", "1650", "leon", "leon:hard", "timid" or "timid:hard"; None for anything else."""
    who, _, level = name.partition(":")
    try:
        if who in CAST:
            return Entry(parse_level(level or CAST[who].level), CAST[who].style)
        return Entry(parse_level(level or "medium"), person=who) if who in PEOPLE else Entry(parse_level(name))
    except ValueError:
        return None


class Memory:
    """Of the hands played in one sitting at one table."""

    def __init__(self, conventions: frozenset[str]) -> None:
        self.conventions = conventions
        self.impressions = [Impression() for _ in SEATS]
        self.hands: deque[Json] = deque(maxlen=REMEMBERED_HANDS)

    def add(self, table: Table) -> None:
        """The table after a hand's last card."""
        self.hands.append(hand_json(table))
        for seat in table.rules.seats:
            self.impressions[seat] = self.impressions[seat].after(observe(table, seat, self.conventions))

    def known_to(self, seat: Seat) -> Knowledge:
        return tuple(USUAL if other == seat else each.noticed for other, each in enumerate(self.impressions))


class Contestant:
    """One of ours, or an outside command. The protocol asks only for bids and cards, so Medium does the rest for it."""

    def __init__(self, name: str, seed: int, effort: float, conventions: frozenset[str]) -> None:
        level, style, self.person = entry_for(name) or Entry("medium")
        self.outsider = None if entry_for(name) else Outsider(name)
        agreed = frozenset() if self.person == "deaf" else conventions
        self.player = Player(level, seed, style, effort=effort, conventions=agreed)

    def act(self, view: View, memory: Memory | None, late: bool) -> Action:
        """`late` is the second half of a sitting."""
        phase, player = view.table.phase, self.player
        if self.outsider and phase in (Phase.BLIND_SIX, Phase.BLIND_NIL):
            return Look(view.seat)
        if self.outsider and phase in (Phase.BID, Phase.PLAY):
            more = {"conventions": sorted(player.conventions), "earlier": list(memory.hands if memory else ())}
            return self.outsider.move(view, {key: value for key, value in more.items() if value})
        if self.person:
            return PEOPLE[self.person](view, decide(view, player).action, player.chance(view, "habit"), late)
        return decide(view, replace(player, knows=memory.known_to(view.seat)) if memory else player).action
