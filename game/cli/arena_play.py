"""The arena's tables: two contestants play a deal or a game, and what happened is counted."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from game.ai.conduct import agrees_to_throw_in
from game.ai.player import interject
from game.ai.score.clock import seconds_left_at_usual_pace
from game.cli.arena_contestants import SIGNALS, Contestant, Memory
from game.club.other_tables import hand_points
from game.rules import Action, Phase, Rules, State, Table, TimeUp, apply, new_game, routine_action
from game.rules.actions import Draw
from game.rules.cards import SPADES
from game.rules.results import HandResult
from game.rules.seats import SEATS, Seat

Lineup = tuple[int, ...]  # by side: 0 where the first team sits, and 1 for the second


@dataclass(frozen=True)
class Fixture:
    """The terms of a match. A team is its first player and that player's partner."""

    rules: Rules
    teams: tuple[tuple[str, str], tuple[str, str]]
    seed: int
    effort: float
    whole_games: bool
    remembering: tuple[int, ...] = ()  # the teams that learn the others from hand to hand
    together: int = 0  # hands that they play at the start of a sitting, which do not count
    signals: bool = False

    @property
    def sitting(self) -> int:
        """The deals or games after which everyone forgets, and a changing habit starts again."""
        return 10 if self.whole_games else 100


@dataclass
class Tally:
    """What one team did."""

    counts: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)  # for each bid and card

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.seconds += other.seconds


Outcome = tuple[list[float], tuple[Tally, Tally]]


def lineups(rules: Rules) -> list[Lineup]:
    """The ways in which each deal is played, so that each team takes every seat on the same cards.

    With three players, each team sits alone against two of the other in each seat in turn.
    """
    if rules.players == 3:
        firsts = [tuple(int(side != alone) for side in rules.sides) for alone in rules.sides]
    else:
        firsts = [tuple(side % 2 for side in rules.sides)]
    return firsts + [tuple(1 - team for team in lineup) for lineup in firsts]


class Seating(NamedTuple):
    """One table of a sitting."""

    lineup: Lineup
    contestants: dict[Seat, Contestant]
    memory: Memory | None


class Arena:
    def __init__(self, fixture: Fixture) -> None:
        self.fixture, self.conventions = fixture, SIGNALS if fixture.signals else frozenset()
        self.contestants = {
            name: Contestant(name, fixture.seed, fixture.effort, self.conventions)
            for name in sorted({*fixture.teams[0], *fixture.teams[1]})
        }

    def close(self) -> None:
        for contestant in self.contestants.values():
            if contestant.outsider:
                contestant.outsider.close()

    def seating(self, lineup: Lineup, index: int) -> Seating:
        # A mixed team's first player changes ends, so that it bids first as often as second.
        fixture, rules = self.fixture, self.fixture.rules
        ends = index // (fixture.sitting if fixture.remembering else 4)
        names = {seat: fixture.teams[lineup[rules.side_of(seat)]][(seat // 2 + ends) % 2] for seat in rules.seats}
        memory = Memory(self.conventions) if fixture.remembering else None
        return Seating(lineup, {seat: self.contestants[name] for seat, name in names.items()}, memory)

    def duplicates(self, indices: range) -> Iterator[Outcome]:
        """Play each deal or game in every lineup, with the same seating. Gives the first team's lead, or its win."""
        tables = [self.seating(lineup, indices[0]) for lineup in lineups(self.fixture.rules)]
        for hand in range(self.fixture.together if self.fixture.remembering else 0):
            for table in tables:
                self.play(-1 - hand - indices[0] * self.fixture.together, table, (Tally(), Tally()))
        for index in indices:
            tallies = (Tally(), Tally())
            yield [self.play(index, table, tallies) for table in tables], tallies

    def play(self, index: int, seating: Seating, tallies: tuple[Tally, Tally]) -> float:
        """Below zero, the index is that of a single deal for getting acquainted."""
        fixture, rules, lineup = self.fixture, self.fixture.rules, seating.lineup
        whole_game = fixture.whole_games and index >= 0
        state, _ = apply(new_game(rules), Draw(rules.seats[index % rules.players]))
        if state.table.bids_itself and not whole_game:
            state = State(replace(state.table, hand_number=2))  # a single deal is one that is bid
        while not state.table.ending:
            table = state.table
            state, events = apply(state, self._next(state, index, seating, tallies))
            for result in (event for event in events if isinstance(event, HandResult)):
                self._count(state.table, lineup, tallies)
                if seating.memory and result.how == "played":
                    seating.memory.add(table)
                if not whole_game:
                    points = hand_points(rules, result, table.bags)
                    first, second = (fmean(points[s] for s in rules.sides if lineup[s] == team) for team in (0, 1))
                    return first - second
        return float(lineup[state.table.ending.winner] == 0)

    def _next(self, state: State, index: int, seating: Seating, tallies: tuple[Tally, Tally]) -> Action:
        table, fixture, seated = state.table, self.fixture, seating.contestants
        clock = seconds_left_at_usual_pace(table) if fixture.whole_games else None
        if clock == 0 and not table.time_up:
            return TimeUp()
        if (table.rules.no_spades_throw_in or table.rules.no_faces_throw_in) and not table.plays:
            for seat in seated:
                view, *partner = (replace(state.view(each), seconds_left=clock) for each in table.rules.team_of(seat))
                if (action := interject(view, seated[seat].player)) and all(map(agrees_to_throw_in, partner)):
                    return action
        if table.turn is None:
            routine = routine_action(table, fixture.seed * 1_000_000 + index % 10**15, SEATS)
            assert routine is not None
            return routine
        seat, team = table.turn, seating.lineup[table.rules.side_of(table.turn)]
        memory = seating.memory if team in fixture.remembering else None
        late = index >= 0 and index % fixture.sitting >= fixture.sitting // 2
        start = time.perf_counter()
        action = seated[seat].act(replace(state.view(seat), seconds_left=clock), memory, late)
        if table.phase in (Phase.BID, Phase.PLAY):
            tallies[team].seconds.append(time.perf_counter() - start)
        return action

    def _count(self, table: Table, lineup: Lineup, tallies: tuple[Tally, Tally]) -> None:
        rules = table.rules
        for side, score in enumerate(table.results[-1].sides):
            counts = tallies[lineup[side]].counts
            counts.update(item.kind for item in score.items)
            counts.update(turns=len(rules.seats_of(side)), hands=1, bid=score.contract)
            counts["over"] += sum(item.count for item in score.items if item.kind == "overtricks")
            counts["early trump leads"] += sum(
                rules.side_of(trick.leader) == side and rules.pack.suit(trick.cards[0]) == SPADES
                for trick in table.tricks[: rules.hand_size * 2 // 3]
            )
