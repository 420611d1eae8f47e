"""The table top: a pool of light, a fine nap, and a line or two of brass."""

import math
import random
from functools import cache

import pygame
from pygame import Color, Surface

# The middle of the light and the far corners. The middle is as bright as quiet text can bear at 4.5:1.
THEMES = {"green": ("#195E47", "#041D16"), "midnight": ("#20436E", "#060D1E"), "contrast": ("#0C0F0E", "#000000")}
_BRASS = (210, 169, 85)
_LIGHT_GRID = 48
_NAP_TILE = 256


def paint_felt(size: tuple[int, int], theme: str, rays: bool) -> Surface:
    # The light changes so slowly that it can be worked out at a quarter of the size, which is much quicker.
    light = _light((size[0] // 4 + 1, size[1] // 4 + 1), theme, 0.33 if rays else 0.48)
    felt = pygame.transform.scale(light, size)
    _roughen(felt)
    if rays:
        _rays(felt)
    else:
        _oval(felt, 66 if theme == "contrast" else 40)
    return felt


def _light(size: tuple[int, int], theme: str, centre_y: float) -> Surface:
    """Smoothed and dithered as 250 greys, then coloured: the felt's own few shades would show as bands."""
    greys = pygame.transform.smoothscale(_darkness(centre_y), size)
    _roughen(greys)
    shades = pygame.image.frombytes(pygame.image.tobytes(greys, "RGBX")[1::4], size, "P")
    middle, corner = map(Color, THEMES[theme])
    shades.set_palette([middle.lerp(corner, grey / 255) for grey in range(256)])
    greys.blit(shades)
    return greys


@cache
def _darkness(centre_y: float) -> Surface:
    last, greys = _LIGHT_GRID - 1, bytearray()
    for y in range(_LIGHT_GRID):
        aways = (math.hypot(x / last - 0.5, y / last - centre_y) / 0.74 for x in range(_LIGHT_GRID // 2))
        half = bytes(round(250 * (1 - math.exp(-2.3 * away**2.7))) for away in aways)
        greys += half + half[::-1]
    shades = pygame.image.frombytes(bytes(greys), (_LIGHT_GRID, _LIGHT_GRID), "P")
    shades.set_palette([(grey, grey, grey) for grey in range(256)])
    darkness = Surface(shades.size, depth=32)
    darkness.blit(shades)
    return darkness


def _roughen(surface: Surface) -> None:
    places = [(x, y) for x in range(0, surface.width, _NAP_TILE) for y in range(0, surface.height, _NAP_TILE)]
    surface.fblits([(_nap(), place) for place in places], pygame.BLEND_RGB_ADD)


@cache
def _nap() -> Surface:
    noise = random.Random(1).randbytes(_NAP_TILE**2)
    grains = pygame.image.frombytes(noise, (_NAP_TILE, _NAP_TILE), "P")
    grains.set_palette([(n % 4, n % 4 + n // 4 % 2, n % 4) for n in range(256)])
    nap = Surface(grains.size, depth=32)
    nap.blit(grains)
    return nap


def _oval(felt: Surface, strength: int) -> None:
    scale = min(felt.width / 1280, felt.height / 800)
    radius = round(min(felt.height * 0.35, felt.width * 0.3))
    reach = round(min(felt.width * 0.383, felt.height * 0.75)) - radius
    x, y = felt.width // 2, round(felt.height * 0.47)
    for inset, width, alpha in ((0, 1.6, strength), (8, 1, strength // 2)):
        _track(felt, (x - reach, x + reach), y, radius - round(inset * scale), width * scale, alpha)


def _rays(felt: Surface) -> None:
    scale = min(felt.width / 480, felt.height / 800)
    centre = pygame.Vector2(felt.width // 2, round(felt.height * 0.3125))
    # Rays are shadows, not lights, so that text over them keeps its contrast.
    shade = Surface(felt.size, depth=32)
    for step in range(36):
        ends = [centre + pygame.Vector2(0, sum(felt.size)).rotate(step * 10 + side) for side in (2.5, 7.5)]
        pygame.draw.polygon(shade, (1, 4, 3), [centre, *ends])
    felt.blit(shade, special_flags=pygame.BLEND_RGB_SUB)
    x, y = int(centre.x), int(centre.y)
    for radius, width, alpha in ((176, 1.4, 110), (168, 1, 50)):
        _track(felt, (x, x), y, round(radius * scale), width * scale, alpha)


def _track(felt: Surface, ends: tuple[int, int], y: int, radius: int, width: float, alpha: int) -> None:
    """A brass line round two half circles, centred at `ends`, and the straights between them."""
    pen = max(2, round(width))  # a circle one pixel wide comes out beaded, so thin lines are made faint instead
    if radius <= pen:
        return
    half = radius + 2
    ring = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    pygame.draw.aacircle(ring, _BRASS, (half, half), radius, pen)
    strength = min(alpha, round(alpha * width / pen))
    for top in (0, 2 * half - pen - 4):
        straight = pygame.transform.scale(ring.subsurface(half, top, 1, pen + 4), (ends[1] - ends[0], pen + 4))
        straight.set_alpha(strength)
        felt.blit(straight, (ends[0], y - half + top))
    ring.set_alpha(strength)
    felt.blit(ring, (ends[0] - half, y - half), (0, 0, half, 2 * half))
    felt.blit(ring, (ends[1], y - half), (half, 0, half, 2 * half))
