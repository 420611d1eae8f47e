"""Killing a program, and finding what it leaves running."""

import os
import sys
import time
from contextlib import suppress

import psutil


def environment_for(home):
    return os.environ | {"SPADES_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def _is_running(process):
    # An orphan stays a zombie where nothing reaps it, as in a container.
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def interpreter_of(started):
    """On Windows, a virtual environment's python.exe only starts the real one, and waits for it."""
    process = psutil.Process(started.pid)
    if sys.platform == "win32" and sys.prefix != sys.base_prefix:
        return next((each for each in process.children() if each.name().lower().startswith("python")), process)
    return process


def kill_and_check(parent, seconds=30):
    """Kill a Popen, and fail if a process of its own outlives it. Gives how many it had."""
    program = interpreter_of(parent)
    program.suspend()  # so that it starts none between the count and the kill
    children = program.children(recursive=True)
    program.kill()
    deadline = time.monotonic() + seconds
    while (left := list(filter(_is_running, children))) and time.monotonic() < deadline:
        time.sleep(0.01)
    for child in left:
        child.kill()
    assert not left, f"process {left[0].pid} outlived its parent"
    return len(children)
