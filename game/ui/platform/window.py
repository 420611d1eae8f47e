"""The desktop window: its size, place, full screen and high-DPI pointer mapping."""

import os
import sys

import pygame

from game.ui.assets import asset
from game.ui.platform.placement import fills_a_screen, least_size, opening_place
from game.ui.platform.sdl import usable_areas


class NoDisplay(Exception):
    pass


def start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # the system's own list of candidates
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "spades"  # pygame has already named it after the script
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "spades")
    if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        # Drawing is in software, and X11 shows it far sooner without a pass through OpenGL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    # With no screen SDL quietly draws to nowhere, which is only wanted when it was asked for.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("no screen was found")
    pygame.font.init()


class Window:
    def __init__(self, remembered: tuple[int, ...], full_screen: bool) -> None:
        screens = usable_areas()
        place = opening_place(remembered, screens)
        self.native = pygame.Window("Spades", place.size, place.topleft, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = least_size(screens)
        # A new X11 window is placed by its frame, and would creep down by a title bar at each launch.
        pygame.event.pump()
        self.native.position = place.topleft
        self.full_screen = False
        self.set_full_screen(full_screen)

    def set_icon(self, icon: pygame.Surface) -> None:
        """On macOS this takes the place of the bundle's icon in the Dock, which needs a far larger one."""
        self.native.set_icon(pygame.image.load(asset("dock-icon.png")) if sys.platform == "darwin" else icon)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self.full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self.full_screen and not wanted:
            self.native.set_windowed()
        self.full_screen = wanted

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def show(self) -> None:
        self.native.flip()

    @property
    def placement(self) -> tuple[int, ...] | None:
        """None in full screen, however that came about."""
        place = pygame.Rect(self.native.position, self.native.size)
        return None if self.full_screen or fills_a_screen(place, usable_areas()) else tuple(place)

    def to_units(self, pixels: pygame.FRect) -> pygame.Rect:
        density = self.surface.width / max(1, self.native.size[0])
        return pygame.Rect([length / density for length in pixels])

    def to_pixels(self, position: tuple[float, float]) -> tuple[float, float]:
        """Pointer positions come in window units, which are larger than pixels on a scaled display."""
        density = self.surface.width / max(1, self.native.size[0])
        return position[0] * density, position[1] * density
