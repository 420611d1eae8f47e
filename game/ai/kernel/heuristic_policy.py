"""The rules of thumb of a sound club player: Medium's card play, and Hard's playouts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.masks import above, below, bottom, first, last, masters, run_of, size, sure_trumps, top
from game.ai.kernel.position import Position, byte_of
from game.rules.bits import TRUMPS, suit_mask

if TYPE_CHECKING:
    from mypy_extensions import i64


def heuristic_card(at: Position, hand: i64, choices: i64) -> i64:
    """The place of the card to play, out of `choices`."""
    if choices & (choices - 1) == 0:
        return first(choices)
    unseen = at.live & ~hand
    if at.is_clean(at.turn):
        return _lead_low(at, choices, unseen) if at.down == 0 else _duck(at, choices, unseen)
    if at.partners and at.is_clean(at.turn + 2):
        return _lead_to_cover(at, choices, unseen) if at.down == 0 else _cover(at, hand, choices, unseen)
    if at.clean != 0:
        place = _attack_nil(at, hand, choices, unseen)
        if place >= 0:
            return place
    if wants_tricks(at, hand):
        return _lead_to_win(at, hand, choices, unseen) if at.down == 0 else _follow_to_win(at, hand, choices, unseen)
    return _lead_low(at, choices, unseen) if at.down == 0 else _shed(at, choices, unseen)


def wants_tricks(at: Position, hand: i64) -> bool:
    seat = at.turn
    if not at.minds_bags():
        return True
    need = at.need(seat)
    theirs = at.need(seat ^ 1)
    sure = sure_trumps(hand & TRUMPS, at.live & ~hand & TRUMPS)
    if not at.partners:
        return need > sure
    if need > at.left:
        return theirs > 0  # already set: set them too, or else load them with bags
    spare = at.left - (need if need > 0 else 0) - theirs
    if 0 < theirs <= at.left and spare <= 2:
        return True
    return need > sure


def _may_trump(at: Position, seat: i64, suit: i64, unseen: i64) -> bool:
    return suit != 0 and unseen & TRUMPS != 0 and at.is_void(seat, suit) and not at.is_void(seat, 0)


def _lead_to_win(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    seat = at.turn
    trumps = size(hand)
    best: i64 = -1000
    chosen: i64 = 0
    suit: i64
    for suit in range(4):
        mine = run_of(choices, suit)
        theirs = run_of(unseen, suit)
        if mine != 0:
            length = size(mine)
            high = top(mine)
            over = size(above(theirs, high))
            sequence = length > 1 and above(below(theirs, high), top(below(mine, high))) == 0
            strength = bottom(mine)
            worth: i64 = 0
            if suit == 0:
                worth = 12 * length - 4 * size(theirs) - 30
                if over == 0:
                    strength = high
                    worth += 17 if theirs != 0 else -60
                if at.partners and not at.is_void(seat + 2, 0):
                    worth += 4 * (byte_of(at.bids, seat ^ 2) - 3)
                if at.is_void(seat + 1, 0) and at.is_void(seat + 3, 0):
                    worth -= 60
            elif _may_trump(at, seat + 1, suit, unseen) or _may_trump(at, seat + 3, suit, unseen):
                worth = -30
                if at.partners and _may_trump(at, seat + 2, suit, unseen) and not at.is_void(seat + 3, suit):
                    worth = 40
            elif over == 0:
                strength = high
                worth = 32 + (10 if sequence else 0) - size(theirs)
            elif at.partners and _may_trump(at, seat + 2, suit, unseen):
                worth = 45
            elif over == 1 and sequence:
                strength = high
                worth = 25
            else:
                worth = -14 if over == 1 and length > 1 else 0
                if trumps > 0 and length <= 2:
                    worth += 30 - 10 * length
                if over >= 2 and sequence and over <= 3:
                    strength = high
                    worth += 5
            if worth > best:
                best = worth
                chosen = (suit << 4) + strength
    return chosen


def _follow_to_win(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    seat = at.turn
    led = at.led
    winning = at.winners(choices)
    if winning == 0:
        return _throw_low(hand, choices, unseen)
    theirs = run_of(unseen, led)
    ours = at.partners and at.winner == seat ^ 2
    if at.down == 3:
        return _throw_low(hand, choices, unseen) if ours else first(winning)
    next_follows = not at.is_void(seat + 1, led)
    if run_of(choices, led) == 0:
        if ours and (at.best < 16 or above(theirs, at.best & 15) == 0 or not next_follows):
            return _throw_low(hand, choices, unseen)
        return first(winning)
    mine = run_of(winning, led)
    if not next_follows and at.down == 2:
        return _throw_low(hand, choices, unseen) if ours else first(winning)
    if ours and above(below(theirs, top(mine)), at.best & 15) == 0:
        return first(choices)  # nothing of ours does better than partner's card
    if _may_trump(at, seat + 1, led, unseen):
        return first(winning)
    sure = masters(mine, theirs)
    if sure != 0:
        return (led << 4) + bottom(sure)
    if at.down == 1 and at.partners:
        return first(choices) if led == 0 or size(above(theirs, top(mine))) == 1 else first(winning)
    # Third hand high, with the lowest of equals.
    return (led << 4) + bottom(masters(mine, below(theirs, top(mine))))


def _throw_low(hand: i64, choices: i64, unseen: i64) -> i64:
    """The card least likely to be missed."""
    best: i64 = -1000
    chosen = first(choices)
    suit: i64
    for suit in range(1, 4):
        mine = run_of(choices, suit)
        if mine != 0:
            theirs = run_of(unseen, suit)
            length = size(mine)
            over = size(above(theirs, top(mine)))
            worth = size(above(theirs, bottom(mine)))
            if over < length <= over + 1 and over <= 2:
                worth -= 30 - 11 * over  # a winner, or its last guard
            if hand & TRUMPS != 0:
                worth -= 4 * length
            if worth > best:
                best = worth
                chosen = (suit << 4) + bottom(mine)
    return chosen


def _throw_high(choices: i64, unseen: i64) -> i64:
    """The plain card most likely to win a trick against its holder's will; the top trump if there is none."""
    best: i64 = -1000
    chosen = top(choices)
    suit: i64
    for suit in range(1, 4):
        mine = run_of(choices, suit)
        if mine != 0:
            theirs = run_of(unseen, suit)
            danger: i64 = -100
            rest = mine
            guards: i64 = 0
            while rest != 0 and theirs != 0:
                risk = 4 * size(below(theirs, bottom(rest))) - 9 * guards - size(above(theirs, bottom(rest)))
                if risk > danger:
                    danger = risk
                rest &= rest - 1
                guards += 1
            if danger > best:
                best = danger
                chosen = (suit << 4) + top(mine)
    return chosen


def _duck(at: Position, choices: i64, unseen: i64) -> i64:
    """Lose the trick with the most dangerous card that will."""
    losing = choices & ~at.winners(choices)
    if losing & TRUMPS != 0:
        return top(losing)
    if losing != 0:
        return _throw_high(losing, unseen)
    return last(choices) if at.down == 3 else first(choices)


def _shed(at: Position, choices: i64, unseen: i64) -> i64:
    """Avoid a bag, or if the trick is ours anyway, spend a winner on it."""
    ours = at.partners and at.winner == at.turn ^ 2
    if ours and at.down == 3 and run_of(choices, at.led) != 0:
        return last(choices)
    return _duck(at, choices, unseen)


def _lead_low(at: Position, choices: i64, unseen: i64) -> i64:
    best: i64 = -1000
    chosen: i64 = 0
    suit: i64
    for suit in range(4):
        mine = run_of(choices, suit)
        if mine != 0:
            theirs = run_of(unseen, suit)
            low = bottom(mine)
            worth = 2 * size(above(theirs, low)) - 8 * size(below(theirs, low)) - 2 * size(mine)
            if above(theirs, low) == 0:
                worth -= 40
            if worth > best:
                best = worth
                chosen = (suit << 4) + low
    return chosen


def _lead_to_cover(at: Position, choices: i64, unseen: i64) -> i64:
    best: i64 = -1000
    chosen: i64 = 0
    suit: i64
    for suit in range(4):
        mine = run_of(choices, suit)
        if mine != 0:
            theirs = run_of(unseen, suit)
            strength = top(mine)
            over = size(above(theirs, strength))
            worth = size(mine) - 11 * over - (6 if suit == 0 else 1)
            if at.is_void(at.turn + 2, suit) or theirs == 0:
                worth = 12 if suit != 0 else -10
                if over > 0:
                    strength = bottom(mine)
            if worth > best:
                best = worth
                chosen = (suit << 4) + strength
    return chosen


def _cover(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    """Partner is on nil."""
    winning = at.winners(choices)
    if winning == 0:
        return _throw_low(hand, choices, unseen)
    if at.down >= 2:
        if at.winner == at.turn ^ 2:
            return first(winning)
        if at.need(at.turn) > 0 and at.down == 3:
            return first(winning)
        if at.need(at.turn) > sure_trumps(hand & TRUMPS, unseen & TRUMPS) and run_of(choices, at.led) == 0:
            return first(winning)
        return _throw_low(hand, choices, unseen)
    theirs = run_of(unseen, at.led)
    mine = run_of(winning, at.led)
    if at.is_void(at.turn + 2, at.led) or size(above(theirs, at.best & 15)) <= 1:
        return _follow_to_win(at, hand, choices, unseen) if at.need(at.turn) > 0 else _throw_low(hand, choices, unseen)
    if mine == 0:
        return first(winning)
    return (at.led << 4) + bottom(masters(mine, below(theirs, top(mine))))


def _attack_nil(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    """A card that gives an opponent's nil a chance to fail; -1 when there is nothing to be done about it."""
    seat = at.turn
    need = at.need(seat)
    if at.down > 0 and at.is_clean(at.winner):
        return _duck(at, choices, unseen)
    if 1 < need <= at.left and need - sure_trumps(hand & TRUMPS, unseen & TRUMPS) >= at.left - 1:
        return -1  # our own contract needs nearly every trick
    if at.down == 0:
        nil = first(at.clean)
        open_suits = choices
        suit: i64
        for suit in range(4):
            if at.is_void(nil, suit):
                open_suits &= ~suit_mask(suit)
        return _lead_low(at, open_suits if open_suits != 0 else choices, unseen)
    later = (at.down < 3 and at.is_clean(seat + 1)) or (at.down == 1 and at.is_clean(seat + 2))
    if later and at.best >> 4 == at.led and above(run_of(unseen, at.led), at.best & 15) != 0:
        return _duck(at, choices, unseen)
    if not later and run_of(at.winners(choices), at.led) != 0 and at.led != 0 and need > 0:
        return last(choices)  # keep the low cards to lead
    return -1
