from dataclasses import replace

import pytest

from game.rules import Play, apply
from game.rules.cards import pack_for
from game.rules.events import SpadesBroken
from game.rules.results import Trick
from game.rules.tricks import trick_holding
from tests.rules.tables import CHAMPS, CLASSIC, E, N, S, W, at_the_lead, play, proper, refused

PLAIN_SPADES = "SA SK SQ SJ ST S9 S8 S7 S6 S5 S4 S3"


@pytest.mark.parametrize(
    ("trumps", "order", "out"),
    [
        ("ace", f"{PLAIN_SPADES} S2", "BJ LJ"),
        ("joker-joker-ace", f"BJ LJ {PLAIN_SPADES} S2", "H2 D2"),
        ("joker-joker-deuce", f"BJ LJ S2 {PLAIN_SPADES}", "H2 D2"),
        ("joker-joker-deuce-deuce", f"BJ LJ D2 S2 {PLAIN_SPADES}", "H2 C2"),
    ],
)
def test_each_pack(trumps, order, out):
    pack = pack_for(trumps)
    assert len(set(pack.cards)) == 52
    assert pack.of_suit(pack.sort(pack.cards), "S") == tuple(order.split())
    assert not any(card in pack for card in out.split())


def test_the_champs_suits():
    assert [len(CHAMPS.pack.of_suit(CHAMPS.pack.cards, suit)) for suit in "SCHD"] == [15, 13, 12, 12]


@pytest.mark.parametrize(
    ("rules", "cards", "winner"),
    [
        (CLASSIC, "HJ DK H3 CA", "HJ"),
        (CLASSIC, "H9 HT H2 H8", "HT"),
        (CLASSIC, "HA S2 HK HQ", "S2"),
        (CLASSIC, "HA S2 S3 DA", "S3"),
        (CHAMPS, "SA S2 SK S3", "S2"),
        (CHAMPS, "S2 LJ SA S3", "LJ"),
        (CHAMPS, "HA LJ BJ S2", "BJ"),
        (CHAMPS, "C2 C3 HA DA", "C3"),
        (replace(CLASSIC, trumps="joker-joker-deuce-deuce"), "DA S2 D2 SA", "D2"),
    ],
)
def test_who_wins(rules, cards, winner):
    trick = trick_holding(rules.pack, Trick(W), tuple(cards.split()))
    assert dict(trick.plays)[trick.winner] == winner


def test_follow_suit_and_the_winner_leads():
    state = play(at_the_lead(CLASSIC, {E: "H5", S: "H6 C2 -H", W: "HA", N: "H7"}), "H5")
    assert proper(state) == {"H6"}
    refused(state, Play(S, "C2"), "hearts were led")
    refused(state, Play(S, "HA"), "does not hold the ace of hearts")
    refused(state, Play(W, "HA"), "South's turn")
    table = play(state, "H6 HA H7").table
    assert (table.turn, table.taken) == (W, (0, 0, 0, 1))


def test_a_joker_is_a_spade_and_nothing_else():
    assert proper(play(at_the_lead(CHAMPS, {E: "H5", S: "H6 BJ -H"}), "H5")) == {"H6"}
    assert proper(play(at_the_lead(CHAMPS, {E: "S5", S: "LJ C4 -S"}), "S5")) == {"LJ"}
    assert proper(play(at_the_lead(CHAMPS, {E: "BJ", S: "S4 -S"}), "BJ")) == {"S4"}


def test_a_void_plays_anything():
    state = play(at_the_lead(CLASSIC, {E: "H5", S: "-H"}), "H5")
    assert proper(state) == set(state.hands[S])


def test_spades_wait_to_be_broken():
    state = at_the_lead(CLASSIC, {E: "H5 SA", S: "S2 S3 -H", W: "H6", N: "H7"})
    refused(state, Play(E, "SA"), "spades cannot be led")
    assert SpadesBroken(S) in apply(play(state, "H5"), Play(S, "S2"))[1]
    assert "S3" in proper(play(state, "H5 S2 H6 H7"))


def test_a_joker_waits_for_spades_to_be_broken():
    refused(at_the_lead(replace(CHAMPS, lead_spades="broken"), {E: "BJ"}), Play(E, "BJ"), "spades cannot be led")


def test_only_spades_may_be_led_and_that_breaks_them():
    state = at_the_lead(CLASSIC, {E: f"{PLAIN_SPADES} S2"})
    assert len(proper(state)) == 13
    assert play(state, "S2").table.spades_broken


def test_champs_leads_spades_at_any_time():
    state = at_the_lead(CHAMPS)
    assert proper(state) == set(state.hands[E])


@pytest.mark.parametrize(("trumps", "club"), [("ace", "C2"), ("joker-joker-deuce-deuce", "C3")])
def test_the_lowest_club_dealt_must_be_led(trumps, club):
    state = at_the_lead(replace(CLASSIC, trumps=trumps, first_lead="lowest-club", reneges=True), {N: f"{club} CA"})
    assert (state.table.turn, proper(state)) == (N, {club})
    refused(state, Play(N, "CA"), "must be led first")
