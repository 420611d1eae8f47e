"""Rules of thumb for taking tricks: whether they are wanted, what to lead, and how to follow."""

from mypy_extensions import i64

from game.ai.kernel.losing_tricks import throw_low
from game.ai.kernel.masks import (
    above,
    at_most,
    below,
    bottom,
    first,
    has,
    masters,
    of_seat,
    run_of,
    size,
    sure_trumps,
    top,
    within,
)
from game.ai.kernel.position import Position
from game.rules.bits import TRUMPS


def _sure(at: Position, hand: i64) -> i64:
    return sure_trumps(hand & TRUMPS, at.live & ~hand & TRUMPS)


def _prospects(at: Position, hand: i64) -> i64:
    """In tenths of a trick, what the side can expect beyond its contract, but for 7 more from each sure trump."""
    tenths = 3 * size(hand) - 10 * at.need(at.turn)
    suit: i64
    for suit in range(1, 4):
        tenths += 3 * at_most(size(masters(run_of(hand, suit), run_of(at.live & ~hand, suit))), 2)
    return tenths + 4 * within(_owed_by_partner(at), 0, 13) if at.partners else tenths


def cushion(at: Position, hand: i64) -> i64:
    """By how many tenths of a trick the side expects to pass its contract, without trying hard."""
    return 7 * _sure(at, hand) + _prospects(at, hand)


def _owed_by_partner(at: Position) -> i64:
    return of_seat(at.bids, at.partner()) - of_seat(at.taken, at.partner())


def contract_is_safe(at: Position, hand: i64) -> bool:
    return at.need(at.turn) <= _sure(at, hand)


def short_of_tricks(at: Position, hand: i64) -> bool:
    """The contract is neither safe nor lost."""
    return at.need(at.turn) <= at.left and not contract_is_safe(at, hand)


def wants_tricks(at: Position, hand: i64) -> bool:
    if not at.minds_bags():
        return True
    if not at.partners:
        return not contract_is_safe(at, hand)
    need = at.need(at.turn)
    if need > at.left:
        return at.need(at.next_seat()) > 0  # already set: set them too, or else load them with bags
    wary, sure, theirs = i64(has(at.goals.bag_wary, at.turn)), _sure(at, hand), at.need(at.next_seat())
    in_hand = 7 * sure + _prospects(at, hand)
    spare = at.left - within(need, 0, at.left) - theirs
    surplus = in_hand + 10 * at_most(need, 0)
    may_set = (theirs > 0) & (theirs <= at.left) & ((spare <= 0) | (10 * (spare + wary) <= 20 + (3 * surplus >> 3)))
    # A needed trick that is there for the taking is taken; before that, a side with plenty in hand can wait.
    return may_set | ((need > sure) & (at.is_last() | (in_hand < 8 - 5 * wary)))


def _trump_lead_worth(at: Position, mine: i64, theirs: i64) -> i64:
    worth = 16 * size(mine) - 4 * size(theirs) - 30
    if above(theirs, top(mine)) == 0:
        worth += i64(17) if theirs != 0 else i64(-60)
    if at.partners and not at.is_void(at.partner(), 0):
        worth += 7 * (_owed_by_partner(at) - 1)
    if at.is_void(at.next_seat(), 0) and at.is_void(at.previous_seat(), 0):
        worth -= 60
    return worth


def lead_to_win(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    best: i64 = -1000
    chosen: i64 = 0
    suit: i64
    for suit in range(4):
        mine = run_of(choices, suit)
        if mine == 0:
            continue
        theirs = run_of(unseen, suit)
        length = size(mine)
        high = top(mine)
        over = size(above(theirs, high))
        sequence = length > 1 and above(below(theirs, high), top(below(mine, high))) == 0
        partner_ruffs = at.partners and at.may_trump(at.partner(), suit, unseen)
        strength = high if over == 0 else bottom(mine)
        worth: i64 = 0
        if suit == 0:
            worth = _trump_lead_worth(at, mine, theirs)
        elif at.may_be_trumped(suit, unseen):
            strength = bottom(mine)
            worth = i64(36) if partner_ruffs and not at.is_void(at.previous_seat(), suit) else i64(-20)
            worth += 3 * i64(not at.is_void(at.previous_seat(), suit))
        elif over == 0:
            worth = 22 + 10 * i64(sequence) - 2 * size(theirs) - 14 * i64(size(theirs) < 3 and unseen & TRUMPS != 0)
        elif partner_ruffs:
            worth = 45
        elif over == 1 and sequence:
            strength = high
            worth = 12
        else:
            worth = -14 * i64(over == 1 and length > 1)
            worth += (30 - 10 * at_most(length, 3)) * i64(hand & TRUMPS != 0)
            worth += 3 * i64(at.partners and at.opener(suit) == at.partner())
            if sequence and over <= 3:
                strength = high
                worth += 5
        if worth > best:
            best = worth
            chosen = (suit << 4) + strength
    return chosen


def _ruff(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    """Trump, unless partner may win the trick and the trumps will win anyway, or the contract can spare it."""
    if at.is_last() or at.clean != 0 or choices & ~TRUMPS == 0:
        return first(at.winners(choices))
    over = size(above(run_of(unseen, at.led), at.best & 15)) if at.best >= 16 else i64(0)
    reluctance = 5 * size(hand) - size(unseen) + 6 * _sure(at, hand)
    if at.partners and not at.wastes_trick(at.partner()) and (at.down == 1 or at.side_has_trick()):
        reluctance += 12 * at_most(over, 3) * (i64(1) if at.down == 1 else i64(-1))
        if at.down == 1 and at.may_trump(at.partner(), at.led, unseen):
            reluctance += 10
    if at.minds_bags() and at.need(at.turn) > 0:
        reluctance += cushion(at, hand) // 2
    if at.may_trump(at.next_seat(), at.led, unseen):
        reluctance += 40
    return throw_low(hand, choices, unseen) if reluctance > 50 else first(at.winners(choices))


def follow_to_win(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    led = at.led
    winning = at.winners(choices)
    ours = at.side_has_trick()
    if winning == 0 or (ours and at.is_last()):
        return throw_low(hand, choices, unseen)
    theirs = run_of(unseen, led)
    next_follows = not at.is_void(at.next_seat(), led)
    if run_of(choices, led) == 0:
        if ours and (at.best < 16 or above(theirs, at.best & 15) == 0 or not next_follows):
            return throw_low(hand, choices, unseen)
        return _ruff(at, hand, choices, unseen)
    if at.is_last():
        return first(winning)
    mine = run_of(winning, led)
    if not next_follows and at.down == 2:
        return throw_low(hand, choices, unseen) if ours else first(winning)
    if ours and above(below(theirs, top(mine)), at.best & 15) == 0:
        return first(choices)  # nothing of ours does better than partner's card
    if at.may_trump(at.next_seat(), led, unseen):
        return first(winning)
    sure = masters(mine, theirs)
    leaves_it = at.down == 1 and at.partners and not at.wastes_trick(at.partner())
    if leaves_it and (sure == 0 or (led == 0 and above(theirs, at.best & 15) != 0)):
        return first(choices)  # second hand low
    # Third hand high, with the lowest of equals.
    return (led << 4) + bottom(masters(mine, below(theirs, top(mine))))
