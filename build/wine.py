"""Builds the Windows program on Linux, with a Windows Python from conda-forge running under wine."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from environment import ROOT, pip
from packages import WORK

HOME = WORK / "wine"
PYTHON = HOME / "python"
_LONGEST_STEP = 900  # seconds; a program that crashes under wine can hang instead of ending


def _windows_python() -> None:
    if not (PYTHON / "python.exe").exists():
        # Python 3.12 and later crash wine 8.
        create = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64", "--channel=conda-forge"]
        subprocess.run([*create, f"--prefix={PYTHON}", "python=3.11"], check=True)
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # to wine it is the same name as Lib, which it would hide
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # pip judges a requirement's markers by the system it runs on, so those for Windows are named here.
    freezer = [each for each in project["optional-dependencies"]["release"] if each.startswith("pyinstaller")]
    wanted = [*project["dependencies"], *freezer, "pefile", "pywin32-ctypes"]
    fonts = [each for each in wanted if each.startswith("font-")]  # published only as source, but pure Python
    wheels = HOME / "wheels"
    subprocess.run([*pip(), "wheel", "--quiet", "--no-deps", f"--wheel-dir={wheels}", *fonts], check=True)
    target = ["--platform=win_amd64", "--python-version=3.11", f"--target={PYTHON / 'Lib/site-packages'}"]
    options = ["--quiet", "--upgrade", "--only-binary=:all:", f"--find-links={wheels}"]
    subprocess.run([*pip(), "install", *options, *target, *wanted], check=True)


def _wine(*command: str | Path) -> None:
    environment = os.environ | {
        "WINEPREFIX": str(HOME / "prefix"),
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library/bin'}",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
        "WINEDEBUG": "-all",
    }
    # Python under wine needs pipes for its standard streams.
    done = subprocess.run(["wine", *command], cwd=ROOT, env=environment, timeout=_LONGEST_STEP, input=b"",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)  # fmt: skip
    sys.stderr.write(done.stdout.decode(errors="replace"))
    done.check_returncode()


def build(python: Path) -> Path:
    """The folder in which PyInstaller has left the program and its portable twin."""
    if missing := [tool for tool in ("wine", "micromamba", "makensis") if not shutil.which(tool)]:
        sys.exit(f"A Windows build on Linux needs {' and '.join(missing)}: see docs/releases.md.")
    _windows_python()
    subprocess.run([python, ROOT / "build/compile_kernel.py", PYTHON], check=True)
    _wine("winecfg", "-v", "win10")
    places = [f"--workpath=Z:{HOME / 'work'}", f"--distpath=Z:{HOME / 'dist'}"]
    options = ["--noconfirm", "--clean", "--log-level=WARN", *places]
    _wine(PYTHON / "python.exe", "-m", "PyInstaller", *options, "packaging.spec")
    return HOME / "dist"
