"""The player's screen reader or the system's voice, on a thread of its own, since either may take seconds."""

import logging
import queue
import threading
import time
from typing import Any

log = logging.getLogger(__name__)

_LETTERS_A_SECOND = 18  # how long to allow a line, where the voice cannot say when it has finished
_PATIENCE = 3  # times that, where it can; so that one which never says so does not stop the game
_STARTING = 0.2  # seconds before a voice's silence means that it has finished


def _connect() -> tuple[Any, Any]:
    import prism  # here, since it takes 150 ms and most players never turn speech on

    context = prism.Context()
    return context, context.create_best()


class Voice:
    def __init__(self) -> None:
        self.fault = ""  # why there is no voice
        self._lines: queue.SimpleQueue[tuple[int, str] | None] = queue.SimpleQueue()
        self._given = self._hushed = self._finished = 0  # lines are numbered as they are given
        self._due = 0.0
        self._reports = True
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return not self.fault and max(self._finished, self._hushed) < self._given and time.monotonic() < self._due

    def say(self, line: str) -> None:
        seconds = (0.3 + len(line) / _LETTERS_A_SECOND) * (_PATIENCE if self._reports else 1)
        self._due = (self._due if self.busy else time.monotonic()) + seconds
        self._given += 1
        self._lines.put((self._given, line))

    def hush(self) -> None:
        if self._hushed < self._given:
            self._hushed = self._given
            self._lines.put((0, ""))

    def close(self) -> None:
        """What has been said is left to finish."""
        self._lines.put(None)
        self._thread.join(0.5)

    def _run(self) -> None:
        try:
            _context, backend = _connect()  # the context must outlive its back end
            log.info("speaking through %s", backend.name)
            self._serve(backend)
        except Exception as error:  # a native library, which fails in many ways
            log.warning("there is no voice: %r", error)
            self.fault = str(error) or type(error).__name__

    def _serve(self, backend: Any) -> None:
        features, sent, pause = backend.features, 0, None
        self._reports = features.supports_is_speaking
        write = backend.output if features.supports_output else backend.speak  # output is braille as well
        while True:
            try:
                order = self._lines.get(timeout=pause)
            except queue.Empty:
                pause = 0.03 if backend.speaking else None
                self._finished = sent if pause is None else self._finished
                continue
            if order is None:
                return
            number, line = order
            if number > self._hushed:
                write(line)
                sent, pause = number, _STARTING if self._reports else None
            elif not line and features.supports_stop:
                backend.stop()
