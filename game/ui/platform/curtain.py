"""Opens the window on a picture of the start screen as it was left, while the rest of the program loads behind it.

Presses made meanwhile wait in the queue. This module and its imports must stay light: they are all of a launch's wait.
"""

import json
from contextlib import suppress
from pathlib import Path

import pygame

from game.ui.platform.window import NoDisplay, Window, start_display

_PICTURE, _PLACE = "curtain.jpg", "curtain.json"


def keep(cache: Path, window: Window, place: tuple[int, ...]) -> None:
    with suppress(OSError, pygame.error):  # it is only a cache
        (cache / _PLACE).write_text(json.dumps([place, window.full_screen]))
        pygame.image.save(window.surface, cache / _PICTURE)


def show(cache: Path, settings_file: Path) -> Window | None:
    """None if there is no picture, or the settings have been edited since it was taken."""
    try:
        if settings_file.stat().st_mtime_ns > (cache / _PLACE).stat().st_mtime_ns:
            return None
        place, full_screen = json.loads((cache / _PLACE).read_bytes())
        picture = pygame.image.load(cache / _PICTURE)
        start_display()
        window = Window(tuple(map(int, place)), bool(full_screen))
    except (OSError, ValueError, TypeError, pygame.error, NoDisplay):  # the usual launch says what is wrong
        return None
    surface = window.surface
    surface.blit(picture if picture.size == surface.size else pygame.transform.scale(picture, surface.size))
    window.native.flip()
    return window
