"""A game that is saved as it goes, and counts."""

from collections.abc import Callable
from dataclasses import replace

from game.match.mode import Mode
from game.match.records import new_record
from game.storage.games.record import Record
from game.storage.store import Store


class OrdinaryGame(Mode):
    def __init__(self, record: Record, store: Store) -> None:
        super().__init__(record)
        self.keeper = self.store = store

    def sequels(self) -> dict[str, Callable[[], Mode]]:
        return {"Rematch": self._rematch}

    def _rematch(self) -> Mode:
        """The same rules and company, with new deals, under the partnership's agreements as they now stand."""
        old = self.record
        new = new_record(old.rules, old.rules_name, self.store.load_settings())
        return OrdinaryGame(replace(new, characters=old.characters, levels=old.levels), self.store)
