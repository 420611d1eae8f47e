"""Where the player's files are kept, and the lock that lets one copy of Spades at a time use them."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import platformdirs
from filelock import FileLock, Timeout


class Folders(NamedTuple):
    settings: Path
    games: Path
    cache: Path
    log: Path


def folders(home: Path | None = None) -> Folders:
    if chosen := home or os.environ.get("SPADES_HOME"):
        home = Path(os.path.abspath(os.path.expanduser(chosen)))
        return Folders(home, home, home / "cache", home)
    usual = platformdirs.PlatformDirs("spades", appauthor=False)
    return Folders(usual.user_config_path, usual.user_data_path, usual.user_cache_path, usual.user_log_path)


@contextmanager
def one_copy(games: Path, seconds: float = 2.0) -> Iterator[bool]:
    """Whether this is the one, after waiting for a copy that is just closing. The system frees it, even on a kill."""
    with ExitStack() as held:
        try:  # version 1.0 locks the same file, so a window of that version keeps this one out too
            alone = bool(held.enter_context(FileLock(games / "locks" / "1.lock", seconds, fallback_to_soft=False)))
        except OSError as error:
            alone = not isinstance(error, Timeout)  # a disk that cannot keep a lock must not stop the game
        yield alone
