"""Compile the computer players' kernel with mypyc: `python build/compile_kernel.py`.

Installing does the same through the hatch hook. Exits 1, with the compiler's words, if it cannot be done.
"""

import ast
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

ROOT = Path(__file__).absolute().parents[1]
KERNEL = ROOT / "game" / "ai" / "kernel"

_SETUP = """
import glob, sys
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify(sorted(glob.glob("game/ai/kernel/[a-z]*.py")), debug_level="0", group_name="game.ai.kernel.shared")
if sys.platform != "win32":
    for module in modules:
        # A warning must not cost the speed, and fused arithmetic would round differently from the interpreter's.
        # The error paths that mypyc adds make the smallest functions look too big to inline, so that limit is raised.
        extra = ["-Wno-error", "-ffp-contract=off", "-finline-limit=240", "--param=inline-unit-growth=200"]
        module.extra_compile_args = [*module.extra_compile_args, *extra]
if sys.argv[1:]:
    setup(name="kernel", packages=[], ext_modules=modules)
"""


class CannotCompile(Exception):
    pass


class _NativeBranches(ast.NodeTransformer):
    """mypyc makes a Python object of `native if test else 0`, unless that 0 is declared native too."""

    def visit_IfExp(self, node: ast.IfExp) -> ast.IfExp:
        self.generic_visit(node)
        node.body, node.orelse = (
            ast.Call(ast.Name("i64"), [branch], []) if re.fullmatch(r"-?\d+", ast.unparse(branch)) else branch
            for branch in (node.body, node.orelse)
        )
        return node


def _for_mypyc(source: Path) -> str:
    # The kernel takes its own copy of the trick rules and of any training loops, so that calls to them are native too.
    text = source.read_text(encoding="utf-8")
    text = text.replace("game.rules.bits", "game.ai.kernel.bits").replace("from training.", "from game.ai.kernel.")
    return ast.unparse(_NativeBranches().visit(ast.parse(text)))


def run_mypyc(scratch: Path, sources: Sequence[Path], *command: str) -> Path:
    """Turn these files, as modules of game.ai.kernel, into C under scratch/build, and run any setuptools command."""
    package = scratch / "game" / "ai" / "kernel"
    package.mkdir(parents=True)
    for each in (package, *package.parents[:2]):
        (each / "__init__.py").touch()
    for source in sources:
        (package / source.name).write_text(_for_mypyc(source), encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", _SETUP, *command], cwd=scratch, capture_output=True, errors="replace")
    if done.returncode:
        raise CannotCompile("\n".join((done.stdout + done.stderr).splitlines()[-20:]))
    return package


def compile_into(folder: Path, sources: Sequence[Path]) -> None:
    """The folder appears whole or not at all."""
    with tempfile.TemporaryDirectory() as scratch:
        package = run_mypyc(Path(scratch), sources, "build_ext", "--inplace")
        folder.parent.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".part"))
        for module in package.glob("*" + EXTENSION_SUFFIXES[0]):
            shutil.copy(module, staging)
        for other_python in folder.glob("*"):
            if not (staging / other_python.name).exists():
                shutil.copy(other_python, staging)
        staging.chmod(0o755)
        shutil.rmtree(folder, ignore_errors=True)
        staging.rename(folder)


def compile_kernel() -> list[Path]:
    """The compiled modules for today's source, made now unless they are there already."""
    kernel = runpy.run_path(str(KERNEL / "__init__.py"), {"__path__": []})
    folder: Path = kernel["BUILT"] / kernel["digest"]()
    if kernel["compiled_folder"]() is None:
        compile_into(folder, kernel["sources"]())
    for stale in set(folder.parent.glob("[!.]*")) - {folder}:
        shutil.rmtree(stale, ignore_errors=True)
    return sorted(folder.glob("*" + EXTENSION_SUFFIXES[0]))


if __name__ == "__main__":
    try:
        print(f"The kernel is compiled, in {compile_kernel()[0].parent}")
    except CannotCompile as error:
        sys.exit(f"{error}\nThe kernel could not be compiled; it needs a C compiler, mypy and setuptools.")
