"""Which cards lie where, as a function of the player's view."""

from collections import Counter
from collections.abc import Hashable

from game.rules import Phase, View
from game.rules.bidding import passes_due
from game.rules.cards import Card
from game.rules.seats import SOUTH, Seat
from game.rules.table import IN_HAND
from game.storage.preferences.settings import Settings
from game.ui.table.layout import Spot
from game.ui.views.sorting import in_order

Pieces = dict[Hashable, tuple[Card | None, Spot]]  # each with its face, or None for its back


def hand_spots(view: View, settings: Settings) -> dict[Card, Spot]:
    """The player's cards at rest, left to right."""
    cards = in_order(view.hand, view.rules.pack, settings)
    return {card: Spot("hand", SOUTH, index, len(cards)) for index, card in enumerate(cards)}


def pieces(view: View, settings: Settings) -> Pieces:
    table, rules = view.table, view.rules
    if table.phase not in IN_HAND:
        return {}
    wanted: Pieces = {card: (card, spot) for card, spot in hand_spots(view, settings).items()}
    for seat, held in _cards_held(view).items():
        if seat != SOUTH or not table.has_looked(SOUTH):
            place = "hand" if seat == SOUTH else "fan"
            wanted |= {(seat, index): (None, Spot(place, seat, index, held)) for index in range(held)}
    for order, (seat, card) in enumerate(table.trick.plays if table.trick else ()):
        wanted[card] = card, Spot("trick", seat, order)
    for side in rules.sides if rules.reneges else ():
        won = table.won(side)
        wanted |= {("book", side, index): (None, Spot("rack", side, index, won)) for index in range(won)}
    return wanted | (stock_pieces(view) if table.phase is Phase.PICK else {})


def _cards_held(view: View) -> Counter[Seat]:
    table, rules = view.table, view.rules
    held = Counter(pick.seat for pick in table.picks) if rules.has_stock else Counter(rules.seats * rules.hand_size)
    held.subtract(seat for seat, _ in table.plays)
    for seat, count in passes_due(table)[: table.passes_made]:
        giver, taker = rules.team_of(seat)
        held.update({giver: -count, taker: count})
    return held


def stock_pieces(view: View) -> Pieces:
    """The stock, the card on offer and the discards, of which only the player's own lie face up."""
    table = view.table
    left = len(view.rules.pack.cards) - 2 * len(table.picks) - bool(view.offered)
    wanted: Pieces = {("stock", layer): (None, Spot("stock", order=layer)) for layer in range(-(-left // 8))}
    wanted |= {card: (card, Spot("discard", SOUTH, order)) for order, card in enumerate(view.discards)}
    theirs = [pick.seat for pick in table.picks if pick.seat != SOUTH]
    wanted |= {("discard", order): (None, Spot("discard", seat, order)) for order, seat in enumerate(theirs)}
    return wanted | ({view.offered: (view.offered, Spot("offer"))} if view.offered else {})
