from dataclasses import replace

import pytest

from game.rules import Phase, Rules
from game.rules.bidding import legal_bids
from game.rules.finding import find
from game.rules.options import OPTIONS
from game.rules.presets import PRESETS
from game.rules.rulebook import to_turn_on
from game.rules.scoring import contract_bid, score_side
from game.rules.table import new_table
from game.text import examples
from game.text.examples import worked_score
from tests.rules.tables import CHAMPS, SOLO, STANDARD


@pytest.mark.parametrize(
    ("rules", "key", "words"),
    [
        (Rules(set_penalty="shortfall"), "set_penalty", "Bid 7 and take 9: +72. Take only 5: −20."),
        (replace(CHAMPS, dime_value="150"), "dime_value", "Bid 11 and take 11: +150. Take only 9: −110."),
        (STANDARD, "bag_limit", "With 9 bags, bid 7 and take 8: −29."),
        (STANDARD, "blind_nil", "partner bids and takes 4: +240. If the nil takes one of those: −239."),
        (SOLO, "nil", "Nil made: +50. Take one: −49."),
        (PRESETS["suicide"], "overtrick", "Bid 7 beside a made nil, and take 9: +172."),
        (CHAMPS, "reneges", "Caught reneging: −60."),
    ],
)
def test_a_worked_score_follows_the_option(rules, key, words):
    assert words in worked_score(rules, key)


def biddable(rules):
    """Every contract and nil that one side can bid, by the rules' own lists. Whiz and mirror go by the spades held."""
    found, spades = set(), rules.pack.of_suit(rules.pack.cards, "S")
    seats = rules.team_of(rules.seats[0])

    def bid_on(table, left):
        if not left or table.team_bid(0):
            contract = contract_bid(table, 0)
            found.add((contract, next((bid for _, bid in table.bids if bid.is_nil), None)))
            return
        behind = rules.hands != 1 or not rules.blind_behind
        phases = [Phase.BID, *[Phase.BLIND_SIX] * (rules.blind_six and behind and not table.bids)]
        phases += [Phase.BLIND_NIL] * (rules.blind_nil == "always" or (rules.blind_nil == "behind" and behind))
        hands = [spades[:held] for held in range(8)] if rules.bidding in ("whiz", "mirror") else [()]
        turns = [replace(table, phase=phase, actors=left[:1]) for phase in phases]
        for bid in {bid for turn in turns for hand in hands for bid in legal_bids(turn, left[0], hand)}:
            bid_on(replace(table, bids=(*table.bids, (left[0], bid))), left[1:])

    bid_on(new_table(rules), seats)
    return found


CHANGES = ({}, {"least_bid": 0}, {"least_bid": 3}, {"hands": 1}, {"bag_limit": 0})


@pytest.mark.parametrize("name", PRESETS)
def test_every_worked_score_is_of_a_hand_that_the_rules_allow(name, monkeypatch):
    scored = []
    monkeypatch.setattr(examples, "score_side", lambda *hand: scored.append(hand) or score_side(*hand))
    for change in CHANGES:
        rules = replace(PRESETS[name], **change)
        scored.clear()
        assert all((": " in worked_score(rules, key)) == rules.applies(key) for key in OPTIONS)
        allowed = biddable(rules)
        for _, contract, nils, tricks, bags, _ in scored:
            assert (contract, nils[0][1] if nils else None) in allowed, change
            assert 0 <= tricks <= rules.hand_size and not (bags and rules.hands == 1)


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("sandbag", "bag_limit"),
        ("Sandbagging", "bag_limit"),
        ("10 for 200", "dime"),
        ("ten-for-200", "dime"),
        ("blind 7", "blind_six"),
        ("cutthroat", "partners"),
        ("revoke", "reneges"),
        ("books made", "books_made"),
        ("blind si", "blind_six"),
    ],
)
def test_an_option_is_found_by_its_other_names(words, first):
    assert find(words)[0].key == first


def test_nothing_is_found_for_nonsense():
    assert not find("zzz") and not find("?")


def test_an_option_with_no_effect_says_what_to_turn_on():
    assert "Turn on Dime" in to_turn_on(Rules(), "dime_value") and not to_turn_on(CHAMPS, "dime_value")
    for rules in (*PRESETS.values(), Rules(first_lead="all-low-clubs")):
        assert all(bool(to_turn_on(rules, key)) != rules.applies(key) for key in OPTIONS)
