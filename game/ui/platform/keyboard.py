"""Keys by name, and what each system calls them."""

import sys

import pygame

_ON_A_MAC = {"F11": "Ctrl Cmd F", "Ctrl": "Cmd", "Alt": "Option"}  # macOS keeps F11 and Ctrl with an arrow for itself


def key_name(event: pygame.Event) -> str:
    """Such as "h", "shift+h", "return" or "ctrl+z". Cmd counts as Ctrl."""
    name = pygame.key.name(event.key).strip("[]") or "?"  # the keypad's keys come in brackets
    name = "return" if name == "enter" else name
    held = getattr(event, "mod", 0)
    if held & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return f"ctrl+{name}"
    if held & pygame.KMOD_ALT:  # never the plain key: Alt with Tab or Space is meant for the desktop
        return f"alt+{name}"
    shifts = name == "tab" or (len(name) == 1 and name.isalpha())  # some layouts need Shift for a digit
    return f"shift+{name}" if shifts and held & pygame.KMOD_SHIFT else name


def as_printed(keys: str) -> str:
    """Words such as "Ctrl Q" as they are on this system's keyboard."""
    return " ".join(_ON_A_MAC.get(word, word) for word in keys.split(" ")) if sys.platform == "darwin" else keys
