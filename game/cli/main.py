"""The `spades` command."""

import gc
import os
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # started by a double-click
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments:
        gc.disable()  # until the window is up: it would run some 60 times during the imports, and find nothing
    from game.cli.arguments import run  # here, since a worker process imports this module again and needs none of it

    return run(arguments)
