"""How the coach judges players of known strength, and how long it takes.

python -m build.bench.coach skill|grades|speed|reasons [--hands N] [--rules NAME] [--south LEVEL ...]
    [--partner LEVEL] [--opponents LEVEL]
"""

import argparse
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from game.ai.player import COMPILED, Decision, Player, decide
from game.coach.opinion import Coach, grade
from game.coach.reasons.explain import explain
from game.coach.reasons.reason import Reason
from game.coach.review.grades import choices
from game.coach.review.hands import split
from game.coach.review.skill import hand_skill
from game.rules import View, apply, new_game, preset, routine_action
from game.rules.presets import PRESETS
from game.rules.seats import SOUTH
from game.storage.games.record import Record
from game.text.cards import holding
from tests.coach.review.games import played
from tests.ui.coach_screens import summaries
from tests.ui.driver import Driver


def first_hands(options: argparse.Namespace, level: str) -> Iterator[Record]:
    for number in range(options.first, options.first + options.hands):
        yield played(options.rules, number, 1, level, options.partner, options.opponents)


def skill(options: argparse.Namespace) -> None:
    for level in options.south:
        gains, times = [], []
        for record in first_hands(options, level):
            began = time.process_time()
            found = hand_skill(record, 1)
            times.append(time.process_time() - began)
            gains.append(found.scored - found.expert)
        margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
        print(f"{level}: {statistics.mean(gains):+.1f} ± {margin:.1f} points a hand over {len(gains)} hands;", end=" ")
        print(f"{statistics.mean(times):.2f} s a hand, {max(times):.2f} s at most", flush=True)


def grades(options: argparse.Namespace) -> None:
    for level in options.south:
        found, seconds = [], 0.0
        for hand in (split(record).hand(1) for record in first_hands(options, level)):
            began = time.process_time()
            found += [grade(hand.states[step].view(SOUTH), hand.actions[step], Coach()) for step in choices(hand)]
            seconds += time.process_time() - began
        flagged, loss = sum(each.is_mistake for each in found), sum(each.loss for each in found) / options.hands
        print(f"{level}: {flagged} of {len(found)} choices flagged, {loss:.1f} points a hand;", end=" ")
        print(f"{seconds / options.hands:.1f} s a hand", flush=True)


def speed(options: argparse.Namespace) -> None:
    times = []
    for hand in split(played(options.rules)).hands:
        for state, action in zip(hand.states, hand.actions, strict=False):
            view, began = state.view(getattr(action, "seat", SOUTH)), time.process_time()
            explain(view, Decision(action, False))
            times.append(time.process_time() - began)
    print(f"a reason: {1000 * statistics.mean(times):.2f} ms, {1000 * max(times):.2f} ms at most")
    games = summaries(10_000)
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080)) as driver:
        driver.app.store.summaries = lambda: games
        began = time.process_time()
        driver.open("history")
        print(f"adding up and drawing 10,000 games, once read: {1000 * (time.process_time() - began):.0f} ms")


def _real_choices(name: str, player: Player) -> Iterator[tuple[View, Reason]]:
    """Endless: each bid and card of whole games that had more than one answer, with its reason."""
    for number in count(1):
        state = new_game(preset(name))
        while not state.table.ending:
            if not (action := routine_action(state.table, number)):
                view = state.view(state.table.actors[0])
                action = (decision := decide(view, player)).action
                reason = explain(view, decision, player=player)
                if len(view.proper_cards or view.legal_bids) > 1 and reason.principle != "equals":
                    yield view, reason
            state, _ = apply(state, action)


def reasons(options: argparse.Namespace) -> None:
    player = Player("expert", effort=options.effort)
    for name in PRESETS:
        found = list(islice(_real_choices(name, player), options.choices))
        named = sum(reason.principle is not None for _, reason in found)
        bare = sum(bool(re.search(r"points better|close call|by feel", reason.text)) for _, reason in found)
        print(
            f"{name}: {named / len(found):.1%} name a principle, {bare / len(found):.1%} give only points", flush=True
        )
        for view, reason in found[:: options.show] if options.show else ():
            table, hand = view.table, holding(view.rules.pack, view.hand)
            bids, down = " ".join(f"{seat}:{bid}" for seat, bid in table.bids), table.trick and table.trick.cards
            print(f"  {hand} | seat {view.seat}, bids {bids}, taken {table.taken}, down {down}")
            print(f"    [{reason.principle}] {reason.text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("skill", "grades", "speed", "reasons"))
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--first", type=int, default=1, help="the first game's number")
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--south", nargs="+", default=["expert", "easy"])
    parser.add_argument("--partner", default="expert")
    parser.add_argument("--opponents", default="medium")
    parser.add_argument("--choices", type=int, default=2000, help="for reasons: in each preset")
    parser.add_argument("--effort", type=float, default=0.05, help="for reasons: of the Experts who choose")
    parser.add_argument(
        "--show", type=int, default=0, metavar="N", help="for reasons: print every Nth beside its cards"
    )
    options = parser.parse_args()
    print("compiled" if COMPILED else "interpreted")
    {"skill": skill, "grades": grades, "speed": speed, "reasons": reasons}[options.what](options)


if __name__ == "__main__":
    main()
