"""Text in any script. What the game's fonts lack is set in one of the system's."""

import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.ui.kit.palette import Colour
from game.ui.platform.system_fonts import fonts_to_try

Run = tuple[Path, str]  # a font, and a stretch of text for it

_COMMON = frozenset(map(chr, range(256))) | set("‘’“”…–—−")  # in all our fonts, so most text needs no search
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}  # a script, by Unicode's class of direction
_LACKING = "\U0010fffd"  # what every font draws as its box
_found: list[Path] = []  # the system's fonts that have been of use


def is_common(text: str) -> bool:
    return text.isascii() or _COMMON.issuperset(text)


@lru_cache(maxsize=24)
def _open(path: Path, size: int, script: str = "") -> pygame.font.Font:
    font = pygame.font.Font(path, size)
    if script:
        font.set_direction(pygame.DIRECTION_RTL)
        font.set_script(script)
    return font


def _has(path: Path, letter: str) -> bool:
    def picture(text: str) -> bytes:
        return pygame.image.tobytes(_open(path, 20).render(text, True, "white"), "RGBA")

    with suppress(OSError, pygame.error):
        return picture(letter) != picture(_LACKING)
    return False


@lru_cache(maxsize=4096)
def _font_with(letter: str, own: Path) -> Path | None:
    if letter in _COMMON or _has(own, letter):
        return own
    if path := next((path for path in _found if _has(path, letter)), None):
        return path
    if path := next((path for path in fonts_to_try(letter) if _has(path, letter)), None):
        _found.append(path)
    return path


def _clings(letter: str) -> bool:
    """An accent or a joiner goes with the letter before it."""
    return unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")


def can_show(text: str, own: Path) -> bool:
    return all(_clings(letter) or _font_with(letter, own) for letter in text)


def _script(text: str) -> str:
    return next(filter(None, (_RIGHT_TO_LEFT.get(unicodedata.bidirectional(letter)) for letter in text)), "")


def _runs(text: str, own: Path) -> list[Run]:
    runs: list[Run] = []
    for index, letter in enumerate(text):
        between_words = letter == " " and _script(text[index - 1 : index]) and _script(text[index + 1 : index + 2])
        font = runs[-1][0] if runs and (_clings(letter) or between_words) else _font_with(letter, own) or own
        if runs and runs[-1][0] == font:
            runs[-1] = font, runs[-1][1] + letter
        else:
            runs.append((font, letter))
    return runs


def render_mixed(text: str, own: Path, size: int, colour: Colour) -> Surface:
    """A line as tall as the `own` font's, with every run on its baseline."""
    line, pieces = _open(own, size), []
    for path, words in _runs(text, own):
        font = _open(path, size, _script(words))
        with suppress(pygame.error):  # a run with no width
            image, top = font.render(words, True, colour), line.get_ascent() - font.get_ascent()
            if font.get_height() != _open(path, size + 8).get_height():
                pieces.append((image, top))
            else:  # colour emoji come in one size
                pieces.append((pygame.transform.smoothscale_by(image, size * 1.1 / image.height), round(size * 0.08)))
    surface, x = Surface((sum(image.width for image, _ in pieces), line.get_height()), pygame.SRCALPHA), 0
    surface.fill((*colour[:3], 0))
    for image, top in pieces:
        surface.blit(image, (x, top))
        x += image.width
    return surface
