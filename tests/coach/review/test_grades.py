import re
from dataclasses import replace

import pytest

from game.ai.player import COMPILED
from game.coach.hint import hint
from game.coach.ideas.example import Example
from game.coach.lessons.course import LESSONS
from game.coach.opinion import Assessment, Coach, Grade, is_graded
from game.coach.review.grades import choices
from game.coach.review.grading import Grading
from game.coach.review.hands import split
from game.coach.review.study import Study
from game.coach.review.voice import in_own_words
from game.rules import BLIND_NIL, NIL, Count, Pass, Phase, PlaceBid, Play, Rules, View, apply, preset
from game.rules.bidding import open_bidding
from game.rules.seats import EAST, SOUTH
from game.rules.table import new_table
from game.workers.worker import Job, Worker
from tests.ai.positions import dealt, medium_on
from tests.coach.reasons.positions import NAMES
from tests.coach.reasons.test_reasons import after
from tests.coach.review.games import at_random, played

EFFORT = 0.03 if COMPILED else 0.5  # interpreted, the search takes far fewer deals
COACH = Coach(NAMES, EFFORT)


def grade(view, action, coach):
    return Assessment(view, coach).grade(action)


def finish(study, worker, at=0):
    for _ in range(3):
        study.work(at)
        worker.poll()


def test_leaving_partners_nil_on_top_is_a_blunder():
    view = after(LESSONS[2].exercises[1], "H2 H9 H6").view(SOUTH)
    found = grade(view, Play(SOUTH, "H4"), COACH)
    assert (found.verdict, found.reason.principle) == ("blunder", "cover-nil")
    assert found.reason.text.startswith("The 4 leaves partner’s nil winning the trick. Partner’s nil lives")
    assert found.better.card in ("HJ", "HA")
    assert 50 < found.loss < 260


def test_nil_with_the_ace_of_spades_is_a_blunder():
    hands = split(played()).hands
    views = (hand.states[choices(hand)[0]].view(SOUTH) for hand in hands)
    found = grade(next(view for view in views if "SA" in view.hand), PlaceBid(SOUTH, NIL), COACH)
    assert found.verdict == "blunder"
    assert found.better.bid.tricks > 0


def test_a_study_examines_every_choice_and_the_others_explain_themselves():
    record, worker = played("champs", hands=1, partner="hard", effort=0.001), Worker(inline=True)
    study = Study(record, split(record).hand(1), Coach(NAMES, 0.001), worker)
    for at, moment in enumerate(study.moments):
        finish(study, worker, at)
        assert not study.is_pending(at) and bool(study.examined(at)) == (at in study.choices)
        if moment.view and moment.view.seat != SOUTH:
            assert study.account(at).startswith("“") and not re.search(r"(?i)\byour?\b", study.account(at))
        elif at in study.choices and isinstance(moment.action, Play):
            assert {each.card for each in study.examined(at).ratings} == set(moment.view.proper_cards)


@pytest.mark.parametrize(
    ("advice", "said"),
    [
        ("You are last, so it wins your trick.", "I am last, so it wins my trick."),
        ("Your king beats it, and leaves you two.", "My king beats it, and leaves me two."),
        ("Otis plays after you, and yours is high.", "Otis plays after me, and mine is high."),
        ("You and partner need three.", "Partner and I need three."),
        ("It takes you past more than you need.", "It takes me past more than I need."),
    ],
)
def test_a_reason_is_put_in_the_choosers_own_words(advice, said):
    assert in_own_words(advice) == said


def test_a_worker_that_dies_does_not_hold_up_the_review():
    class Failing(Worker):
        def submit(self, work, *arguments, then=None):
            self._finished.put(job := Job(work, arguments, then, failed=True))
            return job

    record, worker = played(hands=1), Failing()
    study, grading = Study(record, split(record).hand(1), COACH, worker), Grading(record, COACH, worker, pytest.fail)
    grading.work()
    finish(study, worker, study.choices[0])
    assert not study.is_pending(study.choices[0])
    assert (grading.progress, grading.failed, grading.report.own) == (1, [1], None)


def test_the_hint_its_ratings_and_the_grades_are_one_opinion():
    compared = 0
    for hand in split(played("standard", hands=2)).hands:
        for view in (hand.states[step].view(SOUTH) for step in choices(hand)):
            found = hint(view, COACH)
            for action, rating in list(found.ratings.items())[:: 3 if view.legal_bids else 1]:
                graded = grade(view, action, COACH)
                assert (graded.verdict, graded.loss, graded.better) == (rating.verdict, rating.loss, found.action)
                compared += graded.is_mistake
            assert grade(view, found.action, COACH) == Grade("best", 0, found.action, found.reason)
    assert compared


def test_counts_and_blind_bids_are_graded():
    counting = Example("BL2A7.A85.K94.T6", "", "6+1", rules="champs").view
    timid = grade(counting, Count(SOUTH, 1, 0), Coach(NAMES, 10 * EFFORT))
    assert timid.is_mistake and "understates" in timid.reason.text
    assert not grade(counting, Count(SOUTH, 6, 1), COACH).is_mistake
    always = replace(preset("standard"), blind_nil="always", blind_nil_pass=0)
    blind = View(open_bidding(replace(new_table(always), dealer=EAST, scores=(400, 100))), SOUTH, ())
    rash = grade(blind, PlaceBid(SOUTH, BLIND_NIL), Coach(NAMES, 10 * EFFORT))
    assert rash.is_mistake and rash.reason.principle == "look-first"


def test_a_pass_that_keeps_the_ace_of_spades_in_a_nil_is_a_blunder():
    hands = (dealt(Rules(nil_pass=2), number, dealer=1) for number in range(99))
    state, _ = apply(next(each for each in hands if "SA" in each.hands[SOUTH]), PlaceBid(SOUTH, NIL))
    view = medium_on(state, lambda now: now.table.phase is Phase.PASS and now.table.turn == SOUTH).view(SOUTH)
    action = Pass(SOUTH, view.hand[-2:])
    found = grade(view, action, COACH)
    assert is_graded(view, action) and found.verdict == "blunder" and "ace of spades" in found.reason.text


def test_no_search_is_asked_for_what_was_done_out_of_turn():
    out_of_turn = 0
    for seed in range(6):
        record = replace(at_random(preset("champs"), seed, 1), levels=("hard",) * 4)
        for hand in split(record).hands:
            study = Study(record, hand, COACH, None)
            for at, moment in enumerate(study.moments):
                if moment.view and moment.view.seat not in (SOUTH, *moment.view.table.actors):
                    out_of_turn += 1
                    assert not study.is_pending(at)
    assert out_of_turn
