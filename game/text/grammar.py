"""The small grammar that sentences are built from."""

import unicodedata
from collections.abc import Sequence

_JOINERS = "\u200c\u200d\u200e\u200f"  # unseen, but they shape Persian, Hindi and emoji, or mark a direction
_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen",
)  # fmt: skip


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return capital(words) + "."


def listed(parts: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def spelt(number: int, zero: str = "no") -> str:
    """A number as it is said aloud."""
    return zero if not number else _NUMBERS[number] if 0 < number < len(_NUMBERS) else str(number)


def ordinal(place: int) -> str:
    """Up to eighth."""
    return ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")[place - 1]


def plural(number: int, thing: str) -> str:
    """In figures, for labels: "1 bag", "0 tricks"."""
    return f"{number} {thing}{'s' * (number != 1)}"


def counted(number: int, thing: str) -> str:
    """For prose: "no spades", "one book", "12 tricks"."""
    return f"{spelt(number) if number <= 10 else number} {thing}{'s' * (number != 1)}"


def _is_text(letter: str) -> bool:
    if letter.isprintable() or letter in _JOINERS or "\U000e0020" <= letter <= "\U000e007f":  # the tags spell flags
        return True
    return unicodedata.category(letter) == "Cn"  # such as an emoji newer than this Python


def printable(text: str) -> str:
    """A player's text with a space for each character that cannot be shown."""
    return text if text.isprintable() else "".join(letter if _is_text(letter) else " " for letter in text)
