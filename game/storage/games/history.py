"""Past games: a file each, named by the game's id so that none can be counted twice, and an index of them."""

import json
import os
import zlib
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from game.storage.files.disk import Disk, KeepOff, good_copy
from game.storage.files.text import BadFile, read_bytes, typed
from game.storage.games.record import Record
from game.storage.games.record_files import SAFE_ID, parse_record, parse_summary, record_bytes
from game.storage.games.replays import state_after
from game.storage.games.summary import Summary, summarise

INDEX_NAME = "history-index-3.txt"  # the number is the format's version
_WHAT = "A game in your history"

Stamp = list[int]  # a file's size and time: while they stand, the index speaks for it


def _stamp(status: os.stat_result) -> Stamp:
    return [status.st_size, status.st_mtime_ns]


def _index_line(name: str, stamp: Stamp, summary: Summary) -> bytes:
    row = json.dumps([name, stamp, asdict(summary)], separators=(",", ":")).encode()
    return b"\n%08x %s" % (zlib.crc32(row), row)


class History:
    def __init__(self, disk: Disk, folder: Path, cache: Path) -> None:
        self._disk, self._folder, self._index = disk, folder, cache / INDEX_NAME
        self._unwritten: dict[str, tuple[Record, Summary]] = {}

    def path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def _summary(self, path: Path) -> Summary | None:
        """A file that matches its good copy is taken at its word. Any other is replayed. Raises KeepOff."""
        with suppress(OSError, BadFile):
            if (data := read_bytes(path)) == read_bytes(good_copy(path)) and (summary := parse_summary(data)):
                return summary
        found = self._disk.read(path, parse_record, _WHAT)
        return summarise(*found) if found else None

    def has_ended(self, game_id: str) -> bool:
        with suppress(KeepOff):
            summary = self._summary(self.path(game_id))
            return summary is not None and summary.ending != "replaced"
        return False

    def add(self, record: Record) -> bool:
        """False if the disk refused: the game is then held, for `catch_up` to try again."""
        table = state_after(record.rules, record.actions).table
        if not table.ending and self.has_ended(record.id):  # another copy has played this game to its end
            return True
        self._unwritten[record.id] = record, summarise(record, table)
        self.catch_up()
        return record.id not in self._unwritten

    def keep_grades(self, record: Record) -> None:
        if (kept := self.load(record.id)) and (kept.rules, kept.actions) == (record.rules, record.actions):
            self.add(replace(kept, graded=record.graded))

    def catch_up(self) -> None:
        for record, summary in list(self._unwritten.values()):
            path = self.path(record.id)
            try:
                self._summary(path)
            except KeepOff:
                continue
            if not self._disk.write(path, record_bytes(record, summary)):
                return
            del self._unwritten[record.id]
            with suppress(OSError):  # the index is only a cache
                self._index.parent.mkdir(parents=True, exist_ok=True)
                with self._index.open("ab") as index:
                    index.write(_index_line(path.name, _stamp(path.stat()), summary))

    def load(self, game_id: str) -> Record | None:
        if game_id in self._unwritten:
            return self._unwritten[game_id][0]
        with suppress(KeepOff):
            if SAFE_ID.fullmatch(game_id) and (found := self._disk.read(self.path(game_id), parse_record, _WHAT)):
                return found[0]
        return None

    def _indexed(self) -> dict[str, tuple[Stamp, Summary]]:
        """A later line replaces an earlier one, and a damaged line is passed over."""
        try:
            lines = self._index.read_bytes().split(b"\n")
        except OSError:
            return {}
        sound = b",".join(line[9:] for line in lines if line[9:] and line[:8] == b"%08x" % zlib.crc32(line[9:]))
        indexed = {}
        for row in json.loads(b"[%s]" % sound):
            indexed[row[0]] = row[1], typed(row[2], Summary)
        return indexed

    def _stamps(self) -> dict[str, Stamp]:
        stamps = {}
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                if entry.name.endswith(".json"):
                    with suppress(OSError):
                        stamps[entry.name] = _stamp(entry.stat())
        return stamps

    def summaries(self, progress: object) -> list[Summary]:
        indexed, current = self._indexed(), {}
        for name, stamp in self._stamps().items():
            if name in indexed and indexed[name][0] == stamp:
                current[name] = indexed[name]
                continue
            with suppress(KeepOff):
                if summary := self._summary(self._folder / name):
                    current[name] = stamp, summary
        if current != indexed:
            with suppress(OSError):
                self._disk.replace(self._index, b"".join(_index_line(name, *row) for name, row in current.items()))
        games = {summary.id: summary for _, summary in (*current.values(), *self._unwritten.values())}
        return sorted(games.values(), key=lambda game: (game.started, game.id), reverse=True)
