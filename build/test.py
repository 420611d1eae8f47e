"""Run the tests on every core: `python3 build/test.py`, with any of pytest's arguments."""

import compileall
import os
import sys

from environment import ROOT, become, prepare

if __name__ == "__main__":
    python = prepare("test")
    os.chdir(ROOT)
    compileall.compile_dir("game", quiet=1)  # once, and not in each of the processes that the tests start
    become(python, "-m", "pytest", "-n", "auto", *sys.argv[1:])
