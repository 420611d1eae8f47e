"""Paints only what changed. Scenes describe a whole frame, but most of a table stands still while one card flies."""

from pygame import Rect, Surface

from game.ui.kit.palette import Colour

# What to paint, and the x, y, width and height in pixels that it covers. An image is cropped to that, and
# must never change once used.
Stroke = tuple[Surface | Colour, int, int, int, int]

_MOST_PATCHES = 40


def _merged(patches: list[Rect]) -> list[Rect]:
    """Rectangles that cover the same ground and do not overlap."""
    apart: list[Rect] = []
    for patch in patches:
        while (touching := patch.collidelist(apart)) >= 0:
            patch = patch.union(apart.pop(touching))
        apart.append(patch)
    return apart


class Painter:
    def __init__(self) -> None:
        self._painted: list[Stroke] | None = None

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = None

    def _damage(self, strokes: list[Stroke], whole: Rect) -> list[Rect]:
        if self._painted is None:
            return [whole]
        before, now = set(self._painted), set(strokes)
        changed = before ^ now
        kept_before = [stroke for stroke in self._painted if stroke in now]
        kept_now = [stroke for stroke in strokes if stroke in before]
        if len(kept_before) != len(kept_now):  # the same stroke twice over
            return [whole]
        changed.update(new for old, new in zip(kept_before, kept_now, strict=True) if old != new)
        patches = _merged([patch for stroke in changed if (patch := whole.clip(stroke[1:]))])
        return patches if len(patches) <= _MOST_PATCHES else [whole]

    def paint(self, surface: Surface, strokes: list[Stroke]) -> list[Rect]:
        """Gives the parts of the surface that may have changed."""
        # What is new on top, such as a dialog or a card in flight, needs nothing under it painted again.
        known, kept = set(self._painted or strokes), len(strokes)
        while kept and strokes[kept - 1] not in known:
            kept -= 1
        under, on_top = strokes[:kept], strokes[kept:]
        patches = self._damage(under, surface.get_rect())
        areas = [Rect(stroke[1:]) for stroke in under] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            for index in patch.collidelistall(areas):
                _apply(surface, under[index])
        surface.set_clip(None)
        self._painted = strokes
        return patches + [_apply(surface, stroke) for stroke in on_top]


def _apply(surface: Surface, stroke: Stroke) -> Rect:
    what, x, y, width, height = stroke
    if isinstance(what, Surface):
        return surface.blit(what, (x, y), (0, 0, width, height))
    return surface.fill(what, Rect(x, y, width, height).clip(surface.get_rect()))
