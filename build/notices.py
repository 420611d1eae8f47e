"""Check that a packaged program has a notice for all that is in it: `python build/notices.py dist/spades`.

It takes the program's folder, a macOS app or the portable .exe, and reads nothing else. A Python package needs a folder
of its name under licences/. A shared library must be named on a line of a notice that begins with "Covers:".
"""

import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

_LIBRARY = re.compile(r".*\.(dll|dylib|so(\.\d+)*)|python", re.IGNORECASE)
_EXTENSION = re.compile(r".*\.(pyd|(abi3|cpython-[^.]+)\.so)")
_FONT = re.compile(r".*\.(ttf|otf)")


def package_of(path: str) -> str | None:
    """The Python package that a module or file belongs to, unless that is the game or Python itself."""
    top = re.split(r"[./]", path)[0]
    # A package compiled by mypyc has a library of its own at the top, named by a digest.
    ours = top in ("game", "python3", "lib-dynload") or top.startswith("_sysconfigdata") or top.endswith("__mypyc")
    return None if ours or top in sys.stdlib_module_names or top.startswith("python3__dot__") else top


def _is_covered(library: str, names: Iterable[str]) -> bool:
    """libpng16-8f201a7b.so.16 is png, but libvorbisenc is not vorbis."""
    return any(re.match(rf"(lib)?{re.escape(name)}[\d._-]|{name}$", library.lower()) for name in names)


def missing(files: Iterable[str], modules: Iterable[str], notices: Mapping[str, str]) -> list[str]:
    """What lacks a notice. `notices` has each text by its path under licences/."""
    covered = " ".join(re.findall(r"^Covers:(.*)", "\n".join(notices.values()), re.MULTILINE)).split()
    packages = set(map(package_of, modules))
    lacking = {name for name in ("spades.txt", "python.txt") if name not in notices}
    for file in files:
        name = PurePosixPath(file).name
        if _EXTENSION.fullmatch(name):
            packages.add(package_of(file))
        elif _LIBRARY.fullmatch(name):
            lacking |= set() if _is_covered(name, covered) else {file}
        elif _FONT.fullmatch(name) and not file.startswith("font_"):  # those are packages, with licences of their own
            lacking.add(file)
    return sorted(lacking | {name for name in packages if name} - {path.partition("/")[0] for path in notices})


def _read(package: Path) -> tuple[list[str], list[str], dict[str, str]]:
    from PyInstaller.archive.readers import CArchiveReader

    places = (package, package / "spades", package / "spades.exe", package / "Contents/MacOS/spades")
    program = CArchiveReader(str(next(each for each in places if each.is_file())))
    modules = list(program.open_embedded_archive(next(name for name in program.toc if name.endswith(".pyz"))).toc)
    inside = {name.replace("\\", "/"): name for name in program.toc}
    beside = {
        re.sub(r"^(_internal|Contents/\w+)/", "", path.relative_to(package).as_posix()): path
        for path in package.rglob("*")
        if path.is_file()
    }
    notices = {
        name.removeprefix("licences/"): beside[name].read_bytes() if name in beside else program.extract(inside[name])
        for name in (*inside, *beside)
        if name.startswith("licences/")
    }
    return [*inside, *beside], modules, {name: text.decode(errors="replace") for name, text in notices.items()}


if __name__ == "__main__":
    for given in sys.argv[1:]:
        if lacking := missing(*_read(Path(given))):
            sys.exit(f"{given} has no notice for {', '.join(lacking)}. Add one in build/licences, or leave it out.")
        print(f"{given} has a notice for all that is in it.")
