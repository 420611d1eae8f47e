"""Turns the drawings in assets/ into PNG data. The child process imports this, so it leaves pygame alone."""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection

from game.ui.art.files import FONT_FILES, asset

Job = tuple[str, int]  # a drawing, such as "faces/SK", and a height in pixels


def drawing(name: str) -> str:
    return asset(name + ".svg").read_text(encoding="utf-8")


def rasterise(svg: str, height: int) -> bytes:
    import resvg_py  # most launches never need it

    fonts = [str(path) for path in FONT_FILES.values()] if "<text" in svg else []
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, height=height, skip_system_fonts=True, font_files=fonts))


def rasterise_apart(jobs: Sequence[Job]) -> Iterator[bytes]:
    """Each job's PNG in turn, from a child process, because resvg holds the GIL. Stops short if the child fails."""
    context = get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_work, args=(jobs, theirs), name="spades-art", daemon=True)
    with ours, suppress(EOFError, OSError):
        with theirs:
            child.start()
        try:
            for _ in jobs:
                yield ours.recv_bytes()
        finally:
            child.kill()
            child.join()


def _work(jobs: Sequence[Job], parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    # If the parent is killed the pipe breaks, and this ends with the picture in hand.
    with suppress(OSError):
        for name, height in jobs:
            parent.send_bytes(rasterise(drawing(name), height))
