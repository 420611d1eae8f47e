"""The description of a frame, and the ways of drawing a part of it: kept from the last, enlarged, or scrolled.

Screens are laid out for normal text alone. For larger text they are drawn magnified, and what was drawn is reflowed.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect, Surface

from game.ui.art.shelf import Shelf
from game.ui.kit import lettering
from game.ui.kit.chores import Chores
from game.ui.kit.controls import Control, Point
from game.ui.kit.marks import Drawing, Mark, Written, host_of
from game.ui.kit.painter import Stroke
from game.ui.kit.reading import Phrase
from game.ui.kit.reflow import Block, Kind, Shape, reflow
from game.ui.kit.scrolling import BAR, Scroll

WIDTH, HEIGHT = 1280, 800
_BUSY_FRAME = 0.0015  # seconds
_LEAST_BYTES = 5e6  # for boxes and text that have been made
_ROUND_A_PICTURE = 64  # left for the grounds that it lies on


class Sheet:
    def __init__(self) -> None:
        self.surface = Surface((WIDTH, HEIGHT))
        self.scale = 1.0  # pixels to a design unit
        self.text_scale = 1.0  # what `enlarged` magnifies by
        self.width: float = WIDTH
        self.height: float = HEIGHT
        self.strokes: list[Stroke] = []
        self.controls: list[Control] = []
        self.written: list[Written] = []
        self.listening = False  # whether anyone wants `phrases`
        self.phrases: list[Phrase] = []  # where they would be with normal text, so speech is the same at any size
        self.scrolls: dict[str, Scroll] = {}  # the scene's own, by name
        self.overflowing: list[Scroll] = []  # those with more to see in this frame
        self.focus: str | None = None
        self.hover: str | None = None
        self.pointer: Point = (-1, -1)  # over an enlarged control, the place on it as it was drawn
        self.composing = ""  # what an input method has made so far, in the text field with the focus
        self.clicked = False  # the last press was the mouse's, not a key's
        self.chores = Chores()
        self.parts: dict[str, tuple[object, list[list[Any]]]] = {}
        self._made = Shelf(_LEAST_BYTES)
        self._aside, self._group = False, ""
        self._spent = 0.0  # seconds, on drawing parts afresh in this frame
        self._column = 0.0  # the width that there is to reflow into, while enlarging
        self._marks: list[Mark] | None = None

    def aim_at(self, surface: Surface) -> None:
        scale = max(0.05, min(surface.width / WIDTH, surface.height / HEIGHT))
        if scale != self.scale:
            self._made = Shelf(0)
            lettering.forget_fonts()
        self._made.resize(max(self._made.images.maxsize, max(_LEAST_BYTES, 3.5e6 * scale**2) * self.text_scale**2))
        self.surface, self.scale = surface, scale
        self.width, self.height = surface.width / scale, surface.height / scale

    def begin(self, focus: str | None) -> None:
        self.strokes, self.controls, self.written, self.phrases, self.overflowing = [], [], [], [], []
        self.focus, self._spent = focus, 0.0

    @property
    def bounds(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    def centred(self, width: float = WIDTH, height: float = HEIGHT) -> FRect:
        return FRect((self.width - width) / 2, (self.height - height) / 2, width, height)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def add(self, control: Control) -> tuple[bool, bool]:
        """Register a control; gives whether it has the focus, and whether the pointer is over it."""
        if self.listening or self._group:
            control = replace(control, group=control.group or self._group, after=len(self.phrases))
        self.controls.append(control)
        if self._marks is not None:
            moved = partial(replace, control, source=control.rect)
            self._mark(Kind.GROUND, control.rect, lambda to: self.controls.append(moved(rect=to)))
        return control.key == self.focus, control.key == self.hover

    def part(self, name: str, inputs: object, draw: Callable[[], object], patient: bool = False) -> None:
        """Draw something costly, or repeat it from the last frame if `inputs`, all that it depends on, are equal.

        `patient` parts wait for a frame in which little else is drawn afresh, and until then stay as they were.
        """
        if self.enlarging:
            draw()
            return

        def seen_by(controls: list[Control]) -> object:
            keys = [control.key for control in controls]  # the focus and the pointer matter only on its own controls
            return inputs, self.surface.size, [key if key in keys else None for key in (self.focus, self.hover)]

        lists: tuple[list[Any], ...] = self.strokes, self.controls, self.written, self.phrases, self.overflowing
        if name in self.parts:
            seen, parts = self.parts[name]
            same = seen == seen_by(parts[1])
            if same or (patient and self._spent > _BUSY_FRAME):
                for whole, kept in zip(lists, parts, strict=True):
                    whole += kept
                self.chores.stale |= not same
                return
        marks, began = [len(each) for each in lists], time.perf_counter()
        draw()
        self._spent += time.perf_counter() - began
        drawn = [each[mark:] for each, mark in zip(lists, marks, strict=True)]
        self.parts[name] = seen_by(drawn[1]), drawn

    def tell(self, text: str, rect: FRect, kind: str = "text") -> None:
        """Words for speech alone, such as what a picture shows. Text and cards tell of themselves."""
        if text and self.listening:
            self.phrases.append(Phrase(text, rect, kind, self._aside))

    @contextmanager
    def saying(self, text: str, rect: FRect) -> Iterator[None]:
        """Speech says this in place of all that is drawn within."""
        before = len(self.phrases)
        yield
        del self.phrases[before:]
        self.tell(text, rect)

    @contextmanager
    def aside(self, wanted: bool = True) -> Iterator[None]:
        """What is drawn within is not announced, though it is read when the whole screen is asked for."""
        before, self._aside = self._aside, self._aside or wanted
        try:
            yield
        finally:
            self._aside = before

    @contextmanager
    def group(self, name: str) -> Iterator[None]:
        """Speech says this name as the focus comes to the controls within."""
        before, self._group = self._group, name
        try:
            yield
        finally:
            self._group = before

    @property
    def enlarging(self) -> bool:
        return bool(self._column)

    @contextmanager
    def enlarged(self, name: str, room: FRect, margins: bool = False) -> Iterator[None]:
        """With large text, what is drawn within is magnified, reflowed to the width of `room`, and scrolls there.

        It stays as near as it can to where it was drawn. With normal text this does nothing.
        """
        zoom = self.text_scale
        if zoom == 1 or self.enlarging:
            yield
            return
        marks: list[Mark] = []
        with self._apart(zoom, marks, (room.w - BAR - 6) / zoom):
            if margins:  # as if it lay on a ground as wide as the window, and of any length
                self._mark(Kind.GROUND, FRect(0, 0, self.width, 100 * self.height))
            yield
            drawing, size = self._reflowed(self._scroll(name), marks)
        if marks:
            place = FRect(0, 0, size[0] * zoom, min(room.h, size[1] * zoom))
            place.center = marks[0].shape.rect.unionall([mark.shape.rect for mark in marks]).center
            place.y = room.y if margins else place.y
            place.clamp_ip(FRect(room.x, room.y, room.w - BAR - 6, room.h))
            placed = Drawing()
            placed.add(drawing, place.topleft, self.scale, zoom)
            self._show(name, placed, FRect(place.x, room.y, place.w + BAR + 6, room.h), size[1] * zoom)

    @contextmanager
    def scrolling(self, name: str, room: FRect) -> Iterator[None]:
        """What is drawn within may run on below `room`, and then scrolls in it, with a bar just to its right."""
        if self.enlarging:  # everything scrolls together
            yield
            return
        with self._apart(1, None, 0):
            yield
            drawing = self._take()
        foot = max([0, *(c.rect.bottom for c in drawing.controls), *(w.rect.bottom for w in drawing.written)])
        if foot > room.bottom + 1:  # the ground under them goes further still
            foot = max([foot, *((y + h) / self.scale for _, _, y, _, h in drawing.strokes)]) + 4
        self._show(name, drawing, FRect(room.x, room.y, room.w + BAR + 8, room.h), foot - room.y - 1)

    @contextmanager
    def picture(self, rect: FRect) -> Iterator[None]:
        """What is drawn within stays in one piece, so it is enlarged only as far as the width allows."""
        if self._marks is None:
            yield
            return
        shrink = min(1.0, (self._column - _ROUND_A_PICTURE) / rect.w)
        with self._apart(shrink, None, self._column):
            yield
            drawing = self._take()
        drawing.written = [each._replace(pictured=True) for each in drawing.written]
        self._marks.append(Mark(Shape(Kind.FIGURE, FRect(rect), shrink), drawing))

    @contextmanager
    def _apart(self, zoom: float, marks: list[Mark] | None, column: float) -> Iterator[None]:
        before = self.strokes, self.controls, self.written, self.scale, self._marks, self._column
        self._take()
        self.scale, self._marks, self._column = self.scale * zoom, marks, column
        try:
            yield
        finally:
            self.strokes, self.controls, self.written, self.scale, self._marks, self._column = before

    def _take(self) -> Drawing:
        drawing = Drawing(self.strokes, self.controls, self.written)
        self.strokes, self.controls, self.written = [], [], []
        return drawing

    def _mark(
        self,
        kind: Kind,
        rect: FRect,
        redraw: Callable[[FRect], object] | None = None,
        rewrap: Callable[[float], tuple[float, float]] | None = None,
        trim: bool = False,
        anchor: float = 0.5,
    ) -> None:
        """While enlarging, all that has been drawn since the last mark is one thing."""
        if self._marks is not None:
            self._marks.append(Mark(Shape(kind, FRect(rect), anchor=anchor), self._take(), redraw, rewrap, trim))

    def _scroll(self, name: str) -> Scroll:
        return self.scrolls.setdefault(name, Scroll())

    def _places(self, scroll: Scroll, marks: list[Mark]) -> Block:
        hosts = {at: host for at, mark in enumerate(marks) if mark.trim and (host := host_of(mark, marks)) is not None}
        solid = [at for at in range(len(marks)) if at not in hosts]
        shapes = [marks[at].shape for at in solid]
        inputs = shapes, self._column, self.scale, [each.text for mark in marks for each in mark.drawing.written]
        if scroll.layout is None or scroll.layout[0] != inputs:
            rewraps = {index: rewrap for index, at in enumerate(solid) if (rewrap := marks[at].rewrap)}
            scroll.layout = inputs, reflow(shapes, self._column, lambda index, width: rewraps[index](width))
        block = scroll.layout[1]
        places = {solid[index]: rect for index, rect in block.places.items()}
        for at, host in hosts.items():
            if now := places.get(host):
                rect, was = marks[at].shape.rect, marks[host].shape.rect
                places[at] = FRect(*(length + new - old for length, new, old in zip(rect, now, was, strict=True)))
        return replace(block, places=places)

    def _reflowed(self, scroll: Scroll, marks: list[Mark]) -> tuple[Drawing, tuple[float, float]]:
        self._marks, block, drawing = None, self._places(scroll, marks), Drawing()
        for at, now in sorted(block.places.items()):
            mark = marks[at]
            was, shrink = mark.shape.rect, mark.shape.shrink
            if abs(now.w - was.w * shrink) + abs(now.h - was.h * shrink) < 0.1:
                drawing.add(mark.drawing, (now.x - was.x * shrink, now.y - was.y * shrink), self.scale, shrink)
            elif mark.redraw:
                mark.redraw(now)
                drawing.add(self._take(), (0, 0), self.scale)
        return drawing, (block.w, block.h)

    def _show(self, name: str, drawing: Drawing, room: FRect, height: float) -> None:
        scroll = self._scroll(name)
        scroll.follow(drawing, room, height, self.focus)
        if scroll.reach:
            whole, drawing = drawing, Drawing()
            drawing.add(whole, (0, -scroll.offset), self.scale)
            drawing.strokes = list(self._cropped(drawing.strokes, self.px(room.top), self.px(room.bottom)))
            drawing.controls = [replace(each, clip=room) for each in drawing.controls]
            drawing.written = [each._replace(clip=room) for each in drawing.written]
        self.strokes += drawing.strokes
        self.controls += drawing.controls
        self.written += drawing.written
        if scroll.reach:
            self.overflowing.append(scroll)
            self._draw_bar(scroll)

    def _cropped(self, strokes: list[Stroke], top: int, bottom: int) -> Iterator[Stroke]:
        for what, x, y, w, h in strokes:
            hidden = max(0, top - y)
            if (shown := min(h, bottom - y) - hidden) <= 0:
                continue
            if hidden and isinstance(what, Surface):
                what = what.subsurface(0, hidden, what.width, what.height - hidden)
            yield what, x, y + hidden, w, shown

    def _draw_bar(self, scroll: Scroll) -> None:
        raise NotImplementedError
