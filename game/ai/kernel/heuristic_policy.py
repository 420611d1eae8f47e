"""The rules of thumb of a sound club player: Medium's card play, and Hard's playouts.

Where they weigh one suit against another, the weights were tuned by duplicate matches.
"""

from mypy_extensions import i64

from game.ai.kernel.losing_tricks import duck, lead_low, shed, throw_high, throw_low
from game.ai.kernel.masks import first
from game.ai.kernel.nil_play import attack, cover, lead_to_cover
from game.ai.kernel.position import Position
from game.ai.kernel.winning_tricks import follow_to_win, lead_to_win, wants_tricks


def heuristic_card(at: Position, hand: i64, choices: i64) -> i64:
    """The place of the card to play, out of `choices`."""
    if choices & (choices - 1) == 0:
        return first(choices)
    unseen = at.live & ~hand
    if at.all_play_clubs():
        return throw_high(choices, unseen) if at.is_clean(at.turn) else throw_low(hand, choices, unseen)
    if at.is_clean(at.turn):
        return lead_low(at, choices, unseen) if at.down == 0 else duck(at, choices, unseen)
    if at.covers_nil():
        return lead_to_cover(at, choices, unseen) if at.down == 0 else cover(at, hand, choices, unseen)
    if at.clean != 0:
        place = attack(at, hand, choices, unseen)
        if place >= 0:
            return place
    if at.partners and at.wastes_trick(at.turn) and (at.down < 2 or at.partner_is_winning()):
        return lead_low(at, choices, unseen) if at.down == 0 else duck(at, choices, unseen)  # leave it to partner
    if wants_tricks(at, hand):
        return lead_to_win(at, hand, choices, unseen) if at.down == 0 else follow_to_win(at, hand, choices, unseen)
    return lead_low(at, choices, unseen) if at.down == 0 else shed(at, choices, unseen)
