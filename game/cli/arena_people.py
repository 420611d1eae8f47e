"""Stand-ins for people: a computer player's choices, bent by one habit."""

from collections.abc import Callable
from dataclasses import replace

from game.ai.encoding import auction_for, bids_of
from game.rules import NIL, Action, Count, PlaceBid, Play, View
from game.rules.shuffle import Chance

# Given the usual action, some chance, and whether the sitting is past halfway.
Habit = Callable[[View, Action, Chance, bool], Action]

_ERRATIC = (-2, -1, -1, 0, 0, 1, 1, 2)  # tricks
_RISKY_NIL = 0.3  # the chance of making it; Medium wants about 0.55
_CARELESS = 4  # one card in so many is any card


def _shifted(view: View, action: Action, tricks: int) -> Action:
    """A bid or a count, moved as far as the rules allow."""
    if isinstance(action, Count):
        sure = max(0, min(action.sure + tricks, view.rules.hand_size - action.possible))
        rest = action.sure + tricks - sure  # when there are no sure books left to drop
        return Count(action.seat, sure, max(0, action.possible + 2 * min(0, rest)))
    if isinstance(action, PlaceBid) and action.bid.tricks and not action.bid.blind:
        wanted, numbers = action.bid.tricks + tricks, [bid for bid in view.legal_bids if bid.tricks]
        return replace(action, bid=min(numbers, key=lambda bid: abs(bid.tricks - wanted)))
    return action


def _nil_happy(view: View, action: Action, chance: Chance, late: bool) -> Action:
    if NIL not in view.legal_bids or any(map(view.table.is_nil, view.rules.team_of(view.seat))):
        return action
    odds = auction_for(view.rules).nil_chance(view.rules.pack.mask(view.hand), view.seat, bids_of(view.table))
    return PlaceBid(view.seat, NIL) if odds > _RISKY_NIL else action


def _careless(view: View, action: Action, chance: Chance, late: bool) -> Action:
    if not isinstance(action, Play) or chance.below(_CARELESS):
        return action
    return Play(view.seat, view.proper_cards[chance.below(len(view.proper_cards))])


PEOPLE: dict[str, Habit] = {
    "steady": lambda view, action, chance, late: action,
    "timid": lambda view, action, chance, late: _shifted(view, action, -1),
    "bold": lambda view, action, chance, late: _shifted(view, action, 1),
    "erratic": lambda view, action, chance, late: _shifted(view, action, _ERRATIC[chance.below(len(_ERRATIC))]),
    "nil-happy": _nil_happy,
    "deaf": lambda view, action, chance, late: action,  # it is seated without the conventions
    "careless": _careless,
    "changing": lambda view, action, chance, late: _shifted(view, action, 1 if late else -1),
}
