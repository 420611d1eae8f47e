"""One copy of Spades at a time on one set of files."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

SECONDS_TO_WAIT = 2.0  # for a copy that is just closing


class AlreadyOpen(Exception):
    pass


@contextmanager
def one_copy(games: Path, seconds: float = SECONDS_TO_WAIT) -> Iterator[None]:
    """Raises AlreadyOpen. The system holds the lock, and frees it however the program ends."""
    with ExitStack() as held:
        with suppress(OSError):  # a disk that cannot keep a lock must not stop the game
            try:
                # Version 1.0 locks the same file, so a window of that version keeps this one out too.
                held.enter_context(FileLock(games / "locks" / "1.lock", seconds, fallback_to_soft=False))
            except Timeout:
                raise AlreadyOpen from None
        yield
