"""Work on a thread, and findings that are kept so that no file has to be examined twice."""

import logging
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

log = logging.getLogger(__name__)

T = TypeVar("T")
Tell = Callable[[float], None]  # how far the work has got, from 0 to 1

_LONGEST_HOLD = 3.0  # seconds


class _Stopped(Exception):
    pass


class Task(Generic[T]):
    """The last value stays on show while a newer one is being worked out. `inline` works at once, for tests."""

    def __init__(self, work: Callable[[Tell], T], inline: bool) -> None:
        self._work, self._inline = work, inline
        self.value: T | None = None
        self.progress = self._held_until = 0.0
        self._thread: threading.Thread | None = None
        self._run = self._finished = 0  # only the newest run may go on

    @property
    def busy(self) -> bool:
        return self._finished != self._run

    def start(self) -> None:
        self._run += 1
        if self._inline:
            self.value, self._finished = self._work(lambda _: None), self._run
        else:
            self._thread = threading.Thread(target=self._carry_out, args=(self._run,), daemon=True)
            self._thread.start()

    def hold(self) -> None:
        """Leave the interpreter to the window for a moment, or until `go_on`."""
        self._held_until = time.monotonic() + _LONGEST_HOLD

    def go_on(self) -> None:
        self._held_until = 0.0

    def wait(self, seconds: float) -> None:
        if self._thread:
            self._thread.join(seconds)

    def stop(self) -> None:
        self._run = self._finished = self._run + 1

    def _carry_out(self, run: int) -> None:
        def tell(progress: float) -> None:
            while time.monotonic() < self._held_until:
                time.sleep(0.02)
            if run != self._run:
                raise _Stopped
            self.progress = progress

        try:
            value = self._work(tell)
            tell(1.0)
            self.value = value
        except _Stopped:
            return
        except Exception:
            log.exception("the past could not be read")
        if run == self._run:
            self._finished = run


class Findings(Generic[T]):
    """What was found in each of many files. A finding stands for as long as its file's stamp does.

    Each is added to a file in the cache as it is made, so a kill or a quit loses none of the work.
    """

    def __init__(
        self, folder: Path, name: str, edition: str, kind: type[T], examine: Callable[[str], T | None]
    ) -> None:
        self._path = folder / f"{name}-{zlib.crc32(edition.encode()):08x}.jsonl"
        self._decoder = msgspec.json.Decoder(tuple[str, str, kind])  # type: ignore[valid-type]
        self._examine, self._lock = examine, threading.Lock()
        self._known: dict[str, tuple[str, T]] | None = None

    def _kept(self) -> Iterator[tuple[str, str, T]]:
        with suppress(OSError), self._path.open("rb") as file:
            for line in file:
                with suppress(ValueError, msgspec.MsgspecError):
                    yield self._decoder.decode(line)

    def _keep(self, key: str, stamp: str, finding: T) -> None:
        with suppress(OSError), self._path.open("ab") as file:  # it is only a cache
            file.write(b"\n" + msgspec.json.encode((key, stamp, finding)))

    def of(self, stamps: Mapping[str, str], tell: Tell) -> dict[str, T]:
        """A file that cannot be read is left out, and tried again the next time."""
        with self._lock:
            if self._known is None:
                self._known = {key: (stamp, finding) for key, stamp, finding in self._kept()}
            known = self._known
            waiting = [key for key, stamp in stamps.items() if key not in known or known[key][0] != stamp]
            for done, key in enumerate(waiting):
                tell(1 - (len(waiting) - done) / len(stamps))
                known.pop(key, None)
                if (finding := self._examine(key)) is not None:
                    known[key] = stamps[key], finding
                    self._keep(key, *known[key])
            return {key: known[key][1] for key in stamps if key in known}
