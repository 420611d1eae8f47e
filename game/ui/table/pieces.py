"""Which cards lie where, as a function of the player's view."""

from collections import Counter
from collections.abc import Hashable

from game.rules import View
from game.rules.bidding import passes_due
from game.rules.cards import Card
from game.rules.seats import SEATS, SOUTH, opposite
from game.rules.table import IN_HAND
from game.storage.settings import Settings
from game.ui.table.layout import Spot
from game.ui.views.sorting import in_order


def hand_spots(view: View, settings: Settings) -> dict[Card, Spot]:
    """The player's cards at rest, left to right."""
    cards = in_order(view.hand, view.rules.pack, settings)
    return {card: Spot("hand", SOUTH, index, len(cards)) for index, card in enumerate(cards)}


def pieces(view: View, settings: Settings) -> dict[Hashable, tuple[Card | None, Spot]]:
    table = view.table
    if table.phase not in IN_HAND:
        return {}
    wanted: dict[Hashable, tuple[Card | None, Spot]] = {
        card: (card, spot) for card, spot in hand_spots(view, settings).items()
    }
    gone = Counter(seat for seat, _ in table.plays)
    for seat, count in passes_due(table)[: table.passes_made]:
        gone.update({seat: count, opposite(seat): -count})
    for seat in SEATS:
        if seat != SOUTH or not table.has_looked(SOUTH):
            held, place = 13 - gone[seat], "hand" if seat == SOUTH else "fan"
            wanted |= {(seat, index): (None, Spot(place, seat, index, held)) for index in range(held)}
    for order, (seat, card) in enumerate(table.trick.plays if table.trick else ()):
        wanted[card] = card, Spot("trick", seat, order)
    for side in table.rules.sides if table.rules.reneges else ():
        won = table.won(side)
        wanted |= {("book", side, index): (None, Spot("rack", side, index, won)) for index in range(won)}
    return wanted
