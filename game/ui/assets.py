"""Where the assets and the fonts are, in a checkout, a wheel or a frozen build."""

import sys
from functools import cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro

_SANS = Path(font_source_sans_pro.font_directory)
_SERIF = Path(font_source_serif_pro.font_directory)

FONT_FILES: dict[str, Path] = {
    "sans": _SANS / "SourceSansPro-Regular.ttf",
    "sans-semibold": _SANS / "SourceSansPro-Semibold.ttf",
    "sans-bold": _SANS / "SourceSansPro-Bold.ttf",
    "serif": _SERIF / "SourceSerifPro-Regular.ttf",
    "serif-semibold": _SERIF / "SourceSerifPro-Semibold.ttf",
    "serif-italic": _SERIF / "SourceSerifPro-It.ttf",
}


def font_file(style: str) -> Path:
    return FONT_FILES[style]


def asset(*parts: str) -> Path:
    return _assets().joinpath(*parts)


@cache
def _assets() -> Path:
    package = Path(__file__).resolve().parents[1]
    top = Path(getattr(sys, "_MEIPASS", package.parent))
    return package / "assets" if (package / "assets").is_dir() else top / "assets"
