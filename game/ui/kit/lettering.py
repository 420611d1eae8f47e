"""Sets text to fit a box, in device pixels: at the size asked for, else smaller, else shortened."""

import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.text.grammar import printable
from game.ui.assets import font_file
from game.ui.kit import alphabets
from game.ui.kit.palette import Colour

LEADING = 1.32
_CAP_HEIGHT = 0.66
_MASTERS = ((27, 54), (40, 80))  # text under the first size is drawn at the second, so that many sizes share glyphs
_USUAL_SIZES = {
    "sans": (14, 15, 16, 17),
    "sans-semibold": (14, 17, 26),
    "sans-bold": (14, 17, 19, 26, 27),
    "serif-semibold": (21, 24, 28, 34),
    "serif-italic": (19,),
}
_USUAL_LETTERS = ("abcdefghiklm", "nopqrstuvwxy", "0123456789", "+−.,:’?()·", "ABCDEFGHIL", "MNOPRSTUWY")


class Lettering(NamedTuple):
    surface: Surface
    top: int  # from the top of the surface to the top of the first line's box
    height: int  # of the lines' boxes together
    fits: bool


class _Master:
    """A font at the size at which its letters are drawn. It keeps its glyphs, which are slow to make."""

    def __init__(self, name: str, size: int) -> None:
        self._file, self._size = font_file(name), size
        self.font = pygame.font.Font(self._file, size)
        self.width = lru_cache(maxsize=1024)(self._width)  # asked in every frame, and slow

    def _width(self, text: str) -> int:
        return self.font.size(text)[0] if alphabets.is_common(text) else self.image(text, (0, 0, 0)).width

    def image(self, text: str, colour: Colour) -> Surface:
        if alphabets.is_common(text):
            return self.font.render(text, True, colour)
        return alphabets.render_mixed(text, self._file, self._size, colour)


@lru_cache(maxsize=32)
def _master(name: str, size: int) -> _Master:
    return _Master(name, size)


def _runs(text: str) -> list[str]:
    """The serif face gives its per cent sign almost no advance, so what follows one is set apart from it."""
    return re.split("(?<=%)", text) if "%" in text else [text]


class Font:
    """Small letters are drawn large and scaled down: snapped to whole pixels, their spacing goes uneven."""

    def __init__(self, name: str, size: int) -> None:
        size = max(4, size)
        drawn = next((master for below, master in _MASTERS if size < below), size)
        self._master, self._fine = _master(name, drawn), drawn / size
        self.ascent = self._master.font.get_ascent() / self._fine
        self.height = math.ceil(self._master.font.get_height() / self._fine)

    def width(self, text: str, tracking: float = 0) -> int:
        if not (tracking and alphabets.is_common(text)):  # other scripts may join their letters
            return math.ceil(sum(map(self._master.width, _runs(text))) / self._fine)
        return math.ceil(sum(self._master.width(letter) / self._fine + tracking for letter in text) - tracking)

    def render(self, text: str, colour: Colour, tracking: float) -> Surface:
        size = max(0, self.width(text, tracking)), self.height
        large, x = Surface((round(size[0] * self._fine), round(size[1] * self._fine)), pygame.SRCALPHA), 0.0
        large.fill((*colour[:3], 0))
        for run in text if tracking and alphabets.is_common(text) else _runs(text):
            if width := self._master.width(run):
                large.blit(self._master.image(run, colour), (round(x), 0), special_flags=pygame.BLEND_RGBA_MAX)
            x += width + tracking * self._fine
        return pygame.transform.smoothscale(large, size) if self._fine > 1 and size[0] else large


def rehearsals(pixels: Callable[[float], int]) -> Iterator[Callable[[], object]]:
    """Small jobs that make the glyphs which the table's panels will want. `pixels` scales a size."""
    for name, sizes in _USUAL_SIZES.items():
        for master in {font_at(name, pixels(size))._master for size in sizes}:
            for letters in _USUAL_LETTERS:
                yield partial(master.image, letters, (0, 0, 0))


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
    _master.cache_clear()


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
