"""The player's own game in a tournament."""

from dataclasses import replace

from game.club.bracket import Game
from game.match.mode import Allowed, Mode
from game.match.records import now
from game.match.tournament import Tournament
from game.rules import Table
from game.storage.games.record import Record
from game.storage.games.summary import Summary


class TournamentGame(Mode):
    allowed = Allowed(hints=False, undo=False, tracker=False)
    learns = True
    way_out = "The bracket"

    def __init__(self, tournament: Tournament, game: Game) -> None:
        record = tournament.record(game)
        super().__init__(record if record.actions else replace(record, started=now()))
        self.keeper, self.title = tournament, tournament.bracket.title(game)
        self._tournament = tournament

    def history(self) -> list[Summary]:
        return self._tournament.history()

    def cost_of_conceding(self, record: Record) -> str:
        bracket, mine = self._tournament.bracket, self._tournament.mine
        fate = (
            "You will be out of the tournament." if bracket.lives_left(mine) == 1 else "One more loss will put you out."
        )
        return f"{fate} {super().cost_of_conceding(record)}"

    def outcome(self, table: Table) -> None:
        return None
