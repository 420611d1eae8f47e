"""The blunders that players report in other programs, each over many generated positions."""

import random
from dataclasses import replace
from functools import cache

import pytest

from game.ai.encoding import auction_for
from game.ai.player import Player, decide
from game.coach.ideas.situation import Situation
from game.rules import NIL, Bid, Phase, PlaceBid, Play, preset
from game.rules.tricks import suit_led
from tests.ai.positions import (
    MANY,
    at_play,
    can_win_or_lose,
    clean_nils,
    dealt,
    effort_for,
    is_last,
    medium_on,
    need,
    quick,
    rebid,
    some,
    step,
    turns,
    winning_cards,
)

pytestmark = pytest.mark.parametrize("level", ["medium", "hard", "expert"])


def card(view, level):
    return decide(view, quick(level)).action.card


def by_habit(views, case, *count):
    """A certainty comes before any habit, and test_certainty.py proves those."""
    return some(views, lambda view: case(view) and decide(view, quick("medium")).step != "certain", *count)


def worth(state, seat):
    return auction_for(state.table.rules).hand_value.tricks(state.table.rules.pack.mask(state.hands[seat]))


def trumps(view):
    return view.rules.pack.of_suit(view.hand, "S")


def one_short(view):
    """Needing one trick more than its own trumps could bring."""
    return rebid(view, min(13, view.table.towards_contract(view.side) + len(trumps(view)) + 1))


def before_the_ending(view):
    """In the last tricks the order in which they are taken often matters more than any rule."""
    return len(view.hand) > 4


def after_bids(state, *bids):
    for tricks in bids:
        state = step(state, PlaceBid(state.table.turn, Bid(tricks)))
    return state


@cache
def turns_without_trumps():
    """North's turns, when the spades are shared among the other three and North has kept its high cards."""
    rules, found = preset("classic"), []
    for number in range(250):
        rng = random.Random(number)
        north = rng.sample([each for each in rules.pack.cards if each[0] != "S"], 13)
        rest = rng.sample([each for each in rules.pack.cards if each not in north], 39)
        state = after_bids(
            dealt(rules, number, tuple(map(rules.pack.sort, (north, *(rest[i::3] for i in range(3)))))), 3, 3, 3, 3
        )
        while (state := medium_on(state, lambda now: now.table.turn == 0)).table.turn == 0:
            found.append(state.view(0))
            state = step(state, Play(0, min(found[-1].proper_cards, key=rules.pack.strength)))
    return found


def test_the_last_bidder_stretches_when_a_safe_bid_loses_the_game(level):
    # They reach 505 by making 5; we have 440, so 6 gives 500 and only 7 passes them.
    states = (dealt(preset("classic"), number, dealer=2, scores=(440, 455)) for number in range(600))
    states = [state for state in states if 3.1 < worth(state, 2) < 3.7 and "SA" in state.hands[2]][: MANY // 2]
    assert len(states) == MANY // 2
    for state in states:
        view = after_bids(state, 3, 3, 2).view(2)
        assert decide(view, Player(level, effort=effort_for(0.05))).action.bid >= Bid(4)


def test_a_needed_trick_is_won_when_partners_nil_is_safe(level):
    def case(view):
        safe = clean_nils(view) == [view.seat ^ 2] and view.table.trick.winner != view.seat ^ 2
        short = len(trumps(view)) < need(view) <= len(view.hand)
        return is_last(view) and safe and short and before_the_ending(view) and can_win_or_lose(view)

    for view in by_habit(map(one_short, filter(is_last, turns("standard", nil=True))), case):
        assert card(view, level) in winning_cards(view)


def test_partners_nil_is_rescued_as_cheaply_as_possible(level):
    def case(view):
        in_danger = view.table.trick.winner == view.seat ^ 2 and view.seat ^ 2 in clean_nils(view)
        return in_danger and view.seat not in clean_nils(view) and winning_cards(view)

    for view in by_habit(turns("standard", nil=True), case):
        assert card(view, level) == winning_cards(view)[0]


def test_a_nil_that_can_live_sheds_its_highest_loser(level):
    def losers(view):
        return [card for card in view.rules.pack.sort(view.proper_cards) if card not in winning_cards(view)]

    def case(view):
        follows = view.rules.pack.suit(view.proper_cards[0]) == suit_led(view.table)
        is_safe = len(trumps(view)) < 3 and not {"SA", "SK", "SQ"} & set(view.hand)
        return view.seat in clean_nils(view) and follows and is_safe and before_the_ending(view) and losers(view)[2:]

    for view in by_habit(turns("standard", nil=True), case):
        chosen, highest = card(view, level), losers(view)[0]
        assert Situation(view).equal(chosen, highest), (view.hand, chosen)


def test_an_opponents_nil_is_left_on_top_when_our_contract_is_safe(level):
    def case(view):
        winner = view.table.trick.winner
        safe = need(view) <= ("SA" in view.hand) and not view.table.is_nil(view.seat)
        return clean_nils(view) == [winner] and winner % 2 != view.side and safe and can_win_or_lose(view)

    views = (rebid(view, 1) for view in turns("standard", nil=True) if view.table.trick.winner in clean_nils(view))
    for view in by_habit(views, case):
        assert card(view, level) not in winning_cards(view)


def test_a_dime_is_set_whatever_the_bags(level):
    """Our bid is made, the next bag costs 100, and one more trick sets them."""
    rules = replace(preset("standard"), dime=True, failed_dime="200")

    def case(view):
        table = view.table
        theirs = table.trick.winner != view.seat ^ 2 and not any(map(table.is_nil, range(4)))
        return is_last(view) and table.won(view.side) in (2, 3) and theirs and can_win_or_lose(view)

    def dime(view):
        view = rebid(view, view.table.won(view.side), 13 - view.table.won(view.side))
        return replace(view, table=replace(view.table, rules=rules, bags=(9, 9)))

    for view in by_habit(map(dime, filter(case, turns_without_trumps())), case, MANY // 2):
        assert card(view, level) in winning_cards(view)


def test_the_ace_of_spades_is_not_thrown_under_a_joker_to_shed_a_bag(level):
    rules = replace(preset("jokers"), trumps="joker-joker-ace", blind_six=False)
    states = (dealt(rules, number, dealer=3, bags=(0, 9)) for number in range(900))
    states = [
        s for s in states if {"BJ", "LJ"} <= set(s.hands[0]) and "SA" in s.hands[1] and len(trumps(s.view(1))) > 2
    ]
    assert len(states) > 5
    for state in states[: MANY // 4]:
        state = step(medium_on(state, lambda now: now.table.phase is Phase.BID), PlaceBid(0, Bid(10)))
        state = step(medium_on(state, lambda now: now.table.phase is Phase.BID), PlaceBid(1, Bid(4)))
        table = replace(state.table, rules=replace(rules, lead_spades="anytime"))
        assert card(step(replace(state, table=table), Play(0, "BJ")).view(1), level) != "SA"


@pytest.mark.parametrize("name", ["classic", "champs", "unbid"])
def test_a_free_overtrick_is_not_ducked(level, name):
    def case(view):
        theirs = view.table.trick.winner != view.seat ^ 2 and not any(map(view.table.is_nil, range(4)))
        follows = view.rules.pack.suit(view.proper_cards[0]) == suit_led(view.table) != "S"
        return is_last(view) and theirs and follows and need(view) <= 0 and can_win_or_lose(view)

    views = [rebid(view, 1) for view in turns("champs" if name == "champs" else "classic") if is_last(view)]
    if name == "unbid":
        unbid = {"rules": replace(preset("standard"), first_hand_bids_itself=True), "hand_number": 1, "bids": ()}
        views = [replace(view, table=replace(view.table, **unbid)) for view in views]
    for view in some(views, case):
        assert card(view, level) in winning_cards(view)


def test_the_last_player_trumps_with_the_lowest(level):
    def case(view):
        pack, trick = view.rules.pack, view.table.trick
        void = (
            is_last(view) and not pack.of_suit(view.hand, suit_led(view.table)) and not pack.of_suit(trick.cards, "S")
        )
        theirs = trick.winner != view.seat ^ 2 and not clean_nils(view) and not view.table.is_nil(view.seat)
        return void and theirs and 1 < len(trumps(view)) < need(view) <= len(view.hand) and before_the_ending(view)

    for view in by_habit(map(one_short, filter(is_last, turns("standard"))), case):
        assert card(view, level) in winning_cards(view)[:1]


def test_partners_trick_is_not_trumped_for_nothing(level):
    def case(view):
        void = is_last(view) and not view.rules.pack.of_suit(view.hand, suit_led(view.table))
        plain = not clean_nils(view) and not view.table.is_nil(view.seat ^ 2)
        return void and view.table.trick.winner == view.seat ^ 2 and plain and can_win_or_lose(view)

    for view in some(turns("classic"), lambda view: case(view) and before_the_ending(view)):
        assert card(view, level) in set(view.proper_cards) - set(winning_cards(view))


def test_a_weak_hand_opposite_a_nil_bids_a_number_that_reaches_board(level):
    states = (dealt(replace(preset("classic"), board=4), number, dealer=3) for number in range(300))
    for state in [state for state in states if worth(state, 2) < 2][: MANY // 2]:
        assert decide(after_bids(state, 0, 4).view(2), quick(level)).action.bid >= Bid(4)


def test_a_second_nil_needs_a_hand_that_is_safe_alone(level):
    states = (dealt(preset("classic"), number, dealer=3) for number in range(900))
    risky = [state for state in states if worth(state, 2) < 2.2 and {"SQ", "SK"} & set(state.hands[2])][: MANY // 2]
    assert risky
    for state in risky:
        assert decide(after_bids(state, 0, 4).view(2), quick(level)).action.bid != NIL


@pytest.mark.parametrize("trumps", ["ace", "joker-joker-deuce"])
@pytest.mark.parametrize("bidding", ["individual", "whiz", "suicide"])
def test_the_top_trump_never_bids_nil(level, trumps, bidding):
    rules = replace(preset("classic"), trumps=trumps, bidding=bidding)
    top_trump = rules.pack.sort(rules.pack.cards)[0]
    states = (dealt(rules, number, dealer=3, scores=(100, 480)) for number in range(200))
    states = sorted((state for state in states if top_trump in state.hands[0]), key=lambda s: worth(s, 0))
    for state in states[: MANY // 5]:
        assert decide(state.view(0), quick(level)).action.bid != NIL


def test_one_card_left_or_only_unbroken_spades_gets_a_legal_card(level):
    for view in [view for view in turns("standard") if len(view.hand) == 1][:MANY]:
        decision = decide(view, quick(level))
        assert (decision.action.card, decision.step) == (view.hand[0], "forced")
    pack = preset("classic").pack
    for dealer in range(4):
        suits = [pack.of_suit(pack.cards, suit) for suit in "SHCD"]
        hands = tuple(suits[(seat - dealer - 1) % 4] for seat in range(4))
        state = at_play(dealt(preset("classic"), 0, hands, dealer))
        step(state, decide(state.view(state.table.turn), quick(level)).action)
        assert not state.table.spades_broken and state.view(state.table.turn).hand == pack.sort(suits[0])


def test_a_decision_is_marked_forced_only_when_it_is(level):
    views = turns("standard")[:MANY]
    assert all((decide(view, quick(level)).step == "forced") == (len(view.proper_cards) == 1) for view in views)
