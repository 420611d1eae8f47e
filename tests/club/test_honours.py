"""The rating and the feats, which both follow from the history."""

from dataclasses import replace
from functools import cache

import pytest

from game.club.feats import FEATS, Career, Played
from game.club.rating import FIRST_RATING, ratings
from game.coach.review.hands import split
from game.rules.results import Item
from game.storage.games.summary import summarise
from game.text.levels import NAMED_LEVELS
from tests.coach.review.games import played


@cache
def last_table(name="classic"):
    return split(played(name)).last.table


def summary(name="classic", **changes):
    return replace(summarise(played(name), last_table(name)), **changes)


def gain(partner, opponents, won=True, **changes):
    return ratings([summary(won=won, levels=(partner, opponents) * 2, **changes)])[-1] - FIRST_RATING


def test_a_win_is_worth_more_against_better_players_and_with_a_weaker_partner():
    assert 0 < gain("medium", "easy") < gain("medium", "expert") and gain("expert", "hard") < gain("easy", "hard")
    assert gain("medium", "easy", won=False) < gain("medium", "expert", won=False) < 0


@pytest.mark.parametrize("why", [{"helped": True}, {"autoplayed": True}, {"won": None}])
def test_only_unhelped_games_that_count_are_rated(why):
    assert gain("medium", "medium", **why) == 0


def test_someone_who_wins_half_with_and_against_hard_is_rated_as_hard():
    games = [summary(number=number, won=bool(number % 2), levels=("hard",) * 4) for number in range(400)]
    assert ratings(games)[-1] == pytest.approx(NAMED_LEVELS["hard"], abs=25)


def test_winning_one_game_in_four_is_par_for_solo():
    games = [summary("solo", number=each, won=not each % 4, levels=("medium",) * 4) for each in range(400)]
    assert ratings(games)[-1] == pytest.approx(NAMED_LEVELS["medium"], abs=30)


def feats_with(ours=(), theirs=(), boston=None):
    table = last_table()
    first = table.results[0]
    sides = tuple(replace(side, items=items, total=1) for side, items in zip(first.sides, (ours, theirs), strict=True))
    game = Played(
        summary(won=False, nils_made=0), replace(table, results=(replace(first, sides=sides, boston=boston),))
    )
    return {feat.title for feat in FEATS if feat.in_game(game)}


def test_a_feat_goes_to_the_player_and_not_to_the_others():
    assert feats_with() == feats_with(boston=1) == feats_with(theirs=(Item("dime", 200, 10),)) == set()
    assert feats_with((Item("nil", 200, 0, 0, True), Item("set", -100, 10))) == set()  # partner's nil, and our own set
    assert feats_with(boston=0) == {"Boston"}
    assert feats_with((Item("nil", 200, 0, 2, True),)) == {"Sight unseen"}
    assert feats_with(theirs=(Item("set", -100, 10),)) == {"Dime stopper"}


def test_feats_of_a_whole_career():
    def feats(wins, streak):
        return {
            feat.title for feat in FEATS if feat.in_career(Career(["Classic" if w else None for w in wins], streak, 50))
        }

    assert feats([True] * 4 + [False] + [True] * 4, 6) == set()
    assert feats([True] * 5, 7) == {"On a roll", "Regular"}
