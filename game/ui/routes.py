"""The one file that knows every screen, and hands each just what it needs.

Screens are imported as they are opened, so that a launch pays only for the first.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from game.ui.screens.start import StartScene

if TYPE_CHECKING:
    from game.club.news import News
    from game.club.remarks import Remark
    from game.match.mode import Mode
    from game.match.past.past import Past
    from game.match.recollection import Recollection
    from game.match.records import Terms
    from game.match.thinkers import Thinkers
    from game.rules import Rules, Table
    from game.storage.games.record import Record
    from game.storage.store import Store
    from game.ui.platform.sound import Sounds
    from game.ui.screens.new_games import NewGames
    from game.ui.screens.tournament.scene import Tournaments
    from game.ui.shell.scene import Shell


@dataclass(frozen=True)
class Routes:
    shell: Shell
    store: Store
    sounds: Sounds
    thinkers: Thinkers

    @cached_property
    def past(self) -> Past:
        from game.match.past.past import Past

        return Past(self.store, self.thinkers.inline)

    @cached_property
    def _games(self) -> NewGames:
        from game.ui.screens.new_games import NewGames

        return NewGames(self.shell, self, self.store, self.past)

    @cached_property
    def _tournaments(self) -> Tournaments:
        from game.ui.screens.tournament.scene import Tournaments

        return Tournaments(self.shell, self, self.store, self.thinkers, self.sounds, self.past)

    @cached_property
    def _loader(self) -> Thread:
        loader = Thread(target=import_module, args=("game.match.past.past",), daemon=True)
        loader.start()
        return loader

    def _recall(self) -> dict[str, str] | None:
        """Has the history read, for whatever is opened next. Its reader is loaded on a thread, so no key waits."""
        if not self.thinkers.inline and self._loader.is_alive():
            return None
        from game.match.past.under_way import under_way

        self.past.book.start()
        return under_way(self.store)

    def start(self) -> StartScene:
        links: dict[str, Callable[[], object]] = {
            "Tournament": self.tournament,
            "Daily": self.challenge,
            "Learn": self.learn,
            "History": self.history,
            "Settings": self.settings,
            "Quit": self.shell.quit,
        }
        self.shell.push(scene := StartScene(self.shell, self, self.store, links, self._recall))
        return scene

    def table(self, mode: Mode) -> None:
        from game.coach.puzzles.notebook import Notebook
        from game.ui.platform import memory
        from game.ui.table.scene import TableScene

        memory.spare_modules()
        self.past.rest()
        self.shell.push(TableScene(self.shell, self, self.sounds, self.thinkers, Notebook(self.store.documents), mode))

    def greeting(self, record: Record) -> Remark | None:
        return self.past.greeting(record)

    def recollection(self, playing: Record | None) -> Recollection:
        from game.match.recollection import Recollection

        return Recollection(self.store, self.thinkers, self.shell.prefs.settings.known_since, playing)

    def news(self, record: Record, table: Table) -> News | None:
        return self.past.news(record, table)

    def resume(self, record: Record) -> None:
        self._games.resume(record)

    def new_game(self, rules: Rules, name: str, number: int | None = None, level: str | None = None) -> None:
        self._games.begin(rules, name, number, level)

    def offer_game(self, rules: Rules, name: str, number: int | None = None, level: str | None = None) -> None:
        self._games.ask_to_replace(lambda: self.new_game(rules, name, number, level))

    def play_member(self, who: str, as_partner: bool) -> None:
        self._games.ask_to_replace(lambda: self._games.begin_with(who, as_partner))

    def tournament(self, terms: Terms | None = None) -> None:
        self._tournaments.open(terms)

    def past_tournament(self, serial: int) -> None:
        self._tournaments.open_past(serial)

    def challenge(self, key: date | int | None = None, south: str = "expert") -> None:
        self.past.give_way()
        from game.ui.screens.challenge.scene import ChallengeScene

        self.shell.push(scene := ChallengeScene(self.shell, self, self.store, self.thinkers, self.past, key, south))
        scene.warn_if_early()

    def report(self, record: Record) -> None:
        """Another table's game has no report, and opens in review."""
        from game.text.players import YOU
        from game.ui.screens.review.report import ReportScene

        if YOU in record.characters:
            self.shell.push(ReportScene(self.shell, self, self.thinkers, record, self.store.keep_grades))
        else:
            self.review(record, 1)

    def review(self, record: Record, hand: int | None = None) -> None:
        from game.ui.screens.review.scene import ReviewScene

        self.shell.push(ReviewScene(self.shell, self, self.thinkers, record, hand))

    def history(self) -> None:
        self.past.give_way()
        from game.ui.screens.history.scene import HistoryScene

        self.shell.push(HistoryScene(self.shell, self, self.store, self.past))

    def learn(self, idea: str = "") -> None:
        from game.ui.screens.learn.scene import LearnScene

        self.shell.push(LearnScene(self.shell, self, self.store, idea, self.thinkers, self.past))

    def first_lesson(self) -> None:
        from game.ui.screens.learn.scene import LearnScene

        self.shell.push(scene := LearnScene(self.shell, self, self.store, "", self.thinkers, self.past))
        scene.lessons.begin()

    def rules(self, rules: Rules, name: str, conventions: tuple[str, ...] = ()) -> None:
        from game.ui.screens.rulebook import RulesPage

        self.shell.push(RulesPage(self.shell, rules, name, conventions))

    def settings(self, tab: str = "Rules") -> None:
        from game.ui.screens.settings.scene import SettingsScene

        self.shell.push(SettingsScene(self.shell, self, self.store, self.sounds, tab))

    def keys(self, page: str = "") -> None:
        """Open the list of keys, or close it if it is open."""
        from game.ui.screens.keys import KeyList

        if isinstance(self.shell.top, KeyList):
            self.shell.top.close()
        else:
            self.shell.push(KeyList(self.shell, page))

    def dropped(self, file: str) -> None:
        from game.ui.screens.dropped import open_dropped

        open_dropped(self.shell, self, self.store, file)
