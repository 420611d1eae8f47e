"""The kernel against the state machine, and against plainer ways of working the same things out."""

import random
from dataclasses import replace

import pytest

from game.ai.encoding import bid_playout_for, bids_of, position_of
from game.ai.kernel.auction import Bids
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.masks import distinct, sure_trumps
from game.ai.kernel.packing import packed
from game.ai.kernel.playout import SampledDeal, ValueCache, play_out
from game.ai.kernel.solver import Solver
from game.ai.learned_tables import learned_policy, read_table
from game.ai.levels import Player
from game.ai.reading.deal_sampling import DealSampler
from game.ai.score.evaluation import Evaluator
from game.club.other_tables import hand_points
from game.rules import NIL, Answer, Bid, Challenge, Count, Phase, PlaceBid, Play, View, preset, routine_action
from tests.ai.positions import MANY, at_play, dealt, medium_on, step
from tests.random_play import random_rules


def deal_of(state, learned_seats=0):
    """With two players, an empty seat holds the discards."""
    mask = state.table.rules.pack.mask
    north, east, south, west = map(mask, state.hands)
    return SampledDeal(north, east | sum(map(mask, state.discards)), south, west, learned_seats)


@pytest.mark.parametrize("seed", range(60))
def test_a_playout_agrees_with_the_state_machine(seed):
    """From the deal to the score: the kernel's bids are legal, and its passes, leader, tricks and points the same."""
    rng = random.Random(seed)
    rules = replace(random_rules(rng), blind_nil="off", blind_six=False)
    state = dealt(rules, seed, bags=tuple(rng.randrange(rules.bag_limit or 1) for _ in rules.sides))
    before, deal, learned = state.table, deal_of(state, rng.randrange(16)), learned_policy(rules.players)
    playout = bid_playout_for(rules, before.dealer)
    bids, at = playout.finish_bidding(Bids(0, 0, 0), deal), playout.blank.copy()
    passed = playout.begin(at, bids, 0, deal)
    end = at.copy()
    play_out(end, passed, learned)

    while state.table.phase in (Phase.COUNT, Phase.BID, Phase.OFFER):
        seat = state.table.turn
        bid = Bid(bids.of(seat) + (bids.of(seat + 2) if rules.bidding == "team" else 0))
        count = PlaceBid(seat, NIL) if bids.of(seat) == 0 and bids.nils >> seat & 1 else Count(seat, 3)
        action = {Phase.COUNT: count, Phase.BID: PlaceBid(seat, bid), Phase.OFFER: Answer(seat, False)}
        state = step(state, action[state.table.phase])
    state = at_play(state, rules.first_lead == "lowest-club")
    assert all(rules.pack.mask(state.hands[seat]) == passed.hand(seat) & at.live for seat in rules.seats)
    while at.left:
        hand = passed.hand(at.turn) & at.live
        assert at.choices(hand) == rules.pack.mask(state.view(at.turn).proper_cards)
        place = (learned.card if deal.learned_seats >> at.turn & 1 else heuristic_card)(at, hand, at.choices(hand))
        state = step(state, Play(at.turn, rules.pack.card_at[place]))
        at.play(place)
        while state.table.phase in (Phase.GATHER, Phase.SCORE):
            state = step(state, routine_action(state.table, 0))
    assert end.taken == at.taken == packed(state.table.taken)
    points = hand_points(rules, state.table.results[-1], before.bags)
    assert ValueCache(Evaluator(View(before, rules.seats[0], ())).points).value(end, end.taken) == pytest.approx(
        points[0] - sum(points[1:]) / len(points[1:])
    )


def minimax(state, evaluator, side):
    table = state.table
    if table.phase is Phase.SCORE:
        return evaluator.points(bids_of(table).tricks, bids_of(table).nils, packed(table.taken))
    if table.phase is Phase.GATHER:
        return minimax(step(state, routine_action(table, 0)), evaluator, side)
    values = [minimax(step(state, Play(table.turn, c)), evaluator, side) for c in state.view(table.turn).proper_cards]
    return max(values) if table.turn % 2 == side else min(values)


@pytest.mark.parametrize("number", range(12))
def test_the_solver_agrees_with_trying_everything(number):
    state = at_play(dealt(preset("standard"), number), 40 + number % 3)
    view = state.view(state.table.turn)
    evaluator = Evaluator(state.view(view.seat))
    solver = Solver(position_of(state.view(2)), ValueCache(evaluator.points))
    for card in view.proper_cards:
        exact = minimax(step(state, Play(view.seat, card)), evaluator, view.side)
        assert solver.values(view.rules.pack.place[card], [deal_of(state)]) == [exact]


def plainly_solved(at, deal, cache, ours, known):
    """Every proper card, with no pruning, and nothing remembered but the very same position."""
    if not at.left:
        return cache.value(at, at.taken)
    key = (at.live, at.turn, at.taken, at.down and (at.led, at.best))
    if key not in known:
        choices, values = at.choices(deal.hand(at.turn) & at.live), []
        for place in (place for place in range(62) if choices >> place & 1):
            after = at.copy()
            after.play(place)
            values.append(plainly_solved(after, deal, cache, ours, known))
        known[key] = max(values) if at.turn in ours else min(values)
    return known[key]


@pytest.mark.parametrize("seed", range(MANY // 4))
def test_what_the_solver_learns_from_one_deal_holds_for_the_next(seed):
    rules = replace(random_rules(random.Random(seed)), blind_nil="off", blind_six=False, books_made="off")
    state = at_play(dealt(rules, seed), rules.players * (rules.hand_size - 5) + 1 + seed % 4)
    view = state.view(state.table.turn)
    at = position_of(view)
    # Any values at all will do, and these leave nothing settled early.
    cache = ValueCache(lambda bids, nils, taken: float(taken * 7919 % 13))
    solver, deals = Solver(at, cache), DealSampler(view, Player("hard", seed)).draw(4)
    known = [{} for _ in deals]
    for card in view.proper_cards:
        after = at.copy()
        after.play(place := rules.pack.place[card])
        ours = rules.seats_of(view.side)
        plain = [plainly_solved(after, each, cache, ours, memo) for each, memo in zip(deals, known, strict=True)]
        assert solver.values(place, deals) == plain


@pytest.mark.parametrize("trumps", ["ace", "joker-joker-deuce-deuce"])
def test_distinct_keeps_the_lowest_of_each_group_of_equals(trumps):
    rng, places = random.Random(1), list(replace(preset("classic"), trumps=trumps).pack.card_at)
    for _ in range(200):
        live = sorted(rng.sample(places, rng.randint(2, 52)))
        mine = set(rng.sample(live, len(live) // 2))
        lowest = [
            p for q, p in zip([-1, *live], live, strict=False) if p in mine and not (q in mine and q >> 4 == p >> 4)
        ]
        others = sum(1 << place for place in live if place not in mine)
        assert distinct(sum(1 << place for place in mine), others) == sum(1 << place for place in lowest)


@pytest.mark.parametrize(("mine", "theirs", "sure"), [(0b1100, 0b11, 2), (0b110, 0b1001, 1), (0b101, 0b1010, 0)])
def test_sure_trumps(mine, theirs, sure):
    assert sure_trumps(mine, theirs) == sure


def test_moved_books_change_what_a_side_needs():
    state = medium_on(dealt(preset("champs"), 3, scores=(0, 340)), lambda now: now.table.won(0) == 3)
    before, after = position_of(state.view(2)), position_of(step(state, Challenge(0, 1)).view(2))
    assert (after.need(0), after.need(1)) == (before.need(0) + 3, before.need(1) - 3)


def test_a_table_of_another_version_is_refused(tmp_path):
    (tmp_path / "hands.bin").write_bytes(b"spades tables 2\n")
    with pytest.raises(ValueError, match="install the game again"):
        read_table(tmp_path / "hands.bin")
