"""What the players and the sides are called, seen from South."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules import Rules
from game.rules.seats import SOUTH, Seat, Side
from game.text.levels import level_name

Names = Sequence[str]  # by seat
YOU = "you"  # the player, among the characters at a table


def who(names: Names, seat: Seat) -> str:
    """A name fit for the middle of a sentence. It may be "you", so only a past tense can safely follow it."""
    return "you" if names[seat].lower() in ("", "you") else names[seat]


def whose(names: Names, seat: Seat) -> str:
    return "your" if who(names, seat) == "you" else f"{names[seat]}’s"


@dataclass(frozen=True)
class Company:
    """Those at the table. Its sentences speak to the player, who is "you" whatever their name."""

    rules: Rules
    characters: tuple[str, ...]
    names: tuple[str, ...]

    @property
    def sides(self) -> tuple[Side, ...]:
        """Ours first."""
        return tuple(dict.fromkeys(map(self.rules.side_of, self.rules.clockwise_from(SOUTH))))

    @property
    def is_watched(self) -> bool:
        """Another table's game, with a computer player in South."""
        return YOU not in self.characters

    def is_ours(self, side: Side) -> bool:
        return side == self.rules.side_of(SOUTH)

    def seats_of(self, side: Side) -> list[Seat]:
        """In the order in which they are named: the player first."""
        return sorted(self.rules.seats_of(side), reverse=True)

    def side_name(self, side: Side) -> str:
        if self.is_watched and self.rules.partners:
            return " & ".join(self.names[seat] for seat in self.rules.seats_of(side))
        return ("Us", "Them")[side] if self.rules.partners else self.names[self.rules.seats[side]]

    def who(self, seat: Seat) -> str:
        return "you" if seat == SOUTH else self.names[seat]

    def whose(self, seat: Seat) -> str:
        return "your" if seat == SOUTH else f"{self.names[seat]}’s"

    def does(self, seat: Seat, verb: str, rest: str = "") -> str:
        """Such as "Ruby deals", but "You deal"."""
        if seat == SOUTH:
            return f"You {verb} {rest}".strip()
        return f"{self.names[seat]} {verb}{'es' if verb.endswith(('s', 'ch')) else 's'} {rest}".strip()

    def side_is(self, side: Side) -> str:
        if self.rules.partners:
            return ("We are", "They are")[side]
        return "You are" if self.is_ours(side) else f"{self.side_name(side)} is"


def levels_words(company: Company, levels: Sequence[str], side: Side) -> str:
    """How strong a side's computer players are: "Otis and Mina: Expert", "Ruby: rated 1650"."""
    seats = [seat for seat in company.seats_of(side) if seat != SOUTH]
    words = " and ".join(dict.fromkeys(level_name(levels[seat]) for seat in seats))
    names = " and ".join(company.names[seat] for seat in seats)
    return f"{names}: {'rated ' * words[0].isdigit()}{words}" if seats else ""
