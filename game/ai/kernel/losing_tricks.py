"""Rules of thumb for losing a trick: what to throw, how to duck, and what to lead. Each gives a card's place."""

from mypy_extensions import i64

from game.ai.kernel.masks import above, below, bottom, first, last, run_of, size, top
from game.ai.kernel.position import Position
from game.rules.bits import TRUMPS


def throw_low(hand: i64, choices: i64, unseen: i64) -> i64:
    """The card least likely to be missed."""
    chosen = first(choices)
    if choices >> (chosen & 48) <= 0xFFFF:  # one suit
        return chosen
    best: i64 = -1000
    suit: i64
    for suit in range(1, 4):
        mine = run_of(choices, suit)
        if mine != 0:
            theirs = run_of(unseen, suit)
            length = size(mine)
            over = size(above(theirs, top(mine)))
            worth = size(above(theirs, bottom(mine)))
            guards = i64(over < length) & i64(length <= over + 1) & i64(over <= 2)  # a winner, or its last guard
            worth -= (60 - 22 * over) * guards + 5 * length * i64(hand & TRUMPS != 0)
            if worth > best:
                best = worth
                chosen = (suit << 4) + bottom(mine)
    return chosen


def _danger(mine: i64, theirs: i64) -> i64:
    """How likely a suit is to win a trick against its holder's will."""
    danger: i64 = -200
    guards: i64 = 0
    while mine != 0 and theirs != 0:
        risk = 8 * size(below(theirs, bottom(mine))) - 18 * guards - 4 * size(above(theirs, bottom(mine)))
        danger = risk if risk > danger else danger
        mine &= mine - 1
        guards += 1
    return danger


def throw_high(choices: i64, unseen: i64) -> i64:
    """The card most likely to win a trick that is not wanted."""
    chosen = last(choices)
    if choices >> (chosen & 48) <= 0xFFFF:  # one suit
        return chosen
    best: i64 = -1000
    suit: i64
    for suit in range(4):
        mine = run_of(choices, suit)
        if mine != 0:
            danger = _danger(mine, run_of(unseen, suit))
            if suit == 0:
                danger = 27 + (danger if unseen & TRUMPS != 0 else i64(200))
            if danger > best:
                best = danger
                chosen = (suit << 4) + top(mine)
    return chosen


def duck(at: Position, choices: i64, unseen: i64) -> i64:
    """Lose the trick with the most dangerous card that will."""
    losing = choices & ~at.winners(choices)
    if losing != 0:
        return throw_high(losing, unseen)
    return last(choices) if at.is_last() else first(choices)


def shed(at: Position, choices: i64, unseen: i64) -> i64:
    """Avoid a bag, or if the trick is ours anyway, spend a winner on it."""
    follows = run_of(choices, at.led)
    if at.partner_is_winning():
        safe = at.is_last() or above(run_of(unseen, at.best >> 4), at.best & 15) == 0
        if safe and follows != 0:
            return last(choices)
        if at.is_last() and choices & TRUMPS != 0 and size(above(unseen & TRUMPS, top(choices))) < 3:
            return top(choices)
    if follows != 0 and at.winners(choices) == choices and size(above(run_of(unseen, at.led), bottom(follows))) < 3:
        return last(choices)
    return duck(at, choices, unseen)


def lead_low(at: Position, choices: i64, unseen: i64) -> i64:
    best: i64 = -1000
    chosen: i64 = 0
    suit: i64
    for suit in range(4):
        mine = run_of(choices, suit)
        if mine != 0:
            theirs = run_of(unseen, suit)
            low = bottom(mine)
            worth = 3 * size(above(theirs, low)) - 16 * size(below(theirs, low)) - 4 * size(mine)
            worth += 6 * i64(suit == 0) + 40 * i64(at.may_be_trumped(suit, unseen)) - 54 * i64(above(theirs, low) == 0)
            if worth > best:
                best = worth
                chosen = (suit << 4) + low
    return chosen
