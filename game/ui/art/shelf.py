"""Images kept for reuse, up to a number of bytes."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar

from cachetools import LRUCache

Image = TypeVar("Image")  # a surface, or something that holds one as `surface`


def _weight(image: Any) -> int:
    surface = getattr(image, "surface", image)
    pixels = 0 if surface.get_parent() else surface.width * surface.height  # a slice has none of its own
    return int(pixels * 4 + 512)  # the key counts too, or tiny ones would pile up


class Shelf:
    def __init__(self, limit: float) -> None:
        self.images: LRUCache[Hashable, Any] = LRUCache(limit, _weight)

    def get(self, key: Hashable, make: Callable[[], Image]) -> Image:
        image: Image | None = self.images.get(key)
        if image is None:
            image = make()
            with suppress(ValueError):  # larger than the whole shelf
                self.images[key] = image
        return image

    def resize(self, limit: float) -> None:
        """A new limit empties the shelf."""
        if limit != self.images.maxsize:
            self.images = LRUCache(limit, _weight)
