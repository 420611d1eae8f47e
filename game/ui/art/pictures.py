"""Each drawing in assets/ as a surface: its shipped preview at once, and a larger one soon if that is too small."""

import io
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import pygame
from pygame import Surface

from game.ui.art.disk import DiskCache
from game.ui.art.raster import Job, drawing, rasterise, rasterise_apart
from game.ui.assets import asset

_CACHE_BYTES = 24 << 20
_STEP = 140  # heights are rounded up to this, so that dragging a window's edge asks for few of them
_TALLEST = 2100
# What is printed on a piece. Scaling would otherwise drag the black of the clear pixels into every fine line.
_PREMULTIPLIED = ("faces/", "backs/", "tiles/")


class Pictures:
    def __init__(self, cache: Path | None, background: bool) -> None:
        self._disk = DiskCache(cache and cache / "art", _CACHE_BYTES)
        self._background = background
        self._best: dict[str, Surface] = {}
        self._asked: dict[str, int] = {}  # never forgotten, so a drawing that fails is not tried for ever
        self._waiting: dict[str, int] = {}
        self._arrived: SimpleQueue[tuple[str, Surface]] = SimpleQueue()
        self._thread: Thread | None = None
        self._closed = Event()

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._thread is not None

    def get(self, name: str, height: int) -> Surface:
        """The largest rendering to hand. If it is shorter than `height`, a taller one is ordered."""
        if name not in self._best:
            self._best[name] = _decode(name, asset("previews", name + ".png").read_bytes())
        height = min(height, _TALLEST)
        if height > max(self._best[name].height, self._asked.get(name, 0)):
            height = self._asked[name] = -(-height // _STEP) * _STEP
            if self._background:
                self._waiting[name] = height
            else:
                self._best[name] = _decode(name, rasterise(drawing(name), height))
        return self._best[name]

    def poll(self) -> bool:
        """Starts what has been ordered. True when a batch has come in: one redraw is cheaper than one for each."""
        if self._thread is not None:
            if self._thread.is_alive():
                return False
            self._thread = None
            sharper = not self._arrived.empty()
            while not self._arrived.empty():
                name, surface = self._arrived.get()
                self._best[name] = surface
            return sharper
        if self._waiting and not self._closed.is_set():
            self._thread = Thread(target=self._fetch, args=(list(self._waiting.items()),), name="art", daemon=True)
            self._thread.start()
        self._waiting.clear()
        return False

    def close(self) -> None:
        self._closed.set()
        self._waiting.clear()
        if self._thread is not None:
            self._thread.join(timeout=1)
            self._thread = None

    def _fetch(self, jobs: list[Job]) -> None:
        missing: dict[Job, str] = {}
        for name, height in jobs:
            key = f"{height} {drawing(name)}"
            if png := self._disk.read(key):
                self._arrived.put((name, _decode(name, png)))
            else:
                missing[name, height] = key
        if not missing:
            return
        for png, ((name, _), key) in zip(rasterise_apart(list(missing)), missing.items(), strict=False):
            if self._closed.is_set():
                return
            self._disk.write(key, png)
            self._arrived.put((name, _decode(name, png)))


def _decode(name: str, png: bytes) -> Surface:
    """In the pixel order that blits fastest. `convert_alpha` would need a display mode."""
    loaded = pygame.image.load(io.BytesIO(png), "png")
    surface = Surface(loaded.size, pygame.SRCALPHA)
    loaded.set_alpha(None)
    surface.blit(loaded)
    return surface.premul_alpha() if name.startswith(_PREMULTIPLIED) else surface
