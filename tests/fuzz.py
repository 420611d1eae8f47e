"""Feeds mutations of real files and requests to each loader: `python -m tests.fuzz [ROUNDS]`.

A loader may accept its input or refuse it with its own kind of error. Anything else fails.
"""

import json
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import cache, partial

from game.cli import engine
from game.cli.protocol import request_for
from game.cli.review import reviewed
from game.club.standings import percent
from game.coach.puzzles.notebook import costliest_ideas, due_today
from game.match.modes.puzzle import PuzzleMode
from game.match.past.outings import bracket_of, own_team
from game.match.past.past import book_of
from game.rules import Phase
from game.rules.presets import PRESETS
from game.storage.files.text import BadFile, decode
from game.storage.games.record_files import parse_record, parse_summary, record_bytes
from game.storage.games.summary import summarise
from game.storage.preferences.rules_files import parse_rules, rules_toml
from game.storage.preferences.settings_file import parse_settings, settings_bytes
from game.storage.progress.brackets import SHEET
from game.storage.progress.challenges import CARD
from game.storage.progress.puzzles import PROGRESS
from tests.random_play import deal_json, random_game, random_rules
from tests.storage.games import FIXTURE_HOME

HOMES = sorted(FIXTURE_HOME.parent.glob("home*"))
ODD_VALUES = [
    None, True, False, 0, 1, 2, 3, -1, 4, 13, 14, 52, 10**40, 0.5, 1e308, "", "\0", "\ud800", "nil", "blind-nil",
    "N", "NS", "SA", "BJ", "H2", "champs", "team", "say", [], [[]], [0, 0], {}, {"blind": 6}, {"": None},
]  # fmt: skip
ODD_BYTES = [
    *(bytes([byte]) for byte in b"\0\n\r\t \"'\\#=[]{},.-_09\x7f\x81\xff"),
    b'"""', b"\xef\xbb\xbf", b"\xff\xfe", b"\\u0000", b"\\ud800", b"1e999", b"nan", b"0x1f", b"1979-05-27", b"9" * 5000,
    b"[" * 30, b"version = ", b"name = ", b"{a.b = 1}",
]  # fmt: skip


def mutate_bytes(data, rng):
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randint(0, len(data)), rng.randint(0, len(data))
        piece = rng.choice([b"", rng.choice(ODD_BYTES), rng.choice(ODD_BYTES), data[other : other + 30]])
        data = data[:at] + piece + data[at + rng.choice([0, 0, 1, 1, 2, 8, len(data)]) :]
    return data


def mutate_json(data, rng):
    """Still JSON, so that it gets past the parser to the checks behind."""
    document = json.loads(data)
    holders = [document]
    for holder in holders:
        values = holder.values() if isinstance(holder, dict) else holder
        holders += [value for value in values if value and isinstance(value, dict | list)]
    holder = rng.choice(holders if rng.random() < 0.6 else holders[:6])
    keys = list(holder) if isinstance(holder, dict) else range(len(holder))
    key, other = rng.choice(keys), rng.choice(keys)
    match rng.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key], holder[other] = holder[other], holder[key]
        case _:
            holder[key] = rng.choice(ODD_VALUES)
    return json.dumps(document).encode()


def load_game(data):
    with suppress(BadFile):
        if summary := parse_summary(data):
            use_summary(summary)
    record, table = parse_record(decode(data))
    assert parse_record(record_bytes(record, summarise(record, table)).decode())[0].actions == record.actions
    use_summary(summarise(record, table))


def use_summary(summary):
    book = book_of([summary])
    assert all(0 < rating < 3000 for rating in book.ratings) and book.changes[0].counted.remark.encode() is not None


def review_game(data):
    """As `spades review` does, with the stored grades, which it must check against the game for itself."""
    json.dumps(reviewed(parse_record(decode(data))[0], effort=0.002), allow_nan=False)


def load_rules(data):
    _, rules = parse_rules(decode(data))
    assert parse_rules(rules_toml(rules))[1] == rules


def load_settings(data):
    settings = parse_settings(decode(data))
    assert parse_settings(settings_bytes(settings).decode()) == settings


def load_document(form, use, data):
    """What is accepted must also be fit to show and to play."""
    value = form.parse(decode(data))
    assert form.parse(form.bytes_of(value).decode()) == value
    use(value)


def use_sheet(sheet):
    bracket = bracket_of(sheet)
    return bracket.place(own_team(sheet)), [bracket.title(game) for game in bracket.games]


def use_progress(progress):
    for puzzle in progress.own:
        mode = PuzzleMode(puzzle, None, print)
        assert mode.note(puzzle.state().view(2))
    return due_today(progress), costliest_ideas(progress)


def load_request(data):
    if "error" in (reply := engine.answer(data, "medium", 0)):
        raise BadFile(reply["error"])


@cache
def requests():
    found = [{"op": "deal", "rules": {"preset": "champs"}, "seed": 1}]
    for seed, rules in enumerate([*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(8))]):
        for step, (state, _) in zip(range(170), random_game(rules, seed), strict=False):
            table = state.table
            if not table.plays:
                deal = state.hands
            if table.phase is Phase.BID or (table.phase is Phase.PLAY and step % 12 == 0):
                found.append(request_for(state.view(table.turn), "move" if step % 2 else "legal"))
            elif table.phase in (Phase.SCORE, Phase.OFFER):
                scoring = {"deal": deal_json(deal), "thrown_in": table.phase is Phase.OFFER}
                challenges = [{"by": "NS", "trick": 4}] if rules.reneges and table.plays else []
                found += [request_for(state.view(2), "score") | scoring | {"challenges": challenges}] * 3
    return [json.dumps(each).encode() for each in found]


@cache
def requests_with_earlier_hands():
    found = []
    for seed, name in enumerate(("standard", "champs", "three-handed", "two-handed")):
        earlier = []
        for step, (state, _) in zip(range(220), random_game(PRESETS[name], seed, mischief=False), strict=False):
            table = state.table
            if table.phase is Phase.SCORE:
                hand = request_for(state.view(2), "score")
                earlier.append({key: hand[key] for key in ("dealer", "bids", "plays", "scores", "bags") if key in hand})
            elif earlier and table.phase is Phase.PLAY and len(table.tricks) > 8 and step % 5 == 0:
                request = request_for(state.view(table.turn), "move" if step % 2 else "read")
                found.append(json.dumps({"earlier": earlier} | request).encode())
    return found


def files(pattern):
    return [path.read_bytes() for home in HOMES for path in sorted(home.glob(pattern))]


def document(form, use, pattern):
    return partial(load_document, form, use), partial(files, pattern), [mutate_bytes, mutate_json, mutate_json]


TARGETS = {
    "games": (
        load_game,
        lambda: files("saved-game.json") + files("history/*.json"),
        [mutate_bytes, mutate_json, mutate_json],
    ),
    "rules": (load_rules, lambda: [*files("rules/*.toml"), b'preset = "solo"\nnil = 60\n'], [mutate_bytes]),
    "settings": (load_settings, lambda: files("settings.toml"), [mutate_bytes]),
    "requests": (load_request, requests, [mutate_bytes, mutate_json, mutate_json, mutate_json]),
    "earlier": (load_request, requests_with_earlier_hands, [mutate_bytes, mutate_json, mutate_json, mutate_json]),
    "reviews": (review_game, lambda: [each for each in files("history/*.json") if b'"graded"' in each], [mutate_json]),
    "tournaments": document(SHEET, use_sheet, "tournaments/*/bracket.json"),
    "challenges": document(CARD, percent, "challenges/*.json"),
    "puzzles": document(PROGRESS, use_progress, "puzzles.json"),
}


SLOWER = {"games": 10, "challenges": 10, "earlier": 10, "reviews": 200}  # and so given fewer rounds


def fuzz(target, rounds, seed=0):
    """How many inputs were accepted and how many refused."""
    load, samples, mutations = TARGETS[target]
    rng, samples, outcomes = random.Random(seed), samples(), Counter()
    for _ in range(rounds):
        data = rng.choice(mutations)(rng.choice(samples), rng)
        try:
            load(data)
            outcomes["accepted"] += 1
        except BadFile as error:
            assert 0 < len(str(error).encode()) < 400, data
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"{target} input: {data!r}")
            raise
    return outcomes


if __name__ == "__main__":
    for name in TARGETS:
        began = time.process_time()
        outcomes = fuzz(name, (int(sys.argv[1]) if sys.argv[1:] else 100_000) // SLOWER.get(name, 1), seed=1)
        print(f"{name}: {dict(outcomes)} in {time.process_time() - began:.0f} s", flush=True)
