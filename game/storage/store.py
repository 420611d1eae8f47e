"""The one door to the player's files."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.presets import PRESETS
from game.storage.files.disk import Disk
from game.storage.files.home import folders
from game.storage.preferences.house_rules import HouseRules
from game.storage.preferences.settings import Settings
from game.storage.preferences.settings_file import SettingsFile

if TYPE_CHECKING:  # these bring in all the rules, which a launch with no saved game does not need
    from game.storage.games.record import Record
    from game.storage.games.saved_game import SavedGame
    from game.storage.games.summary import Summary
    from game.storage.progress.documents import Documents

log = logging.getLogger(__name__)


class Store:
    """Writes happen in order on a thread of their own, and whatever reads waits for them. No disk fault raises."""

    def __init__(self, home: Path | None = None) -> None:
        config, self._data, self.cache, logs = folders(home)
        self.log_file = logs / "spades.log"
        for folder in (self.cache, logs):
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
        self._disk = Disk(self._data / "set-aside")
        self._settings = SettingsFile(self._disk, config / "settings.toml")
        self._house_rules = HouseRules(self._disk, config / "rules")
        self._writer: ThreadPoolExecutor | None = ThreadPoolExecutor(1, "writer")
        self._last_write: Future[None] | None = None
        self._newest_settings = Settings()
        self.take_notices = self._disk.take_notices  # neither this nor the rest wait for the writer
        self.past_path: Callable[[str], Path] = lambda game_id: self._game.history.path(game_id)
        self.house_rules, self.import_rules = self._house_rules.load, self._house_rules.bring_in
        self.save_house_rules, self.delete_house_rules = self._house_rules.save, self._house_rules.delete

    @cached_property
    def _game(self) -> "SavedGame":
        from game.storage.games.saved_game import SavedGame

        return SavedGame(self._disk, self._data, self.cache)

    @cached_property
    def documents(self) -> "Documents":
        from game.storage.progress.documents import Documents

        return Documents(self._disk, self._data, self._later, self.flush)

    def _guarded(self, job: Callable[[], object]) -> None:
        try:
            job()
        except Exception:
            log.exception("A write failed")
            self._disk.tell(f"Something could not be saved. The details are in {self.log_file}.")

    def _later(self, job: Callable[[], object]) -> None:
        if self._writer:  # once closed, the files may be another copy's
            self._last_write = self._writer.submit(self._guarded, job)

    @property
    def saving(self) -> bool:
        return self._last_write is not None and not self._last_write.done()

    def flush(self) -> None:
        if self._last_write:
            self._last_write.result()

    def close(self) -> None:
        """Finish writing, with a last try at anything the disk refused."""
        self._later(self._disk.catch_up)
        if self._writer:
            self._writer.shutdown()
        self._writer = None

    def load_settings(self) -> Settings:
        self.flush()
        settings = self._settings.load()
        if settings.rules in PRESETS:
            return settings
        return replace(settings, rules=self._house_rules.choice_meant(settings.rules or "classic"))

    def save_settings(self, settings: Settings) -> None:
        """Dragging a slider or the window makes changes faster than a disk syncs them, so some are passed over."""
        self._newest_settings = settings
        self._later(lambda: self._settings.save(settings) if settings is self._newest_settings else None)

    def load_game(self) -> "Record | None":
        """The unfinished game, checked against the rules."""
        self.flush()
        there = self._disk.names_in(self._data, "Your games") if os.path.isdir(self._data) else []
        return self._game.load() if "_game" in vars(self) or any("saved-game" in name for name in there) else None

    def save_game(self, record: "Record") -> None:
        """A different game that is still saved goes to history first, from where `load_past` can bring it back."""
        self.flush()  # so the disk is never more than one action behind
        self._later(partial(self._game.save, record))

    def finish_game(self, record: "Record") -> None:
        """Move a game to history. Doing so again brings its one entry up to date."""
        self._later(partial(self._game.finish, record))

    def keep_grades(self, record: "Record") -> None:
        """Add a report, worked out later, to its game in the history. Any other game is passed over."""
        self._later(partial(self._game.history.keep_grades, record))

    def set_game_aside(self) -> None:
        self.flush()
        self._game.set_aside()

    def write_crash_record(self, record: "Record") -> Path | None:
        self.flush()
        return self._game.write_crash_record(record)

    def summaries(self, progress: Callable[[float], object] = lambda _: None) -> list["Summary"]:
        """The history, newest first, read once a run. Any thread may ask, and `progress` may raise to give up."""
        self.flush()
        return self._game.history.summaries(progress)

    def load_past(self, game_id: str) -> "Record | None":
        self.flush()
        return self._game.history.load(game_id)
