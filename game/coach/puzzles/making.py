"""Turning a moment of a played hand into a puzzle."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.player import Player, decide
from game.coach.opinion import Assessment, Coach
from game.coach.review.grades import choices
from game.coach.review.hands import split
from game.rules import Action, Deal, PlaceBid, Play, State, View
from game.rules.actions import Stock
from game.rules.presets import PRESETS, closest_preset, differences
from game.rules.seats import SOUTH
from game.storage.games.action_log import encoded
from game.storage.games.record import Record
from game.storage.progress.puzzles import Puzzle

_FIRST_LOOK = 0.1  # of the coach's effort: most choices are fine, and show it at once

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


def mistakes_in(record: Record, number: int, coach: Coach) -> list[Mistake]:
    """The player's in one finished hand, as its review would grade them."""
    hand, found = split(record).hand(number), []
    for step in choices(hand):
        state, action = hand.states[step], hand.actions[step]
        view = state.view(SOUTH)
        if not Assessment(view, replace(coach, effort=coach.effort * _FIRST_LOOK)).rate(action).loss:
            continue
        assessment = Assessment(view, coach)
        if (grade := assessment.grade(action)).is_mistake:
            idea, puzzle = grade.reason.principle or "", None
            # A puzzle starts from the scores alone, so it cannot hold a hand that turned on the clock or on sets.
            stands_alone = not (
                state.table.time_up or record.rules.hands or record.rules.sets_to_lose or record.rules.sets_in_a_row
            )
            is_plain = isinstance(action, Play) or (isinstance(action, PlaceBid) and record.rules.bidding != "team")
            if grade.verdict == "blunder" and stands_alone and is_plain and assessment.weighed:
                right = [
                    grade.better,
                    *(a for a in assessment.weighed if a != grade.better and not assessment.rate(a).loss),
                ]
                puzzle = puzzle_at(
                    f"{record.id}-{number}-{step}", idea, state, record.actions[: hand.first + step], right
                )
            found.append((idea, grade.loss, puzzle))
    return found
