"""Sets text to fit a box, in device pixels: at the size asked for, else smaller, else shortened."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from game.text.grammar import printable
from game.ui.assets import font_file
from game.ui.kit import alphabets
from game.ui.kit.palette import Colour

LEADING = 1.32
_CAP_HEIGHT = 0.66


@dataclass(frozen=True)
class Lettering:
    surface: Surface
    top: int  # from the top of the surface to the top of the first line's box
    height: int  # of the lines' boxes together
    fits: bool


class Font:
    """Small letters are drawn large and scaled down: snapped to whole pixels, their spacing goes uneven."""

    def __init__(self, name: str, size: int) -> None:
        self._fine = 3 if size < 20 else 2 if size < 36 else 1
        self._file, self._size = font_file(name), max(4, size) * self._fine
        self._font = pygame.font.Font(self._file, self._size)
        self._measure = lru_cache(maxsize=256)(self._size_of)  # asked in every frame, and slow
        self.ascent = self._font.get_ascent() / self._fine
        self.height = math.ceil(self._font.get_height() / self._fine)

    def _size_of(self, text: str) -> tuple[int, int]:
        return self._font.size(text) if alphabets.is_common(text) else self._image(text, (0, 0, 0)).size

    def _image(self, text: str, colour: Colour) -> Surface:
        if alphabets.is_common(text):
            return self._font.render(text, True, colour)
        return alphabets.render_mixed(text, self._file, self._size, colour)

    def width(self, text: str, tracking: float = 0) -> int:
        if not (tracking and alphabets.is_common(text)):  # other scripts may join their letters
            return math.ceil(self._measure(text)[0] / self._fine)
        return math.ceil(sum(self._measure(letter)[0] / self._fine + tracking for letter in text) - tracking)

    def render(self, text: str, colour: Colour, tracking: float) -> Surface:
        size = max(0, self.width(text, tracking)), self.height
        large, x = Surface((size[0] * self._fine, size[1] * self._fine), pygame.SRCALPHA), 0.0
        large.fill((*colour[:3], 0))
        for run in text if tracking and alphabets.is_common(text) else [text]:
            if width := self._measure(run)[0]:
                large.blit(self._image(run, colour), (round(x), 0))
            x += width + tracking * self._fine
        return pygame.transform.smoothscale(large, size) if self._fine > 1 and size[0] else large


@lru_cache(maxsize=64)
def font_at(name: str, size: int) -> Font:
    return Font(name, size)


def _shortened(font: Font, text: str, width: int, tracking: float) -> str:
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        if font.width(text[:middle] + "…", tracking) <= width:
            low = middle
        else:
            high = middle - 1
    return text[:low].rstrip() + "…"


@lru_cache(maxsize=512)
def wrapped(font: Font, text: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and font.width(f"{line} {word}") <= width:
                line = f"{line} {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and font.width(line) > width:  # a long path has nowhere better to break
                cut = max(1, len(_shortened(font, line, width, 0)) - 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def forget_fonts() -> None:
    """Each font keeps its own glyphs, and a resized window has no use for the old sizes."""
    wrapped.cache_clear()
    font_at.cache_clear()


def can_show(text: str) -> bool:
    return alphabets.can_show(text, font_file("sans"))


@lru_cache(maxsize=512)
def settable(text: str) -> str:
    return "\n".join(map(printable, text[:2000].split("\n")))


def set_text(
    text: str,
    name: str,
    sizes: tuple[int, int],
    colour: Colour,
    box: tuple[int, int],
    align: str,
    wrap: bool,
    tracking: float,
) -> Lettering:
    """`sizes` are the size wanted and the least that will do."""
    text = settable(text if wrap else text.replace("\n", " "))
    for size in range(sizes[0], min(sizes) - 1, -1):
        font, step = font_at(name, size), round(size * LEADING)
        lines = list(wrapped(font, text, box[0])) if wrap else [text]
        room = (box[1] - size) // step + 1
        fits = len(lines) <= room and (wrap or font.width(text, tracking) <= box[0])
        if fits:
            break
    if not fits:
        kept = max(1, min(room, len(lines)))
        rest = " ".join(lines[kept - 1 :])
        too_wide = font.width(rest, tracking) > box[0]
        lines[kept - 1 :] = [_shortened(font, rest, box[0], tracking) if too_wide else rest]
    rows = [font.render(line, colour, tracking) for line in lines]
    surface = rows[0]
    if len(rows) > 1:
        surface = Surface((max(row.width for row in rows), step * (len(rows) - 1) + font.height), pygame.SRCALPHA)
        for index, row in enumerate(rows):
            spare = surface.width - row.width
            surface.blit(row, ({"left": 0, "centre": spare // 2, "right": spare}[align], index * step))
    # Capitals, not the font's own box, are what the eye centres.
    top = round(font.ascent - size * (1 + _CAP_HEIGHT) / 2)
    return Lettering(surface, top, step * (len(rows) - 1) + size, fits)
