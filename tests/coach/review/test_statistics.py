from collections import Counter
from dataclasses import replace

from game.coach.review.digests import bids_in, tricks_by_bid
from game.coach.review.hands import split
from game.coach.review.skill import Slips, played_like
from game.coach.review.statistics import matching, rule_sets, skill_trend, statistics
from game.storage.games.summary import summarise
from tests.coach.review.games import played

GAME = summarise(played(), split(played()).last.table)


def games(outcomes):
    """Oldest first, as "WWL"; the store gives them newest first."""
    return [replace(GAME, won={"W": True, "L": False, "-": None}[letter]) for letter in reversed(outcomes)]


def test_streaks_run_in_order_and_skip_games_that_do_not_count():
    found = statistics(games("LWW-WLWLL"))
    assert (found.games, found.won, found.best_streak, found.streak) == (8, 4, 3, -2)
    assert found.contracts == 8 * GAME.contracts


def test_autoplayed_games_are_left_out_and_helped_ones_marked():
    won, lost = games("LW")
    found = statistics([won, replace(won, helped=True), replace(lost, helped=True), replace(won, autoplayed=True)])
    assert (found.games, found.won, found.won_helped) == (3, 2, 1)


def test_points_given_away_are_averaged_over_hands_not_games():
    graded = [
        replace(GAME, lost=90.0, slips=45.0, graded_hands=9),
        replace(GAME, lost=110.0, slips=15.0, graded_hands=1),
    ]
    found = statistics([graded[0], GAME, graded[1]])
    assert (found.lost, found.played_like, found.lost_by_game) == (
        20.0,
        played_like(Slips(6.0, 0, 0)),
        ((110.0, 1), (10.0, 9)),
    )
    assert statistics([GAME]).lost is None


def test_bids_are_set_against_the_tricks_taken():
    table = split(played()).last.table
    bids = [
        (bid.tricks, each.taken[2]) for each in table.results for seat, bid in each.bids if seat == 2 and bid.tricks
    ]
    found = tricks_by_bid([bids_in(table)] * 2, 3)
    assert found[3] == Counter(taken - bid for bid, taken in bids * 2 if bid >= 3)
    assert sum(each.total() for each in found.values()) == 2 * len(bids)


def test_games_are_filtered_by_rules_and_the_opponents_level():
    hard = replace(GAME, rules_name="Champs", levels=("easy", "hard", "easy", "hard"))
    every = [GAME, hard, replace(hard, levels=("1850",) * 4)]
    assert rule_sets(every) == ["Champs", "Classic"]
    assert [len(matching(every, *by)) for by in (("", ""), ("Classic", ""), ("", "hard"), ("", "easy"))] == [3, 1, 2, 0]


def test_a_long_history_is_charted_in_groups():
    each, figures, trend = skill_trend([(float(n), 1) for n in range(6000)])
    assert (each, len(figures), figures[0], trend[-1]) == (100, 60, 49.5, 5499.5)
