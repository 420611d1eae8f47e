"""How the game report judges players of known level, and how long it takes.

python -m build.bench.report grade FILE [--games N] [--first NUMBER] [--levels LEVEL ...] [--rules NAME ...]
python -m build.bench.report fit|check FILE
python -m build.bench.report time [--games N] [--levels LEVEL ...]

`grade` plays whole games with one level in every seat, and adds each seat's grades to FILE. `fit` prints `Usual` for
game/coach/review/skill.py. `check` measures the report's claims: give it other games, or --refit.
"""

import argparse
import json
import random
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from game.ai.player import Player, decide
from game.club.other_tables import with_next_hand
from game.coach.opinion import Coach, rating_for
from game.coach.review.grades import grade_hand, rated
from game.coach.review.hands import Game, split
from game.coach.review.report import to_grade
from game.coach.review.skill import USUAL, YARDSTICKS, Slips, Usual, played_like
from game.match.records import new_record
from game.rules import Count, Pass, PlaceBid, Play, preset
from game.storage.games.replays import state_after
from game.storage.preferences.settings import Settings
from game.text.levels import rating_of

_DRAWS = 4000


class SeatGame(NamedTuple):
    """One player's part in one game."""

    level: str
    rules: str
    number: int
    hands: int
    # The kind of action; then for the player and each yardstick, the gap from Expert's choice and that gap's error.
    choices: list[tuple[str, list[tuple[float, float]]]]

    @property
    def lost(self) -> float:
        return sum(rating_for(*gaps[0]).loss for _, gaps in self.choices) / self.hands

    @property
    def slips(self) -> Slips:
        return Slips(*(sum(rating_for(*gaps[at]).slip for _, gaps in self.choices) / self.hands for at in range(3)))


def _games(options: argparse.Namespace) -> Iterator[tuple[str, Game]]:
    for count in range(options.games):
        for place, level in enumerate(options.levels):
            name, number = options.rules[count % len(options.rules)], options.first + 20 * count + place
            record = replace(new_record(preset(name), name, Settings(), number), levels=(level,) * 4)
            players = [Player(level, 100 + seat, conventions=frozenset(record.conventions)) for seat in range(4)]
            while not state_after(record.rules, record.actions).table.ending:
                record = with_next_hand(record, players)
            yield level, split(record)


def grade(options: argparse.Namespace) -> None:
    for level, game in _games(options):
        record, hands = game.record, [game.hand(number) for number in to_grade(game)]
        for seat in record.rules.seats:
            choices = [
                (type(hand.actions[step]).__name__, [(round(r.gap, 2), round(r.error, 2)) for r in ratings])
                for hand in hands
                for step, _, ratings in rated(hand, seat, Coach(conventions=record.conventions), YARDSTICKS)
            ]
            with options.file.open("a") as file:
                print(json.dumps(SeatGame(level, record.rules_name, record.number, len(hands), choices)), file=file)


def _by_level(file: Path) -> dict[str, list[SeatGame]]:
    games = [SeatGame(*json.loads(line)) for line in file.read_text().splitlines()]
    levels = sorted({game.level for game in games}, key=rating_of)
    return {level: [game for game in games if game.level == level] for level in levels}


def _usual(levels: dict[str, list[SeatGame]], without: int = -1) -> Usual:
    """All for the same positions: each level's own games bring it easier or harder ones."""
    every = [game.slips for games in levels.values() for game in games if game.number != without]
    hards = [game.slips for game in levels["hard"] if game.number != without]
    medium, easy = fmean(each.medium for each in every), fmean(each.easy for each in every)
    hard = medium * fmean(each.own for each in hards) / fmean(each.medium for each in hards)
    return Usual(round(hard, 1), round(medium, 1), round(easy, 1))


def fit(options: argparse.Namespace) -> None:
    print(_usual(_by_level(options.file)))


def check(options: argparse.Namespace) -> None:
    """Games are drawn with replacement, so that a small file does not flatter the figures."""
    levels, chance = _by_level(options.file), random.Random(1)
    lost = {level: [game.lost for game in games] for level, games in levels.items()}
    likes = {
        level: [float(played_like(g.slips, _usual(levels, g.number) if options.refit else USUAL)) for g in games]
        for level, games in levels.items()
    }
    for level, each in likes.items():
        near = fmean(abs(fmean(chance.choices(each, k=5)) - rating_of(level)) <= 150 for _ in range(_DRAWS))
        print(f"{level}: {len(each)} games, {fmean(lost[level]):.1f} given away a hand;", end=" ")
        print(f"played like {fmean(each):.0f}, and over five games within 150 in {near:.0%}")
    if not levels.keys() >= set(Usual._fields):
        return
    for name, figures, order in (
        ("points given away", lost, Usual._fields),
        ("played like", likes, Usual._fields[::-1]),
    ):
        draws = ([fmean(chance.choices(figures[level], k=2)) for level in order] for _ in range(_DRAWS))
        print(f"by {name}, two games put Easy, Medium and Hard in order in {fmean(a < b < c for a, b, c in draws):.0%}")


def timed(options: argparse.Namespace) -> None:
    """Expert's move is timed on the same games: every bid and card of one seat, forced or not."""
    for level, game in _games(options):
        moves, hands, coach = [], [], Coach(conventions=game.record.conventions)
        for hand in map(game.hand, to_grade(game)):
            for state, action in zip(hand.states, hand.actions, strict=False):
                if isinstance(action, Play | PlaceBid | Count | Pass) and action.seat == game.record.rules.seats[-1]:
                    began = time.process_time()
                    decide(state.view(action.seat), coach.expert(0))
                    moves.append(time.process_time() - began)
            began = time.process_time()
            grade_hand(game.record, hand.number, coach)
            hands.append(time.process_time() - began)
        move = fmean(moves)
        print(f"{level}, {game.record.rules_name}, {len(hands)} hands: {fmean(hands):.2f} s a hand;", end=" ")
        print(
            f"{fmean(hands) / move:.0f} of Expert's moves of {1000 * move:.0f} ms, and {max(hands) / move:.0f} at most"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("grade", "fit", "check", "time"))
    parser.add_argument("file", type=Path, nargs="?", default=Path("graded.jsonl"))
    parser.add_argument("--games", type=int, default=6, help="at each level")
    parser.add_argument("--first", type=int, default=7000, help="the first game's number")
    parser.add_argument("--levels", nargs="+", default=["easy", "1300", "medium", "1700", "hard", "expert"])
    parser.add_argument("--rules", nargs="+", default=["standard", "classic"], help="taken in turn")
    parser.add_argument("--refit", action="store_true", help="check each game by a fit to the others in FILE")
    options = parser.parse_args()
    {"grade": grade, "fit": fit, "check": check, "time": timed}[options.what](options)


if __name__ == "__main__":
    main()
