"""The hot path of the computer players: typed Python on bit sets, compiled by mypyc where that was possible.

The compiled modules live in a folder named after a digest of their source, so an edit retires them at once.
"""

import hashlib
import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

_HERE = Path(__file__).parent
BUILT = _HERE / "_built"


def sources() -> list[Path]:
    """The files that are compiled together. The trick rules are among them, so that calls to them are native too."""
    return [*sorted(_HERE.glob("[a-z]*.py")), _HERE.parents[1] / "rules" / "bits.py"]


def digest() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources())).hexdigest()[:12]


def compiled_folder() -> Path | None:
    """Where this source lies compiled for this Python, unless SPADES_COMPILE=0 forbids its use."""
    if os.environ.get("SPADES_COMPILE") == "0":
        return None
    # A frozen program has no source to digest, and was given only the folder that matched.
    name = "*" if getattr(sys, "frozen", False) else digest()
    return next((path.parent for path in BUILT.glob(f"{name}/position{EXTENSION_SUFFIXES[0]}")), None)


_folder = compiled_folder()
COMPILED = _folder is not None
if _folder:
    __path__.insert(0, str(_folder))
