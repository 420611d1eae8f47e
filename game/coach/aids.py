"""What a player with a perfect memory could work out from their own seat."""

from game.rules import Table, View
from game.rules.cards import SPADES, SUITS, Card, Suit
from game.rules.seats import Seat


def memory_aids_allowed(table: Table) -> bool:
    """Where reneges stand, books are racked and nobody may look through them."""
    return not table.rules.reneges


def played_by_suit(table: Table) -> dict[Suit, tuple[Card, ...]]:
    pack = table.rules.pack
    played = pack.sort(card for _, card in table.plays)
    return {suit: pack.of_suit(played, suit) for suit in SUITS}


def known_voids(table: Table) -> dict[Suit, set[Seat]]:
    suit_of = table.rules.pack.suit
    voids: dict[Suit, set[Seat]] = {suit: set() for suit in SUITS}
    for trick in table.tricks_so_far:
        for seat, card in trick.plays:
            if suit_of(card) != suit_of(trick.cards[0]):
                voids[suit_of(trick.cards[0])].add(seat)
    return voids


def wins_the_rest(view: View) -> bool:
    """Whether the player on turn takes every trick left, in whatever order they play."""
    table, pack = view.table, view.rules.pack
    if not view.proper_cards or table.trick is None or not memory_aids_allowed(table):
        return False
    gone = {card for trick in table.tricks for card in trick.cards}
    rivals = [card for card in pack.cards if card not in gone and card not in view.hand]
    if any(
        pack.strength(rival) > pack.strength(card)
        for card in view.hand
        for rival in pack.of_suit(rivals, pack.suit(card))
    ):
        return False
    only_trumps = len(pack.of_suit(view.hand, SPADES)) == len(view.hand)
    return only_trumps or (not table.trick.cards and not pack.of_suit(rivals, SPADES))
