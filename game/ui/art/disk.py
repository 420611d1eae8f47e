"""A folder of things that can be made again, so that any trouble with it is only a miss."""

import os
import zlib
from contextlib import suppress
from pathlib import Path


class DiskCache:
    def __init__(self, folder: Path | None, limit: int) -> None:
        self._folder = folder
        self._limit = limit

    def read(self, key: str) -> bytes | None:
        if self._folder is None:
            return None
        path = self._folder / _file_name(key)
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)  # so that trimming takes what has gone unused longest
        data = stored[4:]
        return data if data and stored[:4] == _checksum(data) else None

    def write(self, key: str, data: bytes) -> None:
        """A torn write needs no guard: it fails its checksum."""
        if self._folder is None:
            return
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / _file_name(key)).write_bytes(_checksum(data) + data)
            room = self._limit
            files = [(path.stat(), path) for path in self._folder.glob("*.cached")]
            for stat, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
                room -= stat.st_size
                if room < 0:
                    path.unlink()


def _file_name(key: str) -> str:
    import hashlib  # a small window never needs it

    return hashlib.sha256(key.encode()).hexdigest()[:24] + ".cached"


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")
