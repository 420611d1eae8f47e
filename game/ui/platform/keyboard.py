"""Keys by name, and what each system calls them."""

import sys

import pygame

from game.ui.platform.sdl import library

_ON_A_MAC = {"F11": "Ctrl Cmd F", "Ctrl": "Cmd", "Alt": "Option"}  # macOS keeps F11 and Ctrl with an arrow for itself


_BY_PLACE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))  # as on a US keyboard


def _layout_is_latin() -> bool:
    sdl = library()
    return not sdl or 0 < sdl.SDL_GetKeyFromScancode(pygame.KSCAN_S) < 0x250


def _engraved(event: pygame.Event) -> str:
    """A Russian or Greek key has a Latin letter on it too, and a French or Czech one a digit."""
    name = pygame.key.name(event.key).strip("[]")  # the keypad's keys come in brackets
    usual = _BY_PLACE.get(getattr(event, "scancode", 0), "")
    if not usual or (name.isascii() and name.isalnum()):
        return name or "?"
    is_punctuation = usual.isalpha() and name.isascii() and name and _layout_is_latin()  # as Dvorak has there
    return name if is_punctuation else usual


def key_name(event: pygame.Event) -> str:
    """Such as "h", "shift+h", "return" or "ctrl+z". Cmd counts as Ctrl."""
    name = _engraved(event)
    name = "return" if name == "enter" else name
    held = getattr(event, "mod", 0)
    if sys.platform == "darwin" and held & pygame.KMOD_CTRL and held & pygame.KMOD_META:
        return f"ctrl+cmd+{name}"
    if held & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return f"ctrl+{name}"
    if held & pygame.KMOD_ALT:  # never the plain key: Alt with Tab or Space is meant for the desktop
        return f"alt+{name}"
    shifts = name == "tab" or (len(name) == 1 and name.isalpha())  # some layouts need Shift for a digit
    return f"shift+{name}" if shifts and held & pygame.KMOD_SHIFT else name


def take_text(wanted: bool, field: pygame.Rect | None = None) -> None:
    """While it is on, an input method keeps the letter keys for itself, and offers its choices beside `field`."""
    if field:
        pygame.key.set_text_input_rect(field)
    (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()


def as_printed(keys: str) -> str:
    """Words such as "Ctrl Q" as they are on this system's keyboard."""
    return " ".join(_ON_A_MAC.get(word, word) for word in keys.split(" ")) if sys.platform == "darwin" else keys
