"""A second Python process that runs functions for this one.

concurrent.futures' pool of one was measured at 27.5 MB against 12.4 MB for this, since it keeps another process to
track resources: nearly a tenth of the game's memory. It also cannot kill a hung worker before Python 3.14.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any, NoReturn

from game.workers.errors import Failed, Lost, Overran

FLAG = "--worker"  # how a packaged program is told to be a child

_NO_BUSY_CURSOR = 0x80  # STARTF_FORCEOFFFEEDBACK
_PULSE = 0.5  # seconds between a busy child's signs of life
_START = "import sys; sys.path[:] = sys.argv[1:]; from game.workers.child import serve; serve()"


def _start(niceness: int) -> subprocess.Popen[bytes]:
    command = [sys.executable, *([FLAG] if getattr(sys, "frozen", False) else ["-c", _START, *sys.path])]
    options: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    if sys.platform == "win32":
        priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS if niceness >= 10 else 0
        options["startupinfo"] = subprocess.STARTUPINFO(dwFlags=_NO_BUSY_CURSOR)
        return subprocess.Popen(command, creationflags=subprocess.CREATE_NO_WINDOW | priority, **options)
    process = subprocess.Popen(command, **options)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + niceness)
    return process


class Child:
    def __init__(self, niceness: int) -> None:
        try:
            self.process = _start(niceness)
        except OSError as error:
            raise Lost(f"the worker process did not start: {error}") from error
        self._heard_from = False  # starting may be slow, as under a virus scanner

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...], seconds: float, silence: float = inf) -> Any:
        """`work` is a top-level function. The process is killed after `seconds`, or `silence` with no pulse."""
        deadline = time.monotonic() + seconds
        request, reply = pickle.dumps((work, arguments)), None
        while reply is None:
            try:
                reply = self._exchange(request, min(deadline - time.monotonic(), silence if self._heard_from else inf))
            except Exception as error:  # a stream cut off part of the way can raise almost anything
                kind = Overran if time.monotonic() >= deadline else Lost
                raise kind(f"the worker process was lost: {error!r}") from error
            request, self._heard_from = b"", True
        worked, answer = reply
        if not worked:
            raise Failed(answer)
        return answer

    def _exchange(self, request: bytes, seconds: float) -> Any:
        assert self.process.stdin and self.process.stdout
        watchdog = threading.Timer(seconds, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            if request:
                pickle.dump(request, self.process.stdin)
                self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        finally:
            watchdog.cancel()

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # closes the pipes and waits
            pass


def _listen(jobs: queue.SimpleQueue[bytes]) -> NoReturn:
    """The pipe closes when the parent ends, even if it is killed, and that ends this process in mid-thought."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def serve() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not garble an answer
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    busy, writing = threading.Event(), threading.Lock()

    def send(message: bytes) -> None:
        with writing:
            answers.write(message)
            answers.flush()

    def pulse() -> None:
        while busy.wait():
            send(pickle.dumps(None))
            time.sleep(_PULSE)

    threading.Thread(target=pulse, daemon=True).start()
    while True:
        request = jobs.get()
        busy.set()
        try:
            work, arguments = pickle.loads(request)
            answer = pickle.dumps((True, work(*arguments)))
        except Exception:
            answer = pickle.dumps((False, traceback.format_exc()))
        busy.clear()
        send(answer)
