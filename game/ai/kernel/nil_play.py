"""Rules of thumb for covering partner's nil, and for attacking an opponent's."""

from mypy_extensions import i64

from game.ai.kernel.losing_tricks import duck, throw_high, throw_low
from game.ai.kernel.masks import above, below, bottom, first, last, masters, of_seat, run_of, size, top
from game.ai.kernel.position import Position
from game.ai.kernel.winning_tricks import cushion, follow_to_win, short_of_tricks
from game.rules.bits import TRUMPS


def _nil_can_duck(at: Position, place: i64) -> bool:
    """A nil sheds from the top, so it probably has nothing left above its last card in the suit."""
    return 0 < of_seat(at.nil_marks, place >> 4) <= place & 15


def lead_to_cover(at: Position, choices: i64, unseen: i64) -> i64:
    """The top of a suit that partner can surely duck, or any card of one that partner is out of."""
    best: i64 = -1000
    chosen: i64 = 0
    suit: i64
    for suit in range(4):
        mine = run_of(choices, suit)
        if mine == 0:
            continue
        theirs = run_of(unseen, suit)
        strength = top(mine)
        over = size(above(theirs, strength))
        if at.is_void(at.partner(), suit) or theirs == 0:
            worth = 24 - 26 * i64(suit == 0) + 10 * i64(over == 0 and theirs != 0)
            strength = strength if over == 0 else bottom(mine)
        else:
            worth = 2 * size(mine) - 38 * over + 5 * size(below(theirs, strength))
            worth += 26 * i64(_nil_can_duck(at, (suit << 4) + strength))
            worth -= 6 * i64(at.may_be_trumped(suit, unseen))
        if suit == 0:
            worth += 2 * size(mine) - size(theirs)
        if worth > best:
            best = worth
            chosen = (suit << 4) + strength
    return chosen


def cover(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    winning = at.winners(choices)
    if winning == 0:
        return throw_low(hand, choices, unseen)
    if at.partner_is_winning():
        return first(winning)
    theirs = run_of(unseen, at.led)
    mine = run_of(winning, at.led)
    needy = short_of_tricks(at, hand)
    if at.down >= 2:  # partner is safe on this trick, so a high card is spent only for the contract
        cheap = size(above(theirs, bottom(mine))) >= 4 or size(mine) > 2
        if at.is_last() and mine != 0 and at.need(at.turn) > 0 and (cheap or cushion(at, hand) < -11):
            return first(winning)
        if needy and mine == 0 and cushion(at, hand) < 0:
            return first(winning)
        if mine != 0 and size(above(theirs, bottom(mine))) >= 5:
            return first(winning)
        return throw_low(hand, choices, unseen)
    if at.is_void(at.partner(), at.led) or above(theirs, at.best & 15) == 0:
        if needy and cushion(at, hand) < 4:
            return follow_to_win(at, hand, choices, unseen)
        return throw_low(hand, choices, unseen)
    if mine == 0:
        return first(winning)
    return (at.led << 4) + bottom(masters(mine, below(theirs, top(mine))))


def can_attack(at: Position, hand: i64) -> bool:
    """Whether the side's own contract leaves room to play against an opponent's nil."""
    if at.ignores_nils() or (at.decisive() > 0 and at.decisive() >= at.left - 1):
        return False
    return at.need(at.turn) < at.left or not short_of_tricks(at, hand)


def _lead_at_nil(at: Position, choices: i64, unseen: i64) -> i64:
    """The low card that the nil is least likely to get under; -1 if it can get under them all."""
    nil = first(at.clean)
    best: i64 = -1000
    chosen: i64 = -1
    suit: i64
    for suit in range(4):
        mine = run_of(choices, suit)
        theirs = run_of(unseen, suit)
        if mine != 0 and not at.is_void(nil, suit) and above(theirs, bottom(mine)) != 0:
            low = bottom(mine)
            worth = 8 * size(above(theirs, low)) - 8 * size(below(theirs, low)) - 8 * size(mine)
            if suit == 0:
                worth += 4 - 3 * size(mine)
            elif at.opener(suit) >= 0:
                worth += 4
            worth += 6 * i64(size(mine) > 1 and size(below(theirs, bottom(mine & (mine - 1)))) <= 2)
            worth += 3 * i64(below(theirs, low) == 0) - 20 * i64(_nil_can_duck(at, (suit << 4) + low))
            if at.partners and at.is_void(nil + 2, suit):
                worth += i64(10) if suit == 0 or at.is_void(nil + 2, 0) else i64(-10)
            if worth > best:
                best = worth
                chosen = (suit << 4) + low
    return chosen


def _should_stay_under(at: Position, hand: i64, choices: i64, theirs: i64) -> bool:
    """Whether a nil is still to play, and may have to beat the card that is winning."""
    next_is_nil = not at.is_last() and at.is_clean(at.next_seat()) and not at.is_void(at.next_seat(), at.led)
    last_is_nil = at.down == 1 and at.is_clean(at.far_seat()) and not at.is_void(at.far_seat(), at.led)
    if not (next_is_nil or last_is_nil) or at.best >> 4 != at.led or above(theirs, at.best & 15) == 0:
        return False
    if at.winners(choices) == choices or not short_of_tricks(at, hand):
        return True
    hope = 22 * size(above(theirs, at.best & 15)) - 6 * size(below(theirs, at.best & 15))
    hope += 14 * i64(at.down == 1) + 10 * i64(run_of(choices, at.led) == 0) - 10 * i64(_nil_can_duck(at, at.best))
    return hope + cushion(at, hand) // 2 > -20


def attack(at: Position, hand: i64, choices: i64, unseen: i64) -> i64:
    """A card that gives an opponent's nil a chance to fail; -1 when there is nothing to be done about it."""
    if at.down > 0 and at.is_clean(at.winner) and not at.ignores_nils():
        return duck(at, choices, unseen)
    if not can_attack(at, hand):
        return -1
    if at.down == 0:
        return _lead_at_nil(at, choices, unseen)
    theirs = run_of(unseen, at.led)
    if _should_stay_under(at, hand, choices, theirs):
        return duck(at, choices, unseen)
    # The nil is safe on this trick, so high cards go and low ones are kept to lead at it.
    winning = at.winners(choices)
    losing = choices & ~winning
    needy = short_of_tricks(at, hand)
    if run_of(choices, at.led) != 0:
        if needy and winning != 0 and at.led != 0 and not (at.is_last() and at.side_has_trick()):
            return last(choices)
        if losing != 0 and above(theirs, top(run_of(losing, at.led))) != 0 and (winning == 0 or at.led != 0):
            return last(losing)
        return -1
    if needy and winning != 0 and not at.side_has_trick():
        spare = below(run_of(winning, 0), top(unseen)) if unseen & TRUMPS != 0 else i64(0)
        return top(spare) if spare != 0 and cushion(at, hand) >= 0 else i64(-1)
    if losing != 0 and (not needy or cushion(at, hand) > -3):
        return throw_high(losing, unseen)
    return -1
