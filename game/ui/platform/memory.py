"""Gives freed memory back to the system. glibc keeps the holes that surfaces of every size leave in its heap."""

import ctypes
import gc
import sys
from collections.abc import Callable
from functools import cache


@cache
def _trimmer() -> Callable[[int], int] | None:
    return getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def give_back() -> None:
    """Takes a few milliseconds, so it is only for a change of screen or size."""
    gc.collect()  # a closed table is full of cycles, and would wait several games for a collection
    if trim := _trimmer():
        trim(0)
