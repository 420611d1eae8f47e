from dataclasses import replace

from game.coach.review.hands import split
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


def test_skill_is_averaged_over_hands_not_games():
    found = statistics([replace(GAME, skill=10.0, skill_hands=9), GAME, replace(GAME, skill=-90.0, skill_hands=1)])
    assert (found.skill, found.skill_by_game) == (0.0, ((-90.0, 1), (10.0, 9)))
    assert statistics([]).skill is None


def test_games_are_filtered_by_rules_and_the_opponents_level():
    hard = replace(GAME, rules_name="Champs", levels=("easy", "hard", "easy", "hard"))
    every = [GAME, hard, hard]
    assert rule_sets(every) == ["Champs", "Classic"]
    assert [len(matching(every, *by)) for by in (("", ""), ("Classic", ""), ("", "hard"), ("", "easy"))] == [3, 1, 2, 0]


def test_a_long_history_is_charted_in_groups():
    each, figures, trend = skill_trend([(float(n), 1) for n in range(6000)])
    assert (each, len(figures), figures[0], trend[-1]) == (100, 60, 49.5, 5499.5)
