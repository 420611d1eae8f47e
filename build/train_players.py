"""Refill the computer players' tables by self-play, starting from those in place.

Needs the `train` extra, and a C compiler or the `zig` extra.

python build/train_players.py hands --rounds 40
python build/train_players.py cards --rounds 200
python build/train_players.py cards --players 3 --fresh --rounds 100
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
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import training
from compile_kernel import ROOT, compile_into

# By players: the deals of each game in a thousand.
DIETS = {
    4: {"standard": 460, "classic": 160, "champs": 260, "jokers": 40, "suicide": 20, "whiz": 20, "solo": 40},
    3: {"three-handed": 1000},
    2: {"two-handed": 1000},
}
_ROUND = 10_000  # deals of card training


def load_self_play() -> Any:
    """Compile the training loops with the kernel, and put that kernel in place of the usual one."""
    os.environ["SPADES_COMPILE"] = "0"
    sys.path.insert(0, str(ROOT))
    from game.ai import kernel

    loops = [ROOT / "build" / "training" / f"{name}.py" for name in ("self_play", "trace_format")]
    digest = f"{kernel.digest()}-{zlib.crc32(b''.join(map(Path.read_bytes, loops)))}"
    folder = Path(tempfile.gettempdir(), f"spades-training-{digest}")
    if not folder.exists():
        compile_into(folder, [*kernel.sources(), *loops])
    kernel.__path__.insert(0, str(folder))
    training.__path__.insert(0, str(folder))
    return importlib.import_module("training.self_play")


def write_cards(players: int, blocks: list[bytes]) -> None:
    from game.ai.learned_tables import table_path

    with ZipFile(table_path("cards.zip", players), "w") as archive:
        for number, block in enumerate(blocks):
            archive.writestr(ZipInfo(str(number)), block, ZIP_DEFLATED, 9)


def train_cards(self_play: Any, rounds: int, rate: float, seed: int, players: int, fresh: bool) -> None:
    from training.fitting import Fit

    from game.ai.encoding import bid_playout_for
    from game.ai.kernel.learned_policy import SITUATIONS, TURNS, LearnedPolicy
    from game.ai.kernel.playout import ValueCache
    from game.ai.kernel.rng import Rng
    from game.ai.learned_tables import card_block, weights_by_situation
    from game.ai.score.evaluation import Evaluator
    from game.rules import new_game, preset

    games = {name: preset(name) for name in DIETS[players]}
    diet = DIETS[players].copy()
    if players < 4:  # a third of the deals are without bags
        ((name, deals),) = diet.items()
        games["no bags"], diet = replace(games[name], bag_limit=0), {name: 2 * deals // 3, "no bags": deals // 3}
    caches, playouts = {}, {name: bid_playout_for(rules, rules.seats[-1]) for name, rules in games.items()}
    for name, rules in games.items():
        views = [new_game(rules).view(seat if seat in rules.seats else rules.seats[0]) for seat in range(4)]
        caches[name] = [ValueCache(Evaluator(view).points) for view in views]
    fit, rng = Fit([] if fresh else [card_block(players, n) for n in range(TURNS + SITUATIONS)]), Rng(seed)
    for done in range(rounds + 1):
        learned = LearnedPolicy(weights_by_situation(fit.blocks().__getitem__))
        if done % max(1, rounds // 8) == 0 or done == rounds:
            leads = {
                name: round(self_play.lead_over_heuristic(playouts[name], caches[name][0], learned, 20000), 1)
                for name in list(games)[:3]
            }
            print(f"round {done}: points a hand over Medium's card play {leads}", flush=True)
        if done < rounds:
            trace = self_play.Trace()
            for name, deals in list(diet.items()) * (_ROUND // 200):  # in small turns, so that no game comes last
                self_play.try_cards(playouts[name], caches[name], learned, rng, deals // 5, trace)
            fit.learn(trace.numbers, _ROUND, rate * (1 - done / rounds))
    write_cards(players, fit.blocks())


def train_hands(self_play: Any, rounds: int, rate: float, seed: int, players: int) -> None:
    from game.ai.encoding import bid_playout_for
    from game.ai.learned_tables import HEADER, learned_policy, table_path
    from game.rules import preset

    weights: list[int] = []
    for trumps in ("ace", "joker-joker-deuce", "joker-joker-deuce-deuce"):
        lead = "broken" if trumps == "ace" else "anytime"
        rules = replace(preset(next(iter(DIETS[players]))), trumps=trumps)
        plain = replace(rules, nil=0, blind_nil="off", bag_limit=0, lead_spades=lead)
        with_nil, for_tricks = (bid_playout_for(each, rules.seats[-1]) for each in (rules, plain))
        auction, learned = with_nil.auction, learned_policy(players)
        trainer = self_play.HandTrainer(auction.hand_value, auction.form, learned, seed)
        for done in range(rounds):
            trainer.count_tricks(for_tricks, 10000, rate * (1 - done / rounds))
            trainer.try_nils(with_nil, 10000, rate * (1 - done / rounds))
        weights += trainer.hand_value.weights
    table_path("hands.bin", players).write_bytes(HEADER + zlib.compress(struct.pack(f"<{len(weights)}h", *weights), 9))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", choices=("hands", "cards"))
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--rate", type=float, default=1.0, help="scales the first steps; they shrink to nothing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, choices=list(DIETS), default=4)
    parser.add_argument("--fresh", action="store_true", help="start the card network afresh")
    args = parser.parse_args()
    terms = (load_self_play(), args.rounds, args.rate, args.seed * 2654435761, args.players)
    if args.tables == "hands":
        train_hands(*terms)
    else:
        train_cards(*terms, args.fresh)
