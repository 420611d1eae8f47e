"""What packaging.spec puts into a packaged program, and what it leaves out."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from environment import ROOT
from notices import package_of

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


def game_modules() -> list[str]:
    """All of them, since some are imported only by name, when they are first needed."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("[!_]*.py"))
    return [".".join(path.parts) for path in paths]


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


def licences(contents: Iterable[Entry]) -> dict[str, Path]:
    """Our own notices, and those of each Python package among the program's modules and binaries."""
    found = {"spades.txt": ROOT / "LICENSE"} | {path.name: path for path in (ROOT / "build/licences").iterdir()}
    distributions = importlib.metadata.packages_distributions()
    packages = {package_of(name.replace("\\", "/")) for name, _, kind in contents if kind in ("PYMODULE", "EXTENSION")}
    for package in filter(None, packages | {"PyInstaller"}):
        for name in distributions.get(package, ()):
            for each in importlib.metadata.files(name) or ():
                if "licenses" in each.parts or re.match("LICENSE|COPYING|LGPL", each.name):
                    found[f"{package}/{'-'.join(each.parts[1:][-2:])}"] = Path(str(each.locate()))
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = [path for home in homes for path in home.glob("LICENSE*.txt")]
    return found | {"python.txt": pythons[0]} if pythons else found


def without_default_font(datas: list[Entry]) -> list[Entry]:
    """pygame's own, which the game never draws with."""
    return [each for each in datas if not each[0].endswith("freesansbold.ttf")]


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
