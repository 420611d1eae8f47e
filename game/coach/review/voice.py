"""A reason is worded for whoever chooses. In a review only the player is "you", so the others give theirs as "I"."""

import re

from game.rules.seats import SEAT_NAMES, SOUTH
from game.text.players import Names, who

_TAKE_AN_OBJECT = (
    "to|for|with|from|by|of|on|at|over|under|behind|against|between|past|"
    "(?:take|score|leave|give|cost|let|beat|set|put|bring|tell|help|hurt|save|win|earn|make|cover|force|keep|overtake|need)s?"
)
_CHANGES = [
    (r"\b(after|before) you\b(?=[.,:;]| (?:and|may|can|is|are|has|could|will|plays?)\b)", r"\1 me"),
    (rf"\b({_TAKE_AN_OBJECT}) you\b(?!’)", r"\1 me"),
    (r"\byou and (partner)\b", r"\1 and I"),
    (r"\byou are\b", "I am"),
    (r"\byou’re\b", "I’m"),
    (r"\byou were\b", "I was"),
    (r"\byou\b(?=[.,:;])", "me"),
    (r"\byou\b", "I"),
    (r"\byourself\b", "myself"),
    (r"\byours\b", "mine"),
    (r"\byour\b", "my"),
]


def names_for_others(names: Names) -> Names:
    """What the others call everyone: to them, a player with no name is South."""
    return tuple(
        SEAT_NAMES[seat] if seat == SOUTH and who(names, seat) == "you" else each for seat, each in enumerate(names)
    )


def in_own_words(text: str) -> str:
    for pattern, instead in _CHANGES:
        text = re.sub(pattern, instead, text, flags=re.IGNORECASE)
    return re.sub(r"(?:^|(?<=[.?!] ))[a-z]", lambda first: first[0].upper(), text)
