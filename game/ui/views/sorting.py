"""The order in which the player likes their cards."""

from collections.abc import Iterable

from game.rules.cards import SUITS, Card, Pack
from game.storage.preferences.settings import Settings


def in_order(cards: Iterable[Card], pack: Pack, settings: Settings) -> list[Card]:
    """Left to right. Red and black suits alternate."""
    suits = -1 if settings.sort == "trumps-right" else 1
    ranks = -1 if settings.ranks == "high-first" else 1
    return sorted(cards, key=lambda card: (suits * SUITS.index(pack.suit(card)), ranks * pack.strength(card)))
