"""Sets text to fit a box, in device pixels: at the size asked for, else smaller, else shortened."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from game.ui.art.files import font_file
from game.ui.kit.palette import Colour

LEADING = 1.32
_CAP_HEIGHT = 0.66


@dataclass(frozen=True)
class Lettering:
    surface: Surface
    top: int  # from the top of the surface to the top of the first line's box
    height: int  # of the lines' boxes together
    fits: bool


@lru_cache(maxsize=96)
def font_at(name: str, size: int) -> Font:
    return Font(font_file(name), max(4, size))


def _width(font: Font, text: str, tracking: int) -> int:
    return sum(font.size(letter)[0] + tracking for letter in text) - tracking if tracking else font.size(text)[0]


def _shortened(font: Font, text: str, width: int, tracking: int) -> str:
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        if _width(font, text[:middle] + "…", tracking) <= width:
            low = middle
        else:
            high = middle - 1
    return text[:low].rstrip() + "…"


def wrapped(font: Font, text: str, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and font.size(f"{line} {word}")[0] <= width:
                line = f"{line} {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and font.size(line)[0] > width:  # a long path has nowhere better to break
                cut = max(1, len(_shortened(font, line, width, 0)) - 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return lines


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text[:2000])


def _rendered(font: Font, text: str, colour: Colour, tracking: int) -> Surface:
    width = _width(font, text, tracking)
    if width <= 0:
        return Surface((0, 0), pygame.SRCALPHA)
    if not tracking:
        return font.render(text, True, colour)
    line, x = Surface((width, font.get_height()), pygame.SRCALPHA), 0
    for letter in text:
        line.blit(_rendered(font, letter, colour, 0), (x, 0))
        x += font.size(letter)[0] + tracking
    return line


def set_text(
    text: str,
    name: str,
    sizes: tuple[int, int],
    colour: Colour,
    box: tuple[int, int],
    align: str,
    wrap: bool,
    tracking: int,
) -> Lettering:
    """`sizes` are the size wanted and the least that will do."""
    text = printable(text if wrap else text.replace("\n", " "))
    for size in range(sizes[0], min(sizes) - 1, -1):
        font, step = font_at(name, size), round(size * LEADING)
        lines = wrapped(font, text, box[0]) if wrap else [text]
        room = (box[1] - size) // step + 1
        fits = len(lines) <= room and (wrap or _width(font, text, tracking) <= box[0])
        if fits:
            break
    if not fits:
        kept = max(1, min(room, len(lines)))
        rest = " ".join(lines[kept - 1 :])
        too_wide = _width(font, rest, tracking) > box[0]
        lines[kept - 1 :] = [_shortened(font, rest, box[0], tracking) if too_wide else rest]
    rows = [_rendered(font, line, colour, tracking) for line in lines]
    surface = rows[0]
    if len(rows) > 1:
        surface = Surface((max(row.width for row in rows), step * (len(rows) - 1) + font.get_height()), pygame.SRCALPHA)
        for index, row in enumerate(rows):
            spare = surface.width - row.width
            surface.blit(row, ({"left": 0, "centre": spare // 2, "right": spare}[align], index * step))
    # Capitals, not the font's own box, are what the eye centres.
    top = round(font.get_ascent() - size * (1 + _CAP_HEIGHT) / 2)
    return Lettering(surface, top, step * (len(rows) - 1) + size, fits)
