"""The `spades` command. A plain launch opens its window first, so everything else is imported late."""

import os
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # started by a double-click
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    arguments, window = sys.argv[1:] if arguments is None else arguments, None
    if not arguments:
        from game.storage.files.folders import folders
        from game.ui.platform import curtain

        window = curtain.show(folders().cache, folders().settings / "settings.toml")
    from game.cli.arguments import run

    return run(arguments, window)
