"""What has been drawn, in a form that can be moved: the stuff of enlarging and scrolling."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.controls import Control, Point
from game.ui.kit.painter import Stroke
from game.ui.kit.palette import Colour
from game.ui.kit.reflow import Kind, Shape


class Written(NamedTuple):
    """Text drawn in this frame, for tests to read and check."""

    text: str
    rect: FRect
    colour: Colour
    fits: bool
    zoom: float = 1.0  # how many times its normal size
    pictured: bool = False  # in a picture, which is enlarged only as far as it stays in one piece
    clip: FRect | None = None  # the room that it scrolls in


@dataclass
class Drawing:
    strokes: list[Stroke] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    written: list[Written] = field(default_factory=list)

    def add(self, other: "Drawing", shift: Point, scale: float, zoom: float = 1.0) -> None:
        """`other` was drawn `zoom` times as large as this. It moves by `shift`, in units of `scale` pixels."""

        def moved(rect: FRect) -> FRect:
            return FRect(rect.x * zoom + shift[0], rect.y * zoom + shift[1], rect.w * zoom, rect.h * zoom)

        dx, dy = round(shift[0] * scale), round(shift[1] * scale)
        self.strokes += [(what, x + dx, y + dy, w, h) for what, x, y, w, h in other.strokes]
        self.controls += [replace(c, rect=moved(c.rect), source=c.source or c.rect) for c in other.controls]
        self.written += [w._replace(rect=moved(w.rect), zoom=w.zoom * zoom) for w in other.written]


class Mark(NamedTuple):
    """One thing that was drawn, and how to draw it at another size."""

    shape: Shape
    drawing: Drawing
    redraw: Callable[[FRect], object] | None = None  # without it, a ground that cannot keep its size is left out
    rewrap: Callable[[float], tuple[float, float]] | None = None
    trim: bool = False  # a ring or a shadow, which comes and goes, so it must not move anything


def host_of(trim: Mark, marks: Sequence[Mark]) -> int | None:
    """The index of the ground that it goes round."""
    rect = trim.shape.rect

    def apart(index: int) -> float:
        other = marks[index].shape.rect
        return max(abs(rect.x - other.x), abs(rect.y - other.y), abs(rect.w - other.w), abs(rect.h - other.h))

    grounds = (index for index, mark in enumerate(marks) if mark.shape.kind is Kind.GROUND and not mark.trim)
    nearest = min(grounds, key=apart, default=None)
    return nearest if nearest is not None and apart(nearest) < 16 else None
