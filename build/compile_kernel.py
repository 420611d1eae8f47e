"""Compile the computer players' kernel with mypyc: `python build/compile_kernel.py`.

Installing does the same through the hatch hook. Exits 1, with the compiler's words, if it cannot be done.
Given the folder of a Windows Python of this version, it compiles for that instead.
"""

import os
import platform
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import NamedTuple

from c_compiler import has_compiler

ROOT = Path(__file__).absolute().parents[1]
KERNEL = ROOT / "game" / "ai" / "kernel"
# Fused arithmetic would round differently from the interpreter's.
_SAME_SUMS = "-ffp-contract=off"
# The checks that mypyc adds make the smallest functions look too big to inline.
_GCC_INLINING = ["-finline-limit=240", "--param=inline-unit-growth=200"]

# Run in a process of its own, as mypyc changes the state of setuptools. With no command it only writes the C.
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({sources!r}, debug_level="0", group_name="game.ai.kernel.shared", target_dir="c")
if sys.platform != "win32":
    for module in modules:
        module.extra_compile_args = [*module.extra_compile_args, "-Wno-error", *{flags!r}]
if sys.argv[1:]:
    setup(name="kernel", packages=[], ext_modules=modules)
"""


class CannotCompile(Exception):
    pass


class Target(NamedTuple):
    """A Python for Zig to compile for."""

    system: str  # as Zig names it
    headers: Path
    suffix: str
    linking: list[str]


def windows(python: Path, machine: str = "x86_64") -> Target:
    version = "".join(map(str, sys.version_info[:2]))
    tag = {"x86_64": "win_amd64", "aarch64": "win_arm64", "x86": "win32"}[machine]
    linking = [str(python / "libs" / f"python{version}.lib")]
    if machine != "x86":  # Python's headers take only Microsoft's compiler to mean 64 bits
        linking.append("-DMS_WIN64")
    return Target(f"{machine}-windows-gnu", python / "include", f".cp{version}-{tag}.pyd", linking)


def _this_python() -> Target:
    if os.name == "nt":
        machine = {"win-amd64": "x86_64", "win-arm64": "aarch64", "win32": "x86"}[sysconfig.get_platform()]
        return windows(Path(sys.base_prefix), machine)
    headers = Path(sysconfig.get_path("include"))
    if sys.platform == "darwin":
        system = platform.machine().replace("arm64", "aarch64") + "-macos"
        return Target(system, headers, EXTENSION_SUFFIXES[0], ["-undefined", "dynamic_lookup"])
    return Target("native", headers, EXTENSION_SUFFIXES[0], ["-mcpu=baseline"])


def _run(scratch: Path, *command: str | Path) -> None:
    # Zig would otherwise leave its work in the player's own cache.
    environment = {"ZIG_GLOBAL_CACHE_DIR": str(scratch / "zig"), "ZIG_LOCAL_CACHE_DIR": str(scratch / "zig")}
    environment |= os.environ | {"MYPYPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, *command], cwd=scratch, env=environment, capture_output=True, errors="replace"
    )
    if done.returncode:
        raise CannotCompile("\n".join((done.stdout + done.stderr).splitlines()[-20:]))


def _mypyc(scratch: Path, sources: Sequence[Path], *command: str) -> None:
    arguments = ["--follow-imports=skip", *map(str, sources)]
    _run(scratch, "-c", _SETUP.format(sources=arguments, flags=[_SAME_SUMS, *_GCC_INLINING]), *command)


def _with_zig(scratch: Path, sources: Sequence[Path], target: Target) -> None:
    from mypyc.build import include_dir

    _mypyc(scratch, sources)
    runtime = Path(include_dir())
    headers = [target.headers, runtime, runtime / "vecs", scratch / "c", scratch / "c/game/ai/kernel"]
    options = ["-target", target.system, "-shared", "-s", "-w", "-O3", "-DNDEBUG", "-fwrapv", "-fvisibility=hidden"]
    options += [_SAME_SUMS, *(f"-I{each}" for each in headers), *target.linking]
    (scratch / "lib").mkdir()
    for source in list((scratch / "c").rglob("*.c")):
        name = source.stem.replace("__native_shared", "shared__mypyc") + target.suffix
        _run(scratch, "-m", "ziglang", "cc", source, *options, "-o", scratch / "lib" / name)


def compile_into(folder: Path, sources: Sequence[Path], target: Target | None = None) -> None:
    """For this Python, unless another is given. The folder appears whole or not at all."""
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        if target or not has_compiler():
            _with_zig(scratch, sources, target or _this_python())
        else:
            _mypyc(scratch, sources, "build_ext", "--build-lib=lib")
        folder.parent.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".part"))
        made = (scratch / "lib").rglob("*" + (target.suffix if target else EXTENSION_SUFFIXES[0]))
        for module in (*folder.glob("*"), *made):  # those for other Pythons stay
            shutil.copy(module, staging)
        staging.chmod(0o755)
        shutil.rmtree(folder, ignore_errors=True)
        staging.rename(folder)


def compile_kernel(target: Target | None = None) -> list[Path]:
    """The compiled modules for today's source, made now unless they are there already."""
    kernel = runpy.run_path(str(KERNEL / "__init__.py"), {"__path__": []})
    folder: Path = kernel["BUILT"] / kernel["digest"]()
    modules = "*" + (target.suffix if target else EXTENSION_SUFFIXES[0])
    if not any(folder.glob(modules)):
        compile_into(folder, kernel["sources"](), target)
    for stale in set(folder.parent.glob("[!.]*")) - {folder}:
        shutil.rmtree(stale, ignore_errors=True)
    return sorted(folder.glob(modules))


if __name__ == "__main__":
    other = windows(Path(sys.argv[1]).absolute()) if sys.argv[1:] else None
    try:
        print(f"The kernel is compiled, in {compile_kernel(other)[0].parent}")
    except CannotCompile as error:
        sys.exit(f"{error}\nThe kernel could not be compiled. It needs mypy, setuptools, and a C compiler or ziglang.")
