"""Where a packaged program starts."""

import io
import multiprocessing
import os
import sys

from game.workers import child

if sys.platform == "win32":
    import ctypes

    def _join_terminal() -> None:
        """A windowed program has no console of its own, but may print to that of whatever started it."""
        parent = -1
        if (sys.stdout is None or sys.stderr is None) and ctypes.windll.kernel32.AttachConsole(parent):
            sys.stdin = sys.stdin or open("CONIN$", encoding="utf-8")  # noqa: SIM115
            sys.stdout = sys.stdout or open("CONOUT$", "w", buffering=1, encoding="utf-8")  # noqa: SIM115
            sys.stderr = sys.stderr or open("CONOUT$", "w", buffering=1, encoding="utf-8")  # noqa: SIM115


def start() -> int:
    if sys.platform == "win32":
        _join_terminal()
    # A worker that failed with no stderr to say so on would put up an error box instead.
    sys.stderr = sys.stderr or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    multiprocessing.freeze_support()  # one of the arena's processes goes no further
    if sys.argv[1:] == [child.FLAG]:
        child.serve()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    from game.cli.main import main

    return main()


if __name__ == "__main__":
    sys.exit(start())
