"""Files that survive a crash: written whole or not at all, each with a good copy to fall back on."""

import errno
import logging
import os
import shutil
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.storage.files.text import BadFile, NewerFile, PartlyBad, cause, decode, read_bytes

if sys.platform == "darwin":
    import fcntl

T = TypeVar("T")

# TOML that stops short is still TOML, so our own files end in a line that nobody editing them has cause to remove.
LAST_LINE = b"# End\n"

log = logging.getLogger(__name__)


class _KeepOff(Exception):
    """The file is from a newer version, or cannot be read or moved, so it must not be written over."""


def good_copy(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def _sync(handle: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        with suppress(OSError):  # some file systems do not offer it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def _rename(source: Path, target: Path) -> None:
    # On Windows a virus scanner may hold the target open for a moment.
    for pause in (0.01, 0.05, 0.2) if os.name == "nt" else ():
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    os.replace(source, target)


def _bytes_of(path: Path) -> bytes:
    with suppress(OSError, BadFile):
        return read_bytes(path)
    return b""


def peek(path: Path, parse: Callable[[str], T]) -> T | None:
    """One of the game's JSON files, or else its good copy. It mends nothing, so any thread or process may call it."""
    for each in (path, good_copy(path)):
        with suppress(BadFile):
            return parse(decode(_bytes_of(each)))
    return None


class Disk:
    """No method raises for a disk fault: the player gets a notice, and what was refused is held and tried again."""

    def __init__(self, set_aside_folder: Path) -> None:
        self._set_aside_folder = set_aside_folder
        self._busy = threading.RLock()  # a file that is half written must not be mended by a thread that reads it
        self.held: dict[Path, bytes] = {}
        self._kept_off: set[Path] = set()
        self._notices: deque[str] = deque()
        self._told: set[str] = set()

    def tell(self, notice: str, topic: str = "") -> None:
        """Each topic is raised once a run."""
        if (topic or notice) not in self._told:
            self._told.add(topic or notice)
            self._notices.append(notice)
            log.info("%s", notice)

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def _cannot_write(self, path: Path, error: OSError) -> None:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        fault = "The disk is full" if full else f"Spades cannot write to {path.parent} ({cause(error)})"
        self.tell(f"{fault}. You can play on, but nothing is saved until that is put right.", "cannot write")

    def _replace(self, path: Path, data: bytes) -> None:
        """One atomic, synced write. This alone raises OSError."""
        path = Path(os.path.realpath(path))  # a file kept among someone's dotfiles is changed there, and the link stays
        temporary = path.with_name(f"{path.name}.tmp")  # one that a kill leaves is used again by the next write
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                _sync(file.fileno())
            _rename(temporary, path)
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise

    def write_now(self, path: Path, data: bytes, *, with_copy: bool = True) -> bool:
        try:
            for each in (path, good_copy(path)) if with_copy else (path,):
                self._replace(each, data)
        except OSError as error:
            self._cannot_write(path, error)
            return False
        _sync_folder(path.parent)
        return True

    def write(self, path: Path, data: bytes) -> bool:
        """False if it is only held. A file that was there must have been read first."""
        with self._busy:
            self.held[path] = data
            self.catch_up()
            return path not in self.held

    def catch_up(self) -> None:
        for path, data in list(self.held.items()):
            if path not in self._kept_off and self.write_now(path, data):
                del self.held[path]

    def remove(self, path: Path) -> None:
        self.held.pop(path, None)
        try:
            good_copy(path).unlink(missing_ok=True)
            path.unlink(missing_ok=True)
        except OSError as error:
            self._cannot_write(path, error)
        _sync_folder(path.parent)

    def names_in(self, folder: Path, what: str) -> list[str]:
        """A file of which only the good copy is left is named too."""
        names = {path.relative_to(folder).parts[0] for path in list(self.held) if folder in path.parents}
        try:
            names.update(name.removesuffix(".bak") for name in os.listdir(folder))
        except OSError as error:
            if os.path.lexists(folder):
                self.tell(f"{what} ({folder}) cannot be read ({cause(error)}). Nothing there has been changed.", what)
        return sorted(names)

    def set_aside(self, path: Path) -> Path | None:
        """Move a file out of the way, and say where to."""
        self.held.pop(path, None)
        stamp = time.strftime("%Y%m%d-%H%M%S")
        targets = (self._set_aside_folder / f"{stamp}-{number}-{path.name[-100:]}" for number in count(1))
        target = next(each for each in targets if not os.path.lexists(each))
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(path, target)
        except OSError as error:
            self._cannot_write(target, error)
            return None
        _sync_folder(target.parent)
        return target

    def read(self, path: Path, parse: Callable[[str], T], what: str) -> T | None:
        """Its contents, or its good copy's if it is damaged or gone. None if neither is there, or ours to use."""
        with self._busy:
            try:
                return parse(self.held[path].decode()) if path in self.held else self._read(path, parse, what)
            except _KeepOff:
                self._kept_off.add(path)
                return None

    def _read(self, path: Path, parse: Callable[[str], T], what: str) -> T | None:
        copy = _bytes_of(good_copy(path))
        try:
            data = read_bytes(path)
            if not data.strip():
                raise BadFile("it is empty")
            if copy.endswith(LAST_LINE) and copy.startswith(data) and copy.rstrip() != data.rstrip():
                raise BadFile("it is cut off")
            value = parse(decode(data))
        except (FileNotFoundError, NotADirectoryError):
            if not (copy and self.write_now(path, copy)):
                return None
            remedy = "It has been restored from its good copy. To be rid of it, delete the .bak beside it too."
            self.tell(f"{what} ({path}) was missing. {remedy}", f"lost: {what}")
            return self._read(path, parse, what)
        except NewerFile:
            self.tell(f"{what} ({path}) is from a newer version of Spades, and has been left untouched.", what)
            raise _KeepOff from None
        except BadFile as error:
            return self._restore(path, copy, parse, what, error)
        except OSError as error:
            self.tell(f"{what} ({path}) cannot be read ({cause(error)}), and has been left untouched.", what)
            raise _KeepOff from None
        if copy != data:  # edited by hand, or the copy is the damaged one
            with suppress(OSError):
                self._replace(good_copy(path), data)
        return value

    def _restore(self, path: Path, copy: bytes, parse: Callable[[str], T], what: str, error: BadFile) -> T | None:
        fault = str(error) if str(error).endswith((".", "?")) else f"{error}."
        value = None
        with suppress(BadFile):
            value = parse(decode(copy)) if copy.strip() else None
        if isinstance(error, PartlyBad):
            copy = error.mend(value)
            value = parse(copy.decode())
            fault, remedy = f"{what}: {fault}", "That has been restored to what it was, and your other edits are kept."
        else:
            fault, remedy = f"{what} could not be used: {fault}", "The last good copy has been restored."
        place = self.set_aside(Path(os.path.realpath(path)))
        if place is None:
            self.tell(fault if value is None else f"{fault} The last good copy is being used.")
            if value is None:
                raise _KeepOff
        elif value is None:
            if os.path.exists(good_copy(path)):
                self.set_aside(good_copy(path))
            self.tell(f"{fault} There is no good copy. The file is set aside as {place}.")
        else:
            self.write_now(path, copy)
            self.tell(f"{fault} {remedy} The file as it was found is set aside as {place}.")
        return value
