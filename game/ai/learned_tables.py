"""The tables that self-play has filled in. build/train_players.py writes them."""

import struct
import zlib
from functools import cache
from pathlib import Path

from game.ai.kernel.hand_value import HAND_ENTRIES

FOLDER = Path(__file__).with_name("tables")
HEADER = b"spades tables 1\n"
TRUMP_COUNTS = (13, 15, 16)  # one set of hand tables for each


def read_table(path: Path) -> bytes:
    stored = path.read_bytes()
    if not stored.startswith(HEADER):
        raise ValueError(f"{path} is not a table that this version of Spades can read; install the game again")
    return zlib.decompress(stored[len(HEADER) :])


def table_path(kind: str, players: int) -> Path:
    return FOLDER / (f"{kind}.bin" if players == 4 else f"{kind}-{players}.bin")


@cache
def card_weights(players: int = 4) -> bytes:
    return read_table(table_path("cards", players))


@cache
def hand_weights(trumps: int, players: int = 4) -> list[int]:
    offset = 2 * HAND_ENTRIES * TRUMP_COUNTS.index(trumps)
    return list(struct.unpack_from(f"<{HAND_ENTRIES}h", read_table(table_path("hands", players)), offset))
