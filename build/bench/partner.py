"""How the computer players behave at the table: python -m build.bench.partner MEASURE COUNT"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from itertools import count, islice

from game.ai.encoding import position_of
from game.ai.player import Player, decide
from game.ai.reading.conventions import signal_given
from game.club.other_tables import hand_points
from game.rules import Phase, Play, View, preset, routine_action
from tests.ai.endings import decisive_endings, endings_with_a_beaten_card
from tests.ai.positions import dealt, medium_on, step

FIRST_DEAL = 7_000_000  # clear of those used in tuning
SEARCHING = ("hard", "expert")


def _turns(name: str = "standard") -> Iterator[View]:
    """Endless: every bid and card of hands that Medium plays."""
    for number in count(FIRST_DEAL):
        state = dealt(preset(name), number)
        while state.table.phase is not Phase.HAND_OVER:
            if state.table.turn is None:
                state = step(state, routine_action(state.table, 0))
            else:
                yield (view := state.view(state.table.turn))
                state = step(state, decide(view, Player()).action)


def bids(deals: int) -> None:
    for name in ("classic", "standard"):
        states = (dealt(preset(name), FIRST_DEAL + number) for number in range(deals))
        tables = (medium_on(state, lambda now: now.table.phase is Phase.PLAY).table for state in states)
        totals = [sum(bid.tricks for _, bid in table.bids) for table in tables]
        margin = 1.96 * statistics.stdev(totals) / deals**0.5
        print(f"{name}: four Mediums bid {statistics.fmean(totals):.2f} +/- {margin:.2f} in all")


def endings(positions: int) -> None:
    found = islice(decisive_endings(4, 3000, FIRST_DEAL), positions)
    right = {view: [Play(view.seat, card) for card in cards] for view, cards in found}
    for level in ("medium", *SEARCHING):
        missed = sum(decide(view, Player(level)).action not in plays for view, plays in right.items())
        print(f"{level} missed {missed} of {positions} certain wins")


def certainties(positions: int) -> None:
    found = list(islice(endings_with_a_beaten_card(6, 8000, FIRST_DEAL), positions))
    for level in ("medium", *SEARCHING):
        actions = [(decide(view, Player(level)).action, beaten) for view, beaten in found]
        missed = sum(isinstance(action, Play) and action.card in beaten for action, beaten in actions)
        print(f"{level} played a beaten card in {missed} of {positions} endings that had one")


def signals(positions: int) -> None:
    agreed = frozenset({"high-low"})

    def doubleton(view: View) -> list[Play]:
        plays = [Play(view.seat, card) for card in view.proper_cards]
        return [play for play in plays if (sent := signal_given(view, play, agreed)) and sent.meaning == "doubleton"]

    views = list(islice((view for view in _turns() if len(view.proper_cards) == 2 and doubleton(view)), positions))
    for level in ("medium", *SEARCHING):
        sent = sum(decide(view, Player(level, conventions=agreed)).action in doubleton(view) for view in views)
        print(f"{level} sent {sent} of {positions} high-lows")


def reading(deals: int) -> None:
    """What it costs Hard to play high-low opposite a Medium who has never heard of it."""

    def lead(number: int, conventions: frozenset[str]) -> float:
        state = medium_on(dealt(preset("standard"), number), lambda now: now.table.phase is Phase.PLAY)
        while (state := medium_on(state, lambda now: now.table.turn == 0)).table.turn == 0:
            state = step(state, decide(state.view(0), Player("hard", conventions=conventions)).action)
        ours, theirs = hand_points(state.table.rules, state.table.results[-1], (0, 0))
        return ours - theirs

    numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
    gains = [lead(number, frozenset({"high-low"})) - lead(number, frozenset()) for number in numbers]
    print(f"{statistics.fmean(gains):+.1f} +/- {1.96 * statistics.stdev(gains) / deals**0.5:.1f} points a hand")


def steadiness(positions: int) -> None:
    def has_choice(view: View) -> bool:
        mask = view.rules.pack.mask
        return position_of(view).has_choice(mask(view.hand), mask(view.proper_cards))

    views = list(islice(filter(has_choice, _turns()), 0, 3 * positions, 3))
    same = sum(decide(view, Player("expert", 1)).action == decide(view, Player("expert", 2)).action for view in views)
    print(f"Expert played the same card on two seeds in {same} of {positions} real choices")


def time_a_move(moves: int) -> None:
    seconds = []
    for view in islice(_turns(), moves):
        start = time.process_time()
        decide(view, Player("expert"))
        seconds.append(time.process_time() - start)
    seconds.sort()
    print(f"mean {1000 * statistics.fmean(seconds):.0f} ms, 99th percentile {1000 * seconds[moves * 99 // 100]:.0f} ms")


if __name__ == "__main__":
    measures: dict[str, Callable[[int], None]] = {
        "bids": bids, "endings": endings, "signals": signals, "reading": reading, "steadiness": steadiness,
        "certainties": certainties, "time": time_a_move,
    }  # fmt: skip
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("count", type=int, help="of deals, positions or moves")
    args = parser.parse_args()
    measures[args.measure](args.count)
