"""What the learned policy looks at: first the position, then a suit, then one card of it. Retrain after any change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.masks import above, at_most, below, bottom, masters, run_of, size, sure_trumps, top, within
from game.ai.kernel.network import Hidden
from game.ai.kernel.position import Position, byte_of
from game.rules.bits import TRUMPS

if TYPE_CHECKING:
    from mypy_extensions import i64

FEATURE_VALUES: Final = 3072  # enough for all the features together


def _flag(holds: bool) -> i64:
    return 1 if holds else 0


def _lack(at: Position, seat: i64, suit: i64) -> i64:
    """0 may follow suit, 1 may trump, 2 can do neither."""
    if not at.is_void(seat, suit):
        return 0
    return 2 if at.is_void(seat, 0) else 1


def _shortfall(need: i64, left: i64) -> i64:
    """0 for a contract made, up to 6 for tricks needed, and 7 for a contract lost."""
    return 7 if need > left else within(need, 0, 6)


def _progress(at: Position, seat: i64) -> i64:
    """A seat's own bid, and how much of it is still owed."""
    bid = byte_of(at.bids, seat)
    return at_most(bid, 5) * 6 + within(bid - byte_of(at.taken, seat), -2, 3) + 2


def _trumps_spent(at: Position, seat: i64) -> i64:
    return 3 if at.is_void(seat, 0) else at_most(size(at.played_by(seat)), 2)


def _height_of_trick(at: Position, unseen: i64) -> i64:
    """How many cards could beat the winner by following suit; 4 when it is a ruff."""
    return at_most(size(above(run_of(unseen, at.led), at.best & 15)), 3) if at.best >> 4 == at.led else 4


def _add_contracts(hidden: Hidden, at: Position, sure: i64, likely: i64) -> None:
    left = at.left
    need = at.decisive()
    if need == 0:
        need = at.need(at.turn)
    theirs = at.need(at.next_seat() if at.partners or at.down == 0 else at.winner)
    settable = 0 < theirs <= left
    spare = within(left - within(need, 0, left) - within(theirs, 0, left), -2, 4) + 2
    to_set = left - theirs + 1
    hidden.add(_shortfall(need, left) * 8 + _shortfall(theirs, left), 64)
    hidden.add((at_most(left, 13) - 1) * 2 + _flag(at.minds_bags()), 26)
    hidden.add((spare * 2 + _flag(settable)) * 3 + _flag(need > 0) + _flag(need > sure), 42)
    hidden.add((within(need - likely, -3, 3) + 3) * 8 + (within(to_set - likely, -1, 5) + 2 if settable else 0), 56)
    hidden.add((within(need - sure, -1, 5) + 1) * 8 + (within(to_set - sure, 1, 7) if settable else 0), 56)
    hidden.add(_progress(at, at.next_seat()), 36)
    hidden.add(_progress(at, at.far_seat()), 36)
    hidden.add(_progress(at, at.previous_seat()), 36)


def _shape(mine: i64, theirs: i64) -> i64:
    """A side suit in brief: its length, how high its top two cards are, how low its last, and how many are out."""
    if mine == 0:
        return at_most(size(theirs), 8)
    high = top(mine)
    tops = at_most(size(above(theirs, high)), 3) * 3 + at_most(size(above(theirs, top(below(mine, high)))), 2)
    low = at_most((size(below(theirs, bottom(mine))) + 1) >> 1, 2)
    return (
        9
        + (((at_most(size(mine), 4) - 1) * 12 + tops) * 3 + low) * 3
        + _flag(size(theirs) > 2)
        + _flag(size(theirs) > 5)
    )


def add_position(hidden: Hidden, at: Position, hand: i64) -> None:
    unseen = at.live & ~hand
    trumps = size(hand)
    sure = sure_trumps(hand & TRUMPS, unseen & TRUMPS)
    winners: i64 = 0
    suit: i64
    for suit in range(1, 4):
        winners += size(masters(run_of(hand, suit), run_of(unseen, suit)))
        hidden.add(_shape(run_of(hand, suit), run_of(unseen, suit)), 441 if suit == 3 else 0)
    winners = at_most(winners, 3)
    hidden.add(at_most(trumps, 6) * 10 + at_most(size(unseen), 9), 70)
    hidden.add((at_most(sure, 4) * 5 + at_most(trumps - sure, 4)) * 4 + winners, 100)
    hidden.add(_tops(hand & TRUMPS, unseen & TRUMPS) if trumps > 0 else 144, 145)
    spent = _trumps_spent(at, at.next_seat()) * 4 + _trumps_spent(at, at.far_seat())
    hidden.add((spent * 4 + _trumps_spent(at, at.previous_seat())) * 2 + _flag(at.spades_free), 128)
    _add_contracts(hidden, at, sure, ((trumps + sure) >> 1) + winners)
    if at.down > 0:
        hidden.add((_place_in_trick(at) * 5 + _height_of_trick(at, unseen)) * 2 + _flag(at.led == 0), 90)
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
        code = code * 6 + (at_most(size(above(theirs, top(mine))), 4) if mine != 0 else 5)
    return code


def _lows(mine: i64, theirs: i64) -> i64:
    """The same for the cards under each of the lowest three."""
    code = at_most(size(below(theirs, bottom(mine))), 3)
    for _nth in range(2):
        mine &= mine - 1
        code = code * 6 + (at_most(size(below(theirs, bottom(mine))), 4) if mine != 0 else 5)
    return code


def _reading(at: Position, seat: i64, suit: i64, theirs: i64) -> i64:
    """What a seat has shown of a suit. Whoever follows low has nothing lower left, and a nil has little higher."""
    if at.is_void(seat, suit):
        return _lack(at, seat, suit)
    played = run_of(at.played_by(seat), suit)
    if played == 0:
        return 0
    return 3 + at_most(size(above(theirs, bottom(played))), 3) * 4 + at_most(size(below(theirs, bottom(played))), 3)


def add_suit(hidden: Hidden, at: Position, hand: i64, suit: i64) -> None:
    mine = run_of(hand, suit)
    theirs = run_of(at.live & ~hand, suit)
    trump = _flag(suit == 0)
    hidden.add(((at_most(size(mine), 6) - 1) * 11 + at_most(size(theirs), 10)) * 2 + trump, 132)
    hidden.add(_tops(mine, theirs) * 2 + trump, 288)
    hidden.add(_lows(mine, theirs) * 2 + trump, 288)
    opener = at.form.steps(at.turn, at.opener(suit)) + 1 if at.opener(suit) >= 0 else 0
    hidden.add((opener * 3 + at_most(size(run_of(at.played_by(at.turn), suit)), 2)) * 2 + trump, 30)
    hidden.add(_reading(at, at.next_seat(), suit, theirs) * 2 + trump, 38)
    hidden.add(_reading(at, at.far_seat(), suit, theirs) * 2 + trump, 38)
    hidden.add(_reading(at, at.previous_seat(), suit, theirs) * 2 + trump, 38)


def _against_nil(at: Position, place: i64, theirs: i64) -> i64:
    """A nil sheds from the top, so what it has left of a suit lies mostly under its last card there."""
    mark = byte_of(at.nil_marks, place >> 4)
    if mark == 0:
        return 0
    likely = below(theirs, mark - 1)
    return 1 + at_most(size(above(likely, place & 15)), 3) * 4 + at_most(size(below(likely, place & 15)), 3)


def add_card(hidden: Hidden, at: Position, hand: i64, options: i64, place: i64) -> None:
    suit = place >> 4
    strength = place & 15
    mine = run_of(hand, suit)
    theirs = run_of(at.live & ~hand, suit)
    trump = _flag(suit == 0)
    over = size(above(theirs, strength))
    under = size(theirs) - over
    peers = run_of(options, suit)
    higher = above(peers, strength)
    lower = below(peers, strength)
    gap_above = at_most(over - size(above(theirs, bottom(higher))), 3) if higher != 0 else 4
    gap_below = at_most(under - size(below(theirs, top(lower))), 3) if lower != 0 else 4
    equals = at_most(size(above(below(mine, bottom(higher)) if higher != 0 else mine, strength)), 2)
    hidden.add(((equals * 5 + gap_above) * 5 + gap_below) * 2 + trump, 150)
    among_mine = at_most(size(above(mine, strength)), 3) * 4 + at_most(size(below(mine, strength)), 3)
    hidden.add((among_mine * 5 + at_most(over, 4)) * 2 + trump, 160)
    hidden.add((at_most(over, 7) * 7 + at_most(under, 6)) * 2 + trump, 112)
    if at.down > 0:
        winning = run_of(at.winners(options), suit)
        wins = (winning >> strength) & 1
        alike = winning if wins != 0 else ~winning
        kind = wins * 4 + _flag(higher & alike == 0) * 2 + _flag(lower & alike == 0)
        hidden.add((_place_in_trick(at) * 8 + kind) * 2 + trump, 144)
        hidden.add(((_height_of_trick(at, at.live & ~hand) * 5 + at_most(over, 4)) * 3 + at.down - 1) * 2 + wins, 150)
    if at.clean != 0 and not at.is_clean(at.turn):
        hidden.add(_against_nil(at, place, theirs), 17)
