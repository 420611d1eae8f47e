"""Bidding without a search."""

from game.ai.kernel.masks import above, run_of, size, sure_trumps
from game.ai.levels import Player
from game.rules.actions import NIL, Bid, Count
from game.rules.seats import opposite
from game.rules.state import View


def _tricks(view: View) -> float:
    pack = view.rules.pack
    hand, whole = pack.mask(view.hand), pack.mask(pack.cards)
    tricks = 0.5 * int(sure_trumps(run_of(hand, 0), run_of(whole & ~hand, 0))) + 0.55 * max(0, int(size(hand)) - 2)
    for card in view.hand:
        suit, strength = divmod(pack.place[card], 16)
        over = size(above(run_of(whole, suit), strength))
        if over < min(3, size(run_of(hand, suit))):
            tricks += (0.9, 0.6, 0.3)[over]
    return tricks


def count_aloud(view: View) -> Count:
    sure, half = divmod(round(2 * _tricks(view)), 2)
    return Count(view.seat, min(sure, 12), half)


def sound_bid(view: View, player: Player) -> Bid:
    legal, tricks = view.legal_bids, _tricks(view)
    if NIL in legal and tricks < 0.8 and not view.table.is_nil(opposite(view.seat)):
        return NIL
    if view.rules.bidding == "team":
        said = view.table.count_of(opposite(view.seat))
        tricks += said.sure + said.possible / 2 if said else (13 - tricks) / 3
    tricks += {"bold": 0.2, "careful": -0.2}.get(player.style, 0) - 0.2
    return min(legal, key=lambda bid: (bid == NIL, abs(bid.tricks - tricks)))
