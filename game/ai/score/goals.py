"""From the score to what this hand must yield: the tricks, bags and contracts on which the game hangs."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from game.ai.encoding import bids_of, blank_position, position_of
from game.ai.kernel.goals import STEP_BITS, Goals
from game.ai.kernel.masks import has, of_seat
from game.ai.kernel.packing import only, packed, set_of, total
from game.ai.kernel.position import Position
from game.ai.score.clock import is_last_hand, with_clock_foreseen
from game.ai.score.evaluation import Evaluator
from game.rules.seats import Side
from game.rules.state import View
from game.rules.table import Phase, Table

_BIG_HAND = 250  # points: a nil with every other trick, or the best dime
_FEW_BAGS = 3  # this close to the penalty, each one matters
_WITHIN_REACH = 3  # overtricks worth trying for, when the game would otherwise go on


def game_may_end(view: View) -> bool:
    """False only when this hand cannot be the last."""
    table, rules = with_clock_foreseen(view).table, view.rules
    sudden = rules.floor or rules.sets_to_lose or rules.sets_in_a_row or rules.boston_wins or rules.first_hand_dime_wins
    if sudden or is_last_hand(table):
        return True
    biggest = max(_BIG_HAND, rules.nil + 10 * rules.hand_size) * (2 if any(bid.blind for _, bid in table.bids) else 1)
    return max(table.scores) + biggest >= rules.target


def shared_out(table: Table, side: Side, tricks: int, nils: int, by_nils: int) -> int:
    """Tricks by seat, packed, when a side takes so many and the nils take `by_nils`. Rivals make their bids in turn."""
    rules = table.rules
    taken = [of_seat(by_nils, seat) for seat in range(len(table.taken))]
    rest = rules.hand_size - sum(taken)
    rivals = sorted(set(rules.sides) - {side}, key=lambda rival: -table.scores[rival])
    for each in (side, *rivals):
        seat = min(rules.seats_of(each), key=lambda seat: has(nils, seat))
        share = min(rest, tricks if each == side else rest if each == rivals[-1] else table.contract(each))
        taken[seat] += share
        rest -= share
    return packed(taken)


def _verdicts(table: Table, side: Side) -> list[int]:
    """For each number of overtricks from -1 up: 1 wins the game, -1 loses it and 0 plays on."""
    rules, bids = table.rules, bids_of(table)
    evaluator = Evaluator(View(table, rules.seats_of(side)[0], ()))
    contract = total(only(bids.tricks, set_of(rules.seats_of(side))))
    contract -= table.towards_contract(side)  # a failed nil's tricks, where they help
    return [
        evaluator.verdict(
            bids.tricks, bids.nils, shared_out(table, side, max(0, tricks), bids.nils, packed(table.taken))
        )
        for tricks in range(contract - 1, max(contract, rules.hand_size - sum(table.taken)) + 1)
    ]


def _steps(verdicts: list[int], wary: bool) -> int:
    """A bit for each number of overtricks that does better than one fewer."""
    steps = 0
    for over, (without, with_it) in enumerate(pairwise(verdicts[: STEP_BITS + 1])):
        if with_it > without and (without < 0 or over <= _WITHIN_REACH) and (over or not wary):
            steps |= 1 << over
    return steps


@lru_cache(maxsize=16)
def _goals(table: Table, may_end: bool) -> Goals:
    rules, goals = table.rules, blank_position(table.rules, table.bids_itself).goals
    for side in rules.sides:
        seats = set_of(rules.seats_of(side))
        wary = 0 < rules.bag_limit - table.bags[side] <= _FEW_BAGS
        if wary:
            goals.bag_wary |= seats
        if not may_end:
            continue
        verdicts = _verdicts(table, side)
        goals.steps |= sum(_steps(verdicts, wary) << STEP_BITS * seat for seat in rules.seats_of(side))
        made = verdicts[1:]
        if made[0] > 0:
            goals.going_out |= seats
        if all(made) and made == sorted(made):
            goals.bag_shy &= ~seats  # this is the last hand, and no bag can spoil it
    return goals


def goals_for(view: View) -> Goals:
    """They change only when a nil fails, so the cards played are left out and the answer is remembered."""
    table = with_clock_foreseen(view).table
    by_nils = tuple(count if table.is_nil(seat) else 0 for seat, count in enumerate(table.taken))
    bare = replace(table, phase=Phase.PLAY, actors=(), results=(), tricks=(), trick=None, taken=by_nils)
    return _goals(bare, game_may_end(view))


def position_for(view: View) -> Position:
    """The position as a player who knows the score sees it."""
    at = position_of(view)
    at.goals = goals_for(view)
    return at
