"""The one reader of the player's past. Screens start its tasks, and show whatever has been worked out so far."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.club import feats
from game.club.counted import counts
from game.club.feats import Earned, Played, earned, feats_in
from game.club.greetings import greeting
from game.club.ladder import Meetings, Pairing, meetings
from game.club.my_level import form
from game.club.news import News, news_of
from game.club.rating import FIRST_RATING, Change, change_by, changes
from game.club.remarks import Remark
from game.club.standings import Attempt, Key, attempt, daily_bests
from game.coach.review.digests import bids_in
from game.coach.review.statistics import Statistics, rule_sets, statistics
from game.match.past import files
from game.match.past.background import Findings, Task, Tell
from game.match.past.outings import Outing, outing
from game.rules import Table
from game.storage.games.record import Record
from game.storage.games.record_files import peek_record
from game.storage.games.summary import Summary, summarise
from game.storage.progress import brackets, challenges
from game.storage.store import Store


class Book(NamedTuple):
    """All that follows from the games' summaries."""

    games: list[Summary]  # newest first, as are the changes
    changes: list[Change]
    ratings: list[float]  # before the first rated game, and after each
    meetings: Mapping[Pairing, Meetings]
    statistics: Statistics
    rule_sets: list[str]
    form: float  # how strong My level takes the player to be


def book_of(games: list[Summary]) -> Book:
    run = list(changes(games))
    ratings = [float(FIRST_RATING), *(change.after for change in run if change.counted.is_rated)]
    met, strength = meetings(reversed(games)), form(reversed(games))
    return Book(games, run[::-1], ratings, met, statistics(games), rule_sets(games), strength)


class Digest(NamedTuple):
    """What only a replay can tell of a game."""

    feats: int
    bids: tuple[int, ...]


class Cup(NamedTuple):
    serial: int
    outing: Outing
    helped: bool


class Honours(NamedTuple):
    feats: Mapping[str, Earned]
    cups: list[Cup]  # oldest first
    bids: Mapping[str, tuple[int, ...]]  # by game


class Past:
    def __init__(self, store: Store, inline: bool = False) -> None:
        self._store, self._inline, cache = store, inline, store.cache
        self._digests = Findings(cache, "games", feats.EDITION, Digest, self._digest)
        self._attempts = Findings(cache, "challenges", " ".join(Attempt._fields), Attempt, self._attempt)
        self._outings = Findings(cache, "tournaments", " ".join(Outing._fields), Outing, self._outing)
        self.book: Task[Book] = Task(self._read_book, inline)
        self.attempts = Task(self._read_attempts, inline)
        self.outings = Task(self._read_outings, inline)
        self.honours = Task(self._read_honours, inline)
        self._ended: tuple[Summary, Task[News], Task[News]] | None = None

    @property
    def games(self) -> list[Summary]:
        return self.book.value.games if self.book.value else []

    @property
    def bids(self) -> Mapping[str, tuple[int, ...]]:
        return self.honours.value.bids if self.honours.value else {}

    @property
    def state(self) -> object:
        """Differs whenever a screen would look different."""
        tasks = self.book, self.attempts, self.outings, self.honours
        return [(id(task.value), task.busy, round(task.progress, 2)) for task in tasks]

    def give_way(self, wanted: bool = True) -> None:
        """While a screen opens, since a busy thread would double the time to its first frame."""
        for task in (self.book, self.attempts, self.outings, self.honours):
            task.hold() if wanted else task.go_on()

    def rest(self) -> None:
        """Leave the processor to a game. The work done so far is kept."""
        for task in (self.attempts, self.outings, self.honours):
            task.stop()
        for news in self._ended[1:] if self._ended else ():
            news.stop()
        self._ended = None

    # For the table.

    def strength(self) -> float:
        """For My level. It reads the history on the spot, so wait for the book first."""
        return form(reversed(self._store.summaries()))

    def greeting(self, record: Record) -> Remark | None:
        return greeting(record, self.book.value.meetings) if self.book.value and not self.book.busy else None

    def news(self, record: Record, table: Table) -> News | None:
        """Of a finished game. Ask at each frame: None until the history is read, and the feats may follow later."""
        if self._ended is None or self._ended[0].id != record.id:
            game = summarise(record, table)
            brief = Task(lambda tell: news_of(change_by(game, self._others(game, tell)), {}, {}), self._inline)
            whole = Task(lambda tell: self._whole_news(Played(game, table), tell), self._inline)
            self._ended = game, brief, whole
            self.book.start()  # for the next game's greetings
            brief.start()
            whole.start()
        return self._ended[2].value or self._ended[1].value

    # All that follows is done on the tasks' threads.

    def _others(self, game: Summary, tell: Tell) -> list[Summary]:
        return [each for each in self._store.summaries(tell) if each.id != game.id]

    def _whole_news(self, played: Played, tell: Tell) -> News:
        game, others = played.summary, self._others(played.summary, tell)
        digests = self._read_digests(others, tell)
        before = _with_feats(others, digests)
        after = [*before, (game, feats_in(played))] if counts(game) else before
        after.sort(key=lambda each: (each[0].started, each[0].id))
        return news_of(change_by(game, others), earned(before), earned(after))

    def _read_book(self, tell: Tell) -> Book:
        games, last = self._store.summaries(tell), self.book.value
        return last if last and last.games == games else book_of(games)

    def _digest(self, game_id: str) -> Digest | None:
        if not (found := peek_record(self._store.past_path(game_id))):
            return None
        return Digest(feats_in(Played(summarise(*found), found[1])), bids_in(found[1]))

    def _read_digests(self, games: Iterable[Summary], tell: Tell) -> dict[str, Digest]:
        # An unfinished game may be taken up again.
        return self._digests.of({game.id: f"{game.hands} {game.ending}" for game in games if counts(game)}, tell)

    def _stamps(self, names: Iterable[str]) -> dict[str, str]:
        stamps = {}
        for name in names:
            for file in (name, f"{name}.bak"):  # a good copy stands in for a file that has gone
                with suppress(OSError):
                    status = self._store.documents.path(file).stat()
                    stamps[name] = f"{status.st_size} {status.st_mtime_ns}"
                    break
        return stamps

    def _attempt(self, name: str) -> Attempt | None:
        card = self._store.documents.peek(challenges.FIGURES, name)
        return attempt(card) if card else None

    def _read_attempts(self, tell: Tell) -> dict[Key, Attempt]:
        keys = {files.card_name(key): key for key in files.card_keys(self._store)}
        return {keys[name]: each for name, each in self._attempts.of(self._stamps(keys), tell).items()}

    def _outing(self, name: str) -> Outing | None:
        sheet = self._store.documents.peek(brackets.SHEET, name)
        return outing(sheet) if sheet else None

    def _read_outings(self, tell: Tell) -> dict[int, Outing]:
        """By serial number, oldest first."""
        serials = {files.sheet_name(serial): serial for serial in files.serials(self._store)}
        return {serials[name]: each for name, each in self._outings.of(self._stamps(serials), tell).items()}

    def _read_honours(self, tell: Tell) -> Honours:
        games = self._store.summaries(lambda _: tell(0))
        attempts, outings = self._read_attempts(lambda _: tell(0)), self._read_outings(lambda _: tell(0))
        digests = self._read_digests(games, tell)
        helped = {game.id.rpartition("-")[0] for game in games if game.helped}
        return Honours(
            earned(_with_feats(games, digests), *daily_bests(attempts, date.today())),
            [Cup(n, each, each.id in helped) for n, each in outings.items() if each.place == 1 and not each.autoplayed],
            {key: digest.bids for key, digest in digests.items()},
        )


def _with_feats(newest_first: list[Summary], digests: Mapping[str, Digest]) -> list[tuple[Summary, int]]:
    return [(g, digests[g.id].feats if g.id in digests else 0) for g in reversed(newest_first) if counts(g)]
