"""Lays a picture out again in a narrower column, knowing only where its parts were and in what order they were drawn.

Whatever fits stays as it is. Whatever does not is cut along its gaps: a row closes up or wraps, a ground grows round
what lies on it, and a text breaks into more lines.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pygame import FRect

_GAP, _WIDEST_GAP, _PADDING = 10, 24, 16
_TOUCH = 2.5  # an overlap that still counts as a gap
_MAIN_SHARE = (0.55, 0.8)  # of a row, that its widest words or box must keep if the rest are to stay beside it


class Kind(Enum):
    GROUND = auto()  # a box or a control: things lie on it, and it can take any size
    TEXT = auto()
    FIGURE = auto()  # keeps its size
    RULE = auto()  # divides or joins other things, so it goes when they move


class Shape(NamedTuple):
    kind: Kind
    rect: FRect
    shrink: float = 1.0  # for a figure that was too wide, and has been drawn smaller
    anchor: float = 0.5  # how far along it is the point that lines up with others


Rewrap = Callable[[int, float], tuple[float, float]]  # a text's size, by its index, when no wider than this


@dataclass
class _Part:
    index: int
    shape: Shape
    rect: FRect
    inside: list["_Part"] = field(default_factory=list)

    def everything(self) -> list["_Part"]:
        return [self, *(each for part in self.inside for each in part.everything())]


@dataclass
class Block:
    w: float
    h: float
    places: dict[int, FRect] = field(default_factory=dict)  # by index; one that is missing is left out
    wrapped: bool = False

    def put(self, other: "Block", x: float, y: float) -> None:
        self.places |= {index: rect.move(x, y) for index, rect in other.places.items()}
        self.w, self.h, self.wrapped = max(self.w, x + other.w), max(self.h, y + other.h), self.wrapped or other.wrapped


def _area(rect: FRect) -> float:
    return rect.w * rect.h


def _bounds(parts: Sequence[_Part]) -> FRect:
    return parts[0].rect.unionall([part.rect for part in parts[1:]])


def _nest(shapes: Sequence[Shape]) -> list[_Part]:
    """Each part goes on the smallest ground that holds most of it. Gives those that are on none."""
    grounds: list[_Part] = []
    loose: list[_Part] = []
    parts = [_Part(index, shape, shape.rect) for index, shape in enumerate(shapes)]
    for part in sorted(parts, key=lambda part: (-_area(part.rect), part.shape.kind is not Kind.GROUND)):
        under = (each for each in reversed(grounds) if _area(each.rect.clip(part.rect)) > 0.8 * _area(part.rect))
        ground = next(under, None)
        (ground.inside if ground else loose).append(part)
        if part.shape.kind is Kind.GROUND:
            grounds.append(part)
    return loose


def _cut(parts: Sequence[_Part], axis: int) -> list[list[_Part]]:
    """The bands that clear gaps divide them into: columns for axis 0, and rows for 1."""
    bands: list[list[_Part]] = []
    end = float("-inf")
    for part in sorted(parts, key=lambda part: part.rect[axis]):
        if part.rect[axis] >= end - _TOUCH:
            bands.append([])
        bands[-1].append(part)
        end = max(end, part.rect[axis] + part.rect[axis + 2])
    return bands


def _as_drawn(bands: list[list[_Part]]) -> list[list[_Part]]:
    """Bands that were drawn turn about belong together: they are the rows of columns, or the columns of a table."""

    def run(band: list[_Part]) -> tuple[int, int]:
        return min(part.index for part in band), max(part.index for part in band)

    joined: list[list[_Part]] = []
    for band in bands:
        first, last = run(band)
        mixed = (at for at, other in enumerate(joined) if run(other)[0] < last and first < run(other)[1])
        at = next(mixed, len(joined))
        joined[at:] = [[part for other in (*joined[at:], band) for part in other]]
    return joined


def _across(rect: FRect, span: FRect, spare: float) -> float:
    """Where something goes that has `spare` room, so that what was at the left, the middle or the right stays so."""
    before, after = rect.x - span.x, span.right - rect.right
    if min(before, after) < _WIDEST_GAP:
        return max(0.0, spare) * (before >= _WIDEST_GAP)
    return max(0.0, spare) * before / (before + after)


def _closed_up(parts: Sequence[_Part], span: FRect, width: float) -> Block | None:
    """Narrower only by the space between things, if that will do. It keeps the columns of a table in line."""
    ratio, block = width / span.w, Block(width, span.h)

    def settle(siblings: Sequence[_Part], old: FRect, new: FRect) -> bool:
        placed: list[tuple[FRect, FRect]] = []
        for part in siblings:
            was, (kind, _, shrink, anchor) = part.rect, part.shape
            wide = was.w * ratio if kind in (Kind.GROUND, Kind.RULE) else was.w
            now = FRect((was.x + was.w * anchor - span.x) * ratio - wide * anchor, was.y - span.y, wide, was.h)
            crowded = (now.inflate(6, -4).colliderect(b) and not was.inflate(6, -4).colliderect(a) for a, b in placed)
            margins = (now.x - new.x, was.x - old.x), (new.right - now.right, old.right - was.right)
            if shrink < 1 or any(left < min(had * ratio, _GAP) - 1 for left, had in margins) or any(crowded):
                return False
            placed.append((was, now))
            block.places[part.index] = now
            if not settle(part.inside, was, now):
                return False
        return True

    return block if settle(parts, span, FRect(0, 0, width, 0)) else None


class _Flow:
    def __init__(self, rewrap: Rewrap) -> None:
        self._rewrap = rewrap

    def fit(self, parts: Sequence[_Part], width: float) -> Block:
        """No wider than `width`, unless a figure is."""
        bounds = _bounds(parts)
        if bounds.w <= width + 0.5:
            places = {each.index: each.rect.move(-bounds.x, -bounds.y) for part in parts for each in part.everything()}
            return Block(bounds.w, bounds.h, places)
        kept = [part for part in parts if part.shape.kind is not Kind.RULE]
        if len(kept) < len(parts):
            return self.fit(kept, width) if kept else Block(0, 0)
        if len(parts) == 1:
            return self._one(parts[0], width)
        if closed := _closed_up(parts, bounds, width):
            return closed
        rows, columns = _cut(parts, 1), _cut(parts, 0)
        for down, across in ((_as_drawn(rows), _as_drawn(columns)), (rows, columns)):
            if len(down) > 1:
                return self._stack(down, bounds, width)
            if len(across) > 1:
                return self._row(across, bounds, width)
        if all(part.shape.kind is Kind.FIGURE and part.rect.w < width for part in parts):  # a fan of cards closes up
            return self._spread([[part] for part in parts], [self.fit([part], width) for part in parts], bounds, width)
        return self._wrap([[part] for part in sorted(parts, key=lambda part: part.index)], width)

    def _one(self, part: _Part, width: float) -> Block:
        rect, kind = part.rect, part.shape.kind
        if kind is Kind.GROUND and part.inside:
            return self._ground(part, width)
        size = (width, rect.h) if kind is Kind.GROUND else (rect.w * part.shape.shrink, rect.h * part.shape.shrink)
        if kind is Kind.TEXT:
            size = self._rewrap(part.index, width)
        return Block(*size, {part.index: FRect((0, 0), size)}, kind is Kind.TEXT)

    def _ground(self, part: _Part, width: float) -> Block:
        rect = part.rect
        held = _bounds([each for each in part.inside if each.shape.kind is not Kind.RULE] or part.inside)
        side = max(0.0, min(held.x - rect.x, rect.right - held.right, _PADDING, width / 20))
        top, foot = (max(0.0, min(gap, 2 * _PADDING)) for gap in (held.y - rect.y, rect.bottom - held.bottom))
        inner, block = self.fit(part.inside, width - 2 * side), Block(width, 0)
        block.put(inner, side + _across(held, rect.inflate(-2 * side, 0), width - 2 * side - inner.w), top)
        block.h += foot
        block.places[part.index] = FRect(0, 0, block.w, block.h)
        return block

    def _stack(self, rows: list[list[_Part]], span: FRect, width: float) -> Block:
        block, above = Block(0, 0), span.y
        for row in rows:
            inner, bounds = self.fit(row, width), _bounds(row)
            block.put(inner, _across(bounds, span, width - inner.w), block.h + min(bounds.y - above, _WIDEST_GAP))
            above = bounds.bottom
        return block

    def _spread(self, cells: list[list[_Part]], blocks: list[Block], span: FRect, width: float) -> Block:
        block = Block(0, 0)
        for cell, inner in zip(cells, blocks, strict=True):
            block.put(inner, _across(_bounds(cell), span, width - inner.w), _bounds(cell).y - span.y)
        return block

    def _row(self, cells: list[list[_Part]], span: FRect, width: float) -> Block:
        """Side by side if they can be: closer together, or narrower, or with only the widest wrapped."""
        rects = [_bounds(cell) for cell in cells]
        gaps = [min(_GAP, right.x - left.right) for left, right in pairwise(rects)]
        room, widths = width - sum(gaps), [rect.w for rect in rects]
        blocks = self._narrowed(cells, widths, room)
        if blocks is None:
            return self._wrap(cells, width)
        lefts = [_across(rect, span, width - inner.w) for rect, inner in zip(rects, blocks, strict=True)]
        for at, gap in enumerate(gaps):
            lefts[at + 1] = max(lefts[at + 1], lefts[at] + blocks[at].w + gap)
        lefts[-1] = min(lefts[-1], width - blocks[-1].w)
        for at, gap in reversed(list(enumerate(gaps))):
            lefts[at] = min(lefts[at], lefts[at + 1] - gap - blocks[at].w)
        block = Block(0, 0)
        for rect, inner, left in zip(rects, blocks, lefts, strict=True):
            block.put(inner, left, rect.y - span.y)
        return block

    def _narrowed(self, cells: list[list[_Part]], widths: list[float], room: float) -> list[Block] | None:
        def within(limits: list[float]) -> list[Block] | None:
            blocks = [self.fit(cell, limit) for cell, limit in zip(cells, limits, strict=True)]
            return blocks if sum(block.w for block in blocks) <= room + 1 else None

        excess = sum(widths) - room
        if excess <= 0:
            return within(widths)
        boxes = [w * all(p.shape.kind is Kind.GROUND for p in cell) for cell, w in zip(cells, widths, strict=True)]
        if sum(boxes) > 1.5 * excess:
            blocks = within([w - excess * box / sum(boxes) for w, box in zip(widths, boxes, strict=True)])
            if blocks and not any(block.wrapped for block in blocks):
                return blocks
        main = widths.index(max(widths))
        boxed = any(part.shape.kind is Kind.GROUND for part in cells[main])
        if widths[main] - excess < _MAIN_SHARE[boxed] * room:
            return None
        return within([w - excess * (at == main) for at, w in enumerate(widths)])

    def _wrap(self, cells: list[list[_Part]], width: float) -> Block:
        fitted = [(_bounds(cell), self.fit(cell, width)) for cell in cells]

        def lines_of(most: int) -> list[list[tuple[FRect, Block]]]:
            lines: list[list[tuple[FRect, Block]]] = []
            for rect, inner in fitted:
                if not lines or len(lines[-1]) == most or sum(b.w + _GAP for _, b in lines[-1]) + inner.w > width:
                    lines.append([])
                lines[-1].append((rect, inner))
            return lines

        lines = lines_of(len(cells))
        block, y = Block(0, 0, wrapped=True), 0.0
        for line in min(lines_of(ceil(len(cells) / len(lines))), lines, key=len):  # evenly, if that takes no more
            x, top = 0.0, min(rect.y for rect, _ in line)
            for rect, inner in line:
                block.put(inner, x, y + rect.y - top)
                x += inner.w + _GAP
            y = block.h + _GAP
        return block


def reflow(shapes: Sequence[Shape], width: float, rewrap: Rewrap) -> Block:
    return _Flow(rewrap).fit(_nest(shapes), width) if shapes else Block(0, 0)
