"""Runs slow work in another process, since compiled search would freeze a mere thread's window."""

import logging
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, Any

from game.workers.errors import Failed, Lost, Overran

if TYPE_CHECKING:
    from game.workers.child import Child

log = logging.getLogger(__name__)

_LONGEST_THOUGHT = 20.0  # seconds; a job that takes longer has hung
_LONGEST_SILENCE = 3.0  # a process with no pulse for this long has been stopped
_LONGEST_CHORE = 180.0
_IDLE_CHORES = 5.0  # a patient worker gives its memory back after this long with nothing to do


@dataclass
class Job:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    then: Callable[["Job"], object] | None = None
    done: bool = False
    failed: bool = False  # the work raised or its process died; there is no result
    cancelled: bool = False
    result: Any = None

    def cancel(self) -> None:
        self.cancelled = True


class Worker:
    """Does one job at a time, in order. A job that kills two processes fails, and the next starts another."""

    def __init__(self, *, inline: bool = False, patient: bool = False) -> None:
        self._inline, self._patient = inline, patient
        self._waiting: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._finished: queue.SimpleQueue[Job] = queue.SimpleQueue()
        self._courier: threading.Thread | None = None
        self._closed = False
        self.child: Child | None = None
        self.trouble = ""  # why a job last failed

    def submit(self, work: Callable[..., Any], *arguments: Any, then: Callable[[Job], object] | None = None) -> Job:
        """`work` is a top-level function. `then` is called from `poll`, unless the job was cancelled."""
        job = Job(work, arguments, then)
        if self._inline:
            job.result = work(*arguments)
            self._finished.put(job)
            return job
        if self._courier is None:
            self._courier = threading.Thread(target=self._carry, daemon=True)
            self._courier.start()
        self._waiting.put(job)
        return job

    def poll(self) -> bool:
        """Mark finished jobs done; True if any had a `then` to call."""
        called = False
        for _ in range(self._finished.qsize()):
            job = self._finished.get()
            job.done = True
            if job.then and not job.cancelled:
                job.then(job)
                called = True
        return called

    def _carry(self) -> None:
        while not self._closed:
            try:
                job = self._waiting.get(timeout=_IDLE_CHORES if self._patient and self.child else None)
            except queue.Empty:
                self._stop_process()
                continue
            if job is not None and not job.cancelled:
                self._run(job)
                self._finished.put(job)
        self._stop_process()

    def _run(self, job: Job) -> None:
        try:
            job.result = self._result(job)
        except (Failed, Lost) as error:
            job.failed = True
            if isinstance(error, Lost):
                self._stop_process()
            if not self._closed:
                self.trouble = str(error).strip().splitlines()[-1]
                log.error("%s failed: %s", job.work.__name__, error)

    def _result(self, job: Job) -> Any:
        """A process that dies or is stopped gets one successor, which may take its time."""
        try:
            return self._call(job, inf if self._patient else _LONGEST_SILENCE)
        except Lost as error:
            if self._closed or isinstance(error, Overran):
                raise
            log.warning("%s is being tried again: %s", job.work.__name__, error)
        self._stop_process()
        return self._call(job, inf)

    def _call(self, job: Job, silence: float) -> Any:
        from game.workers.child import Child  # on the courier's thread, so that a launch need not wait for it

        self.child = self.child or Child(niceness=15 if self._patient else 2)
        return self.child.call(job.work, job.arguments, _LONGEST_CHORE if self._patient else _LONGEST_THOUGHT, silence)

    def _stop_process(self) -> None:
        if self.child:
            self.child.close()
        self.child = None

    def close(self) -> None:
        self._closed = True
        self._waiting.put(None)
        if child := self.child:
            child.process.kill()
        if self._courier:
            self._courier.join(2)
