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
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import Any, NoReturn

FLAG = "--worker"  # how a packaged program is told to be a child

_START = "import sys; sys.path[:] = sys.argv[1:]; from game.workers.child import serve; serve()"


class Lost(Exception):
    """The process could not start, or died, or hung."""


class Failed(Exception):
    """The function raised, and the message is its traceback. The process is still good."""


class Child:
    def __init__(self, niceness: int) -> None:
        arguments = [FLAG] if getattr(sys, "frozen", False) else ["-c", _START, *sys.path]
        try:
            self.process = subprocess.Popen(
                [sys.executable, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise Lost(f"the worker process did not start: {error}") from error
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.getpriority(os.PRIO_PROCESS, 0) + niceness)

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> Any:
        """`work` is a top-level function. A process that takes longer than `seconds` is killed."""
        assert self.process.stdin and self.process.stdout
        watchdog = threading.Timer(seconds, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump(pickle.dumps((work, arguments)), self.process.stdin)
            self.process.stdin.flush()
            worked, answer = pickle.load(self.process.stdout)
        except Exception as error:  # a stream cut off part of the way can raise almost anything
            raise Lost(f"the worker process was lost: {error!r}") from error
        finally:
            watchdog.cancel()
        if not worked:
            raise Failed(answer)
        return answer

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
    if find_spec("_sha2") or find_spec("_sha256"):
        sys.modules["_hashlib"] = None  # type: ignore[assignment]  # Python's own hashes save loading 4 MB of OpenSSL
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not garble an answer
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        try:
            work, arguments = pickle.loads(jobs.get())
            answer = pickle.dumps((True, work(*arguments)))
        except Exception:
            answer = pickle.dumps((False, traceback.format_exc()))
        answers.write(answer)
        answers.flush()
