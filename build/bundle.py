"""What packaging.spec puts into a packaged program, and what it leaves out."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from environment import ROOT

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source and the kind

VERSION = re.findall(r'__version__ = "(.+)"', (ROOT / "game/__init__.py").read_text(encoding="utf-8"))[0]
SUMMARY = "Classic Spades, the Champs tournament game and your own house rules"
PUBLISHER = "The Spades developers"
ICONS = ROOT / "build/icons"

# Merely being installed gets these collected. The game uses no network, terminal editing, database or archives.
UNUSED_MODULES = [
    "numpy", "tkinter", "setuptools", "pkg_resources", "mypy", "mypyc", "pytest", "unittest", "pydoc", "doctest",
    "ssl", "_ssl", "_hashlib", "readline", "curses", "sqlite3", "bz2", "_bz2", "lzma", "_lzma", "_uuid",
    "pygame.tests", "pygame.examples", "pygame.docs",
]  # fmt: skip

# Every Linux desktop has its own, and its graphics drivers may need them newer than ours.
_SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so", "libX", "libxcb", "libdrm")


def data_files() -> list[tuple[str, str]]:
    from game.ui.assets import FONT_FILES

    fonts = [(str(font), f"{font.parents[1].name}/{font.parent.name}") for font in FONT_FILES.values()]
    puzzles = str(ROOT / "game/coach/puzzles/shipped.json"), "game/coach/puzzles"
    return [(str(ROOT / "assets"), "assets"), (str(ROOT / "game/ai/tables"), "game/ai/tables"), puzzles, *fonts]


def compiled_search() -> list[tuple[str, str]]:
    """Nothing where it cannot be compiled: the program then runs it interpreted, and `--version` says so."""
    from game.ai import kernel

    if kernel.compiled_folder() is None:
        subprocess.run([sys.executable, ROOT / "build/compile_kernel.py"], check=False)
    folder = kernel.compiled_folder()
    modules = folder.glob("*" + EXTENSION_SUFFIXES[0]) if folder else ()
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in modules]


def speech_libraries() -> list[tuple[str, str]]:
    """prism loads these by path, so PyInstaller does not see them."""
    files = importlib.metadata.files("prismatoid") or ()
    return [(str(each.locate()), "prism/_native") for each in files if each.parts[:2] == ("prism", "_native")]


def licences() -> dict[str, Path]:
    found = {"spades.txt": ROOT / "LICENSE"} | {path.name: path for path in (ROOT / "build/licences").iterdir()}
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    for name in ("pyinstaller", "cffi", *(re.split(r"[^\w-]", each)[0] for each in needed)):
        files = importlib.metadata.files(name) or ()
        texts = [each for each in files if "licenses" in each.parts or re.match("LICENSE|COPYING|LGPL", each.name)]
        if not texts:
            sys.exit(f"{name} has no licence text to include")
        found |= {f"{name}/{'-'.join(each.parts[1:][-2:])}": Path(str(each.locate())) for each in texts}
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = [path for home in homes for path in home.glob("LICENSE*.txt")]
    return found | {"python.txt": pythons[0]} if pythons else found


def slimmed(binaries: list[Entry], work: Path) -> list[Entry]:
    """On Linux, without the system's own libraries or Python's debugging symbols, which are a third of the size."""
    if not sys.platform.startswith("linux"):
        return binaries
    kept = []
    for name, source, kind in binaries:
        if name.startswith(_SYSTEM_LIBRARIES):
            continue
        # Libraries from wheels are left alone: strip can damage one whose paths were rewritten.
        if kind != "SYMLINK" and "site-packages" not in source and shutil.which("strip"):
            stripped = work / "stripped" / name
            stripped.parent.mkdir(parents=True, exist_ok=True)
            if subprocess.run(["strip", "--strip-unneeded", "-o", stripped, source]).returncode == 0:
                source = str(stripped)
        kept.append((name, source, kind))
    return kept


def windows_version(work: Path) -> str:
    """The file from which PyInstaller makes an .exe's Details tab."""
    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    details = {
        "CompanyName": PUBLISHER,
        "FileDescription": "Spades",
        "FileVersion": VERSION,
        "LegalCopyright": f"{PUBLISHER}, MIT licence",
        "ProductName": "Spades",
        "ProductVersion": VERSION,
    }
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in details.items())
    path = work / "version.txt"
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('080904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0809, 1200])])])"
    )
    return str(path)
