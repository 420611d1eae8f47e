from dataclasses import replace

import pytest

from game.rules import Challenge, Phase, Play, TakeBack, Talk, apply
from game.rules.actions import Gather, NextHand, Score
from game.rules.events import Warned
from game.rules.referee import open_to_challenge
from game.rules.results import Ending, Ruling
from game.rules.scoring import books_held
from tests.rules.tables import CHAMPS, CLASSIC, EW, NS, E, N, S, W, after, at_the_lead, play, played_out, refused

HELD = {E: "HA HK", S: "H3 C4 S5", W: "H4 H5 C6", N: "H6 H7 C7"}


@pytest.fixture
def led():
    return play(at_the_lead(CHAMPS, HELD), "HA")


def test_a_renege_stands_and_can_win_the_book(led):
    assert play(led, "S5 H4 H6").table.taken == (0, 0, 1, 0)


def test_nothing_public_marks_a_renege(led):
    honest = play(at_the_lead(CHAMPS, HELD | {S: "C4 -H"}), "HA")
    assert apply(led, Play(S, "C4"))[1] == apply(honest, Play(S, "C4"))[1]
    assert play(led, "C4").table == play(honest, "C4").table


@pytest.mark.parametrize("card", ["C4", "S5"])
def test_your_own_renege_is_taken_back_free(led, card):
    state = after(play(led, card), TakeBack(S))
    assert state.hands == led.hands
    refused(state, Play(S, card), "must follow suit")
    state = after(play(state, "H3 H4 H6"), Challenge(E, 1))
    assert state.table.rulings == (Ruling(EW, 1, ()),)


def test_a_take_back_ends_with_the_next_card(led):
    refused(play(led, "C4 H4"), TakeBack(S), "until play moves on")
    refused(after(play(led, "C4 C6"), TakeBack(W)), TakeBack(S), "until play moves on")


def test_the_last_card_may_be_taken_back_until_the_book_is_racked(led):
    state = play(led, "H3 H4 C7", gather=False)
    assert after(state, TakeBack(N)).table.turn == N
    refused(after(state, Gather()), TakeBack(N), "until play moves on")


def test_cards_stick_unless_they_are_your_own_renege(led):
    refused(play(led, "H3"), TakeBack(S), "only your own renege")
    refused(play(led, "C4"), TakeBack(N), "only your own renege")


def test_an_improper_lead_is_not_a_renege():
    refused(at_the_lead(replace(CLASSIC, reneges=True), {E: "SA"}), Play(E, "SA"), "cannot be led")


def test_the_book_named_must_be_the_one_that_held_the_renege(led):
    state = play(led, "C4 H4 H6 HK H3 H5 H7")
    assert after(state, Challenge(W, 1)).table.rulings == (Ruling(EW, 1, (S,)),)
    wrong = after(state, Challenge(W, 2)).table
    assert wrong.rulings == (Ruling(EW, 2, ()),)
    assert (wrong.taken, wrong.turn, books_held(wrong)) == ((0, 2, 0, 0), E, [2, 0])


def test_a_team_cannot_profit_from_its_own_renege(led):
    assert after(play(led, "C4 H4 H6"), Challenge(N, 1)).table.rulings[0].giver == NS


def test_each_team_challenges_a_racked_book_once(led):
    refused(led, Challenge(E, 1), "not been racked")
    state = after(play(led, "H3 H4 H6"), Challenge(E, 1))
    refused(state, Challenge(W, 1), "already challenged")
    assert (open_to_challenge(state.table, W), open_to_challenge(state.table, S)) == ((), (1,))


def test_challenges_are_open_until_the_hand_is_scored():
    state = played_out(CHAMPS, (6, 6), (7, 6, 0, 0))
    assert open_to_challenge(state.table, S) == tuple(range(1, 14))
    assert books_held(after(state, Challenge(S, 13)).table) == [4, 9]
    refused(after(state, Score()), Challenge(S, 13), "next hand")


def test_no_challenge_or_talk_without_their_options():
    state = at_the_lead(CLASSIC)
    refused(state, Challenge(S, 1), "no reneges")
    refused(state, Talk(S, "insult"), "no table talk")


OFFENCES = [Talk(S, "say", "have", "BJ"), Talk(S, "gesture", "lead", "H"), Talk(S, "show", "have", "H3"),
            Talk(S, "insult", "", "You play like a goat.")]  # fmt: skip


@pytest.mark.parametrize("first", range(4))
def test_the_third_offence_of_any_kind_forfeits_the_game(led, first):
    state = replace(led, table=replace(led.table, scores=(300, 0)))
    for count, offence in enumerate((OFFENCES * 2)[first : first + 3], 1):
        assert state.table.ending is None
        state, events = apply(state, offence)
        assert Warned(S, offence.manner, count) in events
    assert (state.table.ending, state.table.phase) == (Ending(EW, "disqualification"), Phase.GAME_OVER)


def test_offences_are_counted_per_player_over_the_game():
    state = after(played_out(CHAMPS, (6, 6), (7, 6, 0, 0)), *[Talk(S, "insult"), Talk(N, "insult")] * 2)
    table = after(state, Score(), NextHand()).table
    assert (table.offences, table.ending) == ((2, 0, 2, 0), None)


def test_a_harmless_remark_and_an_unnoticed_gesture_cost_nothing(led):
    state = after(led, Talk(S, "chat", "", "Nice one."), Talk(S, "gesture", "void", "C", noticed=False))
    assert state.table.offences == (0, 0, 0, 0)


def test_all_hear_words_but_only_partner_sees_a_signal(led):
    state = after(led, *OFFENCES[:2])
    assert state.view(E).table.talk == (OFFENCES[0],)
    assert (state.view(N).signals, state.view(E).signals) == ((OFFENCES[1],), ())
    assert OFFENCES[2] not in apply(led, OFFENCES[2])[1]


@pytest.mark.parametrize(
    ("talk", "because"),
    [
        (Talk(S, "say", "have", "BJ", noticed=False), "always notices"),
        (Talk(S, "show", "have", "H3", noticed=False), "always notices"),
        (Talk(S, "show", "have", "HK"), "that you hold"),
        (Talk(S, "say", "void", "X"), "not a kind"),
        (Talk(S, "sing"), "not a kind"),
        (Talk(S, "chat", "", "a\0b"), "one line"),
        (Talk(S, "chat", "", "a" * 201), "one line"),
    ],
)
def test_impossible_talk(led, talk, because):
    refused(led, talk, because)
