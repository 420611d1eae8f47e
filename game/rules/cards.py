"""Cards, written suit then rank ("SA", "HT", "BJ"), and the packs they come in."""

from collections.abc import Iterable
from functools import cache

Card = str
Suit = str

SPADES, CLUBS = "S", "C"
SUITS = ("S", "H", "C", "D")  # in the order of their places in a bit set
RANKS = "23456789TJQKA"
JOKERS = ("LJ", "BJ")
SUIT_NAMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
_RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}

# For each value of the `trumps` option: the cards above the ace, low to high, and the 2s that usually make room.
_PACKS: dict[str, tuple[tuple[Card, ...], tuple[Card, ...]]] = {
    "ace": ((), ()),
    "deuce": (("S2",), ()),
    "deuces": (("S2", "D2", "C2", "H2"), ()),
    "joker-joker-ace": (JOKERS, ("H2", "D2")),
    "joker-joker-deuce": (("S2", *JOKERS), ("H2", "D2")),
    "joker-joker-deuce-deuce": (("S2", "D2", *JOKERS), ("H2", "C2")),
    "joker-joker-deuce-diamond": (("D2", "S2", *JOKERS), ("H2", "C2")),
}
_TWOS_OUT = {"hearts-clubs": ("H2", "C2"), "diamonds-clubs": ("D2", "C2")}


def _left_out(trumps: str, twos_out: str, players: int) -> tuple[Card, ...]:
    above_ace, usual = _PACKS[trumps]
    if "BJ" in above_ace:
        return () if players == 3 else _TWOS_OUT.get(twos_out, usual)
    lowest_club = "C3" if "C2" in above_ace else "C2"
    return (lowest_club,) if players == 3 else ()


class Pack:
    """The cards in play: which suit each counts as, and how it ranks."""

    def __init__(self, above_ace: tuple[Card, ...], left_out: tuple[Card, ...]) -> None:
        self.left_out = left_out
        self.promoted = frozenset(above_ace) - frozenset(JOKERS)
        self.place: dict[Card, int] = {}
        for number, suit in enumerate(SUITS):
            run = [suit + rank for rank in RANKS if suit + rank not in above_ace + left_out]
            run += above_ace if suit == SPADES else ()
            self.place |= {card: number * 16 + strength for strength, card in enumerate(run)}
        self.card_at = {place: card for card, place in self.place.items()}
        self.cards = tuple(self.place)
        self.lowest_club = self.card_at[SUITS.index(CLUBS) * 16]

    def __contains__(self, card: object) -> bool:
        return isinstance(card, str) and card in self.place

    def suit(self, card: Card) -> Suit:
        """The suit a card counts as: jokers and promoted deuces are spades."""
        return SUITS[self.place[card] >> 4]

    def strength(self, card: Card) -> int:
        """A card's rank within its suit, from 0."""
        return self.place[card] & 15

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
        return tuple(card for card in cards if self.suit(card) == suit)

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Trumps first, each suit high to low."""
        return tuple(sorted(cards, key=lambda card: self.place[card] ^ 15))

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.place[card] for card in cards)

    def cards_in(self, mask: int) -> tuple[Card, ...]:
        return self.sort(card for card, place in self.place.items() if mask >> place & 1)


@cache
def pack_for(trumps: str, twos_out: str = "usual", players: int = 4) -> Pack:
    return Pack(_PACKS[trumps][0], _left_out(trumps, twos_out, players))


def is_face(card: Card) -> bool:
    """A jack, queen, king, ace or joker."""
    return card in JOKERS or card[1] in "JQKA"


def rank_index(card: Card) -> str:
    """A card's rank as its corner shows it: "K", "10", "BJ"."""
    return card if card in JOKERS else card[1].replace("T", "10")


def rank_name(card: Card) -> str:
    """A card without its suit: "king", "10", "Big Joker"."""
    if card in JOKERS:
        return "Big Joker" if card == "BJ" else "Little Joker"
    return _RANK_NAMES.get(card[1], card[1])


def card_name(card: Card) -> str:
    """A card in full: "king of hearts", "Big Joker"."""
    return rank_name(card) if card in JOKERS else f"{rank_name(card)} of {SUIT_NAMES[card[0]]}"
