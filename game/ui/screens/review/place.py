"""Where a review stands: a moment of one hand, as it was played or in Expert's line."""

from game.coach.opinion import Rating
from game.coach.review.grading import Grading
from game.coach.review.hands import PlayedHand
from game.coach.review.report import Fault
from game.coach.review.study import Moment, Study
from game.coach.review.words import WORKING, Caption, caption, line_caption
from game.rules import Action
from game.rules.seats import SOUTH
from game.text.players import Company
from game.workers.worker import Worker


class Place:
    def __init__(self, grading: Grading, company: Company, worker: Worker, hand: int) -> None:
        self.grading, self.company, self._worker = grading, company, worker
        self._studies: dict[int, Study] = {}
        self.played, self.at = self._study_of(hand), 0
        self._fork: int | None = None  # the choice at which Expert takes over, once that is asked for
        self.line: Study | None = None  # and once it has been worked out

    def _new_study(self, hand: PlayedHand) -> Study:
        return Study(self.grading.game.record, hand, self.grading.coach, self._worker, self.grading.worker)

    def _study_of(self, number: int) -> Study:
        number = max(1, min(number, len(self.grading.game.hands)))
        if number not in self._studies:
            self._studies[number] = self._new_study(self.grading.game.hand(number))
        return self._studies[number]

    @property
    def study(self) -> Study:
        return self.line or self.played

    @property
    def hand(self) -> PlayedHand:
        return self.played.hand

    @property
    def moment(self) -> Moment:
        return self.study.moments[self.at]

    @property
    def faults(self) -> list[Fault]:
        """Those of the hand on show. Expert's line has none."""
        return [each for each in self.grading.report.faults if each.hand == self.hand.number and not self.line]

    @property
    def fault(self) -> Fault | None:
        return next((each for each in self.faults if each.step == self.moment.step), None)

    @property
    def better(self) -> Action | None:
        """What should have been chosen, at a mistake."""
        examined = self.study.examined(self.at)
        return self.fault.better if self.fault else examined.grade.better if examined and examined.grade.loss else None

    @property
    def ratings(self) -> dict[Action, Rating]:
        """Of all that was open to the player here. A kept mistake stands, however a later release weighs it."""
        examined, fault = self.study.examined(self.at), self.fault
        kept = {fault.chose: Rating(fault.verdict, fault.cost), fault.better: Rating("best")} if fault else {}
        return {each: kept.get(each, rating) for each, rating in examined.ratings.items()} if examined else {}

    @property
    def caption(self) -> Caption:
        if self.line:
            return line_caption(self.company, self.line, self.at, self.hand.result)
        if self._fork is None:
            return caption(self.company, self.played, self.at, self.fault)
        failed = self.played.has_tried("line", self._fork) and not self.played.line(self._fork)
        return Caption("star", "Expert’s line could not be worked out" if failed else "Expert is playing it out…", "")

    @property
    def reading(self) -> tuple[str, ...]:
        if not self.study.has_tried("reading", self.at):
            return (WORKING,)
        if self.moment.action is None or not self.moment.trick:
            return ("Step into the play to see where the cards that matter seemed to be, and why.",)
        return self.study.reading(self.at) or ("Nothing seen so far says much about the cards that matter.",)

    @property
    def step_to_play_from(self) -> int:
        """Just before the move on show, so that the player's own can be chosen again; -1 for the whole hand."""
        moment = self.played.moments[self.at if self._fork is None else self._fork]
        step = moment.step + (moment.view is not None and moment.view.seat != SOUTH)
        return step if moment.action and self.hand.states[step].hands[SOUTH] and step < len(self.hand.actions) else -1

    def open_hand(self, number: int) -> None:
        self._leave_line()
        if (study := self._study_of(number)) is not self.played:
            self.played.stop()
            self.played, self.at = study, 0

    def turn_hand(self, by: int) -> None:
        self.open_hand(self.hand.number + by)

    def open_at(self, hand: int, step: int) -> None:
        self.open_hand(hand)
        self.at = self.played.moment_of(step)

    def go_to(self, at: int) -> None:
        if not self.line:
            self._fork = None
        self.at = max(self._fork or 0, min(at, len(self.study.moments) - 1))

    def step(self, by: int) -> None:
        self.go_to(self.at + by)

    def go_to_trick(self, trick: int) -> None:
        """To the mistake in that trick, or else to its end; 0 is the bidding."""
        if faults := [each for each in self.faults if each.trick == trick]:
            self.go_to(self.study.moment_of(max(faults, key=lambda each: each.cost).step))
        else:
            self.go_to(max((at for at, moment in enumerate(self.study.moments) if moment.trick <= trick), default=0))

    def next_fault(self, way: int) -> Fault | None:
        """The nearest in the whole game, on or back. None while a hand that lies before it waits to be graded."""
        at = self.at if self._fork is None else self._fork
        here = (
            self.hand.number,
            len(self.hand.actions) if at and self.played.moments[at].step < 0 else self.played.moments[at].step,
        )
        faults = self.grading.report.faults[::way]
        found = next((f for f in faults if ((f.hand, f.step) > here if way > 0 else (f.hand, f.step) < here)), None)
        passed = range(here[0], found.hand, way) if found else ()
        return None if any(hand in passed for hand in self.grading.waiting) else found

    @property
    def in_line(self) -> bool:
        return self._fork is not None

    @property
    def has_line(self) -> bool:
        """Whether the player has a choice here or later in the hand, for Expert to make instead."""
        return self.in_line or any(at >= self.at for at in self.played.choices)

    def toggle_line(self) -> None:
        if self.in_line:
            self._leave_line()
        else:
            self.at = self._fork = next(at for at in self.played.choices if at >= self.at)

    def _leave_line(self) -> None:
        if self.line:
            self.line.stop()
        self.at, self._fork, self.line = self.at if self._fork is None else self._fork, None, None

    def work(self, reading: bool) -> bool:
        """Keep the worker busy. True when Expert's line has just come on show."""
        arrived = None if self.line or self._fork is None else self.played.line(self._fork)
        if arrived:
            self.line = self._new_study(arrived)
        self.study.work(self.at, line=self.in_line and not self.line, reading=reading)
        self.grading.work(self.hand.number)
        return bool(arrived)
