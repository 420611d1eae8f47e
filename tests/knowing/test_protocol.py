"""`earlier` and `read` in the engine, and memory in the arena."""

import json
import random
import re
from dataclasses import replace

import pytest

from game.ai.tendencies import STRANGERS
from game.cli import engine, engine_earlier
from game.cli.engine_table import view_from
from game.cli.main import main
from game.cli.protocol import hand_json, request_for
from game.rules import preset
from game.rules.presets import PRESETS
from game.rules.seats import NORTH, SEAT_LETTERS, SOUTH
from tests.ai.positions import at_play, dealt, medium_on, rearranged
from tests.knowing.people import SIGNALS, hand, hands, impression
from tests.knowing.test_learning import norths_turns, rebid

LEAST = ("dealer", "bids", "plays")


def ask(request, level="medium"):
    return engine.answer(json.dumps(request).encode(), level, 0)


def timid_hands():
    return [{key: hand_json(rebid(table, -1))[key] for key in LEAST} for table in hands("steady", 14)]


def known(request):
    return engine_earlier.knowledge_from(request, view_from(request), SIGNALS)


def test_partner_bids_up_after_earlier_hands_and_says_why():
    requests = [request_for(view) for view in norths_turns("standard", 6)]
    plain, knowing = ([ask(each | more) for each in requests] for more in ({}, {"earlier": timid_hands()}))
    raised = [new for old, new in zip(plain, knowing, strict=True) if new["bid"] != old["bid"]]
    assert len(raised) >= 3 and all("Partner is bidding about a trick under" in each["why"] for each in raised)
    assert [ask(each) for each in requests] == plain  # nothing is carried from one request to the next


def test_only_the_last_200_count_and_repeating_them_studies_nothing_again(monkeypatch):
    request, empty = request_for(norths_turns("standard", 1)[0]), {"dealer": "N", "thrown_in": True}
    assert known(request | {"earlier": timid_hands() + [empty] * 180})[SOUTH].overbid == -1
    monkeypatch.setattr(engine_earlier, "observe", None)
    assert known(request | {"earlier": timid_hands() + [empty] * 200}) == STRANGERS
    assert known(request | {"earlier": timid_hands()[1:]})[SOUTH].overbid == -1


def test_the_hidden_cards_of_the_hand_in_play_never_change_what_is_known():
    state = medium_on(at_play(dealt(preset("standard"), 3)), lambda now: now.table.turn == NORTH)
    others = [rearranged(state, NORTH, random.Random(seed)) for seed in range(3)]
    assert all(other.hands != state.hands for other in others)
    found = {known(request_for(each.view(NORTH)) | {"earlier": timid_hands()}) for each in (state, *others)}
    assert len(found) == 1 and found != {STRANGERS}


@pytest.mark.parametrize("rules", [*PRESETS, replace(preset("standard"), first_lead="lowest-club", nil_pass=2)])
def test_an_earlier_hand_teaches_what_it_did_at_the_table(rules):
    table = next(each for number in range(9) if (each := hand("bold", number, rules)).plays)
    rebuilt = engine_earlier._table(engine_earlier.key_of(hand_json(table)), table.rules)
    assert impression([rebuilt]) == impression([table])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda hand: 5, "it must be an object"),
        (lambda hand: hand | {"dealer": "X"}, "dealer must be one of"),
        (lambda hand: hand | {"bids": hand["bids"][:3]}, "the bidding is not over"),
        (lambda hand: hand | {"plays": hand["plays"][:-1]}, "plays must be all 52 cards, not 51"),
        (lambda hand: hand | {"plays": hand["plays"][:-1] + hand["plays"][:1]}, "is repeated in plays"),
        (lambda hand: hand | {"plays": hand["plays"][::-1]}, "is illegal"),
        (lambda hand: hand | {"scores": {"NS": "many"}}, "each of scores must be"),
    ],
)
def test_a_wrong_earlier_hand_is_named(spoil, message):
    first, second = timid_hands()[:2]
    error = ask(request_for(norths_turns("standard", 1)[0]) | {"earlier": [first, spoil(second)]})["error"]
    assert error.startswith("earlier hand 2: ") and message in error


@pytest.mark.parametrize("rules", ["standard", "three-handed", "two-handed"])
def test_read_shares_out_every_unseen_card(rules):
    state = at_play(dealt(preset(rules), 2), 6 * preset(rules).players)
    view = state.view(state.table.turn)
    found = ask(request_for(view, "read"))["holders"]
    seen = {*view.hand, *view.discards, *(card for _, card in view.table.plays)}
    assert set(found) == set(view.rules.pack.cards) - seen
    for seat in set(view.rules.seats) - {view.seat}:
        chances = {card: each[SEAT_LETTERS[seat]] for card, each in found.items()}
        assert sum(chances.values()) == pytest.approx(len(state.hands[seat]), abs=0.01)
        assert all(chances[card] > 0 for card in state.hands[seat])


def test_read_waits_for_the_bids():
    assert "the bidding is not over" in ask(request_for(norths_turns("standard", 1)[0], "read"))["error"]


def test_in_the_arena_only_the_team_with_a_memory_makes_up_for_its_timid_half(capsys):
    assert (
        main(
            [
                "arena",
                "1500+timid",
                "medium+timid",
                "--memory",
                "a",
                "--together",
                "9",
                "--deals",
                "4",
                "--effort",
                "0.001",
            ]
        )
        == 0
    )
    knowing, stranger = map(float, re.findall(r"a hand: bid ([\d.]+)", capsys.readouterr().out))
    assert knowing > stranger + 0.2
