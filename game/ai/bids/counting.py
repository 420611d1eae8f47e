"""What a hand is worth in tricks, and the count that a player says aloud."""

import math

from game.ai.encoding import auction_for
from game.ai.kernel.masks import above, masters, run_of, size, sure_trumps
from game.ai.kernel.packing import strength_of, suit_of
from game.ai.levels import Player
from game.ai.reading.allowing import making_up, partner_of
from game.ai.reading.evidence import COUNT_SHORTFALL
from game.rules.actions import Count
from game.rules.bits import TRUMPS
from game.rules.state import View

_LONG_SUIT = 5  # with more cards than this, not even the ace is sure to go round
_MOST_POSSIBLE = 1.5  # tricks of a hand's worth that may be left as possibles


def _high_card_tricks(view: View) -> float:
    """Aces, kings, the top trumps and long trumps, with no thought for the shape of the hand."""
    pack = view.rules.pack
    whole = pack.mask(pack.cards)
    tricks = 0.7 * max(0, int(size(pack.mask(view.hand))) - 3) + 0.5
    for card in view.hand:
        suit, strength = suit_of(pack.place[card]), strength_of(pack.place[card])
        over = int(size(above(run_of(whole, suit), strength)))
        tricks += (1.0, 0.7, 0.2, 0.0)[min(over, 3)] if suit else (1.0, 1.0, 0.7, 0.3, 0.0)[min(over, 4)]
    return tricks


def hand_tricks(view: View, player: Player) -> float:
    worth = max(certain_tricks(view), auction_for(view.rules).hand_value.tricks(view.rules.pack.mask(view.hand)))
    return worth + player.row.misjudges * (_high_card_tricks(view) - worth) if player.row.misjudges else worth


def certain_tricks(view: View) -> int:
    """Those that the trumps take however the play goes."""
    pack = view.rules.pack
    hand = pack.mask(view.hand)
    return int(sure_trumps(hand & TRUMPS, pack.mask(pack.cards) & ~hand & TRUMPS))


def _solid_tricks(view: View) -> int:
    """The certain trumps or the long ones, and the top cards of side suits that should go round."""
    pack = view.rules.pack
    hand, unseen = pack.mask(view.hand), pack.mask(pack.cards) & ~pack.mask(view.hand)
    tricks = max(certain_tricks(view), int(size(hand)) - 3)
    for suit in (1, 2, 3):
        mine = run_of(hand, suit)
        tricks += min(int(size(masters(mine, run_of(unseen, suit)))), 2 if size(mine) < _LONG_SUIT else 1)
    return tricks


def count_aloud(view: View, player: Player) -> Count:
    """The sure books, and two possibles for each further book that the hand is worth."""
    worth = hand_tricks(view, player) + making_up(partner_of(view, player.knows)) - COUNT_SHORTFALL
    sure = min(max(_solid_tricks(view), math.ceil(worth - _MOST_POSSIBLE)), math.floor(worth))
    sure = min(max(sure, certain_tricks(view)), view.rules.hand_size)
    return Count(view.seat, sure, max(0, min(round(2 * (worth - sure)), view.rules.hand_size - sure)))
