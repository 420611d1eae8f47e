"""`spades` with no command: the window."""

import argparse
import contextlib
import json
import logging
import sys
from datetime import date
from pathlib import Path
from typing import TextIO

from game import __version__
from game.cli.named_rules import named_rules
from game.rules import RulesError, preset
from game.storage.files.home import folders, one_copy
from game.storage.files.text import cause
from game.storage.store import Store
from game.ui.platform.alert import alert

_LOG_BYTES = 1_000_000


def _start_log(path: Path) -> None:
    handler: logging.Handler = logging.NullHandler()
    with contextlib.suppress(OSError):  # the store tells the player of an unwritable folder
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(f"{path}.1")
        handler = logging.FileHandler(path, encoding="utf-8")
    logging.raiseExceptions = False
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(name)s: %(message)s", handlers=[handler])
    logging.getLogger(__name__).info("Spades %s on %s", __version__, sys.platform)


def _fail(message: str, status: int) -> int:
    print(f"spades: {message}", file=sys.stderr)
    if getattr(sys, "frozen", False) and len(sys.argv) == 1:  # most likely a double click, with no terminal to read
        alert(f"Spades could not start: {message}.")
    return status


def _play(args: argparse.Namespace, store: Store, transcript: TextIO | None) -> int:
    rules = terms = None
    if args.rules is not None:
        name, named = named_rules(args.rules)
        rules = named, name
    if args.tournament:
        from game.match.records import Terms

        terms = Terms(*rules or (preset("champs"), "Champs"), level=args.level, number=args.seed)
        if not terms.rules.partners:
            return _fail(f"a tournament is for teams, and {terms.rules_name} has no partners", 2)
    saved = store.load_game() if args.resume else None
    if args.resume and saved is None:
        return _fail(" ".join(["there is no saved game to resume.", *store.take_notices()]), 2)
    if args.daily and args.daily > date.today():
        print(f"spades: {args.daily} has not come yet, so this daily cannot count for your streak", file=sys.stderr)
    _start_log(store.log_file)
    # Imported here to keep pygame out if the arguments are wrong.
    from game.ui import run as window
    from game.ui.platform.window import NoDisplay

    try:
        launch = window.Launch(
            rules, args.seed, args.level, args.speed, args.autoplay, saved, transcript, args.daily, terms
        )
        outcome = window.run(store, launch)
    except NoDisplay as error:
        return _fail(f"there is no display to open a window on ({error})", 1)
    except window.Crashed as error:
        print(f"spades: {error}", file=sys.stderr)  # the window has said so itself
        return 1
    if outcome:
        print(json.dumps(outcome, separators=(",", ":")), flush=True)
    return 0


def _run_alone(args: argparse.Namespace) -> int:
    try:
        transcript = None if args.transcript is None else open(args.transcript, "a", encoding="utf-8")  # noqa: SIM115
    except OSError as error:
        return _fail(f"the transcript cannot be written to {args.transcript} ({cause(error)})", 2)
    store = Store()
    try:
        return _play(args, store, transcript)
    except (RulesError, BrokenPipeError):
        raise
    except Exception as error:
        logging.getLogger(__name__).exception("the window failed")
        return _fail(f"the window failed ({error}); the details are in {store.log_file}", 1)
    finally:
        store.close()
        if transcript:
            with contextlib.suppress(OSError):
                transcript.close()


def run(args: argparse.Namespace) -> int:
    with one_copy(folders().games) as alone:
        if alone:
            return _run_alone(args)
    print("spades: Spades is already open. To run a second copy, give it a SPADES_HOME of its own.", file=sys.stderr)
    if not args.autoplay:
        alert("Spades is already open. Your game is in its other window.", "info")
    return 2
