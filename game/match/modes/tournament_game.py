"""The player's own game in a tournament."""

from dataclasses import replace

from game.club.bracket import Game
from game.match.mode import Mode
from game.match.records import now
from game.match.tournament import Tournament
from game.rules import Table


class TournamentGame(Mode):
    way_out = "The bracket"

    def __init__(self, tournament: Tournament, game: Game) -> None:
        record = tournament.record(game)
        super().__init__(record if record.actions else replace(record, started=now()))
        self.keeper, self.title = tournament, tournament.bracket.title(game)

    def outcome(self, table: Table) -> None:
        return None
