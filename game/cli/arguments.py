"""The arguments of `spades`. Each part is imported only when it is wanted, so the engine never loads pygame."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from game import __version__
from game.rules import RulesError
from game.storage.preferences.settings import PREFERENCES
from game.text.levels import parse_level

SPEEDS = list(PREFERENCES["speed"].choices)
_LEVELS = "easy, medium, hard, expert, or a rating from 1100 to 2000"


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from game.ai.player import COMPILED

        print(f"spades {__version__} ({'compiled' if COMPILED else 'interpreted'} search)")
        parser.exit()


def _day(text: str) -> date:
    """The year comes first, since 01/02/2027 is two different days."""
    typed = text.strip().lower()
    parts = re.fullmatch(r"([0-9]{4})([-/.])([0-9]{1,2})\2([0-9]{1,2})", typed)
    if typed == "today":
        return date.today()
    with suppress(ValueError):
        return date(int(parts[1]), int(parts[3]), int(parts[4])) if parts else date.fromisoformat(typed)
    raise argparse.ArgumentTypeError(f"must be a date such as 2027-01-31, or today, not {text!r}")


def _level(text: str) -> str:
    try:
        return parse_level(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spades", description="Play Spades. With no arguments, opens the game.")
    parser.add_argument(
        "--version", action=_Version, nargs=0, help="show the version, and whether the search is compiled"
    )
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="start a new game under a preset or a rules file")
    parser.add_argument("--seed", type=int, metavar="N", help="play the game with this number")
    parser.add_argument(
        "--level",
        type=_level,
        help=f"of all the computer players: {_LEVELS}. With --resume, only of South under --autoplay",
    )
    parser.add_argument("--speed", choices=SPEEDS, help="pace of animation and pauses, for this run")
    parser.add_argument("--autoplay", action="store_true", help="the computer plays South too; prints the result")
    parser.add_argument("--resume", action="store_true", help="go straight into the saved game")
    parser.add_argument(
        "--daily", nargs="?", const=date.today(), type=_day, metavar="YYYY-MM-DD",
        help="play or resume that day's challenge; today's without a date",
    )  # fmt: skip
    parser.add_argument("--tournament", action="store_true", help="play or resume a tournament")
    parser.add_argument("--transcript", metavar="FILE", help="append to FILE each line that speech says or would say")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    rules = commands.add_parser("rules", help="print every option of a preset or rules file")
    rules.add_argument("name", metavar="NAME_OR_FILE")
    engine = commands.add_parser("engine", help="answer JSON requests, one a line")
    engine.add_argument("--level", type=_level, default=argparse.SUPPRESS, help=f"{_LEVELS}; default: expert")
    engine.add_argument("--seed", type=int, metavar="N", default=argparse.SUPPRESS, help="default: 0")
    review = commands.add_parser("review", help="grade South in a game file, and print one line of JSON")
    review.add_argument("file", metavar="FILE")
    match = commands.add_parser("arena", help="play a duplicate match between two computer players")
    if "arena" in arguments:
        from game.cli import arena

        arena.add_arguments(match)
    return parser


def _dispatch(args: argparse.Namespace) -> int:
    if args.command == "rules":
        from game.cli.named_rules import load_rules
        from game.storage.preferences.rules_files import rules_toml

        print(rules_toml(load_rules(args.name), every_option=True), end="")
        return 0
    if args.command == "engine":
        from game.cli import engine

        return engine.run(args.level or "expert", args.seed or 0)
    if args.command == "review":
        from game.cli import review

        return review.run(args.file)
    if args.command == "arena":
        from game.cli import arena

        return arena.run(args)
    from game.cli import play

    return play.run(args)


def run(arguments: Sequence[str]) -> int:
    parser = _parser(arguments)
    args = parser.parse_args(arguments)
    if args.resume and (args.rules is not None or args.seed is not None):
        parser.error("--resume continues the saved game, so it cannot go with --rules or --seed")
    if args.daily and (args.rules is not None or args.seed is not None):
        parser.error("--daily is the same for everyone, so it cannot go with --rules or --seed")
    if sum(map(bool, (args.resume, args.daily, args.tournament))) > 1:
        parser.error("choose one of --resume, --daily and --tournament")
    try:
        return _dispatch(args)
    except RulesError as error:
        print(f"spades: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 0
