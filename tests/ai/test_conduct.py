"""Reneges, challenges, throw-ins and table talk."""

from dataclasses import replace

import pytest

from game.ai.conduct import careless_renege
from game.ai.player import Player, decide, interject, suggest
from game.ai.reading.table_talk import suit_asked_for
from game.rules import Challenge, Phase, Play, TakeBack, Talk, ThrowIn, preset, routine_action
from tests.ai.positions import LEVELS, at_play, dealt, medium_on, quick, step, turns

CHAMPS = replace(preset("champs"), books_made="off")


def east_reneges(number):
    state = at_play(dealt(CHAMPS, number, dealer=3), 1)
    improper = [card for card in state.hands[1] if card not in state.view(1).proper_cards]
    return step(state, Play(1, improper[-1])) if improper else None


def challenges(state, level):
    """Play the hand out, with North and South calling what they will. Gives the states in which they did."""
    called = []
    while state.table.phase is not Phase.HAND_OVER:
        action = interject(state.view(0), Player(level)) or interject(state.view(2), Player(level, seed=9))
        if action:
            called.append((state, action))
        table = state.table
        state = step(state, action or (suggest(state.view(table.turn)) if table.actors else routine_action(table, 0)))
    return called


def test_a_renege_is_called_once_rightly_and_only_after_it_shows_more_often_by_better_players():
    states, caught = list(filter(None, map(east_reneges, range(24)))), []
    for level in ("easy", "medium", "expert"):
        calls = [challenges(state, level) for state in states]
        caught.append(sum(map(len, calls)))
        for [(state, action)] in filter(None, calls):
            suits = [CHAMPS.pack.suit(card) for seat, card in state.table.plays if seat == 1]
            assert isinstance(action, Challenge) and action.trick == 1
            assert CHAMPS.pack.suit(state.table.plays[0][1]) in suits
    assert 0 < caught[0] < caught[1] < caught[2] == len(states)


def test_honest_play_and_a_renege_taken_back_are_never_challenged():
    for state in filter(None, map(east_reneges, range(8))):
        assert challenges(step(state, TakeBack(1)), "expert") == []


def test_only_careless_opponents_renege_about_once_in_fifteen_hands():
    state = dealt(CHAMPS, 1)
    views = []
    while (state := medium_on(state, lambda now, old=state: now is not old)).table.phase is not Phase.HAND_OVER:
        if state.table.phase is Phase.PLAY and state.table.turn % 2:
            views.append(state.view(state.table.turn))
    slips = [
        (view, seed)
        for seed in range(900)
        for view in views
        if careless_renege(view, Player("medium", seed, may_renege=True))
    ]
    assert 900 / 22 < len({seed for _, seed in slips}) < 900 / 10
    for view, seed in slips[:5]:
        assert decide(view, Player("easy", seed, may_renege=True)).action.card not in view.proper_cards
        for player in (
            Player("medium", seed),
            quick("hard", seed, may_renege=True),
            quick("expert", seed, may_renege=True),
        ):
            assert decide(view, player).action.card in view.proper_cards


def test_a_hand_with_no_spades_is_thrown_in_unless_that_loses_on_time():
    plain = [card for card in CHAMPS.pack.cards if CHAMPS.pack.suit(card) != "S"][::2][:13]
    rest = [card for card in CHAMPS.pack.cards if card not in plain]
    hands = (tuple(plain), *(tuple(rest[start::3]) for start in range(3)))
    assert interject(dealt(CHAMPS, 0, hands).view(0), Player()) == ThrowIn(0)
    assert interject(dealt(CHAMPS, 0, hands).view(1), Player()) is None
    assert interject(dealt(CHAMPS, 0, hands, time_up=True, scores=(100, 120)).view(0), Player()) is None


@pytest.mark.parametrize("level", LEVELS)
def test_partner_leads_the_suit_asked_for(level):
    state = at_play(dealt(CHAMPS, 5, dealer=3))
    for suit in {CHAMPS.pack.suit(card) for card in state.hands[0]}:
        for manner in ("say", "gesture"):
            view = step(state, Talk(2, manner, "lead", suit)).view(0)
            assert CHAMPS.pack.suit(decide(view, quick(level)).action.card) == suit


@pytest.mark.parametrize("manner", ["say", "gesture"])
def test_a_request_is_met_by_one_lead(manner):
    state = at_play(dealt(CHAMPS, 5, dealer=3))
    asked = step(state, Talk(2, manner, "lead", "H"))
    for card in state.view(0).proper_cards:
        still_asked = suit_asked_for(step(asked, Play(0, card)).view(0), 2) is not None
        assert still_asked == (CHAMPS.pack.suit(card) != "H")


def test_medium_leads_to_partners_ace_or_void_and_away_from_an_opponents():
    leads = [view for view in turns("champs") if not view.table.plays and "HA" not in view.hand]
    leads = [view for view in leads if CHAMPS.pack.of_suit(view.hand, "H")]

    def hearts_led(speaker, topic, about):
        told = [replace(v.table, talk=(Talk((v.seat + speaker) % 4, "say", topic, about),)) for v in leads]
        return sum(suggest(replace(v, table=table)).card[0] == "H" for v, table in zip(leads, told, strict=True))

    assert hearts_led(2, "have", "HA") == hearts_led(2, "void", "H") == len(leads) > 10
    assert hearts_led(1, "have", "HA") == 0 < hearts_led(1, "", "Nice day.")
