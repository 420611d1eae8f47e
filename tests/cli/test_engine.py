import io
import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from game.cli import engine
from game.cli.engine_table import view_from
from game.cli.protocol import ProtocolError, action_from, bid_json, by_side, request_for, rules_json
from game.coach.ideas.catalogue import IDEAS
from game.rules import Phase, Play, apply, preset
from game.rules.dealing import deal_hands
from game.rules.presets import PRESETS
from game.rules.results import HandResult
from tests.random_play import deal_json, random_game, random_rules
from tests.rules.tables import CHAMPS, hands_with

HAND = ["SA", "SK", "S4", "HA", "H9", "H3", "DQ", "D7", "D3", "CK", "C8", "C5", "C2"]
TURN = {"op": "legal", "rules": "standard", "seat": "S", "dealer": "E", "hand": HAND, "bids": [], "plays": []}
BIDS = [["S", 3], ["W", 3], ["N", 3], ["E", 3]]


def ask(request, level="medium"):
    return json.loads(json.dumps(engine.answer(json.dumps(request).encode(), level, 0)))


def without(*cards):
    return [card for card in HAND if card not in cards]


def some_rules():
    return [*(replace(rules, floor=-200) for rules in PRESETS.values()),
            *(replace(random_rules(random.Random(seed)), floor=-200) for seed in range(24))]  # fmt: skip


def score_request(table, deal, thrown_in):
    request = request_for(replace(view_from(TURN), table=table), "score")
    challenges = [{"by": table.rules.side_letters[ruling.by], "trick": ruling.trick} for ruling in table.rulings]
    return request | {"deal": deal_json(deal), "challenges": challenges, "thrown_in": thrown_in}


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(some_rules())), ids=lambda each: str(each)[:2])
def test_the_protocol_agrees_with_the_table(seed, rules):
    rng = random.Random(seed)
    for state, action in random_game(rules, seed):
        table = state.table
        if table.phase in (Phase.BID, Phase.PLAY) and rng.random() < (0.06 if table.plays else 0.5):
            view = state.view(rng.choice(table.actors))
            request = json.loads(json.dumps(request_for(view)))
            rebuilt = view_from(request)
            assert request_for(rebuilt) == request
            assert (rebuilt.proper_cards, rebuilt.legal_bids) == (view.proper_cards, view.legal_bids)
            assert (rebuilt.table.tricks, rebuilt.table.trick) == (table.tricks, table.trick)
        if not table.plays:
            deal = state.hands
        following, events = apply(state, action)
        for result in (event for event in events if isinstance(event, HandResult)):
            ending = following.table.ending
            assert ask(score_request(table, deal, result.how != "played")) == {
                "tricks": by_side(rules, [side.tricks for side in result.sides]),
                "points": by_side(rules, [side.points for side in result.sides]),
                "scores": by_side(rules, following.table.scores),
                "bags": by_side(rules, following.table.bags),
                "winner": ending and rules.side_letters[ending.winner],
            }


@pytest.mark.parametrize("name", PRESETS)
def test_move_answers_under_each_preset(name):
    turns = [state for (state, _), _ in zip(random_game(preset(name), 4, False), range(150), strict=False)]
    for phase, step in ((Phase.BID, 1), (Phase.PLAY, 9)):
        views = [state.view(state.table.turn) for state in turns if state.table.phase is phase][::step]
        assert views
        for view in views:
            reply = ask(request_for(view))
            action_from(view, reply)
            assert reply["why"].endswith(".")
            assert reply["principle"] in (None, *IDEAS)
            assert reply["forced"] == (len(view.proper_cards or view.legal_bids) == 1)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_no_request_depends_on_an_earlier_one(level):
    first = ask(TURN | {"op": "move"}, level)
    ask(TURN | {"op": "move", "bids": BIDS}, level)
    assert ask(TURN | {"op": "move"}, level) == first and "bid" in first


def test_deal_is_the_numbered_games_first_hand_even_after_a_misdeal():
    assert " ".join(ask({"op": "deal", "rules": "champs", "seed": 1})["deal"]["S"]).startswith("SQ S7 H9 CQ")
    redealt = 0
    for seed in range(300):
        reply = ask({"op": "deal", "rules": "champs", "seed": seed})
        hands, dealer = tuple(map(tuple, reply["deal"].values())), "NESW".index(reply["dealer"])
        assert [len(hand) for hand in hands] == [13] * 4
        redealt += hands != deal_hands(CHAMPS, seed, 1, dealer)
    assert 0 < redealt < 10


def test_legal_is_for_a_player_who_has_seen_their_cards():
    assert ask(TURN | {"scores": {"EW": 200}}) == {"bids": ["nil", *range(1, 14)]}
    assert ask(TURN | {"dealer": "N", "scores": {"NS": 100}, "bids": [["E", "blind-nil"]]})["bids"][0] == "nil"


@pytest.mark.parametrize("seat", "SN")
@pytest.mark.parametrize("counts", [None, {"N": [3, 1]}, {"N": [3, 1], "W": [2, 0], "S": [4, 0]}])
def test_either_partner_answers_for_the_team(seat, counts):
    request = TURN | {"rules": "champs", "seat": seat, "dealer": "N", "bids": [["EW", 5]], "counts": counts}
    assert ask(request) == {"bids": list(range(4, 14))}
    assert ask(request | {"op": "move"})["bid"] in range(4, 14)
    assert len(view_from(request).table.counts) == len(counts or {})


def test_a_blind_six_is_bid_by_the_side():
    request = TURN | {
        "rules": {"blind_six": True},
        "dealer": "N",
        "scores": {"NS": 100},
        "bids": [["EW", {"blind": 7}]],
    }
    assert view_from(request).table.contract(1) == 7


def test_an_earlier_renege_stands_only_where_the_rules_have_reneges():
    plays = ["HA", "C9", "H4", "H5", "H9", "HK", "H6", "H7", "C4", "C6", "C7"]
    request = TURN | {"hand": without("HA", "H9"), "bids": BIDS, "plays": plays}
    assert "play 2 (C9) is illegal" in ask(request)["error"]
    assert ask(request | {"rules": {"reneges": True}}) == {"cards": ["CK", "C8", "C5", "C2"]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"op": "dance"}, "op must be one of"),
        ({"op": None}, "op is missing"),
        ({"op": ["legal"]}, "op must be one of"),
        ({"rules": "/etc/rules.toml"}, "preset must be"),
        ({"rules": {"bag_limt": 3}}, "did you mean bag_limit"),
        ({"rules": 3}, "rules must be"),
        ({"seat": "W"}, "South's turn to bid"),
        ({"seat": 2}, "seat must be one of"),
        ({"rules": "champs", "seat": "E"}, "turn to bid"),
        ({"hand": ["S10", *HAND[1:]]}, "did you mean ST"),
        ({"hand": ["BJ", *HAND[1:]]}, "unknown card"),
        ({"hand": ["SK", *HAND[1:]]}, "SK is repeated"),
        ({"hand": HAND[1:]}, "13 cards, not 12"),
        ({"hand": "SA"}, "hand must be a list"),
        ({"bids": [["W", 3]]}, "South's turn"),
        ({"bids": [["NS", 3]]}, "a bidder must be"),
        ({"bids": [["S", True]]}, "a bid must be"),
        ({"bids": [["S", 14]]}, "a bid must be"),
        ({"bids": [["S", "blind-nil"]]}, "cannot bid blind nil"),
        ({"bids": [["S", {"blind": 6}]]}, "cannot bid blind 6"),
        ({"bids": [["S", 9], ["W", 1], ["N", 5]]}, "bid 3 is illegal"),
        ({"bids": [*BIDS, ["S", 3]]}, "one too many"),
        ({"bids": ["S", 3]}, "[who, bid]"),
        ({"rules": "champs", "bids": [["EW", 4]]}, "turn"),
        ({"rules": "champs", "bids": [["NS", 3]]}, "4 to 13"),
        ({"rules": "mirror", "bids": [["S", 4], *BIDS[1:]]}, "cannot bid 4"),
        ({"rules": "jokers", "hand": ["BJ", *HAND[:-1]], "bids": [["NS", 4]]}, "bids itself"),
        ({"plays": ["H2"]}, "bidding is not over"),
        ({"bids": BIDS, "plays": ["HA"]}, "HA is repeated"),
        ({"bids": BIDS, "plays": ["H2"]}, "West's turn to play"),
        ({"bids": BIDS, "plays": ["SA", "S2", "S3", "S5"], "hand": without("SA")}, "spades cannot be led"),
        ({"bids": BIDS, "rules": {"first_lead": "lowest-club"}, "hand": ["CA", *without("C2")]}, "2 of clubs"),
        ({"scores": {"N": 5}}, "a key of scores"),
        ({"scores": {"NS": True}}, "whole number"),
        ({"scores": {"NS": 10**400}}, "whole number"),
        ({"scores": [1, 2]}, "scores must be an object"),
        ({"bags": {"NS": -1}}, "whole number"),
        ({"hand_number": 0}, "hand_number"),
        ({"time_up": "yes"}, "time_up"),
        ({"counts": {"N": [12, 2]}}, "possibles"),
        ({"op": "deal"}, "seed is missing"),
        ({"op": "deal", "seed": True}, "seed must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_says_what_is_wrong(changes, message):
    assert message in ask(TURN | changes)["error"]


def test_throw_ins():
    deal = dict(zip("NESW", hands_with(CHAMPS), strict=True))
    request = {"op": "score", "rules": "champs", "dealer": "E", "deal": deal, "thrown_in": True}
    reply = ask(request | {"bids": [["NS", 6], ["EW", 4]], "scores": {"NS": 300}})
    assert (reply["points"], reply["winner"]) == ({"NS": 60, "EW": 40}, "NS")
    assert "books as made" in ask(request | {"bids": [["NS", 6], ["EW", 5]]})["error"]
    assert "holds a spade" in ask(request)["error"]
    request["deal"] = dict(zip("NESW", hands_with(CHAMPS, {1: "-S"}), strict=True))
    assert ask(request)["points"] == {"NS": 0, "EW": 0}
    assert "begun" in ask(request | {"bids": [["NS", 6]]})["error"]


def test_a_bad_score_request():
    states = [state for state, _ in random_game(CHAMPS, 1, mischief=False)]
    end = next(index for index, state in enumerate(states) if state.table.phase is Phase.SCORE)
    request = score_request(states[end].table, states[end - 65].hands, False)
    assert sum(ask(request)["tricks"].values()) == 13
    plays, challenge = request["plays"], {"by": "NS", "trick": 4}
    for changes, message in (
        ({"plays": plays[:-1]}, "all 52"),
        ({"plays": [plays[1], plays[0], *plays[2:]]}, "does not hold"),
        ({"challenges": [challenge, challenge]}, "already challenged"),
        ({"challenges": [challenge | {"trick": 14}]}, "1 to 13"),
        ({"challenges": [challenge], "rules": {"preset": "champs", "reneges": False}}, "no reneges"),
        ({"deal": request["deal"] | {"N": []}}, "13 cards"),
        ({"thrown_in": True}, "no plays"),
    ):
        assert message in ask(request | changes)["error"]


def test_a_reply_becomes_a_proper_action_or_an_error():
    view = view_from(TURN | {"bids": BIDS})
    assert action_from(view, {"card": "HA"}) == Play(2, "HA")
    for reply in ({"card": "SA"}, {"card": 3}, {"bid": 3}, {"error": "no"}, []):
        with pytest.raises(ProtocolError):
            action_from(view, reply)
    assert bid_json(action_from(view_from(TURN), {"bid": "nil"}).bid) == "nil"
    assert rules_json(replace(CHAMPS, target=200)) == {"preset": "champs", "target": 200}


def test_every_line_gets_one_reply_and_the_engine_carries_on():
    good = json.dumps(TURN).encode()
    lines = {
        b"{": "not valid JSON",
        b"": "empty",
        b'{"op":"\xff"}': "not UTF-8",
        b"[" * 500_000: "nested",
        b'{"op":NaN}': "not a JSON number",
        b"1" * 9000: "too many digits",
        b"3": "must be a JSON object",
        b'{"op":"\\ud800"}': "op must be",
        good + b" " * 3_000_000: "too large",
        good.ljust(2**20) + b"\r": "bids",
        b"\xef\xbb\xbf" + good: "bids",
    }
    engine.serve(io.BytesIO(b"\n".join(lines)), sink := io.BytesIO(), "easy", 0)
    replies = sink.getvalue().decode().splitlines()
    assert all(message in reply for reply, message in zip(replies, lines.values(), strict=True))


def test_the_real_process_answers_at_once_without_pygame():
    script = "import sys; sys.modules['pygame'] = None; from game.cli.engine import run; sys.exit(run('easy', 0))"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(json.dumps(TURN | {"op": "move"}).encode() + b"\n")
        process.stdin.flush()
        assert "why" in json.loads(process.stdout.readline())
    assert process.returncode == 0


def test_conventions_are_sent_only_when_agreed_and_an_unknown_one_is_named():
    hand = ["SQ", "S8", "S4", "H8", "H3", "C7", "C6", "C5", "C2", "DK", "DJ", "D5", "D3"]
    bids = [["N", 3], ["E", 3], ["S", 2], ["W", 3]]
    turn = TURN | {"op": "move", "dealer": "W", "hand": hand, "bids": bids, "plays": ["HA", "H4"]}
    signal = ask(turn | {"conventions": ["high-low"]})
    assert (ask(turn)["card"], signal["card"], signal["principle"]) == ("H3", "H8", "high-low")
    for op in ("move", "legal"):
        assert "stayman" in ask(turn | {"op": op, "conventions": ["stayman"]})["error"]
