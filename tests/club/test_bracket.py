from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.club.bracket import FINAL, Bracket
from game.storage.progress.brackets import Result

PLACES = {
    (4, False): [1, 2, 3, 3],
    (8, False): [1, 2, 3, 3, 5, 5, 5, 5],
    (4, True): [1, 2, 3, 4],
    (8, True): [1, 2, 3, 4, 5, 5, 7, 7],
}


@pytest.mark.parametrize(("teams", "double"), PLACES)
@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(data=st.data())
def test_whoever_wins_and_in_whatever_order_a_bracket_ends_fairly(teams, double, data):
    results, lives = [], 1 + double
    while (bracket := Bracket(teams, double, results)).champion is None:
        ready = [game for game in bracket.games if game.is_ready]
        playing = [team for game in ready for team in game.teams]
        assert ready and len(set(playing)) == len(playing)
        assert all(bracket.place(team) is None for team in playing)
        results.append(Result(data.draw(st.sampled_from(ready)).number, (0, 0), data.draw(st.integers(0, 1)), "target"))
    losses = Counter(game.loser for game in bracket.games)
    assert all((losses[team] == lives) == (team != bracket.champion) for team in range(teams))
    assert sorted(map(bracket.place, range(teams))) == PLACES[teams, double]
    assert sum(game.part == FINAL for game in bracket.games) == 1 + losses[bracket.champion] * (
        bracket.games[-1].sources[0].kind == "l"
    )
    for team in range(teams):
        rounds = [game.round for game in bracket.games if team in game.teams]
        assert rounds == sorted(set(rounds)) and bracket.next_for(team) is None


@pytest.mark.parametrize(("last", "finals"), [(0, ["Final"]), (1, ["Final", "Final, again"])])
def test_the_final_is_played_again_only_if_the_unbeaten_team_loses_it(last, finals):
    bracket = Bracket(4, True, [Result(game, (0, 0), last * (game == 5), "target") for game in range(6)])
    assert [bracket.title(game) for game in bracket.games if game.part == FINAL] == finals
    assert bracket.champion == (None if last else 0)


def test_a_result_for_a_game_that_nobody_has_reached_counts_for_nothing():
    assert Bracket(4, False, [Result(2, (0, 0), 0, "target")]).champion is None
