"""Prints drawings, pips and letters on a piece, in the units of the drawings: 350 from top to bottom."""

from functools import lru_cache

import pygame
from pygame import Surface
from pygame.transform import smoothscale
from pygame.typing import ColorLike

from game.ui.art.pictures import Pictures
from game.ui.art.shelf import Shelf
from game.ui.assets import font_file

UNITS = 350
_SMALLEST_TYPE = 96  # smaller letters are scaled down from this, as hinting would bend them out of shape


class Stamps:
    """Drawings and letters at exact sizes. The surfaces are shared, so callers must not draw on them."""

    def __init__(self, pictures: Pictures) -> None:
        self.pictures = pictures
        self.shelf = Shelf(6 << 20)

    def picture(self, name: str, size: tuple[int, int], stretch: float = 1) -> Surface:
        """`stretch` is how far the drawing can be enlarged before a sharper one is worth making."""
        return self.shelf.get(
            (name, size), lambda: smoothscale(self.pictures.get(name, round(size[1] / stretch)), size)
        )

    def shape(self, name: str, size: int, colour: ColorLike, turned: bool = False) -> Surface:
        """A square drawing in one colour."""
        ink = pygame.Color(colour)

        def make() -> Surface:
            shape = _inked(self.pictures.get(name, size), (size, size), ink)
            return pygame.transform.flip(shape, True, True) if turned else shape

        return self.shelf.get((name, size, int(ink), turned), make)

    def letters(self, text: str, size: int, widest: int, colour: str, turned: bool) -> Surface:
        """Bold type, `size` to the em, narrowed to `widest` if need be, with its capitals centred."""

        def make() -> Surface:
            em = _SMALLEST_TYPE
            while em < size:
                em *= 2
            line = self.shelf.get((text, em), lambda: _set_type(text, em))
            fitted = max(1, min(widest, round(line.width * size / em))), size
            letters = _inked(line, fitted, pygame.Color(colour))
            return pygame.transform.flip(letters, True, True) if turned else letters

        return self.shelf.get((text, size, widest, colour, turned), make)


class Press:
    """One piece being printed. Places are measured from its centre; `turned` prints the far end, upside down."""

    def __init__(self, stamps: Stamps, blank: str, size: tuple[int, int]) -> None:
        self._stamps = stamps
        self._scale = size[1] / UNITS
        self.surface = stamps.picture(blank, size).copy()

    def picture(self, name: str, zoom: float = 1, x: float = 0, y: float = 0) -> None:
        """One of the drawings that are premultiplied. Unzoomed, it covers the piece."""
        size = max(1, round(self.surface.width * zoom)), max(1, round(self.surface.height * zoom))
        self._put(self._stamps.picture(name, size), x, y, False, pygame.BLEND_PREMULTIPLIED)

    def shape(self, name: str, x: float, y: float, size: float, colour: str, turned: bool = False) -> None:
        self._put(self._stamps.shape(name, self._pixels(size), colour, turned), x, y, turned)

    def letters(
        self, text: str, x: float, y: float, size: float, widest: float, colour: str, turned: bool = False
    ) -> None:
        self._put(self._stamps.letters(text, self._pixels(size), self._pixels(widest), colour, turned), x, y, turned)

    def _pixels(self, units: float) -> int:
        return max(1, round(units * self._scale))

    def _put(self, stamp: Surface, x: float, y: float, turned: bool, blend: int = 0) -> None:
        spare_x, spare_y = self.surface.width - stamp.width, self.surface.height - stamp.height
        left, top = round(spare_x / 2 + x * self._scale), round(spare_y / 2 + y * self._scale)
        self.surface.blit(stamp, (spare_x - left, spare_y - top) if turned else (left, top), special_flags=blend)


def wash(surface: Surface, colour: ColorLike, blend: int) -> None:
    """Blends one colour over a surface. A blit does this many times faster than `fill`."""
    sheet = Surface(surface.size, pygame.SRCALPHA)
    sheet.fill(colour)
    surface.blit(sheet, special_flags=blend)


def _inked(mask: Surface, size: tuple[int, int], ink: pygame.Color) -> Surface:
    inked = smoothscale(mask, size)
    wash(inked, (255, 255, 255, 0), pygame.BLEND_RGBA_MAX)
    wash(inked, ink, pygame.BLEND_RGBA_MULT)
    return inked


def _set_type(text: str, em: int) -> Surface:
    font = _font(em)
    line = font.render(text, True, "white")
    ink = line.get_bounding_rect()
    block = Surface((ink.width + 2, em), pygame.SRCALPHA)
    block.blit(line, (1 - ink.left, round(em * 0.825) - font.get_ascent()))  # capitals are 0.65 em tall
    return block


@lru_cache(maxsize=4)
def _font(em: int) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    pygame.register_quit(_font.cache_clear)  # a font is no use once pygame has quit
    return pygame.Font(font_file("sans-bold"), em)
