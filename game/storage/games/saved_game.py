"""The game in progress."""

import os
import re
import time
from itertools import count
from pathlib import Path

from game.storage.files.disk import Disk
from game.storage.games.history import History
from game.storage.games.record import Record
from game.storage.games.record_files import parse_record, record_bytes

# It is saved beside any file that must be left untouched. Version 1.0 saved a second window's game there too.
_NAME = re.compile(r"saved-game(?:-([0-9]{1,9}))?\.json")


class SavedGame:
    def __init__(self, disk: Disk, folder: Path, cache: Path) -> None:
        self._disk, self._folder, self.history = disk, folder, History(disk, folder / "history", cache)
        self._record: Record | None = None
        self._path: Path | None = None
        self._loaded = False

    def _free_path(self) -> Path:
        paths = (self._folder / f"saved-game{f'-{number}' * (number > 1)}.json" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def _read(self, path: Path) -> Record | None:
        found = self._disk.read(path, parse_record, "The saved game")
        # The last run may have stopped before the game reached the history, or before its file was removed.
        if found and (found[1].ending or self.history.has_ended(found[0].id)):
            if not found[1].ending or self.history.add(found[0]):
                self._disk.remove(path)
            return None
        return found[0] if found else None

    def load(self) -> Record | None:
        """The disk is read once a run. After that the game knows best, even if its writes are failing."""
        if not self._loaded:
            there = self._disk.names_in(self._folder, "Your games") if os.path.isdir(self._folder) else []
            names = filter(None, map(_NAME.fullmatch, there))
            for name in sorted(names, key=lambda name: int(name[1] or 1)):
                self._path = self._folder / name[0]  # first, so that a game whose loading fails can be set aside
                if record := self._read(self._path):
                    self._record = record
                    break
                self._path = None
            self._loaded = True
        return self._record

    def _retire(self, record: Record) -> None:
        """Its file is removed only once the game is safe in the history."""
        if self.history.add(record) and self._path:
            self._disk.remove(self._path)
        self._record = self._path = None

    def save(self, record: Record) -> None:
        if (earlier := self.load()) and earlier.id != record.id:
            self._retire(earlier)
        self._record, self._path = record, self._path or self._free_path()
        self._disk.write(self._path, record_bytes(record))

    def finish(self, record: Record) -> None:
        if (saved := self.load()) and saved.id == record.id:
            if saved != record:  # or a crash before its file is removed would offer a counted game again
                self.save(record)
            self._retire(record)
        else:
            self.history.add(record)

    def write_crash_record(self, record: Record) -> Path | None:
        path = self._folder / "crashes" / f"{time.strftime('%Y%m%d-%H%M%S')}-{record.id}.json"
        return path if self._disk.write_now(path, record_bytes(record), with_copy=False) else None

    def set_aside(self) -> None:
        """Does not load the game, in case it is the loading that fails."""
        path = self._path or self._folder / "saved-game.json"
        self._record = self._path = None
        if os.path.exists(path) and (place := self._disk.set_aside(path)):
            self._disk.remove(path)
            self._disk.tell(f"The saved game could not be continued, so it is set aside as {place}.")
