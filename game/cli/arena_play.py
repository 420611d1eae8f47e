"""The arena's tables: two contestants play a deal or a game, and what happened is counted."""

import time
from collections import Counter
from dataclasses import dataclass, field, replace
from statistics import fmean

from game.ai.conduct import agrees_to_throw_in
from game.ai.levels import Style
from game.ai.player import LEVELS, Player, decide, interject
from game.ai.score.clock import seconds_left_at_usual_pace
from game.cli.arena_outsider import Outsider
from game.club.characters import CAST
from game.club.other_tables import hand_points
from game.rules import Action, Look, Phase, Rules, State, Table, TimeUp, View, apply, new_game, routine_action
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


@dataclass
class Tally:
    """What one team did."""

    counts: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)  # for each bid and card

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.seconds += other.seconds


def level_and_style(name: str) -> tuple[str, Style] | None:
    """For "expert", "leon" or "leon:hard"; None for anything else."""
    who, _, level = name.partition(":")
    if who in CAST and level in ("", *LEVELS):
        return level or CAST[who].level, CAST[who].style
    return (name, Style()) if name in LEVELS else None


class Contestant:
    """One of ours, or an outside command. The protocol asks only for bids and cards, so Medium does the rest for it."""

    def __init__(self, name: str, fixture: Fixture) -> None:
        level, style = level_and_style(name) or ("medium", Style())
        self.outsider = None if level_and_style(name) else Outsider(name)
        self.player = Player(level, fixture.seed, style, effort=fixture.effort)

    def act(self, view: View) -> Action:
        phase = view.table.phase
        if self.outsider and phase in (Phase.BLIND_SIX, Phase.BLIND_NIL):
            return Look(view.seat)
        if self.outsider and phase in (Phase.BID, Phase.PLAY):
            return self.outsider.move(view)
        return decide(view, self.player).action


def lineups(rules: Rules) -> list[Lineup]:
    """The ways in which each deal is played, so that each team takes every seat on the same cards.

    With three players, each team sits alone against two of the other in each seat in turn.
    """
    if rules.players == 3:
        firsts = [tuple(int(side != alone) for side in rules.sides) for alone in rules.sides]
    else:
        firsts = [tuple(side % 2 for side in rules.sides)]
    return firsts + [tuple(1 - team for team in lineup) for lineup in firsts]


class Arena:
    def __init__(self, fixture: Fixture) -> None:
        self.fixture = fixture
        self.contestants = {name: Contestant(name, fixture) for name in sorted({*fixture.teams[0], *fixture.teams[1]})}

    def close(self) -> None:
        for contestant in self.contestants.values():
            if contestant.outsider:
                contestant.outsider.close()

    def duplicate(self, index: int) -> tuple[list[float], tuple[Tally, Tally]]:
        """Play one deal or game in every lineup. Gives the first team's lead, or its win, in each."""
        tallies = (Tally(), Tally())
        return [self._play(index, lineup, tallies) for lineup in lineups(self.fixture.rules)], tallies

    def _play(self, index: int, lineup: Lineup, tallies: tuple[Tally, Tally]) -> float:
        fixture, rules = self.fixture, self.fixture.rules
        number = fixture.seed * 1_000_000 + index
        # A mixed team's first player changes ends, so that it bids first as often as second.
        names = {seat: fixture.teams[lineup[rules.side_of(seat)]][(seat // 2 + index // 4) % 2] for seat in rules.seats}
        seated = {seat: self.contestants[name] for seat, name in names.items()}
        state = self._opening(index)
        while not state.table.ending:
            table = state.table
            state, events = apply(state, self._next(state, number, seated, lineup, tallies))
            for result in (event for event in events if isinstance(event, HandResult)):
                self._count(state.table, lineup, tallies)
                if not fixture.whole_games:
                    points = hand_points(rules, result, table.bags)
                    first, second = (fmean(points[s] for s in rules.sides if lineup[s] == team) for team in (0, 1))
                    return first - second
        return float(lineup[state.table.ending.winner] == 0)

    def _opening(self, index: int) -> State:
        rules = self.fixture.rules
        state, _ = apply(new_game(rules), Draw(rules.seats[index % rules.players]))
        if self.fixture.whole_games or not state.table.bids_itself:
            return state
        return State(replace(state.table, hand_number=2))  # a single deal is one that is bid

    def _next(
        self, state: State, number: int, seated: dict[Seat, Contestant], lineup: Lineup, tallies: tuple[Tally, Tally]
    ) -> Action:
        table = state.table
        clock = seconds_left_at_usual_pace(table) if self.fixture.whole_games else None
        if clock == 0 and not table.time_up:
            return TimeUp()
        if (table.rules.no_spades_throw_in or table.rules.no_faces_throw_in) and not table.plays:
            for seat in seated:
                view, *partner = (replace(state.view(each), seconds_left=clock) for each in table.rules.team_of(seat))
                if (action := interject(view, seated[seat].player)) and all(map(agrees_to_throw_in, partner)):
                    return action
        if table.turn is None:
            routine = routine_action(table, number, SEATS)
            assert routine is not None
            return routine
        seat = table.turn
        start = time.perf_counter()
        action = seated[seat].act(replace(state.view(seat), seconds_left=clock))
        if table.phase in (Phase.BID, Phase.PLAY):
            tallies[lineup[table.rules.side_of(seat)]].seconds.append(time.perf_counter() - start)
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
