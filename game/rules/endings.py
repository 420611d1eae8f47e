"""When a game is over, and who has won."""

from collections.abc import Collection, Iterable, Sequence

from game.rules.options import Rules
from game.rules.results import Ending, Item
from game.rules.scoring import DIME, penalised
from game.rules.seats import Side
from game.rules.table import Table

MOST_HANDS = 100


def _leader(scores: Sequence[int], among: Iterable[Side], reason: str) -> Ending | None:
    best, *rest = sorted(among, key=lambda side: -scores[side])
    return None if rest and scores[rest[0]] == scores[best] else Ending(best, reason)


def _best_left(rules: Rules, scores: Sequence[int], losers: Collection[Side], reason: str) -> Ending | None:
    left = [side for side in rules.sides if side not in losers]
    return _leader(scores, left or rules.sides, reason)


def ending_after_hand(
    rules: Rules,
    scores: Sequence[int],
    sets: Sequence[int],
    boston: Side | None,
    time_up: bool,
    hand_number: int,
    *,
    sets_in_a_row: Sequence[int] = (0, 0, 0, 0),
    hands_played: int = 0,
    dime: Side | None = None,
    caught: Collection[Side] = (),
) -> Ending | None:
    """None plays another hand, as a tie always does.

    `dime` made one on this hand, and the sides `caught` reneged where that loses the game.
    """
    if caught:
        return _best_left(rules, scores, caught, "renege")
    if rules.boston_wins and boston is not None:
        return Ending(boston, "boston")
    if rules.first_hand_dime_wins and hand_number == 1 and dime is not None:
        return Ending(dime, "dime")
    sunk = [side for side in rules.sides if rules.floor and scores[side] <= rules.floor]
    set_out = [side for side in rules.sides if 0 < rules.sets_to_lose <= sets[side]]
    run_out = [side for side in rules.sides if 0 < rules.sets_in_a_row <= sets_in_a_row[side]]
    if losers := sunk + set_out + run_out:
        return _best_left(rules, scores, losers, "floor" if sunk else "sets" if set_out else "sets-in-a-row")
    if max(scores) >= rules.target:
        return _leader(scores, rules.sides, "target")
    if 0 < rules.hands <= hands_played:
        return _leader(scores, rules.sides, "hand-limit")
    if time_up or hand_number >= MOST_HANDS:
        return _leader(scores, rules.sides, "clock" if time_up else "hands")
    return None


def run_of_sets(before: int, items: Iterable[Item]) -> int:
    """A side's sets in a row after a hand that was played. With no contract the run stands."""
    kinds = {item.kind for item in items}
    if "set" in kinds:
        return before + 1
    return 0 if kinds & {"made", "dime"} else before


def made_a_dime(items: Iterable[Item]) -> bool:
    return any(item.kind in ("made", "dime", "unbid") and item.count >= DIME for item in items)


def ending_of(table: Table) -> Ending | None:
    """For a table whose hand has been scored."""
    result = table.results[-1]
    return ending_after_hand(
        table.rules,
        table.scores,
        table.sets,
        result.boston,
        table.time_up,
        table.hand_number,
        sets_in_a_row=table.sets_in_a_row,
        hands_played=table.hands_played,
        dime=next((side for side, score in enumerate(result.sides) if made_a_dime(score.items)), None),
        caught=penalised(table, "game"),
    )


def forfeit(rules: Rules, scores: Sequence[int], loser: Side, reason: str) -> Ending:
    return Ending(max((side for side in rules.sides if side != loser), key=lambda side: scores[side]), reason)
