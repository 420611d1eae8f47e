"""Shows only the changed parts of a window. SDL can, but pygame.Window only offers to copy all of it."""

import ctypes
from collections.abc import Sequence

import pygame

from game.ui.platform.sdl import library


def show_patches(window: pygame.Window, patches: Sequence[pygame.Rect]) -> bool:
    """False when it was not done. Only X11 is known to gain: there a whole 1080p window takes 1.5 ms to copy."""
    sdl = library() if pygame.display.get_driver() == "x11" else None
    if sdl is None:
        return False
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    rects = (ctypes.c_int * (4 * len(patches)))(*(length for patch in patches for length in patch))
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(patches)) == 0)
