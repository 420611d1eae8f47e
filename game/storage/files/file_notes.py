"""What has been worked out about a file, kept in the cache for as long as the file's bytes stay the same."""

import zlib
from contextlib import suppress
from pathlib import Path


def _signed(note: bytes, data: bytes) -> bytes:
    return b"%08x %s" % (zlib.crc32(note + data), note)


class FileNotes:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _place(self, path: Path) -> Path:
        return self._folder / path.parent.name / f"{path.name}.txt"

    def put(self, path: Path, data: bytes, note: str) -> None:
        with suppress(OSError):  # it is only a cache
            self._place(path).parent.mkdir(parents=True, exist_ok=True)
            self._place(path).write_bytes(_signed(note.encode(), data))

    def get(self, path: Path, data: bytes) -> str:
        """Empty if there is none, or it is damaged, or it was about other bytes."""
        with suppress(OSError):
            kept = self._place(path).read_bytes()
            if kept == _signed(note := kept.partition(b" ")[2], data):
                return note.decode()
        return ""
