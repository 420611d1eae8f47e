"""Surfaces kept for reuse, up to a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class Shelf:
    """When it is full, the surface used longest ago goes first."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self.used += _weight(surface)
        while self.used > self.limit and len(self._surfaces) > 1:
            self.used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self.used = 0


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 512  # the key and the objects count too, or tiny ones would pile up
