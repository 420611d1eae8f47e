"""The conventions of card play. This one definition serves for sending them, reading them and explaining them."""

from typing import Final

from mypy_extensions import i64

from game.ai.kernel.masks import above, bottom, run_of, size, top
from game.ai.kernel.position import Position

# A partnership's agreements are a set of these bits.
HIGH_LOW: Final = 1
SEQUENCE_LEADS: Final = 2
SEQUENCES_IN_SPADES: Final = 4  # where nothing ranks above their ace


def _high_low(at: Position, hand: i64, ace: i64) -> i64:
    """Under partner's winning first lead of a side suit: the higher of two small cards, or the lowest of more."""
    if at.led == 0 or at.down != 2 or not at.first_round or not at.partner_is_winning():
        return -1
    mine = run_of(hand, at.led)
    under_partner = above(mine, at.best & 15) == 0
    if size(mine) == 2:
        return top(mine) if under_partner and top(mine) <= ace - 3 else i64(-1)
    partner_has_it = above(run_of(at.live & ~hand, at.led), at.best & 15) == 0
    return bottom(mine) if size(mine) > 2 and (under_partner or partner_has_it) else i64(-1)


def _sequence_lead(mine: i64, ace: i64) -> i64:
    """The top of touching honours that head a suit, but the king from ace-king unless they are alone."""
    high = top(mine)
    if high < ace - 2 or (mine >> (high - 1)) & 1 == 0:
        return -1
    return high - 1 if high == ace and size(mine) > 2 else high


def signal_card(at: Position, hand: i64, suit: i64, agreed: i64) -> i64:
    """The place of the card that the agreements call for if this suit is played, or -1 when they say nothing."""
    if agreed == 0 or not at.partners or (at.nils >> at.turn) & 1 != 0 or (at.nils >> at.partner()) & 1 != 0:
        return -1
    if at.all_play_clubs():
        return -1
    ace = top(run_of(at.pack, suit))
    strength: i64 = -1
    if at.down > 0:
        if agreed & HIGH_LOW != 0 and suit == at.led:
            strength = _high_low(at, hand, ace)
    elif agreed & (SEQUENCE_LEADS if suit != 0 else SEQUENCES_IN_SPADES) != 0:
        strength = _sequence_lead(run_of(hand, suit), ace)
    return (suit << 4) + strength if strength >= 0 else i64(-1)
