"""What is printed on each playing card."""

from dataclasses import dataclass

from game.rules.cards import JOKERS, SUITS, Card
from game.ui.art.deck import CRIMSON, INK, NAVY, Deck
from game.ui.art.press import Press

CARD_ASPECT = 250 / 350
PICTURE_CARDS = (*(suit + rank for suit in SUITS for rank in "KQJ"), "SA", *JOKERS)
JOKER_MARKS = {"BJ": ("BIG", "marks/star", CRIMSON), "LJ": ("LITTLE", "marks/star-open", NAVY)}

# The pips of the top half and the middle row, from -1 to 1 each way. Those above the middle repeat below.
_CORNERS = ((-1, -1), (1, -1))
_SIDES = (*_CORNERS, (-1, 0), (1, 0))
_FOUR_ROWS = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3))
_PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": ((0, -1),),
    "3": ((0, -1), (0, 0)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIDES,
    "7": (*_SIDES, (0, -0.5)),
    "8": (*_SIDES, (0, -0.5)),
    "9": (*_FOUR_ROWS, (0, 0)),
    "T": (*_FOUR_ROWS, (0, -2 / 3)),
}


@dataclass(frozen=True)
class _Index:
    x: float
    rank_y: float
    rank_size: float
    widest: float
    pip_y: float
    pip_size: float
    zoom: float  # of everything else, to make room


_REGULAR = _Index(x=-91, rank_y=-136, rank_size=72, widest=55, pip_y=-81, pip_size=50, zoom=1)
_JUMBO = _Index(x=-83, rank_y=-130, rank_size=100, widest=70, pip_y=-54, pip_size=64, zoom=0.7)


def rank_label(card: Card) -> str:
    return "10" if card[1] == "T" else card[1]


def card_drawings(deck: Deck) -> list[str]:
    """The drawings that cover a whole card."""
    extras = ("trump-jumbo", "jumbo-corners") if deck.jumbo else ("trump",)
    return [
        *(f"faces/{name}" for name in (*PICTURE_CARDS, *extras, "ace", "panel")),
        f"backs/{deck.back}",
        "pieces/card",
    ]


def print_card(press: Press, card: Card | None, deck: Deck) -> None:
    if card is None:
        press.picture(f"backs/{deck.back}")
    elif card in JOKERS:
        _joker(press, card, deck.jumbo)
    else:
        _suited(press, card, deck)


def _suited(press: Press, card: Card, deck: Deck) -> None:
    index = _JUMBO if deck.jumbo else _REGULAR
    pip, colour, zoom = f"suits/{card[0]}", deck.colour(card[0]), index.zoom
    if card in deck.promoted:
        press.picture("faces/trump-jumbo" if deck.jumbo else "faces/trump")
    elif card == "SA":
        press.picture("faces/SA", zoom)
    elif card[1] == "A":
        press.picture("faces/ace", zoom)
        press.shape(pip, 0, 2 if card[0] == "H" else 0, 104 * zoom, colour)
    elif card in PICTURE_CARDS:
        press.picture(f"faces/{card}", 0.92 if deck.jumbo else 1)
        if deck.jumbo:
            press.picture("faces/jumbo-corners")
        press.shape(pip, 0, 0, 22, colour)
    else:
        press.picture("faces/panel", zoom)
        size = {"9": 50, "T": 47}.get(card[1], 55) * zoom
        for x, y in _PIPS[card[1]]:
            press.shape(pip, x * 29 * zoom, y * 119 * zoom, size, colour)
            if y < 0 and (card[1], x) != ("7", 0):
                press.shape(pip, x * 29 * zoom, y * 119 * zoom, size, colour, turned=True)
    rank_y, rank_size = index.rank_y, index.rank_size
    if card[1] == "Q":  # its tail would touch the pip
        rank_y, rank_size = rank_y - rank_size * 0.04, rank_size * 0.92
    for turned in (False, True):
        press.letters(rank_label(card), index.x, rank_y, rank_size, index.widest, colour, turned)
        press.shape(pip, index.x, index.pip_y, index.pip_size, colour, turned)
        if card in deck.promoted:
            press.shape(pip, 0, -106 * zoom, 57 * zoom, colour, turned)


def _joker(press: Press, card: Card, jumbo: bool) -> None:
    word, star, colour = JOKER_MARKS[card]
    x, grow = (-83, 1.25) if jumbo else (-91, 1.0)
    press.picture(f"faces/{card}", *((0.88, 15, 0) if jumbo else (1, 0, 0)))
    y = -162 + 24 * grow
    press.shape(star, x, y, 52 * grow, colour)
    size = 54 * grow if card == "BJ" else 40 * grow**0.3
    y += 29 * grow
    for letter in word:
        press.letters(letter, x, y + size * 0.38, size, 60, colour)
        y += size * 0.78
    press.shape("suits/S", x, y + 22 * grow, 38 * grow, INK)
