"""A level of play as it is typed, stored and shown: one of four names, or a rating such as "1650"."""

from collections.abc import Mapping

# From whole games of Standard between neighbouring levels, with Medium fixed at 1500: see docs/measurements.md.
NAMED_LEVELS: Mapping[str, int] = {"easy": 1110, "medium": 1500, "hard": 1880, "expert": 2000}
WEAKEST, STRONGEST = 1100, 2000


def parse_level(typed: str) -> str:
    """The level as it is stored. Raises ValueError."""
    level = typed.strip().lower()
    if level in NAMED_LEVELS:
        return level
    if level.isascii() and level.isdigit() and len(level) < 9 and WEAKEST <= int(level) <= STRONGEST:
        return str(int(level))
    raise ValueError(f"a level is {', '.join(NAMED_LEVELS)} or a rating from {WEAKEST} to {STRONGEST}, not {typed!r}")


def rating_of(level: str) -> int:
    return NAMED_LEVELS.get(level) or int(level)


def level_name(level: str) -> str:
    return level.capitalize()
