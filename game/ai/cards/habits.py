"""What a good partner does as a matter of course. Medium always does; a search must show a clear gain to do otherwise.

Each habit takes the position, the hand and a bit set of choices, and gives the choices that keep it.
"""

from collections.abc import Callable

from game.ai.cards.certainty import COUNTED_TRICKS
from game.ai.encoding import with_equals
from game.ai.kernel.masks import above, below, bottom, first, masters, run_of, size, top
from game.ai.kernel.nil_play import can_attack
from game.ai.kernel.position import Position
from game.ai.kernel.winning_tricks import contract_is_safe, follow_to_win, short_of_tricks, wants_tricks
from game.rules.bits import TRUMPS, suit_mask

_SIDE_SUITS = (1, 2, 3)


def _masters(at: Position, hand: int, suit: int) -> int:
    return int(masters(run_of(hand, suit), run_of(at.live & ~hand, suit))) << 16 * suit


def _needs_tricks(at: Position, hand: int) -> bool:
    return wants_tricks(at, hand) and short_of_tricks(at, hand)


def _partner_has_it(at: Position, hand: int, choices: int) -> int:
    unseen = at.live & ~hand
    beatable = above(run_of(unseen, at.best >> 4), at.best & 15) or at.may_be_trumped(at.led, unseen)
    counts = at.nil_helps or not at.nils >> at.winner & 1
    if at.partner_is_winning() and counts and (at.is_last() or not beatable):
        return choices & ~at.winners(choices)
    return choices


def _cannot_win(at: Position, hand: int, choices: int) -> int:
    if at.winners(choices):
        return choices
    suits = [suit for suit in _SIDE_SUITS if run_of(choices, suit)] or [0]
    return sum(1 << 16 * suit + bottom(run_of(choices, suit)) for suit in suits)


def _win_cheaply(at: Position, hand: int, choices: int) -> int:
    winning = at.winners(choices)
    if not winning or at.partner_is_winning():
        return choices
    if at.is_last():
        return 1 << first(winning)
    overruff_feared = at.may_be_trumped(at.led, at.live & ~hand)
    return choices & ~winning | 1 << first(winning) if at.led and winning & TRUMPS and not overruff_feared else choices


def _second_hand_low(at: Position, hand: int, choices: int) -> int:
    if at.down != 1 or not at.partners or not run_of(choices, at.led) or at.may_be_trumped(at.led, at.live & ~hand):
        return choices
    return 1 << first(choices) | choices & _masters(at, hand, at.led)


def _third_hand_high(at: Position, hand: int, choices: int) -> int:
    if at.down != 2 or not at.partners or not run_of(choices, at.led):
        return choices
    card = 1 << follow_to_win(at, hand, choices, at.live & ~hand)
    # With ace and queen, the queen is high enough to try.
    theirs = run_of(at.live & ~hand, at.led)
    finesses = int(masters(run_of(at.winners(choices), at.led), below(theirs, top(theirs)))) << 16 * at.led
    return card | finesses if at.winners(card) else card


def _lead_for_ruff(at: Position, hand: int, choices: int) -> int:
    unseen = at.live & ~hand
    ruffed = [suit for suit in _SIDE_SUITS if at.partners and at.may_trump(at.partner(), suit, unseen)]
    suits = sum(int(suit_mask(suit)) for suit in ruffed if not at.may_be_trumped(suit, unseen))
    if not choices & suits:
        return choices
    return choices & (suits | sum(_masters(at, hand, suit) for suit in _SIDE_SUITS))


def _cash_ace(at: Position, hand: int, choices: int) -> int:
    for suit in _SIDE_SUITS:
        if hand >> 16 * suit + top(run_of(at.pack, suit)) & 1 and not at.may_be_trumped(suit, at.live & ~hand):
            choices &= ~suit_mask(suit) | _masters(at, hand, suit)
    return choices


def _unsupported_king(at: Position, hand: int, choices: int) -> int:
    for suit in _SIDE_SUITS:
        ace = 1 << 16 * suit + top(run_of(at.pack, suit))
        if ace & at.live & ~hand and not hand & ace >> 2:
            choices &= ~(ace >> 1)
    return choices


def _return_suit(at: Position, hand: int, choices: int) -> int:
    """Rather than open a new suit with a small card."""
    unseen = at.live & ~hand
    partners = [suit for suit in _SIDE_SUITS if at.partners and at.opener(suit) == at.partner()]
    if not any(run_of(choices, suit) and size(run_of(at.pack & ~at.live, suit)) <= 4 for suit in partners):
        return choices
    for suit in _SIDE_SUITS:
        if at.opener(suit) < 0 and size(run_of(hand, suit)) > 1 and not at.may_be_trumped(suit, unseen):
            theirs = run_of(unseen, suit)
            choices &= ~(int(below(run_of(hand, suit), top(below(theirs, top(theirs))))) << 16 * suit)
    return choices


def _cover_nil(at: Position, hand: int, choices: int) -> int:
    """Lead the top of a suit, a card that at most one other beats, or a suit that partner is out of."""
    kept = 0
    for suit in range(4):
        mine, theirs = run_of(choices, suit), run_of(at.live & ~hand, suit)
        high = masters(mine, below(theirs, top(theirs))) | masters(mine, below(theirs, top(mine)))
        kept |= int(mine if at.is_void(at.partner(), suit) else high) << 16 * suit
    return kept


def _attack_nil(at: Position, hand: int, choices: int) -> int:
    if at.down:
        return choices & ~at.winners(choices) if at.is_clean(at.winner) else choices
    kept = 0
    for suit in range(4):
        mine, theirs = run_of(choices, suit), run_of(at.live & ~hand, suit)
        if not at.is_void(first(at.clean), suit):
            kept |= int(mine & ~masters(mine, theirs)) << 16 * suit
    return kept


def _nil_duck(at: Position, hand: int, choices: int) -> int:
    """Following suit on nil, the highest card that loses."""
    losing = run_of(choices & ~at.winners(choices), at.led)
    return 1 << 16 * at.led + top(losing) if losing else choices


def _that_apply(at: Position, hand: int) -> list[Callable[[Position, int, int], int]]:
    if at.all_play_clubs():
        return []
    if at.is_clean(at.turn):
        return [_nil_duck] if at.down else []
    if at.covers_nil():
        return [] if at.down else [_cover_nil]
    if at.clean and not at.ignores_nils():
        return [_attack_nil] if can_attack(at, hand) else []
    if at.down and wants_tricks(at, hand):
        return [_partner_has_it, _cannot_win, _win_cheaply, _second_hand_low, _third_hand_high]
    if not at.down and _needs_tricks(at, hand):
        return [_cash_ace, _unsupported_king, _lead_for_ruff, _return_suit]
    return []


def habitual_cards(at: Position, hand: int, choices: int) -> int:
    """The choices that keep each habit in turn, as far as any do."""
    for habit in _that_apply(at, hand):
        if kept := habit(at, hand, choices):
            choices = with_equals(at, hand, choices, kept)
    return choices


def required_cards(at: Position, hand: int, choices: int) -> int:
    """The few things that no estimate may overrule, since a partner would never trust a player who did otherwise."""
    if at.is_clean(at.turn) or at.all_play_clubs():
        return choices
    if not at.down:
        return _cover_nil(at, hand, choices) if at.covers_nil() and at.left > COUNTED_TRICKS else choices
    winning = at.winners(choices)
    if winning and at.covers_nil() and at.partner_is_winning():
        return 1 << first(winning)
    if winning and at.is_clean(at.winner):
        partner_in_danger = at.covers_nil() and at.down == 1
        return choices & ~winning or choices if contract_is_safe(at, hand) and not partner_in_danger else choices
    if at.is_last() and winning and at.covers_nil() and at.left > COUNTED_TRICKS:
        return 1 << first(winning) if size(hand) < at.need(at.turn) <= at.left else choices
    if at.is_last() and not at.clean and at.left > COUNTED_TRICKS and _needs_tricks(at, hand):
        return _win_cheaply(at, hand, _partner_has_it(at, hand, choices) or choices)
    return choices
