"""A message for someone who has no terminal, and no window yet."""

import ctypes
import subprocess
import sys
from contextlib import suppress

_MAC_SCRIPT = ("on run argv", 'display alert "Spades" message (item 1 of argv) as critical', "end run")


def alert(message: str) -> None:
    """By the system's own means where it has any, since it may be pygame that has failed."""
    with suppress(Exception):  # there is nowhere left to report a failure
        if sys.platform == "win32":
            error_icon = 0x10
            ctypes.windll.user32.MessageBoxW(None, message, "Spades", error_icon)
        elif sys.platform == "darwin":
            subprocess.run(["/usr/bin/osascript", *(part for line in _MAC_SCRIPT for part in ("-e", line)), message])
        else:
            import pygame  # here, so that the other systems can do without it

            pygame.display.message_box("Spades", message, "error")
