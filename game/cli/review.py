"""`spades review FILE`: the report on a game, as one line of JSON."""

import json
import sys

from game.cli.protocol import bid_json
from game.club.characters import seat_names
from game.coach.opinion import Coach
from game.coach.review.grades import grade_hand
from game.coach.review.hands import split
from game.coach.review.report import GivenAway, kept_grades, report, to_grade, turning_points, win_chances
from game.rules import Action, Count, Pass, PlaceBid, Play
from game.storage.files.text import BadFile
from game.storage.games.record import Record
from game.storage.games.record_files import read_record


def _choice(action: Action) -> object:
    """As the engine protocol writes it."""
    match action:
        case Play(card=card):
            return card
        case PlaceBid(bid=bid):
            return bid_json(bid)
        case Pass(cards=cards):
            return list(cards)
        case Count(sure=sure, possible=possible):
            return {"sure": sure, "possible": possible}
    return "look"


def _split(lost: GivenAway | None) -> dict[str, float] | None:
    return {"bidding": round(lost.bidding, 1), "play": round(lost.play, 1)} if lost else None


def reviewed(record: Record, effort: float = 1.0) -> dict[str, object]:
    game, coach = split(record), Coach(seat_names(record.characters, ""), effort, record.conventions)
    grades = kept_grades(game)
    waiting = [number for number in to_grade(game) if number not in grades]
    for done, number in enumerate(waiting):
        _show(f"Grading hand {done + 1} of {len(waiting)}")
        grades[number] = grade_hand(record, number, coach)
    _show("")
    found, chances = report(game, grades), win_chances(game)
    return {
        "lost_a_hand": round(found.own.in_all, 1) if found.own else None,
        "played_like": found.played_like,
        "win_chances": [round(chance, 2) for chance in chances],
        "mistakes": [
            {
                "hand": each.hand, "trick": each.trick, "chose": _choice(each.chose), "better": _choice(each.better),
                "cost": round(each.cost), "why": each.why,
            }
            for each in found.costliest(len(found.faults))
        ],
        "turning_points": turning_points(chances[: len(game.hands) + 1]),
        "lost": _split(found.own),
        "partner_lost": _split(found.partners),
    }  # fmt: skip


def _show(progress: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{progress:30}\r", end="", file=sys.stderr, flush=True)


def run(file: str) -> int:
    try:
        record = read_record(file)
    except BadFile as error:
        print(f"spades: {error}", file=sys.stderr)
        return 2
    print(json.dumps(reviewed(record), separators=(",", ":")))
    return 0
