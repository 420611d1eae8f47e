"""What each habit and the rule of certainty are worth: python -m build.bench.habits LEVEL DEALS [--effort X]

Each deal is played once as usual. Then each side in turn plays it with one thing switched off, from the first card
that this changes, so the hands in which it makes no difference cost nothing and add no noise.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any
from unittest.mock import patch

from game.ai.cards import choosing, habits
from game.ai.cards.card_search import CardSearch
from game.ai.cards.certainty import Count, counted_out
from game.ai.cards.turn import Turn
from game.ai.player import Player, decide
from game.club.other_tables import hand_points
from game.rules import Action, Phase, State, View, preset, routine_action
from tests.ai.positions import at_play, dealt, step

FIRST_DEAL = 8_000_000
CERTAINTY = "certainty"
_PLAIN = {"asked-lead", "grab", "table-talk", "style"}  # these need talk, a weak level or a character


def _remembering(work: Callable[..., Any], key: Callable[..., object], memory: dict[object, Any]) -> Callable[..., Any]:
    return lambda *args: memory[at] if (at := key(*args)) in memory else memory.setdefault(at, work(*args[:2]))


def _uncounted(turn: Turn) -> Count:
    return turn.candidates, {}


def _action(view: View, player: Player, without: str) -> Action:
    kept = tuple(habit for habit in habits.HABITS if habit.name != without)
    count = _uncounted if without == CERTAINTY else vars(choosing)["counted_out"]
    with patch.object(habits, "HABITS", kept), patch.object(choosing, "counted_out", count):
        return decide(view, player).action


def _lead(state: State, player: Player, side: int, without: str, turns: list[tuple[State, Action]]) -> float:
    while state.table.phase is not Phase.HAND_OVER:
        if (seat := state.table.turn) is None:
            action = routine_action(state.table, 0)
        else:
            turns.append((state, action := _action(state.view(seat), player, without if seat % 2 == side else "")))
        state = step(state, action)
    points = hand_points(state.table.rules, state.table.results[-1], (0, 0))
    return points[side] - points[1 - side]


def gains(number: int, player: Player, names: list[str]) -> dict[str, list[float | None]]:
    """For each side; None where switching it off changed nothing."""
    turns: list[tuple[State, Action]] = []
    usual = _lead(at_play(dealt(preset("standard"), number)), player, 0, "", turns)
    found: dict[str, list[float | None]] = defaultdict(list)
    for side in (0, 1):
        ours = [(at, at.view(seat), action) for at, action in turns if (seat := at.table.turn or 0) % 2 == side]
        for name in names:
            fork = next((state for state, view, action in ours if _action(view, player, name) != action), None)
            found[name].append((-usual if side else usual) - _lead(fork, player, side, name, []) if fork else None)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("deals", type=int)
    parser.add_argument("--effort", type=float, default=0.05)
    args = parser.parse_args()
    player = Player(args.level, effort=args.effort, conventions=frozenset({"high-low", "sequence-leads"}))
    names = [CERTAINTY, *(habit.name for habit in habits.HABITS if habit.name not in _PLAIN)]
    results: dict[str, list[float | None]] = defaultdict(list)
    for number in range(FIRST_DEAL, FIRST_DEAL + args.deals):
        # One count and one search of each position serve every variant.
        remember = partial(_remembering, memory={})
        search = remember(CardSearch.race, lambda self, cards, _: (self.turn.view, *cards))
        with (
            patch.object(CardSearch, "race", search),
            patch.object(choosing, "counted_out", remember(counted_out, lambda turn: turn.view)),
        ):
            for name, pair in gains(number, player, names).items():
                results[name] += pair
    for name, hands in results.items():
        points, changed = [gain or 0.0 for gain in hands], sum(gain is not None for gain in hands) / len(hands)
        margin = 1.96 * statistics.stdev(points) / len(points) ** 0.5
        print(f"{name:18} {statistics.fmean(points):+5.2f} +/- {margin:.2f} a hand; changes {changed:.0%} of hands")


if __name__ == "__main__":
    main()
