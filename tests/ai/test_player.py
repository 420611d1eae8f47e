import json
import os
import pickle
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from build.find_puzzles import weigh_as
from game.ai.bids.bid_search import chances_of_bids
from game.ai.encoding import auction_for
from game.ai.kernel.auction import Bids
from game.ai.player import COMPILED, Player, choose_bid, decide, interject, opinion, suggest
from game.rules import NIL, Answer, Bid, Count, IllegalAction, Look, Phase, PlaceBid, new_game, preset, routine_action
from game.rules.presets import PRESETS
from tests.ai.positions import LEVELS, MANY, STYLES, at_play, dealt, effort_for, medium_on, quick, rearranged, step
from tests.random_play import random_game, random_rules


@pytest.mark.parametrize("seed", range(MANY // 2))
def test_every_level_acts_legally_among_wild_players_under_any_rules(seed):
    """Random bids, reneges, challenges and lies are the oddest evidence that the sampler can meet."""
    rng = random.Random(seed)
    rules = PRESETS["champs"] if seed % 4 == 0 else random_rules(rng)
    for count, (state, _) in enumerate(random_game(rules, seed)):
        table = state.table
        for seat in rules.seats:
            if action := interject(state.view(seat), Player(LEVELS[seat])):
                step(state, action)
        if table.actors:
            searches = rng.random() < (0.08 if table.phase is Phase.PLAY else 0.3)
            view, level = state.view(rng.choice(table.actors)), rng.choice(LEVELS[2:] if searches else LEVELS[:2])
            action = decide(view, quick(level)).action
            step(state, action)
            assert table.phase is not Phase.PLAY or action.card in view.proper_cards
        if count > 160:
            break


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["standard", "champs", "solo", "three-handed", "two-handed"])
def test_rearranging_the_unseen_cards_changes_no_choice(level, name):
    rng = random.Random(name)
    for number in range(MANY // 5):
        opening = medium_on(dealt(preset(name), number), lambda now: now.table.phase is Phase.BID)
        for state in (opening, at_play(opening, 4 + 4 * number)):
            if (seat := state.table.turn) is not None:
                other = rearranged(state, seat, rng)
                assert other.hands != state.hands
                assert decide(other.view(seat), quick(level)) == decide(state.view(seat), quick(level))


@pytest.mark.parametrize("level", LEVELS)
def test_the_draw_goes_by_the_cards_seen_and_keeps_the_good_ones(level):
    rng, state, kept = random.Random(1), new_game(preset("two-handed")), {}
    while state.table.phase is not Phase.BID:
        if state.table.phase is not Phase.PICK:
            state = step(state, routine_action(state.table, 12))
            continue
        view = state.view(state.table.turn)
        decision = decide(view, quick(level))
        assert decide(rearranged(state, view.seat, rng).view(view.seat), quick(level)) == decision
        kept[view.offered], state = decision.action.keep, step(state, decision.action)
    aces, small = (
        [keep for card, keep in kept.items() if card[1] in ranks and card[0] != "S"] for ranks in ("A", "234")
    )
    assert aces and all(aces) and small and not any(small)


_CHOICES = """
import json
from game.ai.player import COMPILED, Player, decide
from game.rules import preset
from tests.ai.positions import LEVELS, at_play, dealt
states = [dealt(preset("standard"), 1)] + [at_play(dealt(preset(name), 2), cards) for name, cards in
    (("standard", 8), ("champs", 20), ("suicide", 36), ("three-handed", 33))]
players = [Player(level, 7, effort=0.25, portable=True) for level in ("easy", "medium", "hard", "expert")]
print(json.dumps([COMPILED, [repr(decide(s.view(s.table.turn), player)) for s in states for player in players]]))
"""


def test_a_portable_players_choices_and_values_are_the_same_compiled_or_not_and_under_any_hash_seed():
    def choices(**environment):
        run = subprocess.run([sys.executable, "-c", _CHOICES], env=os.environ | environment, capture_output=True)
        assert run.returncode == 0, run.stderr.decode()
        return json.loads(run.stdout)

    usual, interpreted = choices(PYTHONHASHSEED="1"), choices(PYTHONHASHSEED="2", SPADES_COMPILE="0")
    assert (usual[0], interpreted[0]) == (COMPILED, False)
    assert usual[1] == interpreted[1]


@pytest.mark.parametrize("level", LEVELS if COMPILED else LEVELS[:2])
def test_each_style_is_true_and_moves_only_close_bids(level):
    rules = preset("standard")
    views = [dealt(rules, number).view((number + 1) % 4) for number in range(400)]
    if level in LEVELS[2:]:  # searches are slow, so take some at random and some where nil is a close question
        auction = auction_for(rules)
        close = [v for v in views if 0.45 < auction.nil_chance(rules.pack.mask(v.hand), v.seat, Bids(0, 0, 0)) < 0.75]
        views = views[:30] + close[:20]
    bids = {
        style: [
            decide(view, Player(level, style=STYLES[style], effort=0.05 if level == "hard" else 0.012))
            for view in views
        ]
        for style in ("steady", "bold", "careful", "nil-lover", "nil-shy")
    }

    def changes(style):
        pairs = [(a, b) for a, b in zip(bids["steady"], bids[style], strict=True) if a.action != b.action]
        assert len(pairs) < 0.45 * len(views)
        for steady, styled in pairs:
            values = {each.action: each.value for each in steady.weighed}
            assert (
                not values or values[steady.action] - values[styled.action] < 20
            )  # a small sample leans on the usual bid
        return [(steady.action.bid.tricks, styled.action.bid.tricks) for steady, styled in pairs]

    assert {new - old for old, new in changes("bold")} == {1}
    assert {new - old for old, new in changes("careful")} == {-1}
    assert all(new == 0 for _, new in changes("nil-lover")) and all(old == 0 for old, _ in changes("nil-shy"))
    assert changes("nil-lover") or changes("nil-shy")


def test_a_style_of_bidding_leaves_card_play_alone():
    state = at_play(dealt(preset("standard"), 4), 8)
    view = state.view(state.table.turn)
    assert decide(view, quick("expert", style=STYLES["bold"])) == decide(view, quick("expert"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_team_bid_follows_partners_count_and_goes_for_a_dime(level):
    state = dealt(preset("champs"), 6, dealer=3)
    mine = decide(state.view(0), quick(level)).action
    assert choose_bid(state.view(0), quick(level)).action.bid in state.view(0).legal_bids
    views = [step(step(state, mine), Count(2, total - mine.sure)).view(0) for total in (mine.sure, 10)]
    low, high = (opinion(view, Player(level, effort=effort_for(0.25))) for view in views)
    assert low.bid <= max(4, mine.sure + 1) and high.bid == 10
    assert low.low <= low.bid <= low.high < 10 and 4 < high.low <= 10 <= high.high


@pytest.mark.parametrize("level", LEVELS)
def test_made_books_are_refused_when_they_lose_the_game_and_taken_when_they_win_it(level):
    state = dealt(preset("champs"), 1, dealer=3, scores=(200, 320))
    for action in (Count(0, 2), Count(2, 3), PlaceBid(0, Bid(5)), Count(1, 2), Count(3, 3), PlaceBid(1, Bid(5))):
        state = step(state, action)
    player = Player(level, effort=effort_for(0.03))
    assert decide(state.view(0), player).action == Answer(0, False)
    assert decide(step(state, Answer(0, True)).view(1), player).action == Answer(1, True)


@pytest.mark.parametrize("level", LEVELS if COMPILED else LEVELS[:2])
def test_blind_nil_is_for_a_game_all_but_lost(level):
    def choice(scores):
        state = dealt(replace(preset("standard"), blind_nil="always"), 0, dealer=3, scores=scores)
        for action in (Look(0), PlaceBid(0, Bid(5)), Look(1), PlaceBid(1, Bid(3))):
            state = step(state, action)
        return decide(state.view(2), Player(level, effort=0.5)).action

    assert choice((230, 470)) == PlaceBid(2, Bid(0, blind=True))
    assert choice((470, 230)) == Look(2)


def test_a_nil_passes_its_top_trump_and_gets_no_trump_back():
    rules = replace(preset("classic"), nil_pass=2)
    states = [state for number in range(40) if "SA" in (state := dealt(rules, number, dealer=3)).hands[0]]
    for state in states:
        after = at_play(step(state, PlaceBid(0, NIL)))
        assert "SA" in after.passes[0].cards and not rules.pack.of_suit(after.passes[1].cards, "S")
    assert len(states) > 5


def test_advice_covers_every_choice():
    state = dealt(preset("standard"), 5)
    view, expert = state.view(state.table.turn), Player("expert", 1, effort=effort_for(0.01))
    weighed, chances = weigh_as(view, expert), chances_of_bids(view, expert)
    assert sorted(each.action.bid for each in weighed) == sorted(chances) == sorted(view.legal_bids)
    assert weighed[0].error == 0 and weighed[0].value > weighed[-1].value + 50
    assert chances[Bid(1)] > 0.7 and chances[Bid(13)] == 0
    state = at_play(state, 4)
    view = state.view(state.table.turn)
    assert sorted(each.action.card for each in weigh_as(view, expert)) == sorted(view.proper_cards)
    assert weigh_as(state.view(view.seat ^ 1), expert) == ()


def test_players_and_decisions_can_cross_to_another_process():
    view = dealt(preset("standard"), 3).view(0)
    decision = decide(view, quick("hard"))
    assert pickle.loads(pickle.dumps((quick("hard"), decision))) == (quick("hard"), decision)


def test_mistakes_in_asking_are_named():
    with pytest.raises(ValueError, match="a level is easy, medium, hard, expert or a rating"):
        Player("master")
    with pytest.raises(IllegalAction, match="East has nothing to decide"):
        suggest(dealt(preset("standard"), 3).view(1))
