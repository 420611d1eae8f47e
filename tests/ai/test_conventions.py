"""Each convention is sent, read and recognised."""

from dataclasses import replace
from functools import cache

import pytest

from game.ai.levels import CONVENTIONS
from game.ai.player import Player, decide
from game.ai.reading.conventions import signal_answered, signal_given, signals_read
from game.ai.reading.deal_sampling import DealSampler
from game.rules import NIL, Bid, Phase, PlaceBid, Play, preset, routine_action
from tests.ai.positions import LEVELS, MANY, dealt, effort_for, quick, step

ALL, CLASSIC = frozenset(CONVENTIONS), preset("classic")
PACK = CLASSIC.pack


def played(state, *actions):
    for each in actions:
        turn = state.table.turn
        state = step(state, Play(turn, each) if isinstance(each, str) else PlaceBid(turn, Bid(each)))
        if state.table.phase is Phase.GATHER:
            state = step(state, routine_action(state.table, 0))
    return state


def hearts(state, seat):
    return PACK.of_suit(state.hands[seat], "H")


@cache
def openings():
    """North is on lead, and nobody is nil."""
    return [played(dealt(CLASSIC, number, dealer=3), 3, 3, 3, 2) for number in range(1600)]


def under_the_ace(holding):
    """South is to play under North's ace of hearts."""
    states = [s for s in openings() if "HA" in s.hands[0] and hearts(s, 1) and holding(hearts(s, 2))]
    assert len(states) > MANY // 2
    return [played(state, "HA", hearts(state, 1)[-1]) for state in states[: MANY // 2]]


def small_doubleton(cards):
    return len(cards) == 2 and cards[0] not in ("HK", "HQ")


@pytest.mark.parametrize("level", LEVELS)
def test_high_low_is_sent(level):
    for state in under_the_ace(small_doubleton):
        action = decide(state.view(2), quick(level, conventions=ALL)).action
        assert action.card == hearts(state, 2)[0]
        assert signal_given(state.view(2), action, ALL).meaning == "doubleton"
    for state in under_the_ace(lambda cards: len(cards) > 2):
        assert decide(state.view(2), quick(level, conventions=ALL)).action.card == hearts(state, 2)[-1]


@pytest.mark.parametrize("level", LEVELS[1:])
def test_without_the_convention_or_with_an_honour_the_lower_card_is_played(level):
    for state in under_the_ace(small_doubleton):
        assert decide(state.view(2), quick(level)).action.card == hearts(state, 2)[-1]
    for state in under_the_ace(lambda cards: len(cards) == 2 and cards[0] in ("HK", "HQ") and cards[1] < "HA"):
        assert decide(state.view(2), quick(level, conventions=ALL)).action.card == hearts(state, 2)[-1]


def test_nothing_is_signalled_by_or_with_a_nil():
    for state in under_the_ace(small_doubleton):
        for nil in (0, 2):
            bids = tuple((seat, NIL if seat == nil else bid) for seat, bid in state.table.bids)
            view = replace(state, table=replace(state.table, bids=bids)).view(2)
            assert signal_given(view, Play(2, hearts(state, 2)[0]), ALL) is None


def after_two_rounds(high_first):
    """North has cashed the ace and king of hearts and has more, and South had just two."""
    states = [s for s in openings() if hearts(s, 0)[:2] == ("HA", "HK") and len(hearts(s, 0)) > 2]
    states = [s for s in states if small_doubleton(hearts(s, 2)) and min(len(hearts(s, 1)), len(hearts(s, 3))) > 1]
    assert len(states) > 5
    for state in states[:8]:
        east, south, west = hearts(state, 1), hearts(state, 2)[:: 1 if high_first else -1], hearts(state, 3)
        yield played(state, "HK", east[-1], south[0], west[-1], "HA", east[-2], south[1], west[-2])


def share_of_deals(view, level, conventions, holds):
    deals = DealSampler(view, Player(level, effort=effort_for(0.04), conventions=conventions)).draw(200)
    return sum(holds(PACK.cards_in(deal.hand(view.seat ^ 2))) for deal in deals) / len(deals)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_high_low_is_read_as_likely_and_its_absence_is_not_taken_as_certain(level):
    def void(high_first, conventions):
        views = [state.view(0) for state in after_two_rounds(high_first)]
        return sum(
            share_of_deals(v, level, conventions, lambda hand: not PACK.of_suit(hand, "H")) for v in views
        ) / len(views)

    assert 0.03 < void(False, ALL) < void(False, frozenset()) and 0.7 < void(True, ALL) < 1


def test_medium_leads_the_third_round_for_partner_to_trump():
    def third_rounds(conventions):
        views = [state.view(0) for state in after_two_rounds(True)]
        leads = [(view, decide(view, Player(conventions=conventions)).action) for view in views]
        return [signal_answered(view, lead, ALL) for view, lead in leads if lead.card[0] == "H"]

    assert len(third_rounds(ALL)) > len(third_rounds(frozenset()))
    assert {(signal.meaning, signal.seat, signal.index) for signal in third_rounds(ALL)} == {("doubleton", 2, 6)}
    assert all(signals_read(state.table, 2, ALL) == [] for state in after_two_rounds(False))


@pytest.mark.parametrize("level", LEVELS)
def test_a_suit_headed_by_touching_honours_is_led_as_agreed(level):
    agreed, seen = {"AK": "K", "KQ": "K", "QJ": "Q"}, []
    for state in openings()[: 300 if level in LEVELS[:2] else 2 * MANY]:
        card = decide(state.view(0), quick(level, conventions=ALL)).action.card
        ranks = "".join(each[1] for each in PACK.of_suit(state.hands[0], card[0]))
        if ranks[:2] in agreed:
            assert card[1] == ("A" if ranks == "AK" else agreed[ranks[:2]])
            seen += [signal.meaning for signal in signals_read(played(state, card).table, 0, ALL)]
    assert "king-lead" in seen


def test_ace_and_then_king_shows_just_those_two():
    state = next(s for s in openings() if hearts(s, 0) == ("HA", "HK") and all(hearts(s, seat) for seat in (1, 2, 3)))
    assert signal_given(state.view(0), Play(0, "HA"), ALL).meaning == "ace-king-alone"
    state = played(state, "HA", *(hearts(state, seat)[-1] for seat in (1, 2, 3)))
    assert signals_read(state.table, 0, ALL) == []
    assert [signal.meaning for signal in signals_read(played(state, "HK").table, 0, ALL)] == ["ace-king-alone"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_big_five_is_bid_only_with_a_top_spade(level):
    views = [dealt(CLASSIC, number, dealer=3).view(0) for number in range(1200)]
    views = [view for view in views if not {"SA", "SK"} & set(view.hand)]
    fives = [
        view for view in views if decide(view, Player(level if level == "easy" else "medium")).action.bid == Bid(5)
    ]
    assert len(fives) > 3
    assert {decide(view, quick(level, conventions=ALL)).action.bid.tricks for view in fives[:10]} <= {3, 4, 6}


def test_a_big_five_is_read():
    states = (played(dealt(CLASSIC, number, dealer=3), 5, 3) for number in range(12))
    views = [state.view(2) for state in states if "SA" in state.hands[2] and "SK" not in state.hands[2]]

    def kings(conventions):
        return sum(share_of_deals(view, "hard", conventions, lambda hand: "SK" in hand) for view in views) / len(views)

    assert kings(ALL) > kings(frozenset()) + 0.1
    assert signal_answered(views[0], PlaceBid(2, NIL), ALL).convention == "big-five"


def test_an_unknown_convention_is_named():
    with pytest.raises(ValueError, match="a convention must be one of high-low"):
        Player(conventions=frozenset({"stayman"}))
