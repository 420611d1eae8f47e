"""What is engraved on each CARDomino: the rank above the bar and the suit below."""

from game.rules.cards import JOKERS, Card
from game.ui.art.cards import JOKER_MARKS, rank_label
from game.ui.art.deck import Deck
from game.ui.art.press import Press

TILE_ASPECT = 0.5
# A cut catches the light on its lower lip. Each pass is an offset and a colour; the ink goes on last.
_LIP = ((2.4, "#FFFFFF"), (-1.2, "#B5A67F"))


def tile_drawings(deck: Deck) -> list[str]:
    """The drawings that cover a whole tile."""
    return [*(f"tiles/{name}" for name in (*JOKERS, "trump", "bar", f"back-{deck.back}")), "pieces/tile"]


def print_tile(press: Press, card: Card | None, deck: Deck) -> None:
    if card is None:
        press.picture(f"tiles/back-{deck.back}")
    elif card in JOKERS:
        word, star, colour = JOKER_MARKS[card]
        press.picture(f"tiles/{card}")
        _cut_shape(press, star, -118, 72, colour)
        _cut_letters(press, word, -46, 84 if card == "BJ" else 62, 142, colour)
    else:
        colour = deck.colour(card[0])
        grow = 1.17 if deck.jumbo else 1
        press.picture("tiles/trump" if card in deck.promoted else "tiles/bar")
        if card in deck.promoted:
            _cut_letters(press, "2", -96, 132 * grow, 140, colour)
            _cut_shape(press, f"suits/{card[0]}", 97, 104 * grow, colour)
        else:
            _cut_letters(press, rank_label(card), -84 - 6 * (card[1] == "Q"), 146 * grow, 126 * grow, colour)
            _cut_shape(press, f"suits/{card[0]}", 84, 124 * grow, colour)


def _cut_letters(press: Press, text: str, y: float, size: float, widest: float, colour: str) -> None:
    for drop, ink in (*_LIP, (0, colour)):
        press.letters(text, drop / 2, y + drop, size, widest, ink)


def _cut_shape(press: Press, name: str, y: float, size: float, colour: str) -> None:
    for drop, ink in (*_LIP, (0, colour)):
        press.shape(name, drop / 2, y + drop, size, ink)
