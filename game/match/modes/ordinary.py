"""A game that is saved as it goes, and counts."""

from collections.abc import Callable
from dataclasses import replace

from game.match.mode import Mode
from game.match.records import new_record
from game.storage.games.record import Record
from game.storage.games.summary import Summary
from game.storage.store import Store


class OrdinaryGame(Mode):
    def __init__(self, record: Record, store: Store, stand_in: str | None = None) -> None:
        super().__init__(record)
        self.keeper = self.store = store
        self.stand_in = stand_in

    def history(self) -> list[Summary]:
        return self.store.summaries()

    def sequels(self) -> dict[str, Callable[[], Mode]]:
        return {"Rematch": self._rematch}

    def _rematch(self) -> Mode:
        """The same rules and company, with new deals, under the partnership's agreements as they now stand."""
        old = self.record
        new = new_record(old.rules, old.rules_name, self.store.load_settings())
        return OrdinaryGame(replace(new, characters=old.characters, levels=old.levels), self.store)
