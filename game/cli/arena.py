"""`spades arena`: a duplicate match between two computer players."""

import argparse
import atexit
import math
import multiprocessing
import os
import signal
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache, partial
from itertools import chain

from game.ai.player import COMPILED
from game.cli.arena_contestants import entry_for
from game.cli.arena_outsider import ArenaError
from game.cli.arena_people import PEOPLE
from game.cli.arena_play import Arena, Fixture, Outcome, Tally, lineups
from game.cli.engine import warn_if_out_of_reach
from game.cli.named_rules import load_rules
from game.text.levels import NAMED_LEVELS

_TEAMS = {"a": (0,), "b": (1,), "both": (0, 1)}


def _count(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= 1_000_000:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to 1000000, not {text!r}")
        return int(text)

    return read


def _effort(text: str) -> float:
    try:
        if 0 < float(text) <= 100:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be a number above 0, up to 100, not {text!r}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    who = f"{', '.join(NAMED_LEVELS)} or a rating, as in 1650; a character, as in leon or leon:hard; a stand-in for a "
    who += f"person ({', '.join(PEOPLE)}), as in timid or timid:hard; two of those, as in expert+medium; "
    who += "or a quoted command that speaks the engine protocol"
    parser.add_argument("first", metavar="A", help=who)
    parser.add_argument("second", metavar="B", help="the same")
    parser.add_argument("--rules", metavar="NAME_OR_FILE", default=argparse.SUPPRESS, help="default: standard")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--deals", type=_count(1), default=200, metavar="N", help="each played twice; default: 200")
    length.add_argument("--games", type=_count(1), metavar="N", help="play whole games instead, in swapped pairs")
    parser.add_argument("--seed", type=int, metavar="N", default=argparse.SUPPRESS, help="picks the deals; default: 0")
    parser.add_argument("--effort", type=_effort, default=1.0, metavar="X", help="scales Hard's and Expert's search")
    parser.add_argument("--memory", type=str.lower, choices=_TEAMS, help="who learns the others from hand to hand")
    parser.add_argument(
        "--together", type=_count(0), default=25, metavar="N", help="with --memory, hands played first; default: 25"
    )
    parser.add_argument("--signals", action="store_true", help="partners agree on high-low and sequence leads")
    parser.add_argument("--jobs", type=_count(1), metavar="N", help="processes; default: one for each core")


def _team(name: str) -> tuple[str, str]:
    first, _, second = name.strip().lower().partition("+")
    return (first, second or first) if entry_for(first) and entry_for(second or first) else (name, name)


@cache
def _workers_arena(fixture: Fixture) -> Arena:
    arena = Arena(fixture)
    atexit.register(arena.close)
    return arena


def _in_worker(fixture: Fixture, indices: range) -> list[Outcome]:
    return list(_workers_arena(fixture).duplicates(indices))


def _outcomes(fixture: Fixture, count: int, jobs: int) -> Iterator[Outcome]:
    size = fixture.sitting if fixture.remembering else 1
    shares = [range(start, min(count, start + size)) for start in range(0, count, size)]
    if min(jobs, len(shares)) == 1:
        arena = Arena(fixture)
        try:
            yield from chain.from_iterable(map(arena.duplicates, shares))
        finally:
            arena.close()
        return
    deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    pool = ProcessPoolExecutor(min(jobs, len(shares), 61), multiprocessing.get_context("spawn"), signal.signal, deaf)
    try:
        yield from chain.from_iterable(pool.map(partial(_in_worker, fixture), shares))
    except BrokenExecutor:
        raise ArenaError("one of the arena's processes was killed") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _show_progress(done: int, count: int, started: float) -> None:
    if sys.stderr.isatty():
        bar, left = "#" * (30 * done // count), (time.monotonic() - started) * (count - done) / done
        line = f"[{bar:<30}] {done}/{count}, {left // 60:.0f}:{int(left % 60):02} left" if done < count else ""
        print(f"\r{line:<70}\r", end="", file=sys.stderr, flush=True)


def lead_line(pairs: list[list[float]]) -> str:
    leads = [statistics.fmean(pair) for pair in pairs]
    margin = f"{1.96 * statistics.stdev(leads) / math.sqrt(len(leads)):.1f}" if len(leads) > 1 else "?"
    played = f"{len(leads)} deals played {'twice' if len(pairs[0]) == 2 else f'{len(pairs[0])} times'}"
    return f"{statistics.fmean(leads):+.1f} +/- {margin} points a hand (95% interval, {played})"


def wins_line(wins: list[float]) -> str:
    """With Wilson's interval, which stays sensible near 0 and 100%."""
    games, share, z = len(wins), statistics.fmean(wins), 1.96
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    half = z * math.sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2) / (1 + z * z / games)
    interval = f"{max(0.0, middle - half):.0%} to {middle + half:.0%}"
    return f"{sum(wins):.0f} of {games} games won, {share:.0%} (95% interval {interval})"


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def _team_line(name: str, tally: Tally) -> str:
    counts, seconds = tally.counts, sorted(tally.seconds) or [0.0]
    made, nils = counts["made"] + counts["dime"], counts["nil"] + counts["failed-nil"]
    bid, over, leads = (counts[key] / max(1, counts["hands"]) for key in ("bid", "over", "early trump leads"))
    return (
        f"{name}: contracts made {_share(made, made + counts['set'])}; nil bid {_share(nils, counts['turns'])}, "
        f"made {_share(counts['nil'], nils)}; time a move {1000 * statistics.fmean(seconds):.1f} ms, "
        f"99th percentile {1000 * seconds[len(seconds) * 99 // 100]:.0f} ms, longest {1000 * seconds[-1]:.0f} ms; "
        f"a hand: bid {bid:.2f}, over {over:.2f}, early trump leads {leads:.2f}"
    )


def run(args: argparse.Namespace) -> int:
    """Raises RulesError for rules that cannot be read."""
    rules_name = getattr(args, "rules", None) or "standard"
    teams, seed = (_team(args.first), _team(args.second)), getattr(args, "seed", None) or 0
    memory = _TEAMS.get(args.memory, ()), args.together
    fixture = Fixture(load_rules(rules_name), teams, seed, args.effort, args.games is not None, *memory, args.signals)
    count = math.ceil(args.games / len(lineups(fixture.rules))) if args.games else args.deals
    for level in sorted({entry.level for team in teams for name in team if (entry := entry_for(name))}):
        warn_if_out_of_reach(level)
    pairs, tallies, started, status = [], (Tally(), Tally()), time.monotonic(), 0
    try:
        for pair, more in _outcomes(fixture, count, args.jobs or os.cpu_count() or 1):
            pairs.append(pair)
            for tally, extra in zip(tallies, more, strict=True):
                tally.add(extra)
            _show_progress(len(pairs), count, started)
    except ArenaError as error:
        print(f"spades: {error}", file=sys.stderr)
        status = 2
    except KeyboardInterrupt:
        status = 130
    if pairs:  # a match cut short still reports what was played
        result = wins_line([win for pair in pairs for win in pair][: args.games]) if args.games else lead_line(pairs)
        print(f"{args.first} against {args.second}, {rules_name}, {'compiled' if COMPILED else 'interpreted'} search")
        print(result, _team_line(args.first, tallies[0]), _team_line(args.second, tallies[1]), sep="\n")
    return status
