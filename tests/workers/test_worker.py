import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from game.workers.worker import Worker
from tests.processes import kill_and_check


def wait(worker, job):
    deadline = time.monotonic() + 60
    while not job.done and time.monotonic() < deadline:
        worker.poll()
        time.sleep(0.005)
    return job


@pytest.fixture
def worker():
    opened = Worker()
    yield opened
    opened.close()


def test_work_is_done_in_another_process_that_close_ends(worker):
    # Not Popen's pid: on Windows a virtual environment's python.exe only starts the real one.
    process = psutil.Process(wait(worker, worker.submit(os.getpid)).result)
    assert process in psutil.Process().children(recursive=True)
    worker.close()
    assert not psutil.wait_procs([process], timeout=10)[1]


def test_a_worker_outlives_errors_and_its_own_death(worker):
    assert wait(worker, worker.submit(int, "x")).failed
    assert wait(worker, worker.submit(os._exit, 1)).failed
    assert wait(worker, worker.submit(int, "7")).result == 7


def test_a_worker_that_hangs_is_replaced(worker, monkeypatch):
    monkeypatch.setattr("game.workers.worker._LONGEST_THOUGHT", 0.2)
    assert wait(worker, worker.submit(time.sleep, 600)).failed
    monkeypatch.undo()
    assert wait(worker, worker.submit(int, "7")).result == 7


def test_a_stopped_process_is_soon_replaced_and_its_job_done(worker, monkeypatch):
    first = wait(worker, worker.submit(os.getpid)).result
    monkeypatch.setattr("game.workers.worker._LONGEST_SILENCE", 0.2)
    monkeypatch.setattr("game.workers.worker._LONGEST_THOUGHT", 600)
    psutil.Process(first).suspend()
    assert wait(worker, worker.submit(os.getpid)).result not in (None, first)
    assert not worker.trouble


def test_a_long_job_keeps_its_process_by_its_pulse(worker, monkeypatch):
    first = wait(worker, worker.submit(os.getpid)).result
    monkeypatch.setattr("game.workers.worker._LONGEST_SILENCE", 2)
    assert not wait(worker, worker.submit(time.sleep, 2.5)).failed
    assert wait(worker, worker.submit(os.getpid)).result == first


def test_a_process_that_cannot_start_is_reported(worker, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-program")
    assert wait(worker, worker.submit(os.getpid)).failed and "did not start" in worker.trouble


def test_what_a_job_prints_does_not_garble_its_answer(worker):
    assert not wait(worker, worker.submit(print, "x" * 100_000)).failed


def busy_parent(start):
    """A program whose child has begun a long job."""
    script = f"import subprocess, sys, time; from game.workers.child import Child\n{start}"
    parent = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2])
    assert parent.stdout.readline().strip() == b"busy"
    return parent


def test_the_child_ends_when_its_parent_is_killed():
    start = """
import threading
child = Child(0)
child.call(int, (), 60)
threading.Timer(0.1, lambda: print("busy", flush=True)).start()
child.call(time.sleep, (600,), 600)
"""
    with busy_parent(start) as parent:
        assert kill_and_check(parent) >= 1


def test_the_check_catches_a_child_that_is_left_alive():
    start = """
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], stdout=subprocess.DEVNULL)
print("busy", flush=True)
time.sleep(60)
"""
    with busy_parent(start) as parent, pytest.raises(AssertionError, match="outlived"):
        kill_and_check(parent, seconds=0.2)
