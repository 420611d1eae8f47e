"""Turning a moment of a played hand into a puzzle."""

from collections.abc import Sequence

from game.ai.player import Player, decide
from game.coach.opinion import BLUNDER, Assessment, Coach
from game.coach.review.grades import grade_hand
from game.coach.review.hands import PlayedHand, split
from game.rules import Action, Deal, PlaceBid, Play, State, View
from game.rules.actions import Stock
from game.rules.presets import PRESETS, closest_preset, differences
from game.rules.seats import SOUTH
from game.storage.games.action_log import encoded
from game.storage.games.record import Record
from game.storage.progress.puzzles import Puzzle

Mistake = tuple[str, float, Puzzle | None]  # the idea missed, the points lost, and for a blunder its puzzle


def _grade(view: View, right: Sequence[Action]) -> int:
    """Easy if a beginner finds it, Medium if a rule of thumb does, and otherwise Hard."""
    return next(
        (grade for grade, level in enumerate(("easy", "medium")) if decide(view, Player(level)).action in right), 2
    )


def puzzle_at(name: str, idea: str, state: State, log: Sequence[Action], right: Sequence[Action]) -> Puzzle:
    """`log` leads to `state`, in which South is to choose."""
    table, base = state.table, closest_preset(state.table.rules)
    rules = {"preset": base} | {key: getattr(table.rules, key) for key in differences(table.rules, PRESETS[base])}
    start = max(place for place, action in enumerate(log) if isinstance(action, Deal | Stock))
    grade, moves = _grade(state.view(SOUTH), right), encoded(log[start:])
    return Puzzle(
        name, idea, grade, rules, table.dealer, table.scores, table.bags, moves, encoded(right), table.hand_number
    )


def _blunder_puzzle(record: Record, hand: PlayedHand, step: int, idea: str, coach: Coach) -> Puzzle | None:
    state, action, rules = hand.states[step], hand.actions[step], record.rules
    # A puzzle starts from the scores alone, so it cannot hold a hand that turned on the clock or on sets.
    stands_alone = not (state.table.time_up or rules.hands or rules.sets_to_lose or rules.sets_in_a_row)
    is_plain = isinstance(action, Play) or (isinstance(action, PlaceBid) and rules.bidding != "team")
    if not (stands_alone and is_plain and (found := Assessment(state.view(SOUTH), coach)).weighed):
        return None
    right = [found.best, *(each for each in found.weighed if each != found.best and not found.rate(each).loss)]
    return puzzle_at(f"{record.id}-{hand.number}-{step}", idea, state, record.actions[: hand.first + step], right)


def mistakes_in(record: Record, number: int, coach: Coach) -> list[Mistake]:
    """The player's in one finished hand, as the game's report has them."""
    hand = split(record).hand(number)
    graded = next((each for each in record.graded if each.hand == number), None) or grade_hand(record, number, coach)
    return [
        (
            each.idea,
            each.cost,
            _blunder_puzzle(record, hand, each.step - hand.first, each.idea, coach) if each.cost >= BLUNDER else None,
        )
        for each in graded.mistakes
    ]
