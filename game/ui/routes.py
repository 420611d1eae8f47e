"""The one file that knows every screen, and hands each just what it needs.

Screens are imported as they are opened, so that a launch pays only for the first.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from game.match.mode import Mode
from game.match.modes.ordinary import OrdinaryGame
from game.match.records import Terms, new_record
from game.match.thinkers import Thinkers
from game.rules import Rules
from game.storage.games.record import Record
from game.storage.store import Store
from game.ui.platform import memory
from game.ui.platform.sound import Sounds
from game.ui.screens.keys import KeyList
from game.ui.screens.start import StartScene
from game.ui.shell.scene import Shell


@dataclass(frozen=True)
class Routes:
    shell: Shell
    store: Store
    sounds: Sounds
    thinkers: Thinkers

    def start(self) -> StartScene:
        links: dict[str, Callable[[], object]] = {
            "Tournament": self.tournament,
            "Daily": self.challenge,
            "Learn": self.learn,
            "History": self.history,
            "Settings": self.settings,
            "Quit": self.shell.quit,
        }
        self.shell.push(scene := StartScene(self.shell, self, self.store, links))
        return scene

    def table(self, mode: Mode) -> None:
        from game.coach.puzzles.notebook import Notebook
        from game.ui.table.scene import TableScene

        memory.spare_modules()
        self.shell.push(TableScene(self.shell, self, self.sounds, self.thinkers, Notebook(self.store.documents), mode))

    def resume(self, record: Record) -> None:
        self.shell.go_home()  # only one table at a time may write the saved game
        self.table(OrdinaryGame(record, self.store))

    def new_game(self, rules: Rules, name: str, number: int | None = None, level: str | None = None) -> None:
        chosen = self.shell.prefs.settings
        self.resume(
            new_record(rules, name, replace(chosen, level=level, partner_level=level) if level else chosen, number)
        )

    def tournament(self, terms: Terms | None = None) -> None:
        from game.ui.screens.tournament.scene import open_tournament

        open_tournament(self.shell, self, self.store, self.thinkers, self.sounds, terms)

    def challenge(self, key: date | int | None = None, south: str = "expert") -> None:
        from game.ui.screens.challenge.scene import ChallengeScene

        self.shell.push(ChallengeScene(self.shell, self, self.store, self.thinkers, key, south))

    def review(self, record: Record, hand: int | None = None) -> None:
        from game.ui.screens.review.scene import ReviewScene

        self.shell.push(ReviewScene(self.shell, self, self.thinkers, record, hand))

    def history(self) -> None:
        from game.ui.screens.history.scene import HistoryScene

        self.shell.push(HistoryScene(self.shell, self, self.store))

    def learn(self, idea: str = "") -> None:
        from game.ui.screens.learn.scene import LearnScene

        self.shell.push(LearnScene(self.shell, self, self.store, idea))

    def rules(self, rules: Rules, name: str, conventions: tuple[str, ...] = ()) -> None:
        from game.ui.screens.rulebook import RulesPage

        self.shell.push(RulesPage(self.shell, rules, name, conventions))

    def settings(self, tab: str = "Rules") -> None:
        from game.ui.screens.settings.scene import SettingsScene

        self.shell.push(SettingsScene(self.shell, self, self.store, self.sounds, tab))

    def keys(self, page: str = "") -> None:
        """Open the list of keys, or close it if it is open."""
        if isinstance(self.shell.top, KeyList):
            self.shell.top.close()
        else:
            self.shell.push(KeyList(self.shell, page))

    def dropped(self, file: str) -> None:
        from game.ui.screens.dropped import open_dropped

        open_dropped(self.shell, self, self.store, file)
