"""Plays the sounds in assets/sounds. The audio device is not opened until the first one is wanted."""

import math
import os
import random
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import pygame

from game.ui.assets import asset

_TOO_SOON = 0.03  # repeats closer than this, as when a deal is hurried, would add up to a bang


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.6
        self.muted = False
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._played: dict[str, float] = {}
        self._opened = False

    def open(self) -> None:
        """Opening takes a moment, so a scene may ask for it ahead of its first sound."""
        if self._opened or self.muted or self.volume <= 0:
            return
        self._opened = True
        with suppress(pygame.error, NotImplementedError, OSError):  # with no device there are no takes to play
            with _stderr_hushed():
                pygame.mixer.init(buffer=1024)
            pygame.mixer.set_num_channels(16)
            for path in sorted(asset("sounds").glob("*.wav")):
                with path.open("rb") as file:
                    self._takes.setdefault(path.stem.rpartition("-")[0], []).append(pygame.mixer.Sound(file))

    def play(self, name: str) -> None:
        self.open()
        takes, now = self._takes.get(name), time.monotonic()
        if not takes or self.muted or self.volume <= 0 or now - self._played.get(name, -math.inf) < _TOO_SOON:
            return
        self._played[name] = now
        # The take just heard goes to the back, where it cannot be picked next.
        takes.append(takes.pop(random.randrange(max(1, len(takes) - 1))))
        touch = random.uniform(0.85, 1) if len(takes) > 1 else 1
        takes[-1].set_volume(min(1.0, self.volume) ** 1.5 * touch)  # the ear hears a straight scale as top-heavy
        takes[-1].play()

    def close(self) -> None:
        if self._takes:
            self._takes.clear()
            pygame.mixer.quit()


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
