"""Turns the drawings in assets/ into PNG data. The child process imports this, so it leaves pygame alone."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress

from game.ui.assets import FONT_FILES, asset

Job = tuple[str, int]  # a drawing, such as "faces/SK", and a height in pixels

_LONGEST_PICTURE = 60.0  # seconds


def drawing(name: str) -> str:
    return asset(name + ".svg").read_text(encoding="utf-8")


def rasterise(svg: str, height: int) -> bytes:
    import resvg_py  # most launches never need it

    fonts = [str(path) for path in FONT_FILES.values()] if "<text" in svg else []
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, height=height, skip_system_fonts=True, font_files=fonts))


def rasterise_apart(jobs: Sequence[Job]) -> Iterator[bytes]:
    """Each job's PNG in turn, from a child process, because resvg holds the GIL. Stops short if the child fails."""
    from game.workers.child import Child  # most launches never need it
    from game.workers.errors import Failed, Lost

    with suppress(Failed, Lost), closing(Child(niceness=10)) as child:
        for name, height in jobs:
            yield child.call(rasterise, (drawing(name), height), _LONGEST_PICTURE)
