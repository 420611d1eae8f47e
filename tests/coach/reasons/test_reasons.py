import random
import re
from dataclasses import replace

import pytest

from game.ai.player import COMPILED, Decision, Weighed
from game.coach.lessons.course import LESSONS
from game.coach.reasons.explain import explain, hint, public_reason
from game.rules import Bid, Challenge, Cut, Phase, PlaceBid, Play, TakeBack, Talk, ThrowIn, apply
from game.rules.cards import card_name, rank_name
from game.rules.seats import SOUTH
from game.rules.table import BIDDING
from tests.coach.reasons.positions import NAMES, positions, rearranged


def after(exercise, cards):
    state = exercise.start()
    for card in cards.split():
        state, _ = apply(state, Play(state.table.turn, card))
    return state


def test_covering_a_nil_reads_as_a_player_would_say_it():
    view = after(LESSONS[2].exercises[1], "H2 H9 H6").view(SOUTH)
    found = hint(view, 0, 0.1)
    assert found.reason.headline == "Play the jack"
    assert found.reason.text == "Partner is nil and the 9 is winning, so the jack goes over it."


@pytest.mark.parametrize(
    ("rival", "error", "kind", "words"),
    [
        (3.0, 1.0, "search", "does about 7 points better than the 7"),
        (7.0, 2.0, "close", "about 3 points separates the 3 from the 7"),
        (9.7, 0.0, "close", "less than a point separates"),
        (30.0, 1.0, "search", "about 20 points worse"),
    ],
)
def test_a_mere_preference_is_called_that_and_measured(rival, error, kind, words):
    view = after(LESSONS[0].exercises[0], "H8 HT HQ").view(SOUTH)
    weighed = (Weighed(Play(SOUTH, "H3"), 10.0, 0.0), Weighed(Play(SOUTH, "H7"), rival, error))
    reason = explain(view, Decision(Play(SOUTH, "H3"), False, weighed))
    assert reason.kind == kind
    assert words in reason.text


def test_any_action_in_any_position_gets_a_sentence():
    odd = [Cut(0), ThrowIn(0), TakeBack(0), Challenge(0, 2), Talk(0, "chat"), Play(0, "SA"), PlaceBid(0, Bid(13))]
    for state in positions()[::23]:
        for action in odd:
            assert explain(state.view(0), Decision(action, False)).text.endswith(".")


def test_nothing_shown_changes_when_the_unseen_cards_are_rearranged():
    rng = random.Random(1)
    for phase in (*BIDDING, Phase.OFFER, Phase.PASS, Phase.PLAY):
        states = [state for state in positions() if state.table.phase is phase]
        assert states, phase
        most = (150 if phase is Phase.PLAY else 15) // (1 if COMPILED else 10)
        for state in rng.sample(states, min(most, len(states))):
            seat = state.table.turn
            other = rearranged(state, seat, rng)
            assert hint(state.view(seat), 5, 0.001) == hint(other.view(seat), 5, 0.001)
    assert len(states) > 5000


def test_a_hint_for_a_bid_gives_the_chance_of_each():
    for phase in (Phase.BID, Phase.COUNT):
        view = next(s.view(s.table.turn) for s in positions() if s.table.phase is phase)
        chances = hint(view, 0, 0.02).chances
        assert set(chances) == set(view.legal_bids)
        numbers = [chances[bid] for bid in view.legal_bids if bid.tricks]
        assert 1 >= numbers[0] > numbers[-1] >= 0


def test_the_public_reason_names_only_cards_already_played_and_never_changes():
    count = 0
    for state in positions():
        table, plays = state.table, state.table.plays
        if len(plays) != 51:
            continue
        for index, (seat, card) in enumerate(plays):
            text = public_reason(table, index, NAMES)
            assert rank_name(card) in text or "lowest club" in text
            assert NAMES[seat].lower() in text.lower() or "lowest club" in text
            named = {each for each in table.rules.pack.cards if card_name(each) in text}
            assert named <= {each for _, each in plays[: index + 1]}
            assert not re.search("forced|only|reneg", text)
            if index % 4 == 3 and index < 48:
                assert (
                    public_reason(replace(table, tricks=table.tricks[: index // 4 + 1], trick=None), index, NAMES)
                    == text
                )
                if "took the" in text or "lost the nil" in text:
                    assert table.tricks[index // 4].winner == seat
            if table.rules.reneges:
                assert "shown out" not in text
            count += 1
    assert count > 4000
