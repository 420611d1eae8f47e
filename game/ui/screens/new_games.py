"""Starting an ordinary game: whom it seats, and what becomes of the saved one."""

from dataclasses import dataclass, replace

from game.match import cost
from game.match.lineups import even_record, record_against, record_with
from game.match.modes.even_game import EvenGame
from game.match.modes.ordinary import OrdinaryGame
from game.match.past.past import Past
from game.match.records import new_record
from game.match.rule_sets import rules_on_offer
from game.rules import Rules
from game.storage.games.record import Record
from game.storage.preferences.settings import MY_LEVEL
from game.storage.store import Store
from game.ui.kit.widgets import Handler
from game.ui.screens.waiting import once_read
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens


@dataclass(frozen=True)
class NewGames:
    shell: Shell
    screens: Screens
    store: Store
    past: Past

    def _seat(self, record: Record, even: bool) -> None:
        self.shell.go_home()  # only one table at a time may write the saved game
        self.screens.table((EvenGame if even else OrdinaryGame)(record, self.store))

    def resume(self, record: Record) -> None:
        self._seat(record, self.shell.prefs.settings.level == MY_LEVEL)

    def ask_to_replace(self, start: Handler) -> None:
        if (saved := self.store.load_game()) is None:
            start()
            return

        def ask() -> None:
            text = f"Your unfinished game of {saved.rules_name} goes to your history. "
            text += cost.of_replacing(saved, self.store.summaries())
            choices = {"Start the new game": start, "Keep it": None}
            self.shell.push(Notice(self.shell, "Replace your saved game?", text, choices))

        once_read(self.shell, self.past, ask)

    def begin(self, rules: Rules, name: str, number: int | None, level: str | None) -> None:
        """A `level` is everyone's for this game, except that My level leaves partner as she is."""
        chosen = self.shell.prefs.settings
        if level:
            chosen = replace(chosen, level=level, partner_level=chosen.partner_level if level == MY_LEVEL else level)

        def even() -> None:
            self._seat(even_record(rules, name, chosen, self.past.strength(), number), True)

        if chosen.level == MY_LEVEL:
            once_read(self.shell, self.past, even)
        else:
            self._seat(new_record(rules, name, chosen, number), False)

    def begin_with(self, who: str, as_partner: bool) -> None:
        """From the ladder, under the rules last chosen; or Classic, if those have no room for a partner."""
        chosen, offers = self.shell.prefs.settings, rules_on_offer(self.store)
        name, rules = offers.get(chosen.rules, offers["classic"])
        if as_partner:
            name, rules = (name, rules) if rules.partners else offers["classic"]
            self._seat(record_with(who, rules, name, chosen, self.past.strength()), False)
        else:
            self._seat(record_against(who, rules, name, chosen), False)
