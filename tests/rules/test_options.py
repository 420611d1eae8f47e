import random
from dataclasses import replace

import pytest

from game.rules import BLIND_NIL, NIL, Challenge, Cut, IllegalAction, Rules, RulesError, Talk, TimeUp, new_game, preset
from game.rules.actions import Score
from game.rules.dealing import draw_for_dealer
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS, adjust, differences, rules_from
from game.rules.rulebook import rulebook
from tests.random_play import random_rules
from tests.rules.tables import (
    CLASSIC,
    STANDARD,
    E,
    S,
    after,
    at_the_lead,
    before_deal,
    bid,
    choices,
    dealt,
    play,
    played_out,
    proper,
    scored,
)
from tests.rules.test_dealing import miscounted

CLASSIC_VALUES = {
    "trumps": "ace", "partners": True, "first_dealer": "high-card", "bidding": "individual", "board": 0,
    "first_hand_bids_itself": False, "nil": 100, "blind_nil": "off", "nil_pass": 0, "blind_nil_pass": 2,
    "failed_nil_helps": False, "blind_six": False, "overtrick": 1, "bag_limit": 0, "bag_penalty": 100,
    "set_penalty": "bid", "dime": False, "failed_dime": "bid", "boston_wins": False, "lead_spades": "broken",
    "first_lead": "dealer-left", "target": 500, "floor": 0, "sets_to_lose": 0, "minutes": 0,
    "no_spades_throw_in": False, "books_made": "off", "cut": False, "misdeals": False, "reneges": False,
    "table_talk": False, "cards_stick": False, "players": 4, "twos_out": "usual", "least_bid": 1, "table_total": "any",
    "blind_behind": 100, "blind_least": 6, "blind_nil_points": 0, "dime_value": "200-plus-10",
    "first_hand_dime_wins": False, "trump_first_trick": True, "hands": 0, "sets_in_a_row": 0,
    "no_faces_throw_in": False, "renege_penalty": "3-books",
}  # fmt: skip
CHANGES = {
    "classic": {},
    "standard": {"blind_nil": "behind", "bag_limit": 10},
    "champs": {
        "trumps": "joker-joker-deuce", "first_dealer": "first-diamond", "bidding": "team", "board": 4, "nil": 0,
        "overtrick": 0, "dime": True, "lead_spades": "anytime", "target": 350, "minutes": 30,
        "no_spades_throw_in": True, "books_made": "10-or-fewer", "cut": True, "misdeals": True, "reneges": True,
        "table_talk": True, "cards_stick": True,
    },
    "jokers": {
        "bag_limit": 10, "trumps": "joker-joker-deuce-deuce", "bidding": "team", "board": 4, "nil": 0,
        "blind_six": True, "dime": True, "first_hand_bids_itself": True,
    },
    "whiz": {"bag_limit": 10, "bidding": "whiz"},
    "mirror": {"bag_limit": 10, "bidding": "mirror"},
    "suicide": {"bag_limit": 10, "bidding": "suicide", "board": 4},
    "solo": {"bag_limit": 10, "partners": False, "nil": 50, "target": 300},
    "three-handed": {"bag_limit": 10, "partners": False, "nil": 50, "target": 300, "players": 3},
    "two-handed": {"bag_limit": 10, "partners": False, "target": 300, "players": 2},
}  # fmt: skip


def test_the_presets():
    assert {name: vars(rules) for name, rules in PRESETS.items()} == {
        name: CLASSIC_VALUES | changes for name, changes in CHANGES.items()
    }


def allowed(step):
    try:
        return bool(step())
    except IllegalAction:
        return False


def score(bids, taken, **table):
    return lambda rules: scored(rules, bids, taken, **table).scores


def ends(bids, taken, **table):
    return lambda rules: scored(rules, bids, taken, **table).ending is not None


THREES = (3, 3, 3, 3)
FACELESS = "S2 S3 ST H2 H3 H4 C2 C3 C4 D2 D3 D4 DT"

# For each option: the rules it is tried on, its new value, a probe, and what that gives before and after.
# cards_stick governs undo, which is outside the state machine: the tests of game.match cover it.
OUTCOMES = {
    "trumps": ({}, "joker-joker-deuce", lambda r: r.pack.sort(["SA", "S2"])[0], "SA", "S2"),
    "partners": ({}, False, score(THREES, (6, 3, 1, 3)), (61, 60), (33, 30, -30, 30)),
    "first_dealer": ({}, "random", lambda r: bool(draw_for_dealer(r, 1).cards), True, False),
    "bidding": ({}, "suicide", lambda r: len(choices(bid(dealt(r), 4, 4))), 10, 1),
    "board": ({}, 4, lambda r: choices(bid(dealt(r), 1, 1))[0], "nil", "3"),
    "first_hand_bids_itself": ({}, True, lambda r: dealt(r).table.phase.name, "BID", "PLAY"),
    "nil": ({}, 60, score((4, NIL, 5, 4), (4, 4, 0, 5)), (140, 90), (100, 90)),
    "blind_nil": ({}, "always", lambda r: dealt(r).table.phase.name, "BID", "BLIND_NIL"),
    "nil_pass": ({}, 1, lambda r: bid(dealt(r), NIL, 3, 3, 3).table.phase.name, "PLAY", "PASS"),
    "blind_nil_pass": (
        {"blind_nil": "always"}, 0, lambda r: bid(dealt(r), BLIND_NIL, 3, 3, 3).table.phase.name, "PASS", "PLAY"),
    "failed_nil_helps": ({}, True, score((4, NIL, 5, 4), (3, 4, 1, 5)), (-139, 90), (-60, 90)),
    "blind_six": ({}, True, lambda r: dealt(r, scores=(100, 0)).table.phase.name, "BID", "BLIND_SIX"),
    "overtrick": ({}, -1, score(THREES, (4, 3, 3, 3)), (61, 60), (59, 60)),
    "bag_limit": ({}, 1, score(THREES, (4, 3, 3, 3)), (61, 60), (-39, 60)),
    "bag_penalty": ({"bag_limit": 1}, 30, score(THREES, (4, 3, 3, 3)), (-39, 60), (31, 60)),
    "set_penalty": ({}, "none", score(THREES, (4, 2, 4, 3)), (62, -60), (62, 0)),
    "dime": ({}, True, score((1, 5, 2, 5), (5, 1, 5, 2)), (100, 30), (200, 30)),
    "failed_dime": ({"dime": True}, "200", score((2, 5, 2, 5), (4, 2, 5, 2)), (-100, 40), (-200, 40)),
    "boston_wins": ({}, True, ends(THREES, (7, 0, 6, 0)), False, True),
    "lead_spades": ({}, "anytime", lambda r: "SA" in proper(at_the_lead(r, {E: "SA"})), False, True),
    "first_lead": ({}, "lowest-club", lambda r: at_the_lead(r, {S: "C2"}).table.turn, E, S),
    "target": ({}, 100, ends(THREES, (4, 3, 3, 3), scores=(50, 0)), False, True),
    "floor": ({}, -60, ends(THREES, (4, 2, 4, 3)), False, True),
    "sets_to_lose": ({}, 1, ends(THREES, (4, 2, 4, 3)), False, True),
    "minutes": ({}, 5, lambda r: allowed(lambda: after(dealt(r), TimeUp())), False, True),
    "no_spades_throw_in": ({}, True, lambda r: dealt(r, {S: "-S"}).view(S).may_throw_in, False, True),
    "books_made": ({}, "exactly-10", lambda r: bid(dealt(r), 3, 3, 2, 2).table.phase.name, "PLAY", "OFFER"),
    "cut": ({}, True, lambda r: before_deal(r).table.cut, None, Cut(0).depth),
    "misdeals": ({}, True, lambda r: allowed(lambda: after(before_deal(r), miscounted(r))), False, True),
    "reneges": ({}, True, lambda r: allowed(lambda: play(at_the_lead(r, {E: "HA", S: "C2"}), "HA C2")), False, True),
    "table_talk": ({}, True, lambda r: allowed(lambda: after(dealt(r), Talk(S, "insult"))), False, True),
    "players": ({"partners": False}, 3, lambda r: len(dealt(r).hands[S]), 13, 17),
    "twos_out": ({"trumps": "joker-joker-ace"}, "diamonds-clubs", lambda r: r.pack.lowest_club, "C2", "C3"),
    "least_bid": ({}, 3, lambda r: choices(dealt(r))[1], "1", "3"),
    "table_total": ({}, "not-exact", lambda r: "4" in choices(bid(dealt(r), 3, 3, 3)), True, False),
    "blind_behind": ({"blind_six": True}, 50, lambda r: dealt(r, scores=(50, 0)).table.phase.name, "BID", "BLIND_SIX"),
    "blind_least": ({"blind_six": True}, 7, lambda r: choices(dealt(r, scores=(100, 0)))[0], "blind 6", "blind 7"),
    "blind_nil_points": (
        {"blind_nil": "always"}, 150, score((4, BLIND_NIL, 5, 4), (4, 4, 0, 5)), (240, 90), (190, 90)),
    "dime_value": ({"dime": True}, "150", score((1, 5, 2, 5), (5, 1, 5, 2)), (200, 30), (150, 30)),
    "first_hand_dime_wins": ({}, True, ends((1, 5, 2, 5), (5, 1, 5, 2)), False, True),
    "trump_first_trick": (
        {}, False, lambda r: "SA" in proper(play(at_the_lead(r, {E: "HA", S: "SA -H"}), "HA")), True, False),
    "hands": ({}, 1, ends(THREES, (4, 3, 3, 3)), False, True),
    "sets_in_a_row": ({}, 2, ends(THREES, (4, 2, 4, 3), sets_in_a_row=(0, 1)), False, True),
    "no_faces_throw_in": ({}, True, lambda r: dealt(r, {S: FACELESS}).view(S).may_throw_in, False, True),
    "renege_penalty": (
        {"reneges": True}, "set", lambda r: after(played_out(r, THREES, (7, 1, 3, 2)), Challenge(S, 1), Score())
        .table.scores, (61, 60), (-60, -60)),
}  # fmt: skip


@pytest.mark.parametrize("key", [key for key in OPTIONS if key != "cards_stick"])
def test_each_option_changes_an_outcome(key):
    base, value, probe, without, with_it = OUTCOMES[key]
    assert (probe(Rules(**base)), probe(Rules(**base, **{key: value}))) == (without, with_it)


@pytest.mark.parametrize(
    "values",
    [
        {"bidding": "team", "blind_nil": "always"},
        {"trumps": "joker-joker-deuce-deuce", "twos_out": "diamonds-clubs"},
        {"trumps": "joker-joker-deuce-diamond", "twos_out": "diamonds-clubs"},
        *({"table_total": "not-exact", "bidding": kind} for kind in ("whiz", "mirror")),
        *({"players": players, key: value} for players in (2, 3) for key, value in (
            ("partners", True), ("books_made", "exactly-10"), ("table_total", "at-least-11"))),
        *({"players": 2, key: value} for key, value in (
            ("no_spades_throw_in", True), ("no_faces_throw_in", True), ("misdeals", True),
            ("first_lead", "lowest-club"), ("first_lead", "all-low-clubs"))),
        {"blind_nil": "always", "nil": 0},
        *({"blind_nil": "behind", "bidding": kind} for kind in ("whiz", "mirror")),
        *({"nil": 0, "bidding": kind} for kind in ("whiz", "mirror", "suicide")),
        *({"board": 1, "bidding": kind} for kind in ("whiz", "mirror")),
        *({"blind_six": True, "bidding": kind} for kind in ("whiz", "mirror", "suicide")),
        *({"partners": False, key: value} for key, value in (
            ("bidding", "suicide"), ("board", 4), ("blind_nil", "always"), ("blind_six", True), ("nil_pass", 1),
            ("reneges", True), ("table_talk", True))),
    ],
    ids=str,
)  # fmt: skip
def test_refused_combinations_are_named(values):
    with pytest.raises(RulesError) as error:
        rules_from(values)
    assert all(key in str(error.value) for key in values)


def test_team_bids_need_partners():
    with pytest.raises(RulesError, match="partners"):
        rules_from({"bidding": "team", "nil": 0, "partners": False})


def test_a_value_that_does_not_apply_is_accepted():
    assert not new_game(rules_from({"preset": "champs", "nil_pass": 3})).table.rules.applies("nil_pass")


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [("board", 0, 6), ("nil", 0, 200), ("nil_pass", 0, 4), ("blind_nil_pass", 0, 4), ("overtrick", -1, 1),
     ("bag_limit", 0, 10), ("bag_penalty", 10, 200), ("target", 100, 1000), ("sets_to_lose", 0, 5),
     ("minutes", 0, 120), ("least_bid", 0, 3), ("blind_behind", 0, 300), ("blind_least", 6, 7), ("hands", 0, 20),
     ("blind_nil_points", 50, 400), ("sets_in_a_row", 2, 3)],
)  # fmt: skip
def test_the_limits_of_each_number(key, least, most):
    for good in (least, least + 1, most):
        assert getattr(rules_from({key: good}), key) == good
    for bad in (least - 1, most + 1, True, least + 0.5, "many", None, [least]):
        with pytest.raises(RulesError, match=key):
            rules_from({key: bad})


def test_a_number_steps_over_the_gap_to_its_special_value():
    for key, values in (("overtrick", [-10, -1, 0, 1]), ("sets_in_a_row", [0, 2, 3]), ("players", [2, 3, 4])):
        assert [OPTIONS[key].step(value, 1) for value in values] == [*values[1:], values[-1]]
        assert [OPTIONS[key].step(value, -1) for value in values] == [values[0], *values[:-1]]


@pytest.mark.parametrize("word", ["no", "Off", "none", False])
def test_whatever_can_be_off_is_turned_off_by_any_word_for_it(word):
    off = {"blind_nil": "off", "set_penalty": "none", "table_total": "any", "bag_limit": 0, "nil": 0, "dime": False}
    assert {key: OPTIONS[key].parse(word) for key in off} == off
    for key in ("target", "trumps"):
        with pytest.raises(RulesError, match=key):
            OPTIONS[key].parse(word)


def test_naming_fewer_players_implies_no_partners():
    assert rules_from({"players": "3"}) == Rules(players=3, partners=False)


def test_nil_can_be_turned_back_on_under_team_bids():
    assert adjust(preset("champs"), "nil", 100) == (replace(preset("champs"), nil=100), [])


def test_a_change_adjusts_what_it_conflicts_with_and_says_so():
    rules, notes = adjust(STANDARD, "bidding", "team")
    assert (rules, len(notes)) == (replace(STANDARD, bidding="team", nil=0, blind_nil="off"), 2)


def test_any_change_to_any_rules_is_kept():
    for rules in [*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(8))]:
        for key, option in OPTIONS.items():
            for value in (option.span[0], option.span[-1]) if option.span else option.choices:
                changed, notes = adjust(rules, key, value)
                assert getattr(changed, key) == value
                assert len(set(differences(rules, changed)) - {key}) == len(notes)


def test_the_rulebook_tells_of_the_rules_in_force():
    def text(rules):
        return " ".join(sentence for group in rulebook(rules).values() for sentence in group)

    assert "Big Joker" in text(preset("champs")) and "trick" not in text(preset("champs"))
    assert "Joker" not in text(CLASSIC) and "exchanges" not in text(CLASSIC)
    assert "exchanges 2 cards" in text(STANDARD)
    assert "51 cards, without the 2 of clubs" in text(preset("three-handed"))
    assert "150 or more behind may bid 7" in text(Rules(blind_six=True, blind_behind=150, blind_least=7))
    assert not any("{" in text(rules) for rules in PRESETS.values())
