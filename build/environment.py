"""The checkout's own virtual environment, made on first use and kept in step with the project.

This runs on whatever Python started it, so it uses the standard library alone.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

from c_compiler import has_headers, wants_zig

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LEAST_PYTHON = (3, 11)

_STAMP = VENV / "spades-installed.txt"  # a fingerprint, then the extras installed
_FETCHING = (
    "There is no C compiler here, and Hard and Expert need one for their full strength.\n"
    "Fetching Zig's (about 100 MB, used only for this) and compiling will take a few minutes more."
)


def _fingerprint() -> str:
    """Changes when installing again would: new dependencies, new source to compile, or a moved checkout."""
    files = [ROOT / "pyproject.toml", ROOT / "game/rules/bits.py", *sorted(ROOT.glob("game/ai/kernel/*.py"))]
    return hashlib.sha256(os.fsencode(ROOT) + b"".join(path.read_bytes() for path in files)).hexdigest()


def pip() -> list[str]:
    # The outer pip can install into another environment, which also serves where ensurepip is a separate package.
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if subprocess.run([PYTHON, "-m", "ensurepip"], stdout=subprocess.DEVNULL).returncode:
        sys.exit("Spades needs pip to set itself up. Install pip, then try again.")
    return [str(PYTHON), "-m", "pip"]


def prepare(*extras: str) -> Path:
    """The environment's Python, with the game and these extras of pyproject.toml installed."""
    if sys.version_info < LEAST_PYTHON:
        sys.exit(f"Spades needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    stamp = _STAMP.read_text().split() if _STAMP.exists() and PYTHON.exists() else []
    installed = stamp[1:]
    if stamp[:1] == [_fingerprint()] and set(extras) <= set(installed):
        return PYTHON
    wanted = sorted({*installed, *extras})
    print(f"Setting up Spades in {VENV}. This takes a minute, once.", file=sys.stderr)
    if wants_zig():
        print(_FETCHING, file=sys.stderr)
    try:
        if not PYTHON.exists():
            venv.create(VENV, clear=True, symlinks=os.name != "nt")
        project = f".[{','.join(wanted)}]" if wanted else "."
        install = [*pip(), "install", "--quiet", "--disable-pip-version-check", "--editable", project]
        if subprocess.run(install, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
            sys.exit("The set-up failed: pip says why above. It needs the network the first time.")
        _STAMP.write_text(" ".join([_fingerprint(), *wanted]))
    except OSError as error:
        sys.exit(f"The set-up failed: {error}")
    _say_if_interpreted()
    return PYTHON


def _say_if_interpreted() -> None:
    check = "import sys; from game.ai.kernel import COMPILED; sys.exit(not COMPILED)"
    if os.environ.get("SPADES_COMPILE") == "0" or not subprocess.run([PYTHON, "-c", check], cwd=ROOT).returncode:
        return
    remedy = "a C compiler" if has_headers() else "Python's C headers (python3-dev on Debian and Ubuntu)"
    print("The search could not be compiled, so Hard and Expert will play below their strength.", file=sys.stderr)
    print(f"To mend that, install {remedy}, delete {VENV} and start again.", file=sys.stderr)


def become(python: Path, *arguments: str) -> NoReturn:
    """Hand this process over to `python`, so that signals and the exit status are its own."""
    if os.name == "nt":  # where exec returns to the prompt at once
        sys.exit(subprocess.call([python, *arguments]))
    os.execv(python, [str(python), *arguments])
