"""What knowing a partner is worth: `python -m build.bench.knowing gain|noticing|drift|time [--level L] [--deals N]`."""

import argparse
import math
import time
from dataclasses import replace
from statistics import fmean, stdev

from game.ai.player import Player, decide
from game.ai.tendencies import STRANGERS, USUAL, Tendencies
from game.cli.arena_contestants import Memory
from game.cli.arena_play import Arena, Fixture, Seating, Tally
from game.club.impressions import announcement
from game.rules import apply, new_game, preset, routine_action
from game.rules.seats import NORTH, SOUTH, put

_SITTING, _GAME = 100, 10  # hands


def _arena(args: argparse.Namespace, partner: str) -> Arena:
    """North learns, and East and West are steady Mediums."""
    teams = (args.level, partner), ("steady", "steady")
    arena = Arena(Fixture(preset(args.rules), teams, args.seed, args.effort, False, (0,), args.together, args.signals))
    for each in arena.contestants.values():
        if each.person and not each.player.searches:  # counting endings out would take most of the time
            each.player = replace(each.player, effort=0)
    return arena


def _seating(arena: Arena, learns: bool = True) -> tuple[Seating, Memory]:
    seating = arena.seating((0, 1), 0)
    assert seating.memory
    return seating if learns else seating._replace(memory=None), seating.memory


def _played(args: argparse.Namespace, partner: str, learns: bool) -> tuple[list[float], float]:
    """The lead on each deal, and the share of contracts made."""
    arena, ours, leads = _arena(args, partner), Tally(), []
    for index in range(args.deals):
        if index % _SITTING == 0:
            seating = _seating(arena, learns)[0]
            for hand in range(args.together * learns):
                arena.play(-1 - hand - index, seating, (Tally(), Tally()))
        leads.append(arena.play(index, seating, (ours, Tally())))
    made = ours.counts["made"] + ours.counts["dime"]
    return leads, made / (made + ours.counts["set"])


def _gap(first: list[float], second: list[float]) -> str:
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    return f"{fmean(gaps):+.1f} +/- {1.96 * stdev(gaps) / math.sqrt(len(gaps)):.1f}"


def gain(args: argparse.Namespace) -> None:
    steady = _played(args, "steady", False)
    for person in args.people:
        plain, knowing = steady if person == "steady" else _played(args, person, False), _played(args, person, True)
        print(
            f"{person}: costs {_gap(steady[0], plain[0])}, won back {_gap(knowing[0], plain[0])}; "
            f"contracts made {plain[1]:.1%} to {knowing[1]:.1%} (steady {steady[1]:.1%})",
            flush=True,
        )


def noticing(args: argparse.Namespace) -> None:
    """When partner speaks, in sittings from nothing. `changing` goes from timid to bold at hand 50."""
    for person in args.people:
        arena, spoke, games = _arena(args, person), [], set()
        for index in range(args.deals):
            if index % _SITTING == 0:
                (seating, memory), said = _seating(arena), USUAL
            arena.play(index, seating, (Tally(), Tally()))
            if announcement(said, now := memory.impressions[SOUTH].noticed, arena.fixture.rules):
                games.add(index // _GAME)
                known = (f"{key} {value:g}" for key, value in now._asdict().items() if value != getattr(USUAL, key))
                spoke.append(f"{index // _SITTING}.{index % _SITTING + 1}: {', '.join(known) or 'nothing'}")
            said = now
        print(f"{person}: a word in {len(games)} of {args.deals // _GAME} games; {'; '.join(spoke)}", flush=True)


def drift(args: argparse.Namespace) -> None:
    """Two learners, who then bid their first deals again."""
    arena = _arena(args, args.level)
    seating, memory = _seating(arena)
    first, again = Tally(), Tally()
    for index in range(args.deals):
        arena.play(index, seating, (first if index < 25 else Tally(), Tally()))
    known = [memory.impressions[seat].estimate("overbid").value for seat in (NORTH, SOUTH)]
    for index in range(25):
        arena.play(index, seating, (again, Tally()))
    print(f"bid {first.counts['bid']} on the first 25 deals, and {again.counts['bid']} after {args.deals} hands")
    print(f"each sees the other as {known[0]:+.2f} and {known[1]:+.2f} tricks over")


def timing(args: argparse.Namespace) -> None:
    """North's moves, with and without every tendency of South's to allow for."""
    plain, seconds = Player(args.level, effort=args.effort), [0.0, 0.0]
    players = plain, replace(plain, knows=put(STRANGERS, SOUTH, Tendencies(-1, 0.9, 40, 0.1, 0.25)))
    for number in range(args.deals):
        state = new_game(preset(args.rules))
        while not state.table.results:
            action = routine_action(state.table, args.seed * 10**6 + number, ())
            for which in (number % 2, 1 - number % 2) if not action and state.table.turn == NORTH else ():
                start = time.process_time()
                decide(state.view(NORTH), players[which])
                seconds[which] += time.process_time() - start
            state, _ = apply(state, action or decide(state.view(state.table.actors[0]), Player(effort=0)).action)
    print(f"{seconds[1]:.2f} s knowing and {seconds[0]:.2f} s not: {seconds[1] / seconds[0]:.2f} times as long")


def main() -> None:
    measures = {"gain": gain, "noticing": noticing, "drift": drift, "time": timing}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("people", nargs="*", default=["timid", "bold", "steady", "careless"], help="the stand-ins")
    parser.add_argument("--level", default="medium", help="North's")
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--together", type=int, default=25)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--signals", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    measures[args.measure](args)


if __name__ == "__main__":
    main()
