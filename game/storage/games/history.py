"""Past games: a file each, named by the game's id so that none can be counted twice, and an index of them."""

import os
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from game.storage.files.disk import Disk, good_copy
from game.storage.files.text import BadFile, read_bytes
from game.storage.games.record import Record
from game.storage.games.record_files import SAFE_ID, parse_record, parse_summary, record_bytes
from game.storage.games.summary import Summary, summarise, summary_of

INDEX_NAME = f"history-index-{zlib.crc32(' '.join(Summary.__slots__).encode()):08x}.txt"  # new keys, new index
_WHAT = "A game in your history"

Row = tuple[str, Summary]  # with the file's name, size and time: while they stand, the index speaks for the file


def _stamp(path: str) -> str:
    with suppress(OSError):
        status = os.stat(path)
        return f"{os.path.basename(path)} {status.st_size} {status.st_mtime_ns}"
    return ""


class History:
    """Games are added on one thread, while another may be listing them."""

    def __init__(self, disk: Disk, folder: Path, cache: Path) -> None:
        self._disk, self._folder, self._index = disk, folder, cache / INDEX_NAME
        self._found: dict[str, Summary] | None = None
        self._added: dict[str, Summary] = {}  # in this run
        self._listing = threading.Lock()

    def path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def _summary(self, path: Path) -> Summary | None:
        """A file that matches its good copy is taken at its word. Any other is replayed."""
        with suppress(OSError, BadFile):
            if (data := read_bytes(path)) == read_bytes(good_copy(path)) and (summary := parse_summary(data)):
                return summary
        found = self._disk.read(path, parse_record, _WHAT)
        return summarise(*found) if found else None

    def has_ended(self, game_id: str) -> bool:
        summary = self._summary(self.path(game_id))
        return summary is not None and summary.ending != "replaced"

    def add(self, record: Record) -> bool:
        """False if the disk refused."""
        self._added[record.id] = summary_of(record)
        self._summary(self.path(record.id))  # which finds out if a file that is there must be left alone
        return self._disk.write(self.path(record.id), record_bytes(record, self._added[record.id]))

    def keep_grades(self, record: Record) -> None:
        if (kept := self.load(record.id)) and (kept.rules, kept.actions) == (record.rules, record.actions):
            self.add(replace(kept, graded=record.graded))

    def load(self, game_id: str) -> Record | None:
        if SAFE_ID.fullmatch(game_id) and (found := self._disk.read(self.path(game_id), parse_record, _WHAT)):
            return found[0]
        return None

    def _indexed(self) -> Iterator[Row]:
        """A damaged line is passed over."""
        rows = msgspec.json.Decoder(Row)
        with suppress(OSError, ValueError), self._index.open("rb") as lines:
            for line in lines:
                if (row := line[9:].rstrip()) and line[:8] == b"%08x" % zlib.crc32(row):
                    yield rows.decode(row)

    def _add_to_index(self, row: Row) -> None:
        with suppress(OSError, ValueError), self._index.open("ab") as index:  # it is only a cache
            line = msgspec.json.encode(row)
            index.write(b"\n%08x %s" % (zlib.crc32(line), line))

    def _find(self, progress: Callable[[float], object]) -> dict[str, Summary]:
        names = [name for name in self._disk.names_in(self._folder, "Your history") if name.endswith(".json")]
        indexed, found = dict(self._indexed()) if names else {}, {}
        for done, name in enumerate(names):
            progress(done / len(names))
            summary = indexed.pop(stamp := _stamp(os.path.join(self._folder, name)), None)
            if summary is None and (summary := self._summary(self._folder / name)) and stamp:
                self._add_to_index((stamp, summary))
            if summary:
                found[summary.id] = summary
        return found

    def summaries(self, progress: Callable[[float], object]) -> list[Summary]:
        with self._listing:
            if self._found is None:
                self._found = self._find(progress)
        return sorted((self._found | self._added).values(), key=lambda game: (game.started, game.id), reverse=True)
