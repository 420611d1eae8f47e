"""Smooth rounded boxes, shadows and polygons as surfaces, in device pixels."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.kit.palette import Colour

_CLEAR = (255, 255, 255, 0)
_SHADES = 48  # enough that no step in a shading shows
_FINE = 4  # edges are drawn this many times too large, then scaled down


@lru_cache(maxsize=64)
def _disc(radius: int) -> Surface:
    large = Surface((radius * 2 * _FINE,) * 2, pygame.SRCALPHA)
    large.fill(_CLEAR)
    pygame.draw.circle(large, "white", (radius * _FINE,) * 2, radius * _FINE)
    disc = pygame.transform.smoothscale(large, (radius * 2,) * 2)
    disc.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)  # smoothscale dulls white
    return disc


def _corners(size: tuple[int, int], radius: int) -> list[tuple[tuple[int, int], pygame.Rect]]:
    """Where each quarter of a disc goes."""
    return [
        (
            (right * (size[0] - radius), low * (size[1] - radius)),
            pygame.Rect(right * radius, low * radius, radius, radius),
        )
        for right in (0, 1)
        for low in (0, 1)
    ]


def _round_off(surface: Surface, radius: int) -> Surface:
    radius = min(radius, surface.width // 2, surface.height // 2)
    if radius > 0:
        for at, quarter in _corners(surface.size, radius):
            surface.blit(_disc(radius), at, quarter, pygame.BLEND_RGBA_MULT)
    return surface


def _filled(size: tuple[int, int], top: Colour, bottom: Colour | None = None) -> Surface:
    if bottom is None:
        surface = Surface(size, pygame.SRCALPHA)
        surface.fill(top)
        return surface
    column, first, last = Surface((1, _SHADES), pygame.SRCALPHA), pygame.Color(top), pygame.Color(bottom)
    for y in range(_SHADES):
        column.set_at((0, y), first.lerp(last, y / (_SHADES - 1)))
    return pygame.transform.scale(column, size)


def box(
    size: tuple[int, int], radius: int, fill: Colour | None, to: Colour | None, edge: Colour | None, width: int
) -> Surface:
    """A rounded box, shaded from `fill` down to `to`."""
    radius = min(radius, size[0] // 2, size[1] // 2)
    inside = (size[0] - 2 * width, size[1] - 2 * width)
    if edge is None or min(inside) < 1:
        return _round_off(_filled(size, edge or fill or _CLEAR, to), radius)
    rim = _round_off(_filled(size, edge), radius)
    if fill is None or len(fill) == 4:
        hole = _round_off(_filled(inside, (0, 0, 0, 255)), radius - width)
        rim.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    if fill is not None:
        rim.blit(_round_off(_filled(inside, fill, to), radius - width), (width, width))
    return rim


def _widened(image: Surface, extra: int, axis: int) -> Surface:
    """With its middle column repeated, or for axis 1 its middle row."""

    def along(length: int, across: int) -> tuple[int, int]:
        return (across, length) if axis else (length, across)

    length, across = along(*image.size)
    half, wide = length // 2, Surface(along(length + extra, across), pygame.SRCALPHA)
    for start, had, to, now in ((0, half, 0, half), (half, 1, half, extra), (half, length - half, half + extra, 0)):
        part = image.subsurface(along(start, 0), along(had, across))
        size = along(now or had, across)
        pygame.transform.scale(part, size, wide.subsurface(along(to, 0), size))
    return wide


def halo(size: tuple[int, int], radius: int, blur: int, colour: Colour) -> Surface:
    """A blurred box, larger than `size` by twice `blur` on each side. Only its corners need blurring."""
    corners = 2 * radius + 4 * blur
    image = _blurred((min(size[0], corners), min(size[1], corners)), radius, blur, colour)
    for axis, length in enumerate(size):
        image = _widened(image, length - corners, axis) if length > corners else image
    return image


@lru_cache(maxsize=12)
def _blurred(size: tuple[int, int], radius: int, blur: int, colour: Colour) -> Surface:
    """Blurred small, since that is far quicker."""
    shrink = max(1, blur // 3)
    full = (size[0] + 4 * blur, size[1] + 4 * blur)
    small = Surface((max(1, full[0] // shrink), max(1, full[1] // shrink)), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))
    inner = small.get_rect().inflate(-4 * blur // shrink, -4 * blur // shrink)
    pygame.draw.rect(small, colour, inner, border_radius=radius // shrink)
    reach = max(1, blur * 2 // 3 // shrink)
    return pygame.transform.smoothscale(pygame.transform.box_blur(pygame.transform.box_blur(small, reach), reach), full)


def polygon(points: Sequence[tuple[int, int]], colour: Colour) -> Surface:
    size = (max(x for x, _ in points) + 1, max(y for _, y in points) + 1)
    large = Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    pygame.draw.polygon(large, colour, [(x * _FINE, y * _FINE) for x, y in points])
    return pygame.transform.smoothscale(large, size)


def dashed(size: tuple[int, int], radius: int, colour: Colour, width: int) -> Surface:
    outline, dash = box(size, radius, None, None, colour, width), width * 4
    for x in range(radius, size[0] - radius, dash * 2):
        outline.fill(_CLEAR, (x, 0, dash, size[1]))
    for y in range(radius, size[1] - radius, dash * 2):
        outline.fill(_CLEAR, (0, y, size[0], dash))
    return outline


def line(reach: tuple[int, int], colour: Colour, width: int) -> Surface:
    """A line that goes `reach` across and down, with a margin of `width`."""
    surface = _filled((abs(reach[0]) + 2 * width + 1, abs(reach[1]) + 2 * width + 1), (*colour[:3], 0))
    start = width + max(0, -reach[0]), width + max(0, -reach[1])
    pygame.draw.aaline(surface, colour, start, (start[0] + reach[0], start[1] + reach[1]), width)
    return surface
