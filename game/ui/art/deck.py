"""The player's choice of pieces."""

from dataclasses import dataclass

from game.rules.cards import Card, Suit

INK, CRIMSON, NAVY = "#181E2B", "#B82835", "#1D3557"
_TWO_COLOURS = {"S": INK, "H": CRIMSON, "C": INK, "D": CRIMSON}
_FOUR_COLOURS = _TWO_COLOURS | {"C": "#187A43", "D": "#1B62BD"}


@dataclass(frozen=True)
class Deck:
    four_colour: bool = False
    jumbo: bool = False
    back: str = "navy"
    tiles: bool = False
    promoted: frozenset[Card] = frozenset()  # the deuces that rank above the ace

    def colour(self, suit: Suit) -> str:
        """The ink a suit is printed in."""
        return (_FOUR_COLOURS if self.four_colour else _TWO_COLOURS)[suit]
