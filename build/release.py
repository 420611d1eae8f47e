"""Make this system's release in dist/: `python3 build/release.py`. On Linux, `--wine` makes Windows's instead."""

import argparse
import subprocess
import sys

import packages
import wine
from environment import ROOT, prepare
from packages import DIST, WORK


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="needs wine, NSIS, micromamba and mingw-w64")
    under_wine = parser.parse_args().wine
    python = prepare("release")
    DIST.mkdir(exist_ok=True)
    if under_wine:
        files = packages.windows(wine.build(python))
    else:
        options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={WORK / 'pyinstaller'}"]
        subprocess.run([python, "-m", "PyInstaller", *options, "packaging.spec"], cwd=ROOT, check=True)
        files = {"win32": packages.windows, "darwin": packages.macos}.get(sys.platform, packages.linux)(DIST)
    for path in files:
        print(f"{path} ({path.stat().st_size / 2**20:.1f} MiB)")


if __name__ == "__main__":
    try:
        main()
    except subprocess.SubprocessError as error:
        sys.exit(f"The release failed: {error}")
