"""Who meets whom in a tournament, and who is out. It all follows from the results so far."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.storage.progress.brackets import Result

WINNERS, LOSERS, FINAL = "winners", "losers", "final"

# Each game: its round, its part of the bracket, and where its two teams come from. "t0" is the first team drawn,
# "w2" the winner of game 2 and "l2" its loser. Losers cross over, so that two teams do not meet again at once.
_FOUR = "1 winners t0 t1, 1 winners t2 t3"
_EIGHT = f"{_FOUR}, 1 winners t4 t5, 1 winners t6 t7, 2 winners w0 w1, 2 winners w2 w3"
_PLANS = {
    (4, False): f"{_FOUR}, 2 final w0 w1",
    (8, False): f"{_EIGHT}, 3 final w4 w5",
    (4, True): f"{_FOUR}, 2 winners w0 w1, 2 losers l0 l1, 3 losers l2 w3, 4 final w2 w4, 5 final l5 w5",
    (8, True): f"{_EIGHT}, 2 losers l0 l1, 2 losers l2 l3, 3 winners w4 w5, 3 losers l5 w6, 3 losers l4 w7, "
    "4 losers w9 w10, 5 losers l8 w11, 6 final w8 w12, 7 final l13 w13",
}


class Source(NamedTuple):
    kind: str  # t, w or l
    number: int


@dataclass(frozen=True)
class Game:
    number: int  # from 0
    round: int  # from 1
    part: str
    sources: tuple[Source, ...]
    teams: tuple[int | None, ...]  # None until it is known
    result: Result | None

    @property
    def is_ready(self) -> bool:
        return None not in self.teams and self.result is None

    @property
    def winner(self) -> int | None:
        return self.teams[self.result.winner] if self.result else None

    @property
    def loser(self) -> int | None:
        return self.teams[1 - self.result.winner] if self.result else None


class Bracket:
    def __init__(self, teams: int, double: bool, results: Iterable[Result]) -> None:
        self.teams, self.lives = teams, 1 + double
        self.games: list[Game] = []
        known = {result.game: result for result in results}
        for row in _PLANS[teams, double].split(", "):
            # The final is played again only when the unbeaten team has lost it.
            is_replay = bool(self.games) and self.games[-1].part == FINAL
            if not is_replay or ((final := self.games[-1].result) and final.winner == 1):
                self.games.append(self._game(row, known))

    def _game(self, row: str, known: Mapping[int, Result]) -> Game:
        in_round, part, *names = row.split()
        sources, number = tuple(Source(name[0], int(name[1:])) for name in names), len(self.games)
        teams = tuple(map(self._team_from, sources))
        return Game(number, int(in_round), part, sources, teams, None if None in teams else known.get(number))

    def _team_from(self, source: Source) -> int | None:
        if source.kind == "t":
            return source.number
        return self.games[source.number].winner if source.kind == "w" else self.games[source.number].loser

    @property
    def champion(self) -> int | None:
        return self.games[-1].winner

    def lives_left(self, team: int) -> int:
        return self.lives - sum(game.loser == team for game in self.games)

    def out_in(self, team: int) -> int | None:
        """The round in which a team went out."""
        losses = [game.round for game in self.games if game.loser == team]
        return losses[-1] if len(losses) == self.lives else None

    def place(self, team: int) -> int | None:
        """Teams that go out in the same round share a place. None while the team is still in."""
        if (out := self.out_in(team)) is None:
            return 1 if team == self.champion else None
        knockouts = (game for game in self.games if self.lives == 1 or game.part == LOSERS)
        is_finalist = team in self.games[-1].teams
        return 2 if is_finalist else self.teams + 1 - sum(game.round <= out for game in knockouts)

    def next_for(self, team: int) -> Game | None:
        return next((game for game in self.games if team in game.teams and game.result is None), None)

    def title(self, game: Game) -> str:
        """Such as "Semi-final"."""
        if game.part == FINAL:
            return "Final, again" if game.sources[0].kind == "l" else "Final"
        rounds = sorted({each.round for each in self.games if each.part == game.part})
        to_go = len(rounds) - rounds.index(game.round)
        if self.lives == 1:
            return "Semi-final" if to_go == 1 else "Quarter-final"
        side = "Winners’" if game.part == WINNERS else "Losers’"
        return f"{side} final" if to_go == 1 else f"{side} round {len(rounds) - to_go + 1}"
