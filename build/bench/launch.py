"""How soon a window is drawn, beside a bare pygame window: python -m build.bench.launch [CHECKOUT ...]

It needs an X display with nothing else on it, and watches the pixel in the middle. Each other checkout, such as an
earlier release, is run by its own .venv. A launch is "ready" once the game has logged its first real frame.
"""

import ctypes
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

_BARE = (
    "import pygame, time; pygame.display.init(); w = pygame.Window(size=(1280, 800)); "
    "w.get_surface().fill('green'); w.flip(); time.sleep(60)"
)
_ROUNDS = 9


class Screen:
    class _Image(ctypes.Structure):
        _fields_ = (("shape", ctypes.c_int * 4), ("data", ctypes.POINTER(ctypes.c_uint32)))

    def __init__(self) -> None:
        self._x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype, x.XGetImage.restype = ctypes.c_void_p, ctypes.POINTER(self._Image)
        self._display = ctypes.c_void_p(x.XOpenDisplay(None))
        self._middle = x.XDisplayWidth(self._display, 0) // 2, x.XDisplayHeight(self._display, 0) // 2

    def is_drawn(self) -> bool:
        root, planes = ctypes.c_ulong(self._x.XDefaultRootWindow(self._display)), ctypes.c_ulong(-1)
        image = self._x.XGetImage(self._display, root, *self._middle, 1, 1, planes, 2)
        return bool(image.contents.data[0] & 0xFFFFFF)


def launch(screen: Screen, command: list[str], folder: Path, home: Path, idle: float = 0) -> tuple[float, float, float]:
    """Seconds until it is drawn and until it is ready, and then the share of a core that it uses while left alone."""
    log = home / "spades.log"
    log.unlink(missing_ok=True)
    while screen.is_drawn():
        time.sleep(0.01)
    environment = os.environ | {
        "SPADES_HOME": str(home),
        "PYTHONPATH": str(folder),
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as game:
        while game.poll() is None and not screen.is_drawn():
            time.sleep(0.002)
        drawn = time.perf_counter() - started
        while "game" in command and game.poll() is None and not (log.exists() and "first frame" in log.read_text()):
            time.sleep(0.002)
        ready, used = time.perf_counter() - started, []
        family = psutil.Process(game.pid)
        for seconds in (15, idle) if idle else ():  # first, until it waits for the player
            time.sleep(seconds)
            used.append(sum(sum(each.cpu_times()[:2]) for each in (family, *family.children(recursive=True))))
        time.sleep(0.2)
        game.terminate()  # which SDL takes as a request to close
        if "game" not in command:
            game.kill()
    return drawn, ready, (used[1] - used[0]) / idle if idle else 0.0


def main() -> None:
    screen, folders = Screen(), [Path.cwd(), *map(Path, sys.argv[1:])]
    with tempfile.TemporaryDirectory() as scratch:
        runs = {"bare": ([sys.executable, "-c", _BARE], folders[0], Path(scratch))}
        for number, folder in enumerate(folders):
            runs[str(folder)] = [str(folder / ".venv/bin/python"), "-m", "game"], folder, Path(scratch, str(number))
        times: dict[str, list[tuple[float, float, float]]] = {name: [] for name in runs}
        for _ in range(1 + _ROUNDS):
            for name, run in runs.items():
                times[name].append(launch(screen, *run))
        bare = statistics.median(drawn for drawn, _, _ in times["bare"][1:])
        for name, ((first, _, _), *later) in times.items():
            drawn, ready, _ = map(statistics.median, zip(*later, strict=True))
            print(
                f"{name}: drawn in {drawn:.3f} s ({drawn / bare:.2f} x bare), ready {ready:.3f} s, first {first:.3f} s"
            )
        for name, (command, folder, home) in list(runs.items())[1:]:
            for rules in ("classic", "champs"):
                idle = launch(screen, [*command, "--rules", rules, "--seed", "1"], folder, home, idle=15)[2]
                print(f"{name}: {idle:.2%} of a core, idle at a {rules} table", flush=True)


if __name__ == "__main__":
    main()
