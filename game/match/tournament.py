"""A running tournament: its draw, its saved games, and the other tables playing in the background."""

import uuid
from dataclasses import replace
from functools import partial

from game.club.bracket import Game
from game.club.characters import CAST
from game.club.other_tables import with_next_hand
from game.club.seating import players_of
from game.match.past.files import last_serial, sheet_name
from game.match.past.outings import bracket_of, own_team, team_name
from game.match.records import Terms, fresh_number, now, really_played
from game.match.thinkers import Thinkers
from game.rules import Concede, Table
from game.rules.presets import rules_from
from game.rules.seats import SOUTH
from game.rules.shuffle import Chance
from game.storage.files.versions import written
from game.storage.games.record import Record
from game.storage.games.replays import state_after
from game.storage.games.summary import Summary
from game.storage.preferences.settings import Settings
from game.storage.progress.brackets import SHEET, Result, Sheet, Team
from game.storage.store import Store
from game.text.players import YOU
from game.workers.worker import Job


def new_sheet(terms: Terms, chosen: Settings) -> Sheet:
    rules, name, teams, double, level, number = terms
    numbered, number = number is not None, fresh_number() if number is None else number
    chance = Chance(number, "teams")
    free = chance.shuffled(key for key in CAST if key != chosen.partner)
    drawn = [Team((chosen.partner if chosen.partner in CAST else free.pop(), YOU), (chosen.partner_level,) * 2)]
    for first, second in zip(free[: 2 * teams - 2 : 2], free[1::2], strict=False):
        drawn.append(Team((first, second), (level or CAST[first].own_level, level or CAST[second].own_level)))
    order, agreements = tuple(chance.shuffled(drawn)), (chosen.conventions, chosen.nil_readiness)
    return Sheet(uuid.uuid4().hex, now(), number, written(rules), name, order, double, *agreements, numbered=numbered)


class Tournament:
    def __init__(self, store: Store, thinkers: Thinkers, serial: int, sheet: Sheet) -> None:
        self._store, self._thinkers, self._folder = store, thinkers, sheet_name(serial).rpartition("/")[0]
        self.serial, self.is_past = serial, serial < last_serial(store)
        self.sheet, self.bracket, self.mine = sheet, bracket_of(sheet), own_team(sheet)
        self.rules = rules_from(sheet.rules)
        self._records: dict[int, Record] = {}
        self._tables: dict[int, Table] = {}
        self._job: Job | None = None
        self._closed = False

    @classmethod
    def latest(cls, store: Store, thinkers: Thinkers) -> "Tournament | None":
        return cls.load(store, thinkers, last_serial(store))

    @classmethod
    def load(cls, store: Store, thinkers: Thinkers, serial: int) -> "Tournament | None":
        sheet = store.documents.load(SHEET, sheet_name(serial))
        return cls(store, thinkers, serial, sheet) if sheet else None

    @classmethod
    def begin(cls, store: Store, thinkers: Thinkers, sheet: Sheet) -> "Tournament":
        tournament = cls(store, thinkers, last_serial(store) + 1, sheet)
        tournament.change(sheet)
        return tournament

    def change(self, sheet: Sheet) -> None:
        self.sheet, self.bracket = sheet, bracket_of(sheet)
        self._store.documents.save(SHEET, sheet_name(self.serial), sheet)

    def team_name(self, team: int, own_name: str = "") -> str:
        return team_name(self.sheet, team, own_name)

    def _seated(self, game: Game) -> list[int]:
        """The teams by side. The player is always South."""
        return sorted((team for team in game.teams if team is not None), key=lambda team: team != self.mine)

    def _new_record(self, game: Game) -> Record:
        sheet, (ours, theirs) = self.sheet, (self.sheet.teams[team] for team in self._seated(game))
        characters, levels = (
            (a[0], b[0], a[1], b[1]) for a, b in ((ours.characters, theirs.characters), (ours.levels, theirs.levels))
        )
        chance = Chance(sheet.number, "game", game.number)
        number = chance.below(10**6) * 10**6 + chance.below(10**6)
        return Record(
            f"{sheet.id}-{game.number}", now(), number, self.rules, sheet.rules_name, characters, really_played(levels),
            conventions=sheet.conventions, nil_readiness=sheet.nil_readiness, numbered=sheet.numbered,
        )  # fmt: skip

    def record(self, game: Game) -> Record:
        """Of a game whose teams are known, as far as it has gone."""
        if game.number not in self._records:
            new = self._new_record(game)
            saved = self._store.documents.load_game(f"{self._folder}/game-{game.number}.json", "A tournament game")
            fits = saved and (saved.id, saved.rules, saved.characters) == (new.id, new.rules, new.characters)
            self._records[game.number] = saved if saved and fits else new
        return self._records[game.number]

    def _table(self, game: Game) -> Table:
        if game.number not in self._tables:
            self._tables[game.number] = state_after(self.rules, self.record(game).actions).table
        return self._tables[game.number]

    def has_hands(self, game: Game) -> bool:
        return bool(self._table(game).results)

    def scores(self, game: Game) -> tuple[int, ...]:
        """In the bracket's order; empty before the first hand is over."""
        if game.result:
            return game.result.scores
        if not game.is_ready or not self._table(game).results:
            return ()
        return tuple(self._table(game).scores[self._seated(game).index(team or 0)] for team in game.teams)

    def _settle(self, game: Game) -> None:
        """Enter a game's result, if it has one. A kill may have come between the two files."""
        if game.is_ready and (ending := self._table(game).ending):
            record, by_side = self.record(game), self._table(game).scores
            first, second = (by_side[self._seated(game).index(team or 0)] for team in game.teams)
            result = Result(
                game.number, (first, second), game.teams.index(self._seated(game)[ending.winner]), ending.reason
            )
            if self.mine in game.teams:
                self._store.finish_game(record)
            autoplayed = self.sheet.autoplayed or record.autoplayed
            self.change(replace(self.sheet, results=(*self.sheet.results, result), autoplayed=autoplayed))

    @property
    def own_game(self) -> Game | None:
        """The player's next game, once its other team is known."""
        game = self.bracket.next_for(self.mine)
        return game if game and game.is_ready and not self.is_past else None

    @property
    def begun_game(self) -> Record | None:
        game = self.own_game
        return self.record(game) if game and self.record(game).actions else None

    def give_up(self) -> None:
        """For a new tournament. A game that is begun is conceded, and any later ones will be walkovers."""
        self.close()
        if record := self.begun_game:
            self.finish_game(replace(record, actions=(*record.actions, Concede(SOUTH))))

    def _walk_over(self, game: Game) -> None:
        first, second = self.scores(game) or (0, 0)
        result = Result(game.number, (first, second), 1 - game.teams.index(self.mine), "conceded")
        self.change(replace(self.sheet, results=(*self.sheet.results, result)))

    # As the keeper of each game.

    def history(self) -> list[Summary]:
        return self._store.summaries()

    @property
    def saving(self) -> bool:
        return self._store.saving

    def save_game(self, record: Record) -> None:
        number = int(record.id.rpartition("-")[2])
        self._records[number] = record
        self._tables.pop(number, None)
        self._store.documents.save_game(f"{self._folder}/game-{number}.json", record)

    def finish_game(self, record: Record) -> None:
        self.save_game(record)
        self._store.finish_game(record)
        self.carry_on()

    # The other tables.

    def carry_on(self) -> None:
        """Enter any results, and start another hand elsewhere. No table runs ahead of the player's own round."""
        while finished := [game for game in self.bracket.games if game.is_ready and self._table(game).ending]:
            self._settle(finished[0])
        while self.is_past and (own := self.bracket.next_for(self.mine)) and own.is_ready:
            self._walk_over(own)
        own = None if self.is_past else self.bracket.next_for(self.mine)
        due = [game for game in self.bracket.games if game.is_ready and self.mine not in game.teams]
        due = [game for game in due if own is None or game.round <= own.round]
        if due and self._job is None and not self._closed:
            record = self.record(min(due, key=lambda game: (game.round, len(self._table(game).results))))
            players = players_of(record, self._thinkers.effort)
            self._job = self._thinkers.background.submit(
                with_next_hand, record, players, then=partial(self._played, record)
            )

    def _played(self, before: Record, job: Job) -> None:
        """If the worker has failed, that hand is played here by rule of thumb."""
        self._job = None
        self.save_game(job.result or with_next_hand(before, players_of(replace(before, levels=("medium",) * 4))))
        self.carry_on()

    def close(self) -> None:
        self._closed = True
        if self._job:
            self._job.cancel()

    def outcome(self) -> dict[str, object]:
        """What `--autoplay` prints when there is a champion."""
        games = [
            {
                "round": game.round,
                "teams": [self.team_name(team or 0) for team in game.teams],
                "scores": list(self.scores(game)),
                "winner": self.team_name(game.winner or 0),
            }
            for game in self.bracket.games
        ]
        return {
            "champion": self.team_name(self.bracket.champion or 0),
            "place": self.bracket.place(self.mine),
            "games": games,
        }
