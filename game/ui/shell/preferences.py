"""The player's settings, and what the command line asks of this run."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.storage.store import Store

_PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class Preferences:
    def __init__(self, store: Store, speed: str | None, autoplay: bool, changed: Callable[[], object]) -> None:
        self.settings = self._kept = store.load_settings()
        self.speed = speed  # overrides the setting, until that is changed
        self.autoplay = autoplay  # the computer plays South, and nobody is there to press a key
        self._save, self._changed = store.save_settings, changed

    @property
    def pace(self) -> float:
        """What every pause and flight is multiplied by."""
        return _PACE[self.speed or self.settings.speed]

    @property
    def animated(self) -> bool:
        return bool(self.pace) and not self.settings.reduced_motion

    def change(self, **settings: Any) -> None:
        self._kept = replace(self._kept, **settings)
        if "speed" in settings:
            self.speed = None
        self._save(self._kept)
        self.change_for_this_run(**settings)

    def change_for_this_run(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        self._changed()

    def first_time(self, key: str) -> bool:
        """True once for each key, ever."""
        if key in self.settings.seen:
            return False
        # Nothing on the screen depends on it, so nothing is drawn afresh.
        seen = (*self.settings.seen, key)
        self.settings, self._kept = replace(self.settings, seen=seen), replace(self._kept, seen=seen)
        self._save(self._kept)
        return True
