from dataclasses import replace

import pytest

from game.coach.drills import bidding, counting, ladder
from game.coach.drills.deals import states_of
from game.coach.ideas.counting import sources
from game.coach.opinion import Coach
from game.rules import Bid
from game.rules.cards import SUIT_NAMES, rank_name
from game.rules.seats import SOUTH
from tests.coach.reasons.positions import NAMES


@pytest.mark.parametrize("stage", range(ladder.STAGES))
def test_the_answers_about_the_cards_are_those_of_the_true_deal(stage):
    for number in range(100, 400, 100):
        found = counting.round_to_count(number, stage, NAMES)
        tricks = found.view.table.tricks
        state = next(s for n in range(number, number + 60) for s in states_of_up_to(n, tricks))
        others = [card for seat, hand in enumerate(state.hands) if seat != SOUTH for card in hand]
        spades, void, high = found.questions
        assert all(
            each.right in each.choices and len(set(each.choices)) == len(each.choices) > 3 for each in found.questions
        )
        assert int(spades.right) == sum(card[0] == "S" for card in others)
        suit = next(suit for suit, name in SUIT_NAMES.items() if name in void.asks)
        out = {NAMES[seat] for t in tricks if t.cards[0][0] == suit for seat, card in t.plays if card[0] != suit}
        assert (out - {"You"} or {"Nobody"}) == {void.right}
        suit = next(suit for suit, name in SUIT_NAMES.items() if name[:-1] in high.asks)
        top = max((card for card in others if card[0] == suit), key=state.table.rules.pack.strength)
        assert high.right.lower() == rank_name(top)


def states_of_up_to(number, tricks):
    for state in states_of(number):
        if state.table.tricks != tricks[: len(state.table.tricks)]:
            return
        if state.table.tricks == tricks:
            yield state


def test_the_stages_of_bidding_bring_their_own_hands_and_the_suits_add_up():
    for number in range(1, 400, 40):
        flat, shapely, _, last = views = [bidding.hand_to_bid(number, stage) for stage in range(ladder.STAGES)]
        assert {each.kind for each in sources(flat) if each.is_likely} == {"honour"}
        assert {each.kind for each in sources(shapely) if each.is_likely} - {"honour"}
        assert len(last.table.bids) == 3
        for view in views:
            rows = bidding.counted_by_suit(view)
            assert [row.suit for row in rows] == list("SHCD") and all(row.words.endswith(".") for row in rows)
            assert sum(row.likely + row.possible for row in rows) == len(sources(view))


def test_a_wild_bid_is_wrong():
    found = bidding.answer(bidding.hand_to_bid(1, 0), Coach(effort=0.1))
    assert found.best in found.sound and Bid(7) not in found.sound and "with 7. That costs" in found.faults[Bid(7)]


def test_a_drill_starts_from_the_players_level_and_follows_the_answers():
    low, high = ladder.first_standing("bidding", 1110), ladder.first_standing("bidding", 1900)
    assert ladder.stage_of(low) == 0 < ladder.stage_of(high) < ladder.STAGES - 1
    for _ in range(40):
        low, high = ladder.after(low, True), ladder.after(high, False)
    assert (ladder.stage_of(low), ladder.stage_of(high)) == (ladder.STAGES - 1, 0)
    assert (low.right, low.tried, high.right) == (40, 40, 0)
    assert ladder.stage_of(replace(low, step=10**6)) == ladder.STAGES - 1
