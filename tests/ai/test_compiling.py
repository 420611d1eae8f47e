"""Compiled code is used only while it matches its source."""

import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path):
    for folder in ("game/ai/kernel", "game/rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("_built", "__pycache__"))
    for package in ("game", "game/ai"):
        (tmp_path / package / "__init__.py").touch()
    return tmp_path


def ask(checkout, question, switch="1"):
    code = f"from game.ai import kernel; print(kernel.{question})"
    environment = os.environ | {"SPADES_COMPILE": switch, "PYTHONPATH": str(checkout)}
    return subprocess.check_output([sys.executable, "-c", code], cwd=checkout, env=environment, text=True).strip()


@pytest.mark.parametrize("edited", ["game/ai/kernel/heuristic_policy.py", "game/rules/bits.py"])
def test_an_edit_or_the_switch_retires_the_compiled_kernel(checkout, edited):
    built = checkout / "game/ai/kernel/_built" / ask(checkout, "digest()")
    built.mkdir(parents=True)
    (built / f"position{EXTENSION_SUFFIXES[0]}").touch()
    assert (ask(checkout, "COMPILED"), ask(checkout, "COMPILED", switch="0")) == ("True", "False")
    with (checkout / edited).open("a") as source:
        source.write("# edited\n")
    assert ask(checkout, "COMPILED") == "False"
