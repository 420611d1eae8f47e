"""A sample of the coach's words beside the cards, for a reader to judge; and how often its plan comes off.

python -m build.bench.coach reasons|mistakes|reading|plans [--count 200] [--seed N] [--rules NAME ...]

Whole games are played by Medium, and one choice in every few is put to the coach, from whichever seat is on turn.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from game.ai.player import COMPILED, Player, decide, suggest
from game.coach.card_reading import read_cards
from game.coach.ideas.situation import Unseen, still_needs
from game.coach.opinion import Assessment, Coach
from game.coach.plan import plan
from game.rules import Action, Phase, State, View, apply, new_game, preset, routine_action
from game.rules.cards import SUITS
from game.rules.seats import SOUTH
from game.text.actions import choice_words
from game.text.cards import short

_PRESETS = (
    "standard",
    "classic",
    "champs",
    "standard",
    "jokers",
    "solo",
    "standard",
    "three-handed",
    "whiz",
    "suicide",
)
_ONE_IN = 60
_SEATS = "NESW"


def _game(name: str, number: int) -> Iterator[tuple[State, Action]]:
    state = new_game(preset(name))
    while not state.table.ending and state.table.hand_number <= 12:
        action = routine_action(state.table, number) or suggest(state.view(state.table.actors[0]))
        yield state, action
        state, _ = apply(state, action)


def _choices(options: argparse.Namespace) -> Iterator[tuple[str, View]]:
    """Endless. Only a choice with one legal answer is left out."""
    rng = random.Random(options.seed)
    for name in cycle(options.rules):
        for state, _ in _game(name, rng.randrange(10**9)):
            view = state.view(SOUTH if state.table.turn is None else state.table.turn)
            is_open = state.table.actors and view.hand and len(view.proper_cards or view.legal_bids) > 1
            if is_open and not rng.randrange(_ONE_IN):
                yield name, view


def _position(name: str, view: View) -> str:
    table, rules, out = view.table, view.rules, Unseen(view)

    def suits(cards: tuple[str, ...]) -> str:
        runs = ((suit, rules.pack.sort(rules.pack.of_suit(cards, suit))) for suit in SUITS)
        return " ".join(suit + ":" + "".join(c[1] if c[0] == suit else f"({c})" for c in run) for suit, run in runs)

    bids = " ".join(f"{_SEATS[seat]}{table.taken[seat]}/{bid}" for seat, bid in table.bids)
    bids = bids or " ".join(f"{_SEATS[each.seat]}{each.sure}+{each.possible}" for each in table.counts)
    line = f"{name} {_SEATS[view.seat]} | {suits(view.hand)} | {bids} | {list(table.scores)} bags {list(table.bags)}"
    if table.trick:
        needs = [still_needs(table, side) for side in rules.sides]
        voids = " ".join(sorted(f"{_SEATS[seat]}-{suit}" for seat, suit in out.voids if seat != view.seat))
        down = " ".join(_SEATS[seat] + short(card) for seat, card in table.trick.plays) or "on lead"
        line += f" need {needs}\n   out {suits(sum(out.cards.values(), ()))} | {voids} | {down}"
    return line


def reasons(options: argparse.Namespace) -> Iterator[str]:
    for name, view in _choices(options):
        found = Assessment(view, Coach())
        reason = found.reason(found.best)
        yield f"{_position(name, view)}\n   [{reason.principle}] {reason.headline}: {reason.text}"


def mistakes(options: argparse.Namespace) -> Iterator[str]:
    """Easy's."""
    for name, view in _choices(options):
        action, found = decide(view, Player("easy")).action, Assessment(view, Coach(effort=0.3))
        if action != suggest(view) and (grade := found.grade(action)).is_mistake:
            words = f"not {choice_words(action)}; {grade.reason.headline}: {grade.reason.text}"
            yield f"{_position(name, view)}\n   [{grade.reason.principle}] {words}"


def reading(options: argparse.Namespace) -> Iterator[str]:
    for name, view in _choices(options):
        if view.proper_cards:
            tricks = " / ".join(_SEATS[each.leader] + " " + " ".join(each.cards) for each in view.table.tricks)
            yield "\n   ".join((_position(name, view), tricks, *read_cards(view, Coach())))


def plans(options: argparse.Namespace) -> None:
    """How the hand ended, by what the plan was at South's first card."""
    hands: Counter[str] = Counter()
    sets: Counter[str] = Counter()
    for number in range(options.seed, options.seed + options.count):
        aim = ""
        for state, _ in _game("standard", number):
            if state.table.phase is Phase.PLAY and not state.table.plays:
                aim = plan(state.view(SOUTH)).aim
            elif state.table.phase is Phase.SCORE:
                hands[aim] += 1
                sets[aim] += still_needs(state.table, 1) > 0
    for aim, count in hands.most_common():
        print(f"{aim}: {count} hands, and the others were set in {sets[aim] / count:.0%}")


def main() -> None:
    samples = {"reasons": reasons, "mistakes": mistakes, "reading": reading}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=(*samples, "plans"))
    parser.add_argument("--count", type=int, default=200, help="of choices; for plans, of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", nargs="+", default=_PRESETS)
    options, began = parser.parse_args(), time.process_time()
    if options.what == "plans":
        plans(options)
    else:
        for number, words in enumerate(islice(samples[options.what](options), options.count), 1):
            print(f"{number}. {words}", flush=True)
    print(f"{'compiled' if COMPILED else 'interpreted'}; {time.process_time() - began:.0f} s")


if __name__ == "__main__":
    main()
