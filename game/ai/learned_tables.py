"""The tables that self-play has filled in. build/train_players.py writes them."""

import struct
import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from zipfile import ZipFile

from librt.vecs import vec
from mypy_extensions import i64

from game.ai.kernel.hand_value import HAND_ENTRIES
from game.ai.kernel.learned_policy import TURNS, LearnedPolicy
from game.ai.kernel.network import Weights

FOLDER = Path(__file__).with_name("tables")
HEADER = b"spades tables 1\n"
TRUMP_COUNTS = (13, 15, 16)  # one set of hand tables for each


def read_table(path: Path) -> bytes:
    stored = path.read_bytes()
    if not stored.startswith(HEADER):
        raise ValueError(f"{path} is not a table that this version of Spades can read; install the game again")
    return zlib.decompress(stored[len(HEADER) :])


def table_path(name: str, players: int) -> Path:
    return FOLDER / (name if players == 4 else name.replace(".", f"-{players}."))


def card_block(players: int, number: int) -> bytes:
    with ZipFile(table_path("cards.zip", players)) as blocks:
        return blocks.read(str(number))


def weights_by_situation(block: Callable[[int], bytes]) -> Callable[[int], Weights]:
    """There is a block of weights for each kind of turn, and then one of corrections for each situation."""
    return cache(lambda situation: Weights(block(situation % TURNS), block(TURNS + situation)))


@cache
def _shipped(players: int) -> Callable[[int], Weights]:
    return weights_by_situation(partial(card_block, players))


def learned_policy(players: int = 4) -> LearnedPolicy:
    return LearnedPolicy(_shipped(players))


@cache
def hand_weights(trumps: int, players: int = 4) -> vec[i64]:
    offset = 2 * HAND_ENTRIES * TRUMP_COUNTS.index(trumps)
    return vec[i64](struct.unpack_from(f"<{HAND_ENTRIES}h", read_table(table_path("hands.bin", players)), offset))
