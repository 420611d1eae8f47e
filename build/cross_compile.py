"""Compiles the computer players' kernel for Windows on Linux: `python build/cross_compile.py WINDOWS_PYTHON_FOLDER`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from compile_kernel import run_mypyc
from mypyc.build import include_dir

from game.ai import kernel

SUFFIX = ".cp311-win_amd64.pyd"
# Python's Windows headers take only Microsoft's compiler to mean 64 bits. The arithmetic is as in compile_kernel.py.
_COMPILE = ["x86_64-w64-mingw32-gcc", "-shared", "-static-libgcc", "-s", "-w", "-O3", "-DMS_WIN64", "-DNDEBUG",
            "-fwrapv", "-ffp-contract=off"]  # fmt: skip


def cross_compile(windows_python: Path) -> None:
    folder = kernel.BUILT / kernel.digest()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        generated = scratch / "build" / run_mypyc(scratch, kernel.sources()).relative_to(scratch)
        headers = [f"-I{each}" for each in (windows_python / "include", include_dir(), generated, scratch / "build")]
        for source in generated.glob("*.c"):
            name = "shared__mypyc" if source.stem == "__native_shared" else source.stem
            output = scratch / (name + SUFFIX)
            subprocess.run([*_COMPILE, *headers, source, windows_python / "python311.dll", "-o", output], check=True)
        folder.mkdir(parents=True, exist_ok=True)
        for module in scratch.glob("*" + SUFFIX):
            shutil.copy(module, folder)


if __name__ == "__main__":
    if sys.version_info[:2] != (3, 11):
        sys.exit("mypyc writes C for the Python that runs it, so this needs Python 3.11.")
    cross_compile(Path(sys.argv[1]))
