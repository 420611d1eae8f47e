"""Whole games under random options, with reneges, challenges and table talk."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.rules import IllegalAction, Phase, Play, Rules, apply, new_game, replay
from game.rules.endings import MOST_HANDS
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS, adjust
from game.rules.table import IN_HAND
from game.storage.games import action_log
from tests.random_play import random_action, random_game, random_rules, values_to_try


@st.composite
def accepted_rules(draw):
    rules = Rules()
    for key in draw(st.permutations(list(OPTIONS))):
        rules, _ = adjust(rules, key, draw(st.sampled_from(values_to_try(key))))
    return rules


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )


def check_position(state):
    table, rules = state.table, state.table.rules
    if table.phase in IN_HAND:
        cards = [card for hand in state.hands for card in hand] + [card for _, card in table.plays]
        cards += [*state.stock, *(card for pile in state.discards for card in pile)]
        assert sorted(cards) == sorted(rules.pack.cards)
        assert sum(table.taken) == len(table.tricks)
    for seat in table.actors:
        view = state.view(seat)
        assert view.proper_cards or table.phase is not Phase.PLAY
        assert view.legal_bids or table.phase not in (Phase.BID, Phase.BLIND_NIL, Phase.BLIND_SIX)
    assert all(0 <= bags < max(1, rules.bag_limit) for bags in table.bags)


def check_game(rules, seed):
    actions = []
    for state, action in random_game(rules, seed):
        check_position(state)
        actions.append(action)
        assert state.table.hand_number <= 2 * MOST_HANDS
    last, _ = apply(state, action)
    for side in rules.sides:
        assert last.table.scores[side] == sum(result.sides[side].points for result in last.table.results)
    for result in last.table.results:
        assert result.how != "played" or sum(side.tricks for side in result.sides) == rules.hand_size
        if result.bids and result.scored:
            assert all(rules.board <= side.contract <= rules.hand_size for side in result.sides)
    stored = json.dumps([action_log.encode(each) for each in actions])
    assert replay(rules, map(action_log.decode, json.loads(stored))) == last


@seeded(15)
@given(accepted_rules(), st.integers(0, 2**32))
def test_any_accepted_rules_play_to_an_end_and_replay(rules, seed):
    check_game(rules, seed)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_rules_for_each_number_of_players_play_to_an_end(players):
    for seed in range(8):
        check_game(replace(random_rules(random.Random(seed), players), floor=-150), seed)


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_plays_to_an_end_and_replays(name):
    check_game(replace(PRESETS[name], floor=-300), 1)


def rearranged(state, seat, rng):
    """The same position with every secret from this seat made up afresh."""
    hidden = [other for other in range(4) if other != seat or not state.table.has_looked(seat)]
    unseen = [card for other in hidden for card in state.hands[other]]
    shown = state.stock[:1] if state.view(seat).offered else ()
    unseen += [*state.stock[len(shown) :], *(card for other in hidden for card in state.discards[other])]
    rng.shuffle(unseen)
    discards = [tuple(unseen.pop() for _ in pile) if by in hidden else pile for by, pile in enumerate(state.discards)]
    hands = [tuple(unseen.pop() for _ in hand) if other in hidden else hand for other, hand in enumerate(state.hands)]
    ours = state.table.rules.seats_of(state.table.rules.side_of(seat))
    return replace(
        state,
        hands=tuple(hands),
        discards=tuple(discards),
        stock=(*shown, *unseen),
        reneges=tuple(each for each in state.reneges if each[1] == seat),
        passes=tuple(each for each in state.passes if each.seat in ours),
        signals=tuple(each for each in state.signals if each.seat in ours),
    )


@seeded(15)
@given(accepted_rules(), st.integers(0, 2**32))
def test_a_view_is_unchanged_by_rearranging_what_it_cannot_see(rules, seed):
    rng = random.Random(seed)
    for (state, _), _ in zip(random_game(rules, seed), range(200), strict=False):
        seat = rng.choice(rules.seats)
        assert rearranged(state, seat, rng).view(seat) == state.view(seat)


def test_the_public_table_does_not_depend_on_the_cards_dealt():
    for seed in range(60):
        rules = replace(random_rules(random.Random(seed)), misdeals=False, first_lead="dealer-left")
        state = next(state for state, _ in random_game(rules, seed, mischief=False) if state.table.phase is Phase.DEAL)
        one, other = (apply(state, random_action(state, None, number, mischief=False)) for number in (1, 2))
        assert (one[0].hands, one[0].stock) != (other[0].hands, other[0].stock)
        assert (one[0].table, one[1]) == (other[0].table, other[1])


def test_an_action_from_another_moment_is_taken_or_refused_cleanly():
    refusals = 0
    for seed in range(12):
        rng = random.Random(seed)
        moments = [pair for pair, _ in zip(random_game(random_rules(rng), seed), range(300), strict=False)]
        for _ in range(400):
            try:
                check_position(apply(rng.choice(moments)[0], rng.choice(moments)[1])[0])
            except IllegalAction:
                refusals += 1
    assert refusals > 3000


@pytest.mark.parametrize("action", ["play", None, Play(7, "SA"), Play(-1, "SA")])
def test_what_is_no_action_is_refused(action):
    with pytest.raises(IllegalAction):
        apply(new_game(Rules()), action)
