"""Refill the computer players' tables by self-play, starting from those in place. Needs a C compiler.

python build/train_players.py hands --rounds 40
python build/train_players.py cards --rounds 2000
"""

import argparse
import importlib
import os
import struct
import sys
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from compile_kernel import ROOT, compile_into


def load_practice() -> Any:
    """Compile the training loops with the kernel, and put that kernel in place of the usual one."""
    os.environ["SPADES_COMPILE"] = "0"
    sys.path.insert(0, str(ROOT))
    from game.ai import kernel

    loops = ROOT / "build" / "training" / "practice.py"
    folder = Path(tempfile.gettempdir(), f"spades-practice-{kernel.digest()}-{zlib.crc32(loops.read_bytes())}")
    if not folder.exists():
        compile_into(folder, [*kernel.sources(), loops])
    kernel.__path__.insert(0, str(folder))
    return importlib.import_module("game.ai.kernel.practice")


def write_table(name: str, content: bytes) -> None:
    from game.ai.learned import FOLDER, HEADER

    scratch = FOLDER / f"{name}.part"
    scratch.write_bytes(HEADER + zlib.compress(content, 9))
    scratch.replace(FOLDER / name)


def train_cards(practice: Any, rounds: int, rate: float, seed: int, fresh: bool) -> None:
    from game.ai.kernel.instinct import ENTRIES, ZERO
    from game.ai.kernel.playout import Judge
    from game.ai.learned import card_weights
    from game.ai.outlook import Outlook
    from game.ai.reading import rehearsal_for
    from game.rules import new_game, preset

    # Deals of each game in one round.
    diet = {"standard": 460, "classic": 160, "champs": 260, "jokers": 40, "suicide": 20, "whiz": 20, "solo": 40}
    games = {name: new_game(preset(name)) for name in diet}
    judges = {name: [Judge(Outlook(game.view(seat)).points) for seat in range(4)] for name, game in games.items()}
    rehearsals = {name: rehearsal_for(preset(name), 3) for name in diet}
    student = practice.CardStudent(bytes([ZERO]) * 2 * ENTRIES if fresh else card_weights(), seed)
    for done in range(1, rounds + 1):
        for name, deals in diet.items():
            student.practise(rehearsals[name], judges[name], deals)
        student.learn(rate * min(1.0, 1.5 * (1.01 - done / rounds)))
        if done % max(1, rounds // 8) == 0:
            leads = {
                name: round(practice.lead_over_habit(rehearsals[name], judges[name][0], student.instinct, 20000), 1)
                for name in ("standard", "classic", "champs")
            }
            print(f"round {done}: points a hand over Medium's card play {leads}", flush=True)
            write_table("cards.bin", student.instinct.weights)


def train_hands(practice: Any, rounds: int, rate: float, seed: int) -> None:
    from game.ai.kernel.instinct import Instinct
    from game.ai.learned import card_weights
    from game.ai.reading import rehearsal_for
    from game.rules import preset

    weights: list[int] = []
    for trumps in ("ace", "joker-joker-deuce", "joker-joker-deuce-deuce"):
        lead = "broken" if trumps == "ace" else "anytime"
        with_nil = rehearsal_for(replace(preset("standard"), trumps=trumps), 3)
        for_tricks = rehearsal_for(replace(preset("classic"), trumps=trumps, nil=0, lead_spades=lead), 3)
        student = practice.HandStudent(with_nil.auction.appraiser, Instinct(card_weights()), seed)
        for done in range(rounds):
            student.count_tricks(for_tricks, 10000, rate * (1 - done / rounds))
            student.try_nils(with_nil, 10000, rate * (1 - done / rounds))
        weights += student.appraiser.weights
    write_table("hands.bin", struct.pack(f"<{len(weights)}h", *weights))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", choices=("hands", "cards"))
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--rate", type=float, default=1.0, help="scales the first steps; they shrink to nothing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fresh", action="store_true", help="start the card tables from zero")
    args = parser.parse_args()
    terms = (load_practice(), args.rounds, args.rate, args.seed * 2654435761)
    if args.tables == "hands":
        train_hands(*terms)
    else:
        train_cards(*terms, args.fresh)
