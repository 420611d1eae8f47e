"""Find the shipped puzzles: python -m build.find_puzzles [--hands 1600]. With --check, only prove them again.

Those that are still proved stay, so that players keep their ticks, and the search fills the gaps.
A position is kept when an idea of the catalogue names its best answer, and that answer is right from South's own seat:
it alone wins the game however the cards lie, or it is far ahead of every other on two independent sets of deals.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.ai.advice import weigh
from game.ai.cards.certainty import sure_winners
from game.ai.player import Player, decide
from game.coach.opinion import Assessment, Coach
from game.coach.puzzles.making import puzzle_at
from game.coach.puzzles.notebook import SHIPPED, shipped
from game.coach.reasons.explain import idea_behind
from game.rules import Action, Phase, Play, State, View, apply, preset, routine_action
from game.rules.seats import SOUTH
from game.rules.shuffle import Chance
from game.rules.table import new_table
from game.storage.progress.puzzles import BOOK, Book, Puzzle

_CLEAR_POINTS, _CLEAR_ERRORS = 5.0, 4.0
_OF_EACH_GRADE, _OF_EACH_IDEA = 2, 4
_NO_PUZZLE = ("forced", "equals", "bid-by-rule")


def _clearly_best(view: View, seed: int, effort: float, errors: float = _CLEAR_ERRORS) -> list[Action]:
    """The best answer and its equals, if every other is behind beyond doubt."""
    weighed = weigh(view, seed, effort)
    best = [each.action for each in weighed if each.value == weighed[0].value and not each.error]
    others = weighed[len(best) :]
    clear = others and all(weighed[0].value - each.value > max(_CLEAR_POINTS, errors * each.error) for each in others)
    return best if clear else []


def proved(view: View) -> list[Action]:
    if view.proper_cards and (cards := sure_winners(view)):
        return [Play(SOUTH, card) for card in cards]
    best = _clearly_best(view, 11, 0.7)
    return best if best and set(best) == set(_clearly_best(view, 12, 0.7)) else []


def _turns(number: int) -> Iterator[tuple[State, list[Action]]]:
    """South's, in one hand at some score or other. The others play as Medium, so what they do can be trusted."""
    chance, rules = Chance("puzzles", number), preset(("standard", "standard", "classic")[number % 3])
    scores = (10 * chance.below(49), 10 * chance.below(49)) if number % 2 else (0, 0)
    if number % 5 == 0:
        scores = (420 + 10 * chance.below(7), 420 + 10 * chance.below(7))
    bags = tuple(chance.below(rules.bag_limit) if rules.bag_limit and any(scores) else 0 for _ in scores)
    totals = tuple(map(sum, zip(scores, bags, strict=True)))
    table = replace(new_table(rules), scores=totals, bags=bags, hand_number=2 + max(totals) // 70)
    state = State(replace(table, phase=Phase.DEAL, dealer=chance.below(4)))
    log: list[Action] = []
    while not state.table.results:
        turn = state.table.turn
        if turn == SOUTH and state.table.phase in (Phase.BID, Phase.PLAY):
            yield state, log
        log.append(routine_action(state.table, number) or decide(state.view(turn or 0), Player()).action)
        state, _ = apply(state, log[-1])


def find(hands: int, kept: list[Puzzle]) -> Iterator[Puzzle]:
    counts: Counter[object] = Counter(key for each in kept for key in (each.idea, (each.idea, each.grade)))
    for number in sorted(set(range(hands)) - {int(each.id.split("-")[0]) for each in kept}):
        for state, log in _turns(number):
            view = state.view(SOUTH)
            if len(view.proper_cards or view.legal_bids) < 2 or (view.legal_bids and number % 4):
                continue
            glimpse = _clearly_best(view, 10, 0.02, errors=1.5)
            idea = (idea_behind(view, glimpse[0]) or _NO_PUZZLE)[0] if glimpse else _NO_PUZZLE[0]
            if idea in _NO_PUZZLE or counts[idea] >= _OF_EACH_IDEA:
                continue
            puzzle = puzzle_at(f"{number}-{len(log)}", idea, state, log, glimpse)
            if counts[idea, puzzle.grade] >= _OF_EACH_GRADE or set(proved(view)) != set(glimpse):
                continue
            opinion = Assessment(view, Coach())  # a puzzle must never disagree with a hint or a review
            if opinion.best in glimpse and all(
                opinion.rate(each).loss for each in opinion.weighed if each not in glimpse
            ):
                counts.update([idea, (idea, puzzle.grade)])
                yield puzzle
                break  # a second from the same hand would be given away by the first


def _ship(puzzles: list[Puzzle]) -> None:
    SHIPPED.write_bytes(BOOK.bytes_of(Book(tuple(puzzles))).replace(b'{"id"', b'\n{"id"'))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1600)
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    found = [each for each in shipped() if set(proved(each.state().view(SOUTH))) == set(each.answers())]
    if args.check:
        doubtful = [each.id for each in shipped() if each not in found]
        raise SystemExit(f"Not proved: {', '.join(doubtful)}" if doubtful else 0)
    _ship(found)
    for each in find(args.hands, found.copy()):
        found.append(each)
        _ship(found)
        print(len(found), each.id, each.idea, each.grade, flush=True)
