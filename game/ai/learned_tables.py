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


@cache
def card_weights() -> bytes:
    return read_table(FOLDER / "cards.bin")


@cache
def hand_weights(trumps: int) -> list[int]:
    offset = 2 * HAND_ENTRIES * TRUMP_COUNTS.index(trumps)
    return list(struct.unpack_from(f"<{HAND_ENTRIES}h", read_table(FOLDER / "hands.bin"), offset))
