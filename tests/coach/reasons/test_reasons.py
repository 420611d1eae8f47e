import random
import re
from dataclasses import replace

import pytest

from game.ai.levels import CONVENTIONS
from game.ai.player import COMPILED, Decision, Player, Weighed
from game.coach.hint import hint
from game.coach.ideas.catalogue import IDEAS
from game.coach.ideas.example import Example
from game.coach.lessons.course import LESSONS
from game.coach.opinion import Coach
from game.coach.reasons.explain import explain, idea_behind
from game.coach.reasons.public import bid_reason, card_reason
from game.rules import Bid, Challenge, Cut, Phase, PlaceBid, Play, TakeBack, Talk, ThrowIn, apply
from game.rules.cards import card_name, rank_name
from game.rules.presets import PRESETS
from game.rules.seats import SOUTH
from game.rules.table import BIDDING
from tests.ai.positions import rearranged
from tests.coach.reasons.positions import NAMES, positions


def after(exercise, cards):
    state = exercise.start()
    for card in cards.split():
        state, _ = apply(state, Play(state.table.turn, card))
    return state


def test_covering_a_nil_reads_as_a_player_would_say_it():
    view = after(LESSONS[2].exercises[1], "H2 H9 H6").view(SOUTH)
    found = hint(view, Coach(effort=0.1))
    assert found.reason.headline == "Play the jack"
    assert found.reason.text.startswith("Partner is nil, and winning with the 9. Cover it with the jack.")


@pytest.mark.parametrize("key", IDEAS)
def test_each_ideas_example_is_a_real_position_that_gets_that_reason(key):
    example = IDEAS[key].example
    view, played = example.view, [card for _, card in example.view.table.plays]
    assert idea_behind(view, example.action, conventions={key} & {*CONVENTIONS})[0] == key
    assert len({*view.hand, *played}) == len(view.hand) + len(played)
    if view.proper_cards:
        assert len(view.hand) + len(view.table.tricks) == 13


def test_a_much_worse_card_is_compared_in_spades_terms():
    view = Example("AQ2.K843.A86.J42", "nil 3 4 3 H9 H2", "HK").view
    weighed = (Weighed(Play(SOUTH, "HK"), 90.0, 0.0), Weighed(Play(SOUTH, "H3"), -20.0, 5.0))
    reason = explain(view, Decision(Play(SOUTH, "HK"), "likely", weighed), NAMES, Player("expert", effort=0.5))
    assert re.search(
        r"Partner’s nil lives (\d times in 10|almost always) with the king, and .* with the 3\.$", reason.text
    )


def test_any_action_in_any_position_gets_a_sentence():
    odd = [Cut(2), ThrowIn(2), TakeBack(2), Challenge(2, 2), Talk(2, "chat"), Play(2, "SA"), PlaceBid(2, Bid(13))]
    for state in positions()[::23]:
        for action in odd:
            assert explain(state.view(SOUTH), Decision(action)).text.endswith(".")


def test_nothing_shown_changes_when_the_unseen_cards_are_rearranged():
    rng = random.Random(1)
    for phase in (*BIDDING, Phase.OFFER, Phase.PASS, Phase.PLAY):
        states = [
            state for state in positions() if state.table.phase is phase and state.table.rules in PRESETS.values()
        ]
        assert states, phase
        most = (100 if phase is Phase.PLAY else 10) // (1 if COMPILED else 10)
        for state in rng.sample(states, min(most, len(states))):
            seat = state.table.turn
            other = rearranged(state, seat, rng)
            assert hint(state.view(seat), Coach(effort=0.001)) == hint(other.view(seat), Coach(effort=0.001))
    assert len(states) > 5000


def test_a_hint_for_a_bid_gives_the_chance_of_each():
    for phase in (Phase.BID, Phase.COUNT):
        view = next(s.view(s.table.turn) for s in positions() if s.table.phase is phase)
        chances = hint(view, Coach(effort=0.02)).chances
        assert set(chances) == set(view.legal_bids)
        numbers = [chances[bid] for bid in view.legal_bids if bid.tricks]
        assert 1 >= numbers[0] > numbers[-1] >= 0


def test_a_bids_chances_are_the_players_own_whatever_partner_brings():
    chances = hint(Example("A84.K72.A953.862", "2 6 2", "3").view, Coach(effort=0.1)).chances
    assert chances[Bid(2)] > 0.7 and chances[Bid(5)] < 0.3


def test_the_public_reason_names_only_cards_already_played_and_never_changes():
    seen = set()
    for state in positions():
        table, plays, size = state.table, state.table.plays, state.table.rules.players
        if len(plays) != size * table.rules.hand_size - 1:
            continue
        for index, (seat, card) in enumerate(plays):
            reason = card_reason(table, index, NAMES)
            text = f"{reason.headline}. {reason.text}"
            assert rank_name(card) in reason.headline and reason.headline.startswith(NAMES[seat])
            named = {each for each in table.rules.pack.cards if card_name(each) in text}
            assert named <= {each for _, each in plays[: index + 1]}
            assert not re.search("forced|only one|reneg", text)
            if index % size == size - 1:
                so_far = replace(table, tricks=table.tricks[: index // size + 1], trick=None)
                assert card_reason(so_far, index, NAMES) == reason
                if "breaks the nil" in text:
                    assert table.tricks[index // size].winner == seat
            assert not (table.rules.reneges and "run out" in text)
            assert reason.principle != "second-hand-low" or index % size == 1
            assert reason.principle != "avoid-bags" or table.rules.bag_limit or table.rules.overtrick < 0
            seen.add(reason.principle)
        for index, (_, bid) in enumerate(table.bids):
            assert bid_reason(table, index, NAMES).headline.endswith(f"bid {bid}")
    assert len(seen) > 18 and seen <= {None, *IDEAS}
