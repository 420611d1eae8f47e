"""Gives freed memory back to the system. glibc keeps the holes that surfaces of every size leave in its heap."""

import ctypes
import gc
import sys
from collections.abc import Callable
from functools import cache


@cache
def _trimmer() -> Callable[[int], int] | None:
    return getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


@cache
def spare_modules() -> None:
    """Once the table's code has loaded, keep the collector from walking all of it in the middle of a deal."""
    gc.freeze()


def trim() -> None:
    """About a millisecond's work. A hand's cards in flight leave some 13 MB of holes at 1080p."""
    if trimmer := _trimmer():
        trimmer(0)


def give_back() -> None:
    """Takes a few milliseconds, so it is only for a change of screen or size."""
    gc.collect()  # a closed table is full of cycles, and would wait several games for a collection
    trim()
