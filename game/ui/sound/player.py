"""Plays the sounds. Nothing is opened or made until the first one is wanted."""

import math
import os
import random
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock, Thread

import pygame

from game.ui.art.disk import DiskCache
from game.ui.sound.recipes import RECIPES, VERSION, synthesise
from game.ui.sound.synth import RATE

_CACHE_BYTES = 4 << 20
_TOO_LATE = 0.5  # seconds after which a sound that had to be made first no longer fits what is on screen
_TOO_SOON = 0.03  # repeats closer than this, as when a deal is hurried, would add up to a bang


class Sounds:
    def __init__(self, cache: Path | None) -> None:
        self.volume = 0.6
        self.muted = False
        self._disk = DiskCache(cache and cache / "sounds", _CACHE_BYTES)
        self._takes: dict[str, list[pygame.mixer.Sound]] = {name: [] for name in RECIPES}
        self._played: dict[str, float] = {}
        self._owed: set[str] = set()  # asked for before they were made
        self._lock = Lock()
        self._maker: Thread | None = None
        self._silent = False

    def play(self, name: str) -> None:
        takes = self._takes[name]
        now = time.monotonic()
        if self.muted or self.volume <= 0 or self._silent or now - self._played.get(name, -math.inf) < _TOO_SOON:
            return
        with self._lock:
            self._played[name] = now
            if takes:
                self._sound(name)
            else:
                self._owed.add(name)
        if self._maker is None:
            self._open()

    def close(self) -> None:
        self._silent = True
        if self._maker is not None:
            self._maker.join()
            pygame.mixer.quit()

    def _open(self) -> None:
        try:
            pygame.mixer.quit()  # pygame.init() may have opened it in another format
            with _stderr_hushed():
                pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError):
            self._silent = True
            return
        self._maker = Thread(target=self._make_all, name="sounds", daemon=True)
        self._maker.start()

    def _make_all(self) -> None:
        jobs = [(take, name) for name, recipe in RECIPES.items() for take in range(recipe.takes)]
        while jobs and not self._silent:
            take, name = min(jobs, key=lambda job: (job[1] not in self._owed, job[0]))
            jobs.remove((take, name))
            key = f"{VERSION} {name} {take}"
            samples = self._disk.read(key)
            if samples is None:
                samples = synthesise(name, take)
                self._disk.write(key, samples)
            with self._lock:
                try:
                    self._takes[name].append(pygame.mixer.Sound(buffer=samples))
                    if name in self._owed and time.monotonic() - self._played[name] < _TOO_LATE:
                        self._sound(name)
                except pygame.error:  # pygame has quit under us
                    self._silent = True
                self._owed.discard(name)

    def _sound(self, name: str) -> None:
        takes = self._takes[name]
        # The take just heard goes to the back, where it cannot be picked next.
        takes.append(takes.pop(random.randrange(max(1, len(takes) - 1))))
        touch = random.uniform(0.85, 1) if RECIPES[name].takes > 1 else 1
        takes[-1].set_volume(min(1.0, self.volume) ** 1.5 * touch)  # the ear hears a straight scale as top-heavy
        takes[-1].play()


@contextmanager
def _stderr_hushed() -> Iterator[None]:
    """With no device, ALSA complains straight to the descriptor, where Python cannot catch it."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed build may have no stderr
            saved = os.dup(2)
            undo.callback(os.close, saved)
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
            undo.callback(os.dup2, saved, 2)
        yield
