"""Whether the club's figures are true: `python -m build.bench.club my-level | model | members`."""

import argparse
import random
from dataclasses import replace
from functools import cache
from statistics import fmean, stdev
from unittest.mock import patch

from game.ai.levels import STEADY, Style
from game.club.characters import CAST
from game.club.my_level import form
from game.club.other_tables import hand_points, with_next_hand
from game.club.rating import chance_of_winning
from game.club.seating import players_of
from game.match.lineups import even_record
from game.match.records import new_record
from game.rules import preset
from game.rules.actions import Draw
from game.rules.seats import EAST, NORTH, SEATS, SOUTH, WEST
from game.storage.games.record import Record
from game.storage.games.replays import state_after
from game.storage.games.summary import Summary, summary_of
from game.storage.preferences.settings import Settings
from game.text.levels import rating_of

RULES = preset("standard")
GAMES, SETTLING = 60, 10


def _played(record: Record, south: str) -> Summary:
    players = list(players_of(record))
    players[SOUTH] = replace(players[SOUTH], level=south)
    while not state_after(RULES, record.actions).table.ending:
        record = with_next_hand(record, players)
    return summary_of(record)


def _tossed(record: Record, south: str, luck: random.Random) -> Summary:
    return replace(summary_of(record), won=luck.random() < chance_of_winning(rating_of(south), record.levels))


def career(south: str, partner: str, seed: int, play: bool) -> list[Summary]:
    """A newcomer's first games on My level, played out or else decided by the chances that the ratings give."""
    games: list[Summary] = []
    luck = random.Random(f"{south} {partner} {seed}")
    for _ in range(GAMES):
        with patch("game.match.records.fresh_number", lambda: luck.randrange(10**12)):
            record = even_record(RULES, "Standard", Settings(partner_level=partner), form(games))
        games.append(_played(record, south) if play else _tossed(record, south, luck))
    return games


def _share(games: list[Summary]) -> float:
    return fmean(bool(game.won) for game in games[SETTLING:])


def _opponents(game: Summary) -> float:
    return (rating_of(game.levels[EAST]) + rating_of(game.levels[WEST])) / 2


def style_cost(who: str, level: str, deals: int, seed: int) -> tuple[float, float]:
    """Points a hand that a pair in this style gain on a steady pair with the same cards, and the standard error."""
    gains = []
    for deal in range(deals):
        record = new_record(RULES, "Standard", Settings(level=level, partner_level=level), seed * 10**6 + deal)
        record = replace(record, id="", started="", characters=("",) * 4, actions=(Draw(SEATS[deal % 4]),))
        gains.append(_lead(record, CAST[who].style) - _lead(record, STEADY))
    return fmean(gains), stdev(gains) / deals**0.5


@cache
def _lead(record: Record, style: Style) -> float:
    players = [
        replace(each, style=style if seat in (NORTH, SOUTH) else STEADY) for seat, each in enumerate(players_of(record))
    ]
    result = state_after(RULES, with_next_hand(record, players).actions).table.results[0]
    ours, theirs = hand_points(RULES, result, (0, 0))
    return ours - theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("my-level", "model", "members"))
    parser.add_argument("--stand-ins", nargs="+", default=["1250", "1550", "1850"])
    parser.add_argument("--partner", default="expert")
    parser.add_argument("--members", nargs="+", default=list(CAST))
    parser.add_argument("--at-most", type=int, default=2000, help="try stronger members' styles at this rating")
    parser.add_argument("--count", type=int, default=200, help="careers for the model, or deals for each member")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for who in args.members if args.what == "members" else ():
        level = str(min(args.at_most, CAST[who].rating))
        gain, error = style_cost(who, level, args.count, args.seed)
        print(f"{CAST[who].name} at {level}: {gain:+.1f} +/- {error:.1f} points a hand", flush=True)
    for south in args.stand_ins if args.what == "my-level" else ():
        games = career(south, args.partner, args.seed, play=True)
        levels = ", ".join(f"{_opponents(games[number]):.0f}" for number in (0, 5, 10, 20, 40, GAMES - 1))
        print(
            f"{south} won {_share(games):.0%} of games 11 to 60; opponents in games 1, 6, 11, 21, 41, 60: {levels}",
            flush=True,
        )
    for south in args.stand_ins if args.what == "model" else ():
        careers = [career(south, args.partner, args.seed * 10**6 + each, play=False) for each in range(args.count)]
        shares = [_share(games) for games in careers]
        eleventh = fmean(chance_of_winning(rating_of(south), games[SETTLING].levels) for games in careers)
        inside = fmean(0.4 <= share <= 0.6 for share in shares)
        print(f"{south} won {fmean(shares):.0%}; {inside:.0%} of careers won 40% to 60%; game 11 was {eleventh:.0%}")


if __name__ == "__main__":
    main()
