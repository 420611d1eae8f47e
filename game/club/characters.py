"""The members of the club: who they are, how well they play, and how they lean when a choice is close."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ai.levels import Style
from game.rules.shuffle import Chance
from game.storage.preferences.settings import FOUNDERS
from game.text.levels import NAMED_LEVELS
from game.text.players import YOU

ANYONE = "anyone"  # in the settings: the game chooses


class Character(NamedTuple):
    name: str
    level: str  # the named level whose games they are invited to
    rating: int  # the strength that they play at when left to themselves
    style: Style
    line: str

    @property
    def own_level(self) -> str:
        return str(self.rating)


CAST: Mapping[str, Character] = {
    each.name.lower(): each
    for each in (
        Character("Ruby", "expert", 2000, Style(), "Steady. Bids what she can make."),
        Character("Leon", "medium", 1560, Style(love_of_nil=1), "Daring. Likes a chancy nil."),
        Character("Iris", "medium", 1500, Style(boldness=-1), "Careful. Keeps a trick in hand."),
        Character("Otis", "hard", 1880, Style(love_of_nil=-1, trump_leads=1), "Old school. Draws trumps, shuns nil."),
        Character("Mina", "hard", 1820, Style(boldness=1), "Bold. When in doubt, bids up."),
        Character("Felix", "hard", 1760, Style(setting=-1), "Exact. Makes his bid, then ducks."),
        Character("Dee", "expert", 1980, Style(setting=1), "Sweet as pie, and out to set you."),
        Character("Marcus", "expert", 1960, Style(boldness=1, trump_leads=1), "Bids big and runs his spades."),
        Character("Zora", "expert", 1940, Style(love_of_nil=1, setting=-1), "Patient. Loves a nil, hates a bag."),
        Character("Jun", "hard", 1700, Style(boldness=-1, setting=1), "Quiet. Bids low, then plays to set."),
        Character("Carmen", "medium", 1630, Style(boldness=1, setting=1), "Fierce. Wants every trick there is."),
        Character("Priya", "medium", 1440, Style(setting=-1, trump_leads=-1), "Tidy. Saves spades, dodges bags."),
        Character("Walt", "medium", 1370, Style(love_of_nil=-1, trump_leads=-1), "Thrifty. Hoards spades, shuns nil."),
        Character("Sal", "easy", 1280, Style(boldness=1, love_of_nil=1), "A gambler. Every hand looks good."),
        Character("Hana", "easy", 1110, Style(boldness=-1, trump_leads=-1), "New to it. Bids low, saves spades."),
        Character("Theo", "easy", 1190, Style(trump_leads=1), "Keen. Can’t wait to lead a spade."),
    )
}


def usually(level: str) -> list[str]:
    """Those who play at a named level, or the four nearest to a number."""
    if level in NAMED_LEVELS:
        return [key for key, each in CAST.items() if each.level == level]
    return sorted(CAST, key=lambda key: abs(CAST[key].rating - int(level)))[:4]


def seat_characters(partner: str, west: str, east: str, number: int, level: str | None = None) -> tuple[str, ...]:
    """Who sits North, East, South and West. An empty chair goes to someone who usually plays at `level`.

    Without one it goes to a founder, so that a game number which friends share always has the same company.
    """
    chosen = [partner, ANYONE if east == partner else east, ANYONE if west in (partner, east) else west]
    chance, pool = Chance(number, "cast"), usually(level) if level else FOUNDERS
    free = chance.shuffled(key for key in pool if key not in chosen)
    free += chance.shuffled(key for key in CAST if key not in (*chosen, *free))
    north, east, west = (free.pop(0) if key == ANYONE else key for key in chosen)
    return north, east, YOU, west


def seat_names(characters: tuple[str, ...], own_name: str = "") -> tuple[str, ...]:
    return tuple(CAST[each].name if each in CAST else own_name.strip() or "You" for each in characters)
