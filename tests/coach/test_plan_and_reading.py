"""The plan and the reading, checked against the table and the true deal."""

import random
import re
from collections import Counter

import pytest

from game.coach.card_reading import odds, read_cards, reading_of
from game.coach.ideas.example import Example
from game.coach.ideas.situation import Unseen
from game.coach.opinion import Coach
from game.coach.plan import plan
from game.rules import Phase
from game.rules.presets import PRESETS
from game.rules.seats import EAST, NORTH, WEST
from game.rules.table import IN_HAND
from tests.ai.positions import rearranged
from tests.coach.reasons.positions import NAMES, positions
from tests.coach.reasons.test_bid_claims import cards_named
from tests.coach.reasons.truth import NUMBER, number

HAND = "AK4.A93.8752.872"


@pytest.mark.parametrize(
    ("bids", "headline", "words"),
    [
        ("3 3 3 3", "Go for the set", "Twelve are bid, so one spare trick is all there is."),
        ("2 2 2 3", "Make it, then duck", "the ace-king of spades and the ace of hearts"),
        ("3 3 nil 4", "Cover partner’s nil", "Lead high"),
        ("3 3 3 nil", "Break Mina’s nil", "Keep the 2 of"),
        ("nil 3 3 3", "Keep your nil", "the ace of spades"),
    ],
)
def test_the_plan_at_the_first_trick(bids, headline, words):
    view = Example(HAND, bids if "nil" in bids else " ".join(reversed(bids.split())), "C2").view
    if "3 3 3 nil" in bids or "3 3 nil" in bids:
        assert view.table.is_nil(EAST if "Mina" in headline else NORTH)
    found = plan(view, NAMES)
    assert found.headline == headline and words in found.text, found


def test_the_plan_changes_when_both_bids_are_made():
    view = Example("AK4.93.875.872", "1 1 1 1 HA H2 H4 H5 CA C3 C4 C6", "C2", bags=(7, 0))
    before = plan(Example(HAND, "3 3 3 3", "C2", bags=(7, 0)).view)
    view = Example("AK4.9.875.87", "1 1 1 1 HA H2 H4 H5 H3 H6 HK H7 C3 CA C2 C4 CK C6 C9 CT DA D2", "D7", bags=(7, 0))
    after = plan(view.view)
    assert (before.aim, after.aim) == ("set", "duck") and "They have made their bid" in after.text, after


def test_every_plan_from_every_seat_is_true_to_the_table():
    aims = Counter()
    for state in [each for each in positions() if each.table.phase in IN_HAND][::11]:
        table, rules = state.table, state.table.rules
        view = state.view(rules.seats[len(table.plays) % rules.players])
        found, left = plan(view, NAMES), rules.hand_size - len(table.tricks)
        needs = {side: max(0, table.contract(side) - table.towards_contract(side)) for side in rules.sides}
        ours = needs.pop(view.side)
        assert set(cards_named(found.text)) <= set(view.hand), found
        assert all(number(n) == ours for n in re.findall(rf"(?:Your side needs|You need) {NUMBER}", found.text)), found
        assert all([number(n)] == [*needs.values()] for n in re.findall(rf"They need {NUMBER}", found.text)), found
        assert ("Your bid is made" not in found.text or not ours) and ("is lost" not in found.text or ours > left)
        assert found.aim != "set" or any(0 < each <= left for each in needs.values())
        assert found.aim != "duck" or rules.bag_limit or rules.overtrick < 0
        assert "They have made" not in found.text or not any(needs.values())
        assert re.fullmatch(r"[A-Z0-9].{15,280}\.", found.text) and "  " not in found.text, found
        aims[found.aim] += 1
    assert set(aims) == {"bid", "nil", "cover", "attack", "make", "set", "duck", "win", "rest"}


def test_a_clue_is_quoted_only_when_the_chances_lean_its_way():
    view = Example("Q84.K9.765.J532", "2 3 3 3 HA H2 H4 H3 CA C2 C3 C4 D4 D6 D7", "DJ").view
    holder = next(seat for seat, card in view.table.plays if card == "HA")
    others = [seat for seat in (NORTH, EAST, WEST) if seat != holder]

    def told(chance):
        chances = {holder: chance, others[0]: 0.75 - chance / 2, others[1]: 0.25 - chance / 2}
        unseen = sum(Unseen(view).cards.values(), ())
        return " ".join(reading_of(view, NAMES, dict.fromkeys(unseen, chances)))

    assert re.search(r"bid 2 and has shown two aces.*so the \w+ of spades is probably with \w+: 3 times in 4", told(0))
    assert "two aces" not in told(0.34)


def test_what_a_reading_states_as_fact_is_true_and_it_never_peeks():
    rng, seen, coach = random.Random(4), Counter(), Coach(NAMES, effort=0.01)
    states = [s for s in positions() if s.table.phase is Phase.PLAY and s.table.rules in PRESETS.values()]
    for state in rng.sample([each for each in states if not each.reneges], 70):
        seat, table = state.table.turn, state.table
        view = state.view(seat)
        lines = read_cards(view, coach)
        text = " ".join(lines)
        seats = {"South" if name == "You" else name: n for n, name in enumerate(NAMES)}
        seats |= dict.fromkeys(("partner", "Partner"), table.rules.partner_of(seat))
        assert lines and all(lines) and len(text) < 520
        for card, name in re.findall(r"(?:so|Likewise,) (the [\w ]+) must be with (\w+)", text):
            assert cards_named(card)[0] in state.hands[seats[name]]
            seen["must"] += 1
        for name, tricks in re.findall(r"(\w+) bid (?:only )?(\d+)", text.replace("side that bid", "")):
            assert table.bid_of(seats[name]).tricks == int(tricks)
            seen["bid"] += 1
        for name, suit in re.findall(r"(\w+) has (?:run out of|no) (\w+s)", text):
            assert not table.rules.pack.of_suit(state.hands[seats[name]], suit[0].upper())
            seen["void"] += 1
        for count in re.findall(rf"(?i){NUMBER} spades? (?:is|are) still out", text):
            assert number(count) == sum(len(view.rules.pack.of_suit(h, "S")) for h in state.hands if h != view.hand)
        if seen["all"] < 8:
            assert read_cards(rearranged(state, seat, rng).view(seat), coach) == lines
        seen["all"] += 1
    assert min(seen[kind] for kind in ("must", "bid", "void")) > 0


def test_odds_are_said_to_within_a_twentieth():
    for percent in range(15, 96):
        words = odds(percent / 100).replace("an even chance", "1 times in 2").replace("once", "1 times")
        times, out_of = map(int, re.findall(r"\d+", words))
        assert abs(100 * times / out_of - percent) <= 5
