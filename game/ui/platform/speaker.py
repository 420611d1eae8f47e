"""The queue of speech. Back ends differ in what they do with a second line, so the game keeps the queue itself.

Windows' own voice and VoiceOver drop a line for the next. Speech Dispatcher queues, but its stop ends only one line.
So the lines that wait are joined into one utterance, and that is held until the last has ended.
"""

import logging
from collections.abc import Callable
from math import inf
from typing import Any

log = logging.getLogger(__name__)

# Letters a second, to judge when a line has ended. People run their own screen readers faster than a system's voice.
_READER_RATE, _VOICE_RATE = 18, 14
_PATIENCE = 3  # times that, for a back end that reports; so that one which never says it has finished stops nothing
_STARTING = 0.2  # seconds before a back end's silence means that it has finished
_RETRY, _LOOK_AGAIN = 2.0, 5.0  # seconds between tries for any back end, and for the one that was lost
_STOPS_ONE_LINE = "Speech Dispatcher"

Connect = Callable[[], tuple[Any, Any]]  # gives a back end, and a context that must outlive it


def _joined(lines: list[str]) -> str:
    ended = (line if line[-1] in ".!?:…" else f"{line}." for line in lines[:-1])
    return " ".join([*ended, lines[-1]])


class Speaker:
    """It knows no thread and no clock. Its calls may take seconds."""

    def __init__(self, connect: Connect, connections: int = 0) -> None:
        self.fault: Exception | None = None  # why there is no voice just now
        self.connections = connections
        self._connect = connect
        self._backend: Any = None
        self._context: Any = None
        self._wanted = ""  # the first back end's name; a screen reader that restarts leaves a gap that another fills
        self._reports = self._queues = self._can_stop = False
        self._waiting: list[str] = []
        self._connected = self._started = self._ends = self._next_try = -inf
        self._unfinished: list[float] = []  # for each utterance, when it has surely ended
        self._stops_owed = 0

    def say(self, line: str) -> None:
        self._waiting.append(line)

    def hush(self, now: float) -> None:
        self._stops_owed = max(self._stops_owed, sum(end > now for end in self._unfinished))
        self._waiting, self._unfinished, self._ends = [], [], -inf

    def look_again(self, now: float) -> None:
        """The player may have started a screen reader."""
        self._next_try = now

    def busy(self, now: float) -> bool:
        return not self.fault and (bool(self._waiting) or self._stops_owed > 0 or now < self._ends)

    def rest(self, now: float) -> float | None:
        """The seconds until an idle speaker has something to do, if ever."""
        return max(0.0, self._next_try - now) if self._next_try < inf else None

    def step(self, now: float) -> None:
        try:
            if now >= self._next_try and not (self._backend and self.busy(now)):
                self._find_backend(now)
            if self._backend:
                self._serve(now)
        except Exception as error:  # a native library, which fails in many ways
            if not self.fault:
                log.warning("there is no voice: %r", error)
            # A back end whose reader has quit never works again, though a new one may at once.
            self._next_try = now if self._backend and now - self._connected > _RETRY else now + _RETRY
            self._next_try = inf if isinstance(error, ImportError) else self._next_try
            self.fault = error.with_traceback(None)  # which would keep the back end alive
            self.close()
        if self.fault:
            self._waiting, self._unfinished, self._stops_owed, self._ends = [], [], 0, -inf

    def close(self) -> None:
        """This cuts off whatever is being said."""
        self._backend = None
        self._context = None

    def _find_backend(self, now: float) -> None:
        context, backend = self._connect()
        if self._backend is None or backend.name != self._backend.name:
            log.info("speaking through %s", backend.name)
            if self._backend or not self._wanted:
                self._wanted = backend.name
            self._backend, self._context, self._connected, self.fault = backend, context, now, None
            self._reports, self._can_stop = backend.features.supports_is_speaking, backend.features.supports_stop
            self._queues = self._can_stop and not self._reports and backend.name != _STOPS_ONE_LINE
            self.connections += 1
        self._next_try = inf if backend.name == self._wanted else now + _LOOK_AGAIN

    def _serve(self, now: float) -> None:
        backend = self._backend
        if self._stops_owed:
            self._stops_owed = self._stops_owed - 1 if backend.name == _STOPS_ONE_LINE else 0
            if self._can_stop:
                backend.stop()
            elif not self._waiting:
                backend.speak(" ", True)  # VoiceOver has no stop, but anything takes the place of the last line
            if self._stops_owed:  # the next line must have begun before it can be stopped
                return
        if self._reports and self._started + _STARTING < now < self._ends and not backend.speaking:
            self._ends, self._unfinished = -inf, []
        if self._waiting and (self._queues or now >= self._ends):
            text, self._waiting = _joined(self._waiting), []
            (backend.output if backend.features.supports_output else backend.speak)(text)  # output is braille as well
            seconds = 0.3 + len(text) / (_READER_RATE if self._queues else _VOICE_RATE)
            self._started, begins = now, max(now, self._ends)
            self._ends = begins + seconds * (_PATIENCE if self._reports else 1)
            self._unfinished = [*(end for end in self._unfinished if end > now), begins + seconds * _PATIENCE]
