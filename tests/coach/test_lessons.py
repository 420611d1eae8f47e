import itertools

import pytest

from game.ai.player import suggest
from game.coach.lessons.course import LESSONS
from game.coach.lessons.script import Ask
from game.coach.lessons.tutor import Tutor
from game.coach.notation import action_for
from game.coach.opinion import Assessment, Coach
from game.match.match import Match
from game.rules import PlaceBid, Play
from game.rules.actions import Score
from game.rules.seats import SOUTH
from game.workers.worker import Worker

EXERCISES = {f"{lesson.key}-{n}": each for lesson in LESSONS for n, each in enumerate(lesson.exercises, 1)}


def sit(exercise):
    tutor = Tutor(exercise, "Lesson")
    return tutor, Match(tutor.record, Worker(inline=True), start=tutor.start, script=tutor.move_for)


def play(tutor, match, answers=None, until=lambda: False):
    """Gives the steps that the pupil was shown."""
    shown = []
    for _ in range(400):
        view = match.view
        if tutor.finished(view) or until():
            return shown
        shown.append(step := tutor.step(view))
        assert len(tutor.note(view)) <= 300
        if tutor.is_waiting(view):
            tutor.proceed(view)
        elif not match.waits_for_south:
            match.thinker.poll()
            match.advance()
        elif step is None:
            assert tutor.objection(view, Score()) == ""
            match.act(Score())
        else:
            action = (
                action_for(answers[step], SOUTH) if step in (answers or {}) else tutor.answer(view) or suggest(view)
            )
            assert tutor.objection(view, action) == ""
            match.act(action)
    raise AssertionError("the exercise never ended")


@pytest.mark.parametrize("name", EXERCISES)
def test_every_mix_of_right_answers_shows_every_step_and_reaches_the_end(name):
    exercise = EXERCISES[name]
    asks = [step for step in exercise.steps if isinstance(step, Ask)]
    for moves in itertools.product(*(ask.right.split() for ask in asks)):
        shown = play(*sit(exercise), dict(zip(asks, moves, strict=True)))
        assert all(step in shown for step in exercise.steps if hasattr(step, "text"))


@pytest.mark.parametrize("name", EXERCISES)
def test_every_wrong_card_has_its_own_objection(name):
    tutor, match = sit(EXERCISES[name])
    for ask in (step for step in EXERCISES[name].steps if isinstance(step, Ask)):
        play(tutor, match, until=lambda ask=ask: match.waits_for_south and tutor.step(match.view) is ask)
        for card in set(match.view.proper_cards) - set(ask.right.split()):
            assert tutor.objection(match.view, Play(SOUTH, card)) == ask.otherwise != ""


@pytest.mark.parametrize(("name", "points"), [("bags-1", [50, -56]), ("bags-2", [51, -80]), ("champs-2", [70, -60])])
def test_the_score_is_what_the_lesson_says(name, points):
    tutor, match = sit(EXERCISES[name])
    play(tutor, match)
    assert [side.points for side in match.table.results[0].sides] == points


def test_following_the_advice_makes_the_contract():
    tutor, match = sit(EXERCISES["bidding-2"])
    play(tutor, match)
    assert match.table.results[0].sides[0].has("made")


def test_an_undo_goes_back_to_the_question():
    tutor, match = sit(EXERCISES["tricks-1"])
    play(tutor, match, until=lambda: len(match.table.plays) == 7)
    match.undo()
    assert tutor.answer(match.view) == Play(SOUTH, "D5")
    play(tutor, match)
    assert len(match.table.plays) == 20


@pytest.mark.parametrize("name", EXERCISES)
def test_the_coach_finds_no_fault_with_a_lessons_answers_and_would_make_one_of_its_bids(name):
    tutor, match = sit(EXERCISES[name])
    for ask in (step for step in EXERCISES[name].steps if isinstance(step, Ask)):
        play(tutor, match, until=lambda ask=ask: match.waits_for_south and tutor.step(match.view) is ask)
        right = [action_for(move, SOUTH) for move in ask.right.split()]
        if isinstance(right[0], Play | PlaceBid):
            opinion = Assessment(match.view, Coach(effort=0.3))
            assert opinion.best in right or isinstance(opinion.best, Play), ask.text
            assert not any(opinion.rate(each).loss for each in right), ask.text
