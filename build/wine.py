"""Builds the Windows program on Linux, with a Windows Python from conda-forge running under wine.

`python3 build/wine.py -m pytest` runs that Python with any arguments.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from environment import ROOT, pip, prepare
from packages import WORK

HOME = WORK / "wine"
PYTHON = HOME / "python"
# Every Windows since 8 has this library, and resvg asks for it. Wine 8 lacks it.
_MISSING_LIBRARY = HOME / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
_ITS_SOURCE = """
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
"""
_LONGEST_STEP = 900  # seconds; a program that crashes under wine can hang instead of ending


def _windows_python(*extras: str) -> None:
    if not (PYTHON / "python.exe").exists():
        # Python 3.12 and later crash wine 8.
        create = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64", "--channel=conda-forge"]
        subprocess.run([*create, f"--prefix={PYTHON}", "python=3.11"], check=True)
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # to wine it is the same name as Lib, which it would hide
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + [each for extra in extras for each in project["optional-dependencies"][extra]]
    wanted = [each for each in wanted if not each.startswith("mypy>")]  # the kernel is compiled on this side
    # pip judges a requirement's markers by the system it runs on, so those for Windows are named here.
    wanted += ["pefile", "pywin32-ctypes", "colorama"]
    fonts = [each for each in wanted if each.startswith("font-")]  # published only as source, but pure Python
    wheels = HOME / "wheels"
    subprocess.run([*pip(), "wheel", "--quiet", "--no-deps", f"--wheel-dir={wheels}", *fonts], check=True)
    target = ["--platform=win_amd64", "--python-version=3.11", f"--target={PYTHON / 'Lib/site-packages'}"]
    options = ["--quiet", "--upgrade", "--only-binary=:all:", f"--find-links={wheels}"]
    subprocess.run([*pip(), "install", *options, *target, *wanted], check=True)


def environment() -> dict[str, str]:
    return os.environ | {
        "WINEPREFIX": str(HOME / "prefix"),
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library/bin'}",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
        "WINEDEBUG": "-all",
    }


def run(*command: str | Path, seconds: int = _LONGEST_STEP) -> None:
    # Python under wine needs pipes for its standard streams.
    done = subprocess.run(["wine", *command], cwd=ROOT, env=environment(), timeout=seconds, input=b"",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)  # fmt: skip
    sys.stderr.write(done.stdout.decode(errors="replace"))
    done.check_returncode()


def _set_up(python: Path, extra: str) -> None:
    if missing := [tool for tool in ("wine", "micromamba", "makensis") if not shutil.which(tool)]:
        sys.exit(f"A Windows build on Linux needs {' and '.join(missing)}: see docs/releases.md.")
    _windows_python("speech", extra)
    kept = os.environ | {"ZIG_GLOBAL_CACHE_DIR": str(HOME / "zig")}  # Zig's own start-up code is slow to build
    subprocess.run([python, ROOT / "build/compile_kernel.py", PYTHON], env=kept, check=True)
    run("winecfg", "-v", "win10")
    if not _MISSING_LIBRARY.exists():
        (source := HOME / "prng.c").write_text(_ITS_SOURCE)
        options = ["-target", "x86_64-windows-gnu", "-shared", "-ladvapi32"]
        subprocess.run([python, "-m", "ziglang", "cc", source, *options, "-o", _MISSING_LIBRARY], env=kept, check=True)


def build(python: Path) -> Path:
    """The folder in which PyInstaller has left the program and its portable twin."""
    _set_up(python, "release")
    places = [f"--workpath=Z:{HOME / 'work'}", f"--distpath=Z:{HOME / 'dist'}"]
    options = ["--noconfirm", "--clean", "--log-level=WARN", *places]
    run(PYTHON / "python.exe", "-m", "PyInstaller", *options, "packaging.spec")
    return HOME / "dist"


if __name__ == "__main__":
    _set_up(prepare("release", "zig"), "test")
    try:
        run(PYTHON / "python.exe", *sys.argv[1:], seconds=8 * _LONGEST_STEP)
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
