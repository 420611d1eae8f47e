"""Shows only the changed parts of a window. SDL can, but pygame.Window only offers to copy all of it."""

import ctypes
from collections.abc import Sequence
from functools import cache

import pygame


@cache
def _sdl() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded, found through one of its modules."""
    try:
        sdl = ctypes.CDLL(pygame.display.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    except (OSError, AttributeError):
        return None
    return sdl


def show_patches(window: pygame.Window, patches: Sequence[pygame.Rect]) -> bool:
    """False when it was not done. Only X11 is known to gain: there a whole 1080p window takes 1.5 ms to copy."""
    sdl = _sdl() if pygame.display.get_driver() == "x11" and pygame.get_sdl_version()[0] == 2 else None
    if sdl is None:
        return False
    rects = (ctypes.c_int * (4 * len(patches)))(*(length for patch in patches for length in patch))
    return bool(sdl.SDL_UpdateWindowSurfaceRects(sdl.SDL_GetWindowFromID(window.id), rects, len(patches)) == 0)
