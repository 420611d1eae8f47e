"""Work that no frame should wait for. It is done once the frame is on the screen, in the time until the next."""

import time
from collections.abc import Callable, Hashable

_SECONDS = 0.005  # a frame lasts 0.0167


class Chores:
    def __init__(self) -> None:
        self.stale = False  # something was left for the next frame
        self._urgent: dict[Hashable, Callable[[], object]] = {}
        self._spare: list[Callable[[], object]] = []

    def soon(self, key: Hashable, job: Callable[[], object]) -> None:
        """Something on the screen is stale until this is done. A later job with the same key takes its place."""
        self._urgent[key] = job

    def sometime(self, job: Callable[[], object]) -> None:
        self._spare.append(job)

    def work(self) -> bool:
        """True when the screen should be drawn again."""
        deadline, was_stale = time.perf_counter() + _SECONDS, self.stale or bool(self._urgent)
        self.stale = False
        while (self._urgent or self._spare) and time.perf_counter() < deadline:
            job = self._urgent.pop(next(iter(self._urgent))) if self._urgent else self._spare.pop(0)
            job()
        return was_stale
