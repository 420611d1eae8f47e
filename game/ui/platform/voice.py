"""The player's screen reader or the system's voice, on a thread of its own, since either may take seconds."""

import queue
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

from game.ui.platform.speaker import Speaker

_GATHERING = 0.02  # seconds; lines that come closer together than this are one burst
_WATCHING = 0.03  # between looks at a back end that is speaking
_HUNG, _HUNG_CONNECTING = 5.0, 30.0  # a call that takes longer will never return


def _connect() -> tuple[Any, Any]:
    import prism  # here, since it takes 150 ms and most players never turn speech on

    context = prism.Context()
    return context, context.create_best()


class Voice:
    def __init__(self, connections: int = 0) -> None:
        self.speaker = Speaker(_connect, connections)  # only its own thread may call it
        self._orders: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._given = self._done = 0  # counts of orders
        self._closing = False
        self._hung_at = inf
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return not self.speaker.fault and self._done < self._given

    @property
    def hung(self) -> bool:
        """Speech Dispatcher's library can wait for ever on a server that has gone. Only a new voice will do then."""
        return time.monotonic() > self._hung_at

    def _order(self, order: Callable[[], object]) -> None:
        self._given += 1
        self._orders.put(order)

    def say(self, line: str) -> None:
        self._order(lambda: self.speaker.say(line))

    def hush(self) -> None:
        self._order(lambda: self.speaker.hush(time.monotonic()))

    def look_again(self) -> None:
        self._order(lambda: self.speaker.look_again(time.monotonic()))

    def close(self) -> None:
        """What has been said is left to finish."""
        self._order(lambda: setattr(self, "_closing", True))

    def wait(self, seconds: float) -> None:
        if sys.platform != "darwin":  # where a back end does its work on the main thread, which must not be blocked
            self._thread.join(seconds)

    def _run(self) -> None:
        speaker, taken = self.speaker, 0
        pause: float | None = _GATHERING
        while True:
            with suppress(queue.Empty):
                while True:
                    self._orders.get(timeout=pause)()
                    taken, pause = taken + 1, _GATHERING
            now = time.monotonic()
            self._hung_at = now + (_HUNG_CONNECTING if speaker.rest(now) == 0 else _HUNG)
            speaker.step(now)
            self._hung_at = inf
            if speaker.busy(now := time.monotonic()):
                pause = _WATCHING
            elif self._closing:
                speaker.close()
                return
            else:
                self._done, pause = taken, speaker.rest(now)
