"""A message for someone who has no terminal, and no window yet."""

import ctypes
import sys
from contextlib import suppress
from typing import Literal

_WINDOWS_ICONS = {"error": 0x10, "info": 0x40}
_MAC_STYLES = {"error": "critical", "info": "informational"}


def alert(message: str, kind: Literal["error", "info"] = "error") -> None:
    """By the system's own means where it has any, since it may be pygame that has failed."""
    with suppress(Exception):  # there is nowhere left to report a failure
        if sys.platform == "win32":
            ctypes.windll.user32.MessageBoxW(None, message, "Spades", _WINDOWS_ICONS[kind])
        elif sys.platform == "darwin":
            import subprocess

            script = "on run argv", f'display alert "Spades" message (item 1 of argv) as {_MAC_STYLES[kind]}', "end run"
            subprocess.run(["/usr/bin/osascript", *(part for line in script for part in ("-e", line)), message])
        else:
            import pygame  # here, so that the other systems can do without it

            pygame.display.message_box("Spades", message, kind)
