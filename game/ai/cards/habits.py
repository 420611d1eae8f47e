"""What a good partner does as a matter of course, and what the search must find against each before it is left.

A habit gives the cards that keep it, or none where it has nothing to say. Which card of a suit to play (second hand
low, third hand high, the cheapest winner, high for partner's nil) is written once, in the kernel's rules of thumb.
"""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.ai.cards.turn import Turn
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.masks import first, has, last, run_of, size, sure_trumps, top
from game.ai.kernel.nil_play import can_attack
from game.ai.kernel.packing import set_of
from game.ai.kernel.position import Position
from game.ai.kernel.signals import signal_card
from game.ai.kernel.winning_tricks import contract_is_safe, short_of_tricks, wants_tricks
from game.ai.race import Estimate, close_to_best
from game.ai.reading.table_talk import suit_asked_for
from game.rules.bits import TRUMPS, suit_mask

CLOSE = 1.7  # points by which the search cannot be trusted to tell two cards apart
_COURTESY = 2.2  # for what a partner would notice
_DUTY = 6.0  # for what a partner would be dismayed to see left undone
_LONG_TRUMPS = 3  # enough to think of drawing the others


def _thumb(turn: Turn, choices: int) -> int:
    return 1 << heuristic_card(turn.at, turn.hand, choices)


def _each_suits_card(turn: Turn) -> int:
    """The rules of thumb name a card in each suit, and leave the suit to the search."""
    suits = (turn.proper & suit_mask(suit) for suit in range(4))
    return _thumb(turn, turn.proper) | sum(_thumb(turn, cards) for cards in suits if cards)


def _needs_tricks(turn: Turn, at: Position) -> bool:
    return wants_tricks(at, turn.hand) and short_of_tricks(at, turn.hand)


def _asked_lead(turn: Turn, at: Position) -> int:
    asked = suit_asked_for(turn.view, at.partner()) if at.partners and not at.down else None
    return 0 if asked is None else suit_mask(asked)


def _grab(turn: Turn, at: Position) -> int:
    """A weak player's habit: going up with the highest card, whoever is still to play."""
    open_trick = at.down and not (at.is_last() or at.clean or at.minds_bags() or at.partner_is_winning())
    winning = at.winners(turn.proper) & suit_mask(at.led) if open_trick else 0
    return 1 << last(winning) if winning and turn.player.now(turn.view, turn.player.row.grabs, "grabs") else 0


def _rescue_nil(turn: Turn, at: Position) -> int:
    return turn.cheapest_winner() if at.covers_nil() and at.partner_is_winning() and not at.is_clean(at.turn) else 0


def _leave_nil_on_top(turn: Turn, at: Position) -> int:
    partner_in_danger = at.covers_nil() and (at.down == 1 or at.partner_is_winning())
    free = at.down and at.is_clean(at.winner) and contract_is_safe(at, turn.hand) and not partner_in_danger
    return ~at.winners(turn.proper) if free else 0


def _shed_high(turn: Turn, at: Position) -> int:
    """On a nil that can live, the highest loser of a suit. Partner covers as if none is left above it."""
    can_live = at.is_clean(at.turn) and not sure_trumps(turn.hand & TRUMPS, at.live & ~turn.hand & TRUMPS)
    losers = turn.proper & ~at.winners(turn.proper) if can_live and at.down else 0
    return sum(1 << last(cards) for suit in range(4) if (cards := losers & suit_mask(suit)))


def _lead_for_nil(turn: Turn, at: Position) -> int:
    return _each_suits_card(turn) if at.covers_nil() and not (at.down or at.is_clean(at.turn)) else 0


def _bid_beside_nil(turn: Turn, at: Position) -> int:
    """With partner's nil safe on this trick, take it for a bid that the trumps alone cannot make."""
    safe = at.is_last() and at.covers_nil() and not at.is_clean(at.turn)
    return turn.cheapest_winner() if safe and size(turn.hand) < at.need(at.turn) <= at.left else 0


def _last_hand(turn: Turn, at: Position) -> int:
    """While tricks are needed: leave partner's, and take the others' as cheaply as can be."""
    if not at.is_last() or at.clean or not _needs_tricks(turn, at):
        return 0
    winning = at.winners(turn.proper)
    return _thumb(turn, turn.proper) & winning or _each_suits_card(turn) & ~winning


def _signal(turn: Turn, at: Position) -> int:
    """A side that is not after tricks may still lead low from honours."""
    if not turn.agreed or (not at.down and (at.clean or not wants_tricks(at, turn.hand))):
        return 0
    signals = (signal_card(at, turn.hand, suit, turn.agreed) for suit in range(4))
    return sum(1 << place if place >= 0 else suit_mask(suit) for suit, place in enumerate(signals))


def _follow_low(turn: Turn, at: Position) -> int:
    """While tricks are wanted, a card that cannot win is the lowest. A higher one would be taken for a signal."""
    follows = at.down and run_of(turn.proper, at.led) and not (at.clean or at.winners(turn.proper))
    return _thumb(turn, turn.proper) if follows and wants_tricks(at, turn.hand) else 0


def _take_the_set(turn: Turn, at: Position) -> int:
    theirs = at.partners and at.is_last() and not (at.clean or at.partner_is_winning())
    return turn.cheapest_winner() if theirs and at.need(at.winner) == at.left else 0


def _table_talk(turn: Turn, at: Position) -> int:
    """Play to the top cards and voids that partner is said to hold, and away from an opponent's."""
    told, view, partner = turn.told, turn.view, at.partner()
    heard = any(told.seen) or view.table.talk or view.signals
    if not (heard and at.partners) or at.clean or not wants_tricks(at, turn.hand):
        return 0

    def has_top(seat: int, suit: int) -> bool:
        return has(run_of(told.seen[seat] | told.claimed[seat], suit), top(run_of(at.live, suit)))

    if at.down:
        return ~at.winners(turn.proper) | 1 << first(turn.proper) if at.down == 1 and has_top(partner, at.led) else 0
    held = [suit for suit in (1, 2, 3, 0) if run_of(turn.proper, suit)]
    for suit in held:
        if has_top(partner, suit) or (suit and run_of(told.denied[partner], suit)):
            return 1 << first(turn.proper & suit_mask(suit))
    rivals = view.rules.opponents_of(view.seat)
    theirs = {suit for suit in held for seat in rivals if has_top(seat, suit) or suit == suit_asked_for(view, seat)}
    return ~sum(map(suit_mask, theirs))


def _style(turn: Turn, at: Position) -> int:
    """A character's leanings, unless a nil or the game is at stake."""
    style = turn.player.style
    if at.clean or at.decisive() or at.goals.going_out:
        return 0
    if not at.down:
        draws = style.trump_leads > 0 and size(turn.hand) >= _LONG_TRUMPS and at.live & ~turn.hand & TRUMPS
        return TRUMPS if draws else ~TRUMPS if style.trump_leads < 0 else 0
    if not style.setting or at.need(at.turn) > 0 or at.partner_is_winning():
        return 0
    if style.setting < 0:
        return ~at.winners(turn.proper) if at.minds_bags() else 0
    return at.winners(turn.proper) if 0 < at.need(at.winner) <= at.left and not has(at.goals.bag_wary, at.turn) else 0


def _partners_trick(turn: Turn, at: Position) -> int:
    """Neither overtake it nor trump it, where the rules of thumb see no need."""
    winning = at.winners(turn.proper) if at.partner_is_winning() and wants_tricks(at, turn.hand) else 0
    return ~winning if winning and not _thumb(turn, turn.proper) & winning else 0


def _usual_card(turn: Turn, at: Position) -> int:
    """Ducking for bags has no usual card."""
    nil_play = at.is_clean(at.turn) or at.covers_nil() or (at.clean and can_attack(at, turn.hand))
    return _each_suits_card(turn) if nil_play or wants_tricks(at, turn.hand) else 0


def _needs_a_lead(turn: Turn, at: Position) -> bool:
    return not (at.down or at.clean) and at.partners and _needs_tricks(turn, at)


def _lead_for_ruff(turn: Turn, at: Position) -> int:
    """A suit that partner alone can trump, unless there is a side winner to cash first."""
    unseen = at.live & ~turn.hand
    suits = [suit for suit in (1, 2, 3) if _needs_a_lead(turn, at) and at.may_trump(at.partner(), suit, unseen)]
    ruffs = turn.proper & sum(suit_mask(suit) for suit in suits if not at.may_be_trumped(suit, unseen))
    return ruffs and ruffs | _thumb(turn, turn.proper)


def _return_suit(turn: Turn, at: Position) -> int:
    """Rather than open a new one with a small card."""
    led_once = (suit for suit in (1, 2, 3) if at.opener(suit) == at.partner() and size(run_of(at.played, suit)) <= 4)
    if not (_needs_a_lead(turn, at) and any(run_of(turn.proper, suit) for suit in led_once)):
        return 0
    new = [turn.hand & int(suit_mask(suit)) for suit in (1, 2, 3) if at.opener(suit) < 0]
    return ~sum(cards for cards in new if cards.bit_count() > 1 and _thumb(turn, cards) == 1 << first(cards))


class Habit(NamedTuple):
    name: str
    cards: Callable[[Turn, Position], int]
    worth: float = CLOSE


# In order of precedence. Beside each, the points a hand that Medium and Expert gain by it (docs/measurements.md has the
# errors). Few are a clear gain: they are here because a partner would miss them.
HABITS = (
    Habit("asked-lead", _asked_lead, math.inf),
    Habit("grab", _grab),
    Habit("rescue-nil", _rescue_nil, math.inf),  # +0.0, -0.6
    Habit("leave-nil-on-top", _leave_nil_on_top, math.inf),  # -0.2, +0.0
    Habit("shed-high", _shed_high, 2 * _DUTY),  # +0.0, +1.9
    Habit("lead-for-nil", _lead_for_nil, _DUTY),  # +0.0, -0.4
    Habit("bid-beside-nil", _bid_beside_nil, 8 * _DUTY),  # +0.0, -0.2
    Habit("last-hand", _last_hand, 2 * _DUTY),  # +0.0, -0.6
    Habit("signal", _signal, _DUTY),  # -0.2, +1.7
    Habit("follow-low", _follow_low, _DUTY),  # +0.0, +0.1
    Habit("take-the-set", _take_the_set, _DUTY),  # +0.0, +0.0
    Habit("table-talk", _table_talk, _COURTESY),
    Habit("style", _style, _COURTESY),
    Habit("partners-trick", _partners_trick, _COURTESY),  # -0.1, -0.1
    Habit("usual-card", _usual_card),  # -0.3, +1.3
    Habit("lead-for-ruff", _lead_for_ruff),  # +0.0, -0.3
    Habit("return-suit", _return_suit),  # -0.4, +0.0
)

Policy = Callable[[Position, int, int], int]


class Habits:
    """Those that have something to say about these candidates."""

    def __init__(self, turn: Turn, cards: list[int], policy: Policy) -> None:
        self.turn, self.cards, self.policy, self.kept = turn, cards, policy, []
        for habit in () if turn.at.all_play_clubs() else HABITS:
            if (kept := habit.cards(turn, turn.at) & turn.proper) and kept != turn.proper:
                self.kept.append((habit, turn.with_equals(kept)))

    def choose(self, found: Mapping[int, Estimate]) -> tuple[int, str]:
        """Each habit in turn narrows the cards, if it is worth what that costs. The policy has the last word."""
        cards, name = self.cards, ""
        for habit, kept in self.kept:
            close = close_to_best(found, cards, habit.worth)
            if (keeping := [card for card in close if has(kept, card)]) and len(keeping) < len(cards):
                cards, name = keeping, habit.name if keeping != close else name
        left, offered = set_of(close_to_best(found, cards, CLOSE)), self.turn.proper
        while not (equals := self.turn.with_equals(1 << self.policy(self.turn.at, self.turn.hand, offered))) & left:
            offered &= ~equals
        return first(equals), name
