"""Cards in words and signs. Their plain names are in the rules, whose refusals need them."""

from game.rules.cards import JOKERS, SUITS, Card, Pack, card_name, rank_index, rank_name

SUIT_SIGNS = dict(zip(SUITS, "♠♥♣♦", strict=True))


def the(card: Card) -> str:
    return f"the {card_name(card)}"


def in_trick(card: Card, led: str | None) -> str:
    """A card of the suit led goes by its rank alone."""
    return f"the {rank_name(card)}" if card[0] == led else the(card)


def short(card: Card) -> str:
    """Such as "10♥"."""
    return card if card in JOKERS else rank_index(card) + SUIT_SIGNS[card[0]]


def holding(pack: Pack, cards: tuple[Card, ...]) -> str:
    """A whole hand on one line, suit by suit."""

    def run(suit: str) -> str:
        return " ".join(rank_index(c) if c[0] == suit else short(c) for c in pack.of_suit(cards, suit)) or "-"

    return "  ".join(f"{SUIT_SIGNS[suit]} {run(suit)}" for suit in SUITS)
