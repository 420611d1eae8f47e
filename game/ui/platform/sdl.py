"""The parts of SDL that pygame does not offer."""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect


@cache
def library() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded."""
    try:
        if sys.platform == "win32":  # a packaged program holds a second copy, which the name alone would load
            loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
            loaded.restype = ctypes.c_void_p
            found = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
        else:
            found = ctypes.CDLL(pygame.display.__file__)
    except OSError:
        return None
    return found if pygame.get_sdl_version()[0] == 2 and hasattr(found, "SDL_GetDisplayUsableBounds") else None


def is_reached() -> bool:
    """Whether `library` is the very one that is running the window."""
    return bool((sdl := library()) and sdl.SDL_WasInit(0))


def wait_for_event(seconds: float) -> bool:
    """Sleeps until there is one, and leaves it in the queue. pygame's own wait wakes a thousand times a second."""
    sdl = library()
    return bool(sdl and sdl.SDL_WaitEventTimeout(None, round(seconds * 1000)))


def usable_areas() -> list[Rect]:
    """Each screen less its task bar or Dock, in the units that windows are measured in, which need not be pixels."""
    sdl, bounds, areas = library(), (ctypes.c_int * 4)(), []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        known = sdl and sdl.SDL_GetDisplayUsableBounds(index, bounds) == 0
        areas.append(Rect(*bounds) if known else Rect((0, 0), size))
    return areas
