"""A lock between running copies of the game. The system releases it when its holder ends, however that happens."""

import errno
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _take(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _take(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    """Tried once, without waiting. Where the disk cannot keep a lock at all, it counts as ours."""

    def __init__(self, path: Path) -> None:
        self.ours = True
        self._file: BinaryIO | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("ab")
        except OSError:
            return
        try:
            _take(self._file)
        except OSError as error:
            self.ours = sys.platform != "win32" and error.errno not in (errno.EAGAIN, errno.EACCES)
            self.release()

    def release(self) -> None:
        if self._file:
            self._file.close()

    def __del__(self) -> None:
        self.release()
