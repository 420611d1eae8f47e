"""Drawing a panel so that, magnified, it fills its room."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout


@contextmanager
def filling(ui: Canvas, layout: Layout, name: str, room: FRect) -> Iterator[FRect]:
    """Gives the rectangle to draw in, which with normal text is the room itself."""
    with ui.enlarged(name, room):
        yield layout.within(room)
