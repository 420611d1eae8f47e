"""How soon the start screen is drawn and takes input: python -m build.bench.launch [CHECKOUT ...] [--idle]

This checkout, any others (such as an earlier release), a bare pygame window and Aisleriot take turns on an Xvfb of
their own, all on this Python. The game is ready when it has logged its first real frame, since it reads input next.
The other two are ready as soon as their windows show anything.
"""

import argparse
import compileall
import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

_BARE = (
    "import pygame, time; pygame.display.init(); w = pygame.Window(size=(1280, 800)); "
    "w.get_surface().fill('green'); w.flip(); time.sleep(60)"
)
_WATCHED = (400, 300)  # a pixel of a window in the middle of the screen, and of one in its corner
_SETTLING, _IDLING = 25, 15  # seconds until a table waits and its first tips are gone, and then of watching it


class Program(NamedTuple):
    command: list[str]
    folder: Path
    home: Path
    logs: bool = False


class Screen:
    class _Image(ctypes.Structure):
        _fields_ = (("shape", ctypes.c_int * 4), ("data", ctypes.POINTER(ctypes.c_uint32)))

    def __init__(self, name: str) -> None:
        self.name, self._x = name, ctypes.CDLL("libX11.so.6")
        self._x.XOpenDisplay.restype, self._x.XGetImage.restype = ctypes.c_void_p, ctypes.POINTER(self._Image)
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(name.encode()))

    def is_drawn(self) -> bool:
        root, planes = ctypes.c_ulong(self._x.XDefaultRootWindow(self._display)), ctypes.c_ulong(-1)
        image = self._x.XGetImage(self._display, root, *_WATCHED, 1, 1, planes, 2)
        return bool(image.contents.data[0] & 0xFFFFFF)


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24"], stdout=subprocess.PIPE) as xvfb:
        try:
            assert xvfb.stdout
            yield Screen(f":{int(xvfb.stdout.readline())}")
        finally:
            xvfb.terminate()


def processor_seconds(pid: int) -> float:
    """Of its threads that are still running, and its children's."""
    family = (pid, *(child.pid for child in psutil.Process(pid).children(recursive=True)))
    counts = (path.read_text() for each in family for path in Path(f"/proc/{each}/task").glob("*/schedstat"))
    return sum(int(count.split()[0]) for count in counts) / 1e9


@contextmanager
def launched(screen: Screen, program: Program) -> Iterator[tuple[int, float]]:
    """Gives its process, and the seconds that it took to be ready."""
    log = program.home / "spades.log"
    program.home.mkdir(exist_ok=True)
    log.unlink(missing_ok=True)
    while screen.is_drawn():
        time.sleep(0.01)
    environment = {
        "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": screen.name, "PYTHONPATH": str(program.folder),
        "HOME": str(program.home), "SPADES_HOME": str(program.home),
        "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1",  # there is no desktop to wait for
    }  # fmt: skip
    started, quiet = time.perf_counter(), subprocess.DEVNULL
    with subprocess.Popen(program.command, cwd=program.folder, env=environment, stdout=quiet, stderr=quiet) as process:
        try:
            while not (screen.is_drawn() and (not program.logs or (log.exists() and "first frame" in log.read_text()))):
                if process.poll() is not None:
                    raise SystemExit(f"{program.command} ended with status {process.returncode}")
                time.sleep(0.003)
            yield process.pid, time.perf_counter() - started
        finally:
            process.terminate() if program.logs else process.kill()  # SDL takes that as a request to close


def installed(checkout: Path, folder: Path) -> Program:
    """A copy with its bytecode made, as an installation has."""
    for part in ("game", "assets"):
        shutil.copytree(checkout / part, folder / part)
    compileall.compile_dir(folder / "game", quiet=1)
    return Program([sys.executable, "-m", "game"], folder, folder / "home", logs=True)


def time_launches(screen: Screen, programs: dict[str, Program], rounds: int) -> None:
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
    for turn in range(1 + rounds):
        for name, program in programs.items():
            with launched(screen, program) as (pid, seconds):
                times[name].append((seconds, processor_seconds(pid)))
                time.sleep(0.1 if turn else 5)  # a first launch fills its caches
    ready = {name: statistics.median(seconds for seconds, _ in each[1:]) for name, each in times.items()}
    for name, ((first, _), *later) in times.items():
        ratios = ", ".join(f"{ready[name] / ready[other]:.2f} x {other}" for other in ready if not programs[other].logs)
        used = statistics.median(used for _, used in later)
        print(f"{name}: ready in {ready[name]:.3f} s ({ratios}); processor {used:.3f} s; first launch {first:.3f} s")


def time_idling(screen: Screen, name: str, game: Program) -> None:
    for rules in ("classic", "champs"):
        with launched(screen, game._replace(command=[*game.command, "--rules", rules, "--seed", "1"])) as (pid, _):
            time.sleep(_SETTLING)
            before = processor_seconds(pid)
            time.sleep(_IDLING)
            print(f"{name}: {(processor_seconds(pid) - before) / _IDLING:.2%} of a core, idle at a {rules} table")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the launch.")
    parser.add_argument("checkouts", nargs="*", type=Path)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--idle", action="store_true", help="measure a table that waits for the player instead")
    args, here = parser.parse_args(), Path.cwd()
    with tempfile.TemporaryDirectory() as scratch, virtual_screen() as screen:
        games = {
            str(folder): installed(folder, Path(scratch, str(number)))
            for number, folder in enumerate((here, *(each.resolve() for each in args.checkouts)))
        }
        others = {"bare pygame": Program([sys.executable, "-c", _BARE], here, Path(scratch, "bare"))}
        if aisleriot := shutil.which("sol", path=f"{os.environ['PATH']}:/usr/games"):
            others["Aisleriot"] = Program([aisleriot], here, Path(scratch, "aisleriot"))
        if not args.idle:
            time_launches(screen, games | others, args.rounds)
        for name, game in games.items() if args.idle else ():
            time_idling(screen, name, game)


if __name__ == "__main__":
    main()
