"""Make this system's release in dist/: `python3 build/release.py`. On Linux, `--wine` makes Windows's instead."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import packages
import wine
from environment import ROOT, prepare
from packages import DIST, WORK


def _play(python: Path, package: Path, under_wine: bool) -> None:
    """Unpack or install the package as a player would, and have it play a game."""
    smoke: list[str | Path] = [python, ROOT / "build/smoke.py"]
    with tempfile.TemporaryDirectory() as temporary:
        if under_wine:
            wine.run(package, "/S", "/D=Z:" + temporary.replace("/", "\\"))
            subprocess.run([*smoke, "wine", Path(temporary, "spades.exe")], env=wine.environment(), check=True)
        else:
            shutil.unpack_archive(package, folder := Path(temporary, "mes jeux é"))
            subprocess.run([*smoke, folder / "spades/spades"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="needs wine, NSIS and micromamba")
    parser.add_argument("--play", action="store_true", help="on Linux, then have the release play a game")
    given = parser.parse_args()
    if (given.wine or given.play) and sys.platform != "linux":
        parser.error("--wine and --play are for Linux")
    python = prepare("release", "zig") if given.wine else prepare("release")
    DIST.mkdir(exist_ok=True)
    if given.wine:
        built, system = wine.build(python), "win32"
    else:
        options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={WORK / 'pyinstaller'}"]
        subprocess.run([python, "-m", "PyInstaller", *options, "packaging.spec"], cwd=ROOT, check=True)
        built, system = DIST, sys.platform
    programs = {"win32": ["spades", "spades-portable.exe"], "darwin": ["Spades.app"]}.get(system, ["spades"])
    subprocess.run([python, ROOT / "build/notices.py", *(built / each for each in programs)], check=True)
    files = {"win32": packages.windows, "darwin": packages.macos}.get(system, packages.linux)(built)
    for path in files:
        print(f"{path} ({path.stat().st_size / 2**20:.1f} MiB)", flush=True)
    if given.play:
        _play(python, files[-1] if given.wine else files[0], given.wine)


if __name__ == "__main__":
    try:
        main()
    except subprocess.SubprocessError as error:
        sys.exit(f"The release failed: {error}")
