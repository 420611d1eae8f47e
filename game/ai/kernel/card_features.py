"""What the learned policy looks at: first the position, then a suit, then one card of it. Retrain after any change."""

from typing import Final

from mypy_extensions import i64

from game.ai.kernel.masks import (
    above,
    at_most,
    below,
    has,
    masters,
    of_seat,
    run_of,
    size,
    sure_trumps,
    top,
    under_all,
    within,
)
from game.ai.kernel.network import Hidden
from game.ai.kernel.position import Position
from game.rules.bits import TRUMPS

FEATURE_VALUES: Final = 3072  # enough for all the features together


def _or_else(count: i64, other: i64, instead: bool) -> i64:
    """A count kept under `other`, or `other` instead. There is no branch, which the processor would often misguess."""
    return at_most(at_most(count, other - 1) + other * i64(instead), other)


def _lack(at: Position, seat: i64, suit: i64) -> i64:
    """0 may follow suit, 1 may trump, 2 can do neither."""
    return i64(at.is_void(seat, suit)) << i64(at.is_void(seat, 0))


def _shortfall(need: i64, left: i64) -> i64:
    """0 for a contract made, up to 6 for tricks needed, and 7 for a contract lost."""
    return within(need, 0, 6) | 7 * i64(need > left)


def _progress(at: Position, seat: i64) -> i64:
    """A seat's own bid, and how much of it is still owed."""
    bid = of_seat(at.bids, seat)
    return at_most(bid, 5) * 6 + within(bid - of_seat(at.taken, seat), -2, 3) + 2


def _trumps_spent(at: Position, seat: i64) -> i64:
    return at_most(size(at.played_by(seat)), 2) | 3 * i64(at.is_void(seat, 0))


def _height_of_trick(at: Position, unseen: i64) -> i64:
    """How many cards could beat the winner by following suit; 4 when it is a ruff."""
    return _or_else(size(above(run_of(unseen, at.led), at.best & 15)), 4, at.best >> 4 != at.led)


def _add_contracts(hidden: Hidden, at: Position, sure: i64, likely: i64) -> None:
    left = at.left
    need = at.decisive()
    if need == 0:
        need = at.need(at.turn)
    theirs = at.need(at.next_seat() if at.partners or at.down == 0 else at.winner)
    settable = i64(theirs > 0) & i64(theirs <= left)
    spare = within(left - within(need, 0, left) - within(theirs, 0, left), -2, 4) + 2
    to_set = left - theirs + 1
    hidden.add(_shortfall(need, left) * 8 + _shortfall(theirs, left), 64)
    hidden.add((at_most(left, 13) - 1) * 2 + i64(at.minds_bags()), 26)
    hidden.add((spare * 2 + settable) * 3 + i64(need > 0) + i64(need > sure), 42)
    hidden.add((within(need - likely, -3, 3) + 3) * 8 + (within(to_set - likely, -1, 5) + 2) * settable, 56)
    hidden.add((within(need - sure, -1, 5) + 1) * 8 + within(to_set - sure, 1, 7) * settable, 56)
    hidden.add(_progress(at, at.next_seat()), 36)
    hidden.add(_progress(at, at.far_seat()), 36)
    hidden.add(_progress(at, at.previous_seat()), 36)


def _shape(mine: i64, theirs: i64) -> i64:
    """A side suit in brief: its length, how high its top two cards are, how low its last, and how many are out."""
    high, out = top(mine), size(theirs)
    tops = at_most(size(above(theirs, high)), 3) * 3 + at_most(size(above(theirs, top(below(mine, high)))), 2)
    low = at_most((size(under_all(theirs, mine)) + 1) >> 1, 2)
    held = 9 + (((at_most(size(mine), 4) - 1) * 12 + tops) * 3 + low) * 3 + i64(out > 2) + i64(out > 5)
    return held * i64(mine != 0) + at_most(out, 8) * i64(mine == 0)


def add_position(hidden: Hidden, at: Position, hand: i64) -> None:
    unseen = at.live & ~hand
    trumps = size(hand)
    sure = sure_trumps(hand & TRUMPS, unseen & TRUMPS)
    winners: i64 = 0
    suit: i64
    for suit in range(1, 4):
        winners += size(masters(run_of(hand, suit), run_of(unseen, suit)))
        hidden.add(_shape(run_of(hand, suit), run_of(unseen, suit)), 441 * i64(suit == 3))
    winners = at_most(winners, 3)
    hidden.add(at_most(trumps, 6) * 10 + at_most(size(unseen), 9), 70)
    hidden.add((at_most(sure, 4) * 5 + at_most(trumps - sure, 4)) * 4 + winners, 100)
    hidden.add(_or_else(_tops(hand & TRUMPS, unseen & TRUMPS), 144, trumps == 0), 145)
    spent = _trumps_spent(at, at.next_seat()) * 4 + _trumps_spent(at, at.far_seat())
    hidden.add((spent * 4 + _trumps_spent(at, at.previous_seat())) * 2 + i64(at.spades_free), 128)
    _add_contracts(hidden, at, sure, ((trumps + sure) >> 1) + winners)
    if at.down > 0:
        hidden.add((_place_in_trick(at) * 5 + _height_of_trick(at, unseen)) * 2 + i64(at.led == 0), 90)
        behind = ((at.down - 1) * 3 + _lack(at, at.next_seat(), at.led)) * 3 + _lack(at, at.far_seat(), at.led)
        hidden.add(behind * 5 + at_most((size(run_of(unseen, at.led)) + 1) >> 1, 4), 135)


def _place_in_trick(at: Position) -> i64:
    """And who is winning it."""
    return (at.down - 1) * 3 + at.form.steps(at.turn, at.winner) - 1


def _tops(mine: i64, theirs: i64) -> i64:
    """How many cards beat each of the highest three; 5 where there is no such card."""
    code = at_most(size(above(theirs, top(mine))), 3)
    for _nth in range(2):
        mine = below(mine, top(mine))
        code = code * 6 + _or_else(size(above(theirs, top(mine))), 5, mine == 0)
    return code


def _lows(mine: i64, theirs: i64) -> i64:
    """The same for the cards under each of the lowest three."""
    code = at_most(size(under_all(theirs, mine)), 3)
    for _nth in range(2):
        mine &= mine - 1
        code = code * 6 + _or_else(size(under_all(theirs, mine)), 5, mine == 0)
    return code


def _reading(at: Position, seat: i64, suit: i64, theirs: i64) -> i64:
    """What a seat has shown of a suit. Whoever follows low has nothing lower left, and a nil has little higher."""
    played = run_of(at.played_by(seat), suit)
    under, lack = size(under_all(theirs, played)), _lack(at, seat, suit)
    shown = 3 + at_most(size(theirs) - under, 3) * 4 + at_most(under, 3)
    return lack + shown * (i64(lack == 0) & i64(played != 0))


def add_suit(hidden: Hidden, at: Position, hand: i64, suit: i64) -> None:
    mine = run_of(hand, suit)
    theirs = run_of(at.live & ~hand, suit)
    trump = i64(suit == 0)
    hidden.add(((at_most(size(mine), 6) - 1) * 11 + at_most(size(theirs), 10)) * 2 + trump, 132)
    hidden.add(_tops(mine, theirs) * 2 + trump, 288)
    hidden.add(_lows(mine, theirs) * 2 + trump, 288)
    opener = (at.form.steps(at.turn, at.opener(suit)) + 1) * i64(at.opener(suit) >= 0)
    hidden.add((opener * 3 + at_most(size(run_of(at.played_by(at.turn), suit)), 2)) * 2 + trump, 30)
    hidden.add(_reading(at, at.next_seat(), suit, theirs) * 2 + trump, 38)
    hidden.add(_reading(at, at.far_seat(), suit, theirs) * 2 + trump, 38)
    hidden.add(_reading(at, at.previous_seat(), suit, theirs) * 2 + trump, 38)


def _against_nil(at: Position, place: i64, theirs: i64) -> i64:
    """A nil sheds from the top, so what it has left of a suit lies mostly under its last card there."""
    mark = of_seat(at.nil_marks, place >> 4)
    if mark == 0:
        return 0
    likely = below(theirs, mark - 1)
    return 1 + at_most(size(above(likely, place & 15)), 3) * 4 + at_most(size(below(likely, place & 15)), 3)


def add_card(hidden: Hidden, at: Position, hand: i64, options: i64, place: i64) -> None:
    suit = place >> 4
    strength = place & 15
    mine = run_of(hand, suit)
    theirs = run_of(at.live & ~hand, suit)
    trump = i64(suit == 0)
    over = size(above(theirs, strength))
    under = size(theirs) - over
    peers = run_of(options, suit)
    higher = above(peers, strength)
    lower = below(peers, strength)
    next_up = (higher & -higher) - 1  # every card under the next candidate up
    gap_above = _or_else(size(above(theirs, strength) & next_up), 4, higher == 0)
    gap_below = _or_else(under - size(below(theirs, top(lower))), 4, lower == 0)
    equals = at_most(size(above(mine, strength) & next_up), 2)
    hidden.add(((equals * 5 + gap_above) * 5 + gap_below) * 2 + trump, 150)
    among_mine = at_most(size(above(mine, strength)), 3) * 4 + at_most(size(below(mine, strength)), 3)
    hidden.add((among_mine * 5 + at_most(over, 4)) * 2 + trump, 160)
    hidden.add((at_most(over, 7) * 7 + at_most(under, 6)) * 2 + trump, 112)
    if at.down > 0:
        winning = run_of(at.winners(options), suit)
        wins = i64(has(winning, strength))
        alike = winning ^ (wins - 1)
        kind = wins * 4 + i64(higher & alike == 0) * 2 + i64(lower & alike == 0)
        hidden.add((_place_in_trick(at) * 8 + kind) * 2 + trump, 144)
        hidden.add(((_height_of_trick(at, at.live & ~hand) * 5 + at_most(over, 4)) * 3 + at.down - 1) * 2 + wins, 150)
    if at.clean != 0 and not at.is_clean(at.turn):
        hidden.add(_against_nil(at, place, theirs), 17)
