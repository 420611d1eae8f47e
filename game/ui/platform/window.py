"""The desktop window: its size, place, full screen and high-DPI pointer mapping."""

import os

import pygame

from game.ui.platform.patching import show_patches

USUAL, SMALLEST = (1280, 800), (960, 600)


class NoDisplay(Exception):
    pass


def start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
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
        desktops = pygame.display.get_desktop_sizes()
        room = max(desktops)[0], max(height for _, height in desktops)
        usable = desktops[0][0], desktops[0][1] - 64  # less a title bar and a task bar
        least = min(SMALLEST[0], usable[0]), min(SMALLEST[1], usable[1])
        size = min(USUAL[0], room[0]), min(USUAL[1], max(least[1], usable[1]))
        position: int | tuple[int, int] = pygame.WINDOWPOS_CENTERED
        if len(remembered) == 4:
            x, y, width, height = remembered
            size = max(least[0], min(width, room[0])), max(least[1], min(height, room[1]))
            # The place may have been on a screen that has since been unplugged.
            spread = sum(w for w, _ in desktops), sum(h for _, h in desktops)
            if desktops[0][0] - spread[0] <= x <= spread[0] - 100 and 0 <= y <= spread[1] - 100:
                position = x, y
        self.native = pygame.Window("Spades", size, position, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = least
        if isinstance(position, tuple):
            # A new X11 window is placed by its frame, and would creep down by a title bar at each launch.
            pygame.event.pump()
            self.native.position = position
        self.full_screen = False
        self.set_full_screen(full_screen)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self.full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self.full_screen and not wanted:
            self.native.set_windowed()
        self.full_screen = wanted

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def show(self, patches: list[pygame.Rect]) -> None:
        """`patches` are the parts of the surface that have changed."""
        if not show_patches(self.native, patches):
            self.native.flip()

    @property
    def placement(self) -> tuple[int, ...]:
        return (*self.native.position, *self.native.size)

    def to_pixels(self, position: tuple[float, float]) -> tuple[float, float]:
        """Pointer positions come in window units, which are larger than pixels on a scaled display."""
        density = self.surface.width / max(1, self.native.size[0])
        return position[0] * density, position[1] * density
