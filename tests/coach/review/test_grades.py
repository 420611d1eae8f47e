from game.ai.player import COMPILED
from game.coach.lessons.course import LESSONS
from game.coach.review.grades import choices, costliest, grade
from game.coach.review.hands import split
from game.coach.review.study import Study
from game.rules import NIL, PlaceBid, Play
from game.rules.seats import SOUTH
from game.workers.worker import Job, Worker
from tests.coach.reasons.positions import NAMES
from tests.coach.reasons.test_reasons import after
from tests.coach.review.games import played

EFFORT = 0.03 if COMPILED else 0.5  # interpreted, the search takes far fewer deals


def finish(study, worker, at=0):
    for _ in range(20):
        study.work(at)
        worker.poll()


def test_leaving_partners_nil_on_top_is_a_blunder():
    view = after(LESSONS[2].exercises[1], "H2 H9 H6").view(SOUTH)
    found = grade(view, Play(SOUTH, "H4"), NAMES, EFFORT)
    assert (found.verdict, found.reason.kind) == ("blunder", "cover")
    assert found.better.card in ("HJ", "HA")
    assert 50 < found.loss < 260


def test_nil_with_the_ace_of_spades_is_a_blunder():
    hands = split(played()).hands
    views = (hand.states[choices(hand)[0]].view(SOUTH) for hand in hands)
    found = grade(next(view for view in views if "SA" in view.hand), PlaceBid(SOUTH, NIL), NAMES, EFFORT)
    assert found.verdict == "blunder"
    assert found.better.bid.tricks > 0


def test_experts_own_play_is_almost_clean_and_easys_is_not():
    def grades(level):
        hands = split(played(hands=4, south=level, effort=EFFORT * 2)).hands
        return [grade(h.states[s].view(SOUTH), h.actions[s], NAMES, EFFORT * 4) for h in hands for s in choices(h)]

    expert, easy = grades("expert"), grades("easy")
    assert len(expert) > 30
    assert sum(each.is_mistake for each in expert) <= 2
    assert any(each.is_mistake for each in easy)
    worst = costliest(enumerate(easy))
    assert worst[0][1].loss == max(each.loss for each in easy) > 0


def test_a_study_grades_every_choice_and_explains_every_computer_move():
    record, worker = played("champs", hands=1, partner="hard", effort=0.001), Worker(inline=True)
    study = Study(record, split(record).hand(1), NAMES, worker, 0.001)
    assert study.progress == 0
    finish(study, worker)
    assert (study.progress, tuple(study.grades), study.skill.hand) == (1, study.choices, 1)
    kinds = set()
    for at, moment in enumerate(study.moments):
        if moment.view and moment.view.seat != SOUTH:
            finish(study, worker, at)
            assert not study.is_pending(at)
            kinds.add((moment.view.seat, study.account(at).kind))
    assert (0, "forced") in kinds
    assert (0, "plain") not in kinds


def test_a_worker_that_dies_does_not_hold_up_the_review():
    class Failing(Worker):
        def submit(self, work, *arguments, then=None):
            self._finished.put(job := Job(work, arguments, then, failed=True))
            return job

    record, worker = played(hands=1), Failing()
    study = Study(record, split(record).hand(1), NAMES, worker)
    finish(study, worker)
    assert (study.progress, study.failures, study.is_measuring) == (1, len(study.choices), False)
