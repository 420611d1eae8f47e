"""When a game is over, and who has won."""

from collections.abc import Iterable, Sequence

from game.rules.options import Rules
from game.rules.results import Ending
from game.rules.seats import Side

MOST_HANDS = 100


def _leader(scores: Sequence[int], among: Iterable[Side], reason: str) -> Ending | None:
    best, *rest = sorted(among, key=lambda side: -scores[side])
    return None if rest and scores[rest[0]] == scores[best] else Ending(best, reason)


def ending_after_hand(
    rules: Rules, scores: Sequence[int], sets: Sequence[int], boston: Side | None, time_up: bool, hand_number: int
) -> Ending | None:
    """None plays another hand, as a tie always does."""
    if rules.boston_wins and boston is not None:
        return Ending(boston, "boston")
    sunk = [side for side in rules.sides if rules.floor and scores[side] <= rules.floor]
    set_out = [side for side in rules.sides if rules.sets_to_lose and sets[side] >= rules.sets_to_lose]
    if sunk or set_out:
        left = [side for side in rules.sides if side not in sunk + set_out]
        return _leader(scores, left or rules.sides, "floor" if sunk else "sets")
    if max(scores) >= rules.target:
        return _leader(scores, rules.sides, "target")
    if time_up or hand_number >= MOST_HANDS:
        return _leader(scores, rules.sides, "clock" if time_up else "hands")
    return None


def forfeit(rules: Rules, scores: Sequence[int], loser: Side, reason: str) -> Ending:
    return Ending(max((side for side in rules.sides if side != loser), key=lambda side: scores[side]), reason)
