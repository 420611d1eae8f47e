"""How the table names players, sides, counts and talk."""

from dataclasses import dataclass

from game.rules import Count, Rules, Talk
from game.rules.cards import SUIT_NAMES, card_name
from game.rules.seats import SOUTH, Seat, Side
from game.ui.kit import palette as ink
from game.ui.kit.palette import Colour

NUMBERS = (
    "nil", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen",
)  # fmt: skip


@dataclass(frozen=True)
class Company:
    """The four at the table."""

    rules: Rules
    characters: tuple[str, ...]
    names: tuple[str, ...]

    @property
    def sides(self) -> list[Side]:
        """Ours first."""
        return [0, 1] if self.rules.partners else [2, 3, 0, 1]

    def is_ours(self, side: Side) -> bool:
        return side == self.rules.side_of(SOUTH)

    def side_name(self, side: Side) -> str:
        return ("Us", "Them")[side] if self.rules.partners else self.names[side]

    def colour(self, side: Side) -> Colour:
        return ink.US if self.is_ours(side) else ink.THEM

    def does(self, seat: Seat, verb: str, rest: str = "") -> str:
        """ "Ruby deals", but "You deal"."""
        ending = "es" if verb.endswith(("s", "ch")) else "s"
        return f"{'You' if seat == SOUTH else self.names[seat]} {verb}{'' if seat == SOUTH else ending} {rest}".strip()

    def whose(self, seat: Seat) -> str:
        return "Your" if seat == SOUTH else f"{self.names[seat]}’s"

    def side_is(self, side: Side) -> str:
        if self.rules.partners:
            return ("We are", "They are")[side]
        return "You are" if side == SOUTH else f"{self.names[side]} is"


def count_words(count: Count, spoken: bool = False) -> str:
    def number(value: int) -> str:
        return (NUMBERS[value] if value else "none") if spoken else str(value)

    possibles = {0: "", 1: " and a possible"}.get(count.possible, f" and {number(count.possible)} possibles")
    return (number(count.sure) + possibles).capitalize()


def talk_words(talk: Talk) -> str:
    if talk.topic == "have":
        return f"I have the {card_name(talk.about)}."
    if talk.topic:
        return f"{'Lead' if talk.topic == 'lead' else 'I’m out of'} {SUIT_NAMES[talk.about]}."
    return talk.about
