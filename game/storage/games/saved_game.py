"""The game in progress. Each running copy of Spades locks a slot of its own to save it in."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout

from game.rules.seats import SOUTH
from game.storage.files.disk import Disk, KeepOff
from game.storage.files.file_notes import FileNotes
from game.storage.files.text import BadFile, read_bytes
from game.storage.games.history import History
from game.storage.games.record import Record
from game.storage.games.record_files import parse_record, record_bytes
from game.storage.games.replays import state_after

_MOST_COPIES = 100


class Glance(NamedTuple):
    """What the start screen says of the saved game."""

    id: str
    rules_name: str
    hand: int
    scored: bool  # a hand has been
    ours: int
    theirs: int | None  # None without partners


def _glance_at(record: Record) -> Glance:
    table, side = state_after(record.rules, record.actions).table, record.rules.side_of(SOUTH)
    theirs = table.scores[1 - side] if record.rules.partners else None
    return Glance(record.id, record.rules_name, table.hand_number, bool(table.results), table.scores[side], theirs)


class SavedGame:
    def __init__(self, disk: Disk, folder: Path, cache: Path, history: History) -> None:
        self._disk, self._folder, self._history = disk, folder, history
        self._glances = FileNotes(cache / "glances")
        self._record: Record | None = None
        self._loaded = self._behind = False
        self._locks: dict[int, BaseFileLock] = {}
        self._slot = disk.writer_number = self._claim_after(0)
        if self._slot > 1:
            disk.tell("Another copy of Spades is running. This one saves its game separately, so neither is lost.")

    def _path(self, slot: int) -> Path:
        return self._folder / ("saved-game.json" if slot == 1 else f"saved-game-{slot}.json")

    def _lock(self, slot: int) -> bool:
        """Whether the slot is now ours. The system frees it when we end, however that happens."""
        path = self._folder / "locks" / f"{slot}.lock"
        lock = self._locks.setdefault(slot, FileLock(path, blocking=False, thread_local=False, fallback_to_soft=False))
        try:
            lock.acquire()
        except OSError as error:
            return not isinstance(error, Timeout)  # a disk that cannot keep a lock must not stop the game
        return True

    def _claim_after(self, last: int) -> int:
        for slot in range(last + 1, last + _MOST_COPIES):
            if self._lock(slot):
                return slot
        return last + 1  # it is the locking that is broken

    def _read(self, slot: int) -> Record | None:
        found = self._disk.read(self._path(slot), parse_record, "The saved game")
        # The last run may have stopped before the game reached the history, or before the slot was cleared.
        if found and (found[1].ending or self._history.has_ended(found[0].id)):
            if not self._history.add(found[0]):
                raise KeepOff
            self._disk.remove(self._path(slot))
            return None
        return found[0] if found else None

    def _take_over(self) -> None:
        """Move to a slot in which another copy, since closed, left a game."""
        with suppress(OSError):
            numbers = (path.stem.removeprefix("saved-game-") for path in self._folder.glob("saved-game-*.json"))
            for slot in sorted({1, *(int(number) for number in numbers if number.isdecimal())} - {self._slot}):
                with suppress(KeepOff):
                    if self._lock(slot) and (record := self._read(slot)):
                        self._slot, self._record = slot, record
                        return
                self._locks[slot].release()

    def load(self) -> Record | None:
        """The disk is read once a run. After that this copy knows best, even if its writes are failing."""
        while not self._loaded:
            try:
                self._record = self._read(self._slot)
            except KeepOff:
                if os.path.lexists(self._path(self._slot)):
                    self._slot = self._claim_after(self._slot)
                    continue
            self._loaded = True
            if self._record is None:
                self._take_over()
        return self._record

    def glance(self) -> Glance | None:
        """Without loading the game, if it is as the last run left it. A long one takes half a second to replay."""
        if not self._loaded:
            with suppress(OSError, BadFile):
                note = self._glances.get(path := self._path(self._slot), read_bytes(path))
                if note and not self._history.has_ended((known := Glance(*json.loads(note))).id):
                    return known
        record = self.load()
        return _glance_at(record) if record else None

    def leave_note(self) -> None:
        """For the next run's `glance`."""
        if self._record and not self._behind:
            with suppress(OSError, BadFile):
                path = self._path(self._slot)
                self._glances.put(path, read_bytes(path), json.dumps(_glance_at(self._record)))

    def _retire(self, record: Record) -> None:
        """The slot is cleared only once the game is safe elsewhere; failing that, later games use another."""
        if self._history.add(record):
            self._disk.remove(self._path(self._slot))
        else:
            while os.path.lexists(self._path(self._slot)):
                self._slot = self._claim_after(self._slot)
        self._record, self._behind = None, False

    def save(self, record: Record) -> None:
        if (earlier := self.load()) and earlier.id != record.id:
            self._retire(earlier)
        self._record = record
        self._behind = not self._disk.write(self._path(self._slot), record_bytes(record))

    def finish(self, record: Record) -> None:
        if (saved := self.load()) and saved.id == record.id:
            if saved != record:  # or a crash before the slot is cleared would offer a counted game again
                self.save(record)
            self._retire(record)
        else:
            self._history.add(record)

    def set_aside(self) -> None:
        """Does not load the game, in case it is the loading that fails."""
        path = self._path(self._slot)
        self._record, self._behind = None, False
        if os.path.exists(path) and (place := self._disk.set_aside(path)):
            self._disk.remove(path)
            self._disk.tell(f"The saved game could not be continued, so it is set aside as {place}.")

    def catch_up(self) -> None:
        if self._behind and self._record:
            self.save(self._record)

    def release(self) -> None:
        for lock in self._locks.values():
            lock.release(force=True)
