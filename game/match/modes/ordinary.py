"""A game that is saved as it goes, and counts."""

from collections.abc import Callable
from dataclasses import replace

from game.match.handover import aided
from game.match.mode import Mode
from game.match.records import new_record
from game.storage.games.record import Record
from game.storage.games.replays import state_after
from game.storage.games.summary import Summary
from game.storage.store import Store


def _was_looked_ahead(record: Record, store: Store) -> bool:
    """Whether this is a replaced game, taken up again after another was played with its number, and so its deals."""
    if not (record.actions and store.past_path(record.id).exists()):
        return False
    others = filter(None, (store.load_game(), *store.summaries()))
    return any(game.number == record.number and game.id != record.id for game in others)


class OrdinaryGame(Mode):
    learns = True

    def __init__(self, record: Record, store: Store, stand_in: str | None = None) -> None:
        if _was_looked_ahead(record, store):
            record = aided(record, state_after(record.rules, record.actions).table, "deals seen")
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
