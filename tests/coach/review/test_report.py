import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import review
from game.cli.main import main
from game.coach.opinion import Assessment, Coach, rating_for
from game.coach.review.grades import choices, grade_hand, rated, with_grades
from game.coach.review.hands import split
from game.coach.review.line import expert_line
from game.coach.review.report import kept_grades, report, turning_points, win_chances
from game.coach.review.skill import USUAL, YARDSTICKS, Slips, played_like
from game.coach.review.words import story
from game.rules import Concede, Play, preset
from game.rules.presets import PRESETS
from game.rules.results import Item
from game.rules.seats import SOUTH
from game.storage.games.record_files import read_record, record_bytes
from game.text.levels import NAMED_LEVELS
from game.text.players import Company
from tests.coach.review.games import at_random, played, with_a_planted_blunder
from tests.coach.review.test_grades import COACH, EFFORT

HASTY = Coach(effort=0.002)


def test_a_hopeless_nil_is_charged_to_the_players_bidding_and_the_figure_repeats():
    record = with_a_planted_blunder()
    graded = grade_hand(record, 1, COACH)
    assert graded.bidding > 80 > graded.partner_bidding and graded == grade_hand(record, 1, COACH)
    found = report(split(record), {1: graded})
    assert (found.costliest()[0].trick, found.costliest()[0].cost) == (0, graded.bidding)
    assert found.own.in_all == pytest.approx(sum(each.cost for each in found.faults), abs=0.3)


def test_a_gap_within_the_noise_of_the_search_is_no_mistake():
    assert [rating_for(gap, 6.0).loss for gap in (-30.0, 11.0, 13.0)] == [0, 0, 13]


def test_experts_line_starts_with_the_hint_and_gives_nothing_away():
    record = played(hands=1, south="easy")
    hand = split(record).hand(1)
    step = choices(hand)[0]
    line = expert_line(record, 1, step, HASTY)
    assert line.actions[:step] == hand.actions[:step] and line.actions != hand.actions
    assert line.actions[step] == Assessment(hand.states[step].view(SOUTH), HASTY).best
    graded = grade_hand(replace(record, actions=record.actions[: hand.first] + line.actions), 1, HASTY)
    assert (graded.bidding, graded.play, graded.mistakes) == (0, 0, ())


def test_cards_with_none_between_them_are_worth_the_same():
    hands = split(played(hands=2)).hands
    views = (h.states[s].view(SOUTH) for h in hands for s in choices(h) if isinstance(h.actions[s], Play))
    pairs = 0
    for view in views:
        place, found = view.rules.pack.place, Assessment(view, Coach(effort=EFFORT / 2))
        for high, low in ((a, b) for a in found.options for b in found.options if place[a.card] == place[b.card] + 1):
            pairs += 1
            assert found.rate(high) == found.rate(low) and found.weighed[high].value == found.weighed[low].value
    assert pairs


@pytest.mark.parametrize("name", sorted(set(PRESETS) - {"classic", "whiz", "mirror", "solo"}))
def test_any_play_under_any_rules_can_be_reported_on(name):
    record = at_random(preset(name), 4, 1)
    found = review.reviewed(record, 0.002)
    assert len(found["win_chances"]) >= 2 and (found["partner_lost"] is None) == (not record.rules.partners)
    for hand in split(record).hands:
        assert expert_line(record, 1, choices(hand)[-1], HASTY).result.number == 1


def test_the_chances_run_from_even_to_the_result_and_the_greatest_moves_are_marked():
    game = split(played())
    chances = win_chances(game)
    assert (len(chances), chances[0], chances[-1]) == (len(game.hands) + 1, 0.5, game.last.table.ending.winner == 0)
    assert turning_points([0.5, 0.55, 0.2, 0.4, 0.45, 0.7, 1.0]) == [2, 5, 6]
    assert turning_points([0.5, 0.6, 0.7]) == []


def test_a_concession_is_not_blamed_on_the_hand_before_it():
    record = played(hands=2)
    chances = win_chances(split(replace(record, actions=(*record.actions[:-9], Concede(SOUTH)))))
    assert chances[1] > 0.1 and chances[2:] == [0]


def test_more_slips_is_a_lower_level_and_hard_positions_excuse_some():
    levels = [played_like(Slips(own, USUAL.medium, USUAL.easy)) for own in (0, *USUAL, 500)]
    assert levels == [*(NAMED_LEVELS[name] for name in ("expert", "hard", "medium", "easy")), 500]
    assert played_like(Slips(6, 0, 0)) < played_like(Slips(6, 4, 7)) < played_like(Slips(6, 9, 12))


def test_the_yardsticks_are_graded_on_their_own_choices_in_the_players_positions():
    hands = split(played(hands=3)).hands
    coach = replace(HASTY, conventions=played().conventions)
    found = [ratings for hand in hands for _, _, ratings in rated(hand, SOUTH, coach, YARDSTICKS)]
    assert all((own, own.gap) == (medium, medium.gap) for own, medium, _ in found)
    assert any((own, own.gap) != (easy, easy.gap) for own, _, easy in found)


def test_grades_that_do_not_fit_their_game_are_worked_out_again():
    record = with_a_planted_blunder()
    graded = grade_hand(record, 1, HASTY)
    assert kept_grades(split(with_grades(record, graded))) == {1: graded}
    for change in ({"step": 0}, {"step": 9999}, {"better": ["play", 2, "XX"]}, {"better": []}):
        wrong = replace(graded, mistakes=(replace(graded.mistakes[0], **change),))
        assert kept_grades(split(with_grades(record, wrong))) == {}
    assert kept_grades(split(with_grades(record, replace(graded, hand=2)))) == {}


def test_the_command_prints_the_report_on_one_line(tmp_path, capsys):
    record = with_a_planted_blunder()
    (file := tmp_path / "game.json").write_bytes(record_bytes(with_grades(record, grade_hand(record, 1, COACH))))
    assert main(["review", str(file)]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    found = json.loads(line)
    assert list(found)[:4] == ["lost_a_hand", "played_like", "win_chances", "mistakes"]
    worst = found["mistakes"][0]
    assert list(worst) == ["hand", "trick", "chose", "better", "cost", "why"]
    assert (worst["hand"], worst["trick"], worst["chose"]) == (1, 0, "nil") and "ace of spades" in worst["why"]

    file.write_text("{}")
    assert main(["review", str(file)]) == main(["review", str(tmp_path / "none.json")]) == 2
    said = capsys.readouterr()
    assert not said.out and "not a Spades game" in said.err


def test_a_released_game_with_the_old_measure_is_graded_afresh():
    files = (path for path in sorted(Path("tests/fixtures").rglob("*.json")) if b'"expert": ' in path.read_bytes())
    record = read_record(next(files))
    assert record.skill and not record.graded
    first = replace(
        record, actions=record.actions[: split(record).hands[0].first + len(split(record).hands[0].actions)]
    )
    assert review.reviewed(first, 0.002)["lost_a_hand"] is not None


def test_a_hands_story_keeps_the_three_events_that_moved_most_points():
    game = split(played("standard", hands=1))
    result = game.hand(1).result
    ours = (Item("failed-nil", -100, 1, SOUTH), Item("bags", -100, 10))
    theirs = (Item("set", -30, 3), Item("nil", 100, seat=1))
    sides = tuple(replace(side, items=items) for side, items in zip(result.sides, (ours, theirs), strict=True))
    company = Company(game.record.rules, game.record.characters, ("Ruby", "Mina", "You", "Otis"))
    said = story(company, replace(result, sides=sides))
    assert said == "Your nil failed, we paid for 10 bags and Mina’s nil was made"
