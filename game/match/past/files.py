"""Where challenges and tournaments are kept, among the player's documents."""

from contextlib import suppress
from datetime import date

from game.club.standings import Key
from game.storage.store import Store


def card_name(key: Key) -> str:
    return f"challenges/{key if isinstance(key, date) else f'number-{key}'}.json"


def card_keys(store: Store) -> list[Key]:
    keys: list[Key] = []
    for stem in (name.removesuffix(".json") for name in store.documents.names_in("challenges")):
        with suppress(ValueError):  # some other file
            keys.append(int(stem.removeprefix("number-")) if stem.startswith("number-") else date.fromisoformat(stem))
    return keys


def sheet_name(serial: int) -> str:
    return f"tournaments/{serial}/bracket.json"


def serials(store: Store) -> list[int]:
    """Tournaments go by number and not by date, so no change of the clock can hide the latest."""
    return sorted(int(name) for name in store.documents.names_in("tournaments") if name.isascii() and name.isdecimal())


def last_serial(store: Store) -> int:
    return max(serials(store), default=0)
