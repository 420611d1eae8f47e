from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from build.find_puzzles import proved
from game.ai.player import COMPILED
from game.coach.aids import nothing_at_stake
from game.coach.ideas.catalogue import IDEAS
from game.coach.ideas.example import Example
from game.coach.ideas.situation import Situation
from game.coach.puzzles.answering import praise
from game.coach.puzzles.notebook import shipped
from game.coach.reasons.public import bid_reason, card_reason
from game.rules import Phase, State, apply
from game.rules.actions import Score
from game.rules.seats import SOUTH
from tests.coach.reasons.positions import NAMES, positions


def test_over_a_hundred_puzzles_of_every_grade_each_illustrate_their_idea():
    puzzles = shipped()
    assert len({each.id for each in puzzles}) == len(puzzles) >= 100
    assert min(Counter(each.grade for each in puzzles)[grade] for grade in range(3)) >= 15
    assert sum(bool(each.state().view(SOUTH).legal_bids) for each in puzzles) >= 20
    for puzzle in puzzles:
        view = puzzle.state().view(SOUTH)
        answer, idea = puzzle.answers()[0], IDEAS[puzzle.idea]
        words = idea.says(Situation(view, NAMES), answer.card) if view.proper_cards else idea.says(view, answer.bid)
        assert words and praise(view, answer, puzzle.idea, NAMES) == words
        assert len(puzzle.answers()) < len(view.proper_cards or view.legal_bids)


@pytest.mark.skipif(not COMPILED, reason="the proof needs the full search")
def test_a_sample_of_the_puzzles_is_still_proved():
    for puzzle in shipped()[::25]:
        assert set(proved(puzzle.state().view(SOUTH))) == set(puzzle.answers())


def test_nothing_is_at_stake_just_when_every_share_of_the_tricks_left_scores_alike():
    def scores(table, winners):
        taken = tuple(count + winners.count(seat) for seat, count in enumerate(table.taken))
        after = apply(State(replace(table, taken=taken, trick=None, phase=Phase.SCORE)), Score())[0].table
        return after.scores, after.bags, after.sets, after.ending

    seen = Counter()
    for state in [each for each in positions() if each.table.phase is Phase.PLAY][::5]:
        table, view = state.table, state.view(state.table.turn)
        if 3 <= len(view.hand) <= 4:
            ways = combinations_with_replacement(table.rules.seats, len(view.hand))
            settled = len({scores(table, winners) for winners in ways}) == 1
            assert nothing_at_stake(view) == settled
            seen[settled] += 1
    assert min(seen[True], seen[False]) > 5


def test_why_tells_of_a_signal_and_of_acting_on_one_only_when_it_was_agreed():
    table = Example("Q84..7652.KJ53", "3 3 2 3 HK H4 H8 H2 HA H5 H3 H6 H7 H9", "S4").view.table

    def principles(conventions):
        return [card_reason(table, index, NAMES, conventions).principle for index in (0, 6, 8)]

    assert principles({"high-low", "sequence-leads"}) == ["sequence-leads", "high-low", "high-low"]
    assert "Acting on your high-low" in card_reason(table, 8, NAMES, {"high-low"}).text
    assert not {"high-low", "sequence-leads"} & set(principles(()))
    table = Example("Q84.A83.7652.J53", "5 3", "2").view.table
    assert [bid_reason(table, 0, NAMES, agreed).principle == "big-five" for agreed in ({"big-five"}, ())] == [
        True,
        False,
    ]
