"""Wraps the program that PyInstaller built as the files that players download."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from bundle import ICONS, PUBLISHER, SUMMARY, VERSION
from environment import ROOT

DIST = ROOT / "dist"
WORK = ROOT / ".work"
_TRIES = 6


def bytes_in(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())


def _for_everyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def _archive(program: Path) -> Path:
    output = DIST / f"spades-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(output, "w:gz", compresslevel=6) as archive:
        archive.add(program, "spades", filter=_for_everyone)
        archive.add(ICONS / "spades.png", "spades/spades.png", filter=_for_everyone)
    return output


def _least_glibc(program: Path) -> str:
    files = (path for path in program.rglob("*") if path.is_file() and (".so" in path.name or path.parent == program))
    return f"2.{max(int(minor) for path in files for minor in re.findall(rb'GLIBC_2[.]([0-9]+)', path.read_bytes()))}"


def _deb(program: Path) -> Path:
    """Named spades-game and kept in /usr/games, because Debian's own spades is a genome assembler."""
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    output = DIST / f"spades-game_{VERSION}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as temporary:
        tree = Path(temporary)
        shutil.copytree(program, tree / "usr/lib/spades-game", symlinks=True)
        for source, target in (
            (ROOT / "build/linux/spades.desktop", "usr/share/applications/spades.desktop"),
            (ICONS / "spades.svg", "usr/share/icons/hicolor/scalable/apps/spades.svg"),
            (ICONS / "spades.png", "usr/share/pixmaps/spades.png"),
            (ROOT / "LICENSE", "usr/share/doc/spades-game/copyright"),
        ):
            (tree / target).parent.mkdir(parents=True)
            shutil.copyfile(source, tree / target)
        (tree / "usr/games").mkdir()
        (tree / "usr/games/spades").symlink_to("../lib/spades-game/spades")
        control = {
            "Package": "spades-game",
            "Version": VERSION,
            "Architecture": architecture,
            "Maintainer": PUBLISHER,
            "Section": "games",
            "Priority": "optional",
            "Installed-Size": bytes_in(tree) // 1024,
            "Depends": f"libc6 (>= {_least_glibc(program)}), libgcc-s1, libstdc++6, zlib1g, libx11-6, libxext6",
            "Recommends": "libxcursor1, libxfixes3, libxi6, libxrandr2, libpulse0, fontconfig, libspeechd2",
            "Description": f"the card game Spades\n {SUMMARY}.",
        }
        (tree / "DEBIAN").mkdir()
        (tree / "DEBIAN/control").write_text("".join(f"{key}: {value}\n" for key, value in control.items()))
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", tree], check=True)
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, output], check=True)
    return output


def linux(built: Path) -> list[Path]:
    if not shutil.which("dpkg-deb"):
        print("There is no dpkg-deb here, so no .deb is made.", file=sys.stderr)
        return [_archive(built / "spades")]
    return [_archive(built / "spades"), _deb(built / "spades")]


def windows(built: Path) -> list[Path]:
    portable = DIST / f"spades-{VERSION}-windows-portable.exe"
    shutil.move(built / "spades-portable.exe", portable)
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        sys.exit(f"{portable} is made, but the installer needs NSIS (makensis).")
    installer = DIST / f"spades-{VERSION}-windows-setup.exe"
    names = {
        "OUTPUT": installer,
        "FILES": built / "spades" / "*",
        "KILOBYTES": bytes_in(built / "spades") // 1024,
        "ICON": ICONS / "spades.ico",
        "VERSION": VERSION,
        "PUBLISHER": PUBLISHER,
    }
    defines = [f"-D{name}={value}" for name, value in names.items()]
    subprocess.run([makensis, "-V2", *defines, ROOT / "build/windows/installer.nsi"], check=True)
    return [portable, installer]


def _persist(command: list[str]) -> None:
    """hdiutil now and then finds its new image busy, while the system scans it."""
    for attempt in range(1, _TRIES):
        if subprocess.run(command).returncode == 0:
            return
        time.sleep(2**attempt)
    subprocess.run(command, check=True)


def macos(built: Path) -> list[Path]:
    output = DIST / f"spades-{VERSION}-macos-{platform.machine()}.dmg"
    with tempfile.TemporaryDirectory() as temporary:
        subprocess.run(["ditto", built / "Spades.app", Path(temporary, "Spades.app")], check=True)
        Path(temporary, "Applications").symlink_to("/Applications")
        create = ["hdiutil", "create", "-volname", "Spades", "-format", "UDZO", "-ov", "-srcfolder", temporary]
        _persist([*create, str(output)])
    return [output]
