"""An ordinary game at My level. The next one has its opponents chosen afresh."""

from collections.abc import Callable

from game.club.my_level import form
from game.match.lineups import even_record
from game.match.mode import Mode
from game.match.modes.ordinary import OrdinaryGame


class EvenGame(OrdinaryGame):
    def sequels(self) -> dict[str, Callable[[], Mode]]:
        return {"Next game": self._next}

    def _next(self) -> Mode:
        old, strength = self.record, form(reversed(self.history()))
        return EvenGame(even_record(old.rules, old.rules_name, self.store.load_settings(), strength), self.store)
