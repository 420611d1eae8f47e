"""What the game clock means for play: how many hands it still has room for."""

from dataclasses import replace

from game.rules.state import View
from game.rules.table import Table

SECONDS_A_HAND = 180  # until this table has shown its own pace
_BIDDING = 0.25  # of a hand's time
_SAFELY = 0.9  # a hand that might just finish in time is not gambled on as the last


def _through_hand(view: View) -> float:
    plays = len(view.table.plays)
    return _BIDDING + (1 - _BIDDING) * plays / (view.rules.players * view.rules.hand_size) if plays else _BIDDING / 2


def hands_on_clock(view: View) -> float:
    """Counted from the start of this hand, at the pace so far. Only for rules that have a clock."""
    allowed, done = view.rules.minutes * 60, view.table.hand_number - 1
    if view.seconds_left is None:
        return max(2.0, allowed / SECONDS_A_HAND - done)
    pace = (allowed - view.seconds_left + SECONDS_A_HAND) / (done + _through_hand(view) + 1)
    return _through_hand(view) + view.seconds_left / pace


def with_clock_foreseen(view: View) -> View:
    """The same view with time already up, if it will be before this hand ends."""
    if view.rules.minutes and not view.table.time_up and hands_on_clock(view) < _SAFELY:
        return replace(view, table=replace(view.table, time_up=True))
    return view


def is_last_hand(table: Table) -> bool:
    """Whoever leads after this hand wins, by the clock or the limit on hands."""
    return table.time_up or 0 < table.rules.hands <= table.hands_played + 1


def seconds_left_at_usual_pace(table: Table) -> float | None:
    """For a table of computer players. It runs by the cards played, from half a hand in, so it ends during a hand."""
    if not table.rules.minutes:
        return None
    hands = table.hand_number - 0.5 + len(table.plays) / (table.rules.players * table.rules.hand_size)
    return max(0.0, table.rules.minutes * 60 - hands * SECONDS_A_HAND)
