"""The rules of a trick on bit sets, shared by the state machine and the search.

A card's place is suit * 16 + strength, with trumps as suit 0, so any hand fits a positive 64-bit number.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

TRUMPS: Final = 0xFFFF
NO_SUIT: Final = -1


def suit_mask(suit: i64) -> i64:
    # Only trumps fill all 16 places; the shorter mask keeps the last suit clear of the sign bit.
    everything: i64 = 0x1FFF1FFF1FFFFFFF
    run: i64 = TRUMPS
    return everything & (run << ((suit & 3) << 4))


def proper(hand: i64, led: i64, may_lead_spades: bool) -> i64:
    """The cards of `hand` that may be played to the suit `led`, or led when that is NO_SUIT."""
    if led == NO_SUIT:
        choice = hand if may_lead_spades else hand & ~TRUMPS
    else:
        choice = hand & suit_mask(led)
    return choice if choice != 0 else hand


def beats(place: i64, best: i64) -> bool:
    """Whether the card at `place` takes the trick from the card now winning it."""
    if place >> 4 == best >> 4:
        return place > best
    return place < 16
