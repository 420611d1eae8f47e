"""A game that is saved as it goes, and counts."""

from collections.abc import Callable
from dataclasses import replace

from game.match.mode import Mode
from game.match.records import new_record
from game.storage.record import Record
from game.storage.store import Store


class OrdinaryGame(Mode):
    store: Store

    def __init__(self, record: Record, store: Store) -> None:
        super().__init__(record)
        self.store = store

    def sequels(self) -> dict[str, Callable[[], Mode]]:
        return {"Rematch": self._rematch}

    def _rematch(self) -> Mode:
        """The same rules and company, with new deals."""
        old = self.record
        new = replace(new_record(old.rules, old.rules_name), characters=old.characters, levels=old.levels)
        return OrdinaryGame(new, self.store)
