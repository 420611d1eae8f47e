"""The system's fonts, for names in scripts that the game's own do not have."""

import os
import sys
from pathlib import Path

_WINDOWS = (
    "segoeui.ttf", "YuGothM.ttc", "msgothic.ttc", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc",
    "LeelawUI.ttf", "ebrima.ttf", "gadugi.ttf", "seguiemj.ttf", "seguisym.ttf",
)  # fmt: skip
_MACOS = (
    "Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "GeezaPro.ttc",
    "ArialHB.ttc", "Apple Color Emoji.ttc", "Apple Symbols.ttf",
)  # fmt: skip


def fonts_to_try(letter: str) -> list[Path]:
    """Best first. A file may be missing, or lack the letter."""
    if sys.platform == "win32":
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", name) for name in _WINDOWS]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts", name) for name in _MACOS]
    import subprocess  # which a launch can do without

    family = "emoji" if ord(letter) >= 0x1F000 else "sans-serif"
    command = ["fc-match", "--format=%{file}", f"{family}:charset={ord(letter):x}"]
    try:
        return [Path(os.fsdecode(subprocess.run(command, capture_output=True, timeout=2).stdout))]
    except (OSError, subprocess.SubprocessError):
        return []
