"""What finished hands show of a player, and what the computer players do about it."""

from dataclasses import replace
from statistics import fmean

import pytest

from game.ai.encoding import auction_for, opening, replayed
from game.ai.kernel.winning_tricks import wants_tricks
from game.ai.player import Player, decide
from game.ai.reading.allowing import allow_in_play
from game.ai.reading.deal_sampling import DealSampler
from game.ai.reading.learning import Impression, observe
from game.ai.tendencies import STRANGERS, USUAL, Tendencies
from game.rules import NIL, Bid, PlaceBid, preset
from game.rules.seats import EAST, NORTH, SOUTH, WEST, put
from tests.ai.positions import dealt, medium_on, step
from tests.knowing.people import hand, hands, impression


def south_is(**tendencies):
    return put(STRANGERS, SOUTH, Tendencies(**tendencies))


def noticed(found):
    return {name: value for name, value in found.noticed._asdict().items() if value != getattr(USUAL, name)}


def rebid(table, tricks):
    """The same cards, had South bid so many more."""
    moved = (
        (seat, Bid(max(1, bid.tricks + tricks)) if seat == SOUTH and bid.tricks else bid) for seat, bid in table.bids
    )
    return replace(table, bids=tuple(moved))


def test_a_steady_player_is_left_alone_and_a_timid_one_is_noticed():
    steady = hands("steady", 14)
    assert not any(noticed(impression(steady, seat)) for seat in range(4))
    early, late = (impression(rebid(table, -1) for table in steady[:count]) for count in (2, 14))
    assert noticed(late) == {"overbid": -1} and not noticed(early)
    assert late.estimate("overbid").error < 0.2 < early.estimate("overbid").error


@pytest.mark.parametrize("rules", ["champs", "jokers", "suicide", "solo", "three-handed", "two-handed"])
def test_bold_bids_and_counts_are_learned_under_other_rules(rules):
    tables = [table for table in hands("bold", 8 if rules == "suicide" else 4, rules) if table.plays] * 4
    assert 0.7 < impression(tables).noticed.overbid <= 1.5
    assert impression(tables, preset(rules).left_of(SOUTH)).noticed.overbid == 0


def test_a_bid_that_the_rules_dictate_says_nothing():
    assert [impression(hands("bold", 1, rules)).estimate("overbid").hands for rules in ("whiz", "mirror")] == [0, 0]


def test_nor_does_a_bid_for_the_game():
    table = rebid(hand("steady", 0), 2)
    assert impression([table]).estimate("overbid").hands == 1
    assert impression([replace(table, scores=(450, 480))]).estimate("overbid").hands == 0


def test_erratic_bids_risky_nils_and_careless_cards_are_each_told_apart():
    steady = hands("steady", 14)
    assert set(noticed(impression(rebid(table, (-1, 2, 1, -2)[at % 4]) for at, table in enumerate(steady)))) == {
        "spread"
    }
    assert set(noticed(impression(hands("careless", 10) * 2))) <= {"strays", "signals"}
    assert impression(hands("careless", 10) * 2).noticed.strays > USUAL.strays
    risky = next(
        t for n in range(60) if (t := hand("nil-happy", n)).is_nil(SOUTH) and not hand("steady", n).is_nil(SOUTH)
    )
    assert impression([risky] * 3).estimate("nil").value > 20


def test_signals_are_trusted_as_far_as_they_are_given():
    kept, missed = (impression(hands(person, 14) * 3) for person in ("steady", "deaf"))
    assert kept.estimate("signals").value > 0.65 > missed.estimate("signals").value + 0.2
    assert not observe(hand("deaf", 0), SOUTH)[2]  # nothing was agreed


def test_a_changed_habit_is_followed_however_long_the_old_one_lasted():
    timid, steady = ([observe(rebid(table, by), SOUTH) for table in hands("steady", 14)] for by in (-1, 0))
    found = Impression()
    for each in timid * 14:
        found = found.after(each)
    assert found.noticed.overbid == -1
    for each in steady:
        found = found.after(each)
    assert found.noticed == USUAL


def norths_turns(rules, count):
    states = (dealt(preset(rules), number, dealer=EAST if number % 2 else WEST) for number in range(count))
    return [medium_on(state, lambda now: now.table.turn == NORTH).view(NORTH) for state in states]


def said(view, player):
    action = decide(view, player).action
    return action.bid.tricks if isinstance(action, PlaceBid) else action.sure + action.possible / 2


@pytest.mark.parametrize(("level", "rules"), [("medium", "standard"), ("medium", "champs"), ("expert", "standard")])
def test_partner_makes_up_for_a_timid_player_and_leaves_room_for_a_bold_one(level, rules):
    views = norths_turns(rules, 10)
    timid, usual, bold = (
        sum(said(view, Player(level, effort=0.03, knows=south_is(overbid=by))) for view in views) for by in (-1, 0, 1)
    )
    assert timid - 4 >= usual >= bold + 3


def test_below_medium_nobody_is_allowed_for():
    views = norths_turns("standard", 6)
    assert all(said(view, Player("easy", knows=south_is(overbid=-2))) == said(view, Player("easy")) for view in views)


def test_a_timid_bid_is_read_as_a_better_hand():
    view = step(dealt(preset("standard"), 1, dealer=EAST), PlaceBid(SOUTH, Bid(3))).view(NORTH)

    def worth(overbid):
        deals = DealSampler(view, Player("hard", knows=south_is(overbid=overbid))).draw(200)
        return fmean(auction_for(view.rules).hand_value.tricks(deal.hand(SOUTH)) for deal in deals)

    assert worth(-1) - 0.5 > worth(0) > worth(1) + 0.5


def test_a_careless_seat_strays_in_imagined_deals_and_nobody_else_does():
    view = step(dealt(preset("standard"), 1, dealer=EAST), PlaceBid(SOUTH, NIL)).view(NORTH)
    usual, careless = (DealSampler(view, Player("hard", knows=k)).draw(50) for k in (STRANGERS, south_is(strays=0.25)))
    assert not any(deal.learned_seats for deal in usual)
    assert sum(int(deal.learned_seats).bit_count() for deal in careless) / 50 == pytest.approx(3.5, abs=0.8)


def test_beside_an_unreliable_partner_the_contract_comes_before_bags():
    sooner = later = 0
    for table in hands("steady", 14):
        at = opening(table)
        for _ in replayed(table, at):
            hand = table.rules.pack.mask(card for seat, card in table.plays if seat == at.turn) & at.live
            usual = at.copy()
            usual.credit(at.next_seat(), max(0, at.need(at.next_seat())))  # so that only bags are left to play for
            allow_in_play(wary := usual.copy(), Tendencies(strays=0.25))
            if not at.nils and at.need(at.turn) > 0:
                sooner += wants_tricks(wary, hand) and not wants_tricks(usual, hand)
                later += wants_tricks(usual, hand) and not wants_tricks(wary, hand)
    assert sooner > later == 0
