"""Where a seat thinks each unseen card is."""

from collections import Counter
from collections.abc import Collection

from game.ai.learned_tables import learned_policy
from game.ai.reading.evidence import walk_for
from game.ai.tendencies import STRANGERS, Knowledge
from game.rules.cards import Card
from game.rules.seats import Seat
from game.rules.state import View

_WALKS = 4  # one walk can linger in one story of the hand
_SETTLING = 24  # deals of each that are not counted


def holders(
    view: View, conventions: Collection[str] = (), knows: Knowledge = STRANGERS, deals: int = 1200
) -> dict[Card, dict[Seat, float]]:
    """For each unseen card, the chance that each other seat holds it. With two players, the rest is the discards."""
    pack, others = view.rules.pack, [seat for seat in view.rules.seats if seat != view.seat]
    held: dict[Seat, Counter[Card]] = {seat: Counter() for seat in others}
    for seed in range(_WALKS):
        walk = walk_for(view, learned_policy(view.rules.players), True, frozenset(conventions), 7919 * seed + 1, knows)
        for deal in walk.draw(_SETTLING + deals // _WALKS, [0])[_SETTLING:]:
            for seat in others:
                held[seat].update(pack.cards_in(deal.hand(seat)))
    seen = {*view.hand, *view.discards, *(card for _, card in view.table.plays)}
    count = deals // _WALKS * _WALKS
    return {card: {seat: held[seat][card] / count for seat in others} for card in pack.cards if card not in seen}
