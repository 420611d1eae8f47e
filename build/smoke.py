"""Have a packaged program play a whole game: `python3 build/smoke.py dist/spades/spades`.

It runs from an empty folder with a home of its own, and with no Python on its path.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from packages import bytes_in

LARGEST_MIB = 75


def check(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The smoke test failed: {fault}")


def seconds_to_the_window(command: list[str], environment: dict[str, str], log: Path) -> float:
    began = time.monotonic()
    with subprocess.Popen(command, env=environment) as game:
        while not (log.exists() and "first frame" in log.read_text(encoding="utf-8")):
            if game.poll() is not None or time.monotonic() - began > 60:
                game.kill()
                check(False, "no window was shown")
            time.sleep(0.005)
        seconds = time.monotonic() - began
        game.kill()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="+", help="the program, after wine if it needs it")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--rules", default="champs")
    parser.add_argument("--interpreted", action="store_true", help="allow a build without the compiled search")
    given = parser.parse_args()
    command = [os.path.abspath(word) if os.path.exists(word) else shutil.which(word) or word for word in given.command]
    folder = Path(command[0]).resolve().parent
    linux_bundle = sys.platform == "linux" and (folder / "_internal").is_dir()
    if linux_bundle:
        size = bytes_in(folder) / 2**20
        print(f"{size:.1f} MiB unpacked")
        check(size <= LARGEST_MIB, f"the bundle is {size:.1f} MiB, over {LARGEST_MIB}")

    with tempfile.TemporaryDirectory() as temporary:
        home = Path(temporary, "é home")
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "WINEPATH"))}
        environment |= {"SPADES_HOME": str(home)} | ({"PATH": temporary} if len(command) == 1 else {})

        def run(*arguments: str, lines: str = "") -> str:
            done = subprocess.run(
                [*command, *arguments], input=lines, capture_output=True, text=True, cwd=temporary, env=environment,
                errors="replace", timeout=900,
            )  # fmt: skip
            check(done.returncode == 0, f"{' '.join(arguments)} exited with {done.returncode}\n{done.stderr}")
            return done.stdout.strip()

        if linux_bundle:  # reported rather than checked, since a busy machine would fail it
            print(f"first frame in {seconds_to_the_window(command, environment, home / 'spades.log'):.2f} s")
        print(version := run("--version"))
        check(given.interpreted or "interpreted" not in version, "the search is not compiled")
        deal = json.loads(run("engine", lines='{"op":"deal","rules":"classic","seed":1}\n'))
        check(len(deal["deal"]["S"]) == 13, f"the engine dealt {deal}")
        began = time.monotonic()
        result = run("--rules", given.rules, "--level", given.level, "--seed", "1", "--autoplay", "--speed", "instant")
        print(f"{result} in {time.monotonic() - began:.0f} s")
        check(json.loads(result)["hands"] > 0, "no hand was played")
        check(len(list(home.glob("history/*.json"))) == 1, "the game is not in the history")
        # A lost worker process or picture would not stop the game, but it would be logged.
        log = "".join(path.read_text(encoding="utf-8") for path in home.glob("spades.log"))
        check("failed" not in log and "Traceback" not in log, f"the log holds an error\n{log}")
        check("unknown scale" not in log, "SDL cannot be asked for the screen's size, so the window may not fit it")


if __name__ == "__main__":
    main()
