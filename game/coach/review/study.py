"""One hand under review: its moments, and what the background worker finds to say of each."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game.ai.player import Decision, Player, decide
from game.club.acquaintance import knowing
from game.club.seating import players_of
from game.coach.card_reading import read_cards
from game.coach.opinion import Assessment, Coach, Grade, Rating
from game.coach.reasons.explain import explain
from game.coach.reasons.reason import Reason
from game.coach.review.grades import choices
from game.coach.review.hands import PlayedHand
from game.coach.review.line import expert_line
from game.coach.review.voice import in_own_words, names_for_others
from game.rules import Action, State, Talk, View
from game.rules.seats import SOUTH
from game.storage.games.record import Record
from game.text.actions import narrate
from game.text.players import YOU, Names
from game.workers.worker import Job, Worker


@dataclass(frozen=True)
class Moment:
    """The table just after one player's action; or, with no action, as dealt or as scored."""

    state: State
    trick: int  # 0 before the play, and one past the last once scored
    words: str = ""
    step: int = -1
    action: Action | None = None
    view: View | None = None  # what that player could see when choosing


@dataclass(frozen=True)
class Examined:
    """One of the player's choices, beside all the others that were open."""

    grade: Grade
    ratings: dict[Action, Rating]


def _moments(hand: PlayedHand, names: Names) -> tuple[Moment, ...]:
    rules, found = hand.dealt.table.rules, [Moment(hand.dealt, 0)]
    for step, action in enumerate(hand.actions):
        before, after = hand.states[step : step + 2]
        if words := narrate(before, action, after, names):
            trick = math.ceil(len(after.table.plays) / rules.players)
            found.append(Moment(after, trick, words, step, action, before.view(getattr(action, "seat", SOUTH))))
    return (*found, Moment(hand.states[-1], rules.hand_size + 1))


def _searched_reason(view: View, action: Action, player: Player, names: Names) -> Reason:
    """A computer player's reason, with its search run again."""
    return explain(view, replace(decide(view, player), action=action), names, player)


def _examine(view: View, action: Action, coach: Coach) -> Examined:
    found = Assessment(view, coach)
    ratings = {each: found.rate(each) for each in found.weighed}
    return Examined(found.grade(action), ratings)


class Study:
    """Only one job is out at a time, so that what the player is waiting for can go next.

    Those of a moment go to `worker`. Expert's line is a whole hand, and goes to the `patient` one if there is one.
    """

    def __init__(
        self, record: Record, hand: PlayedHand, coach: Coach, worker: Worker, patient: Worker | None = None
    ) -> None:
        self.record, self.hand, self.coach = record, hand, coach.in_hand(record, hand.number)
        self.moments = _moments(hand, coach.names)
        self._worker, self._patient = worker, patient or worker
        self._players = [knowing(each, record, hand.number) for each in players_of(record, coach.effort)]
        self._own = SOUTH if YOU in record.characters else None  # the seat whose choices are graded
        self._names = names_for_others(coach.names)
        steps = choices(hand) if self._own else ()
        self.choices = tuple(at for at, moment in enumerate(self.moments) if moment.step in steps)
        self._found: dict[tuple[str, int], Any] = {}  # by kind and moment; None where the work failed
        self._job: Job | None = None

    def moment_of(self, step: int) -> int:
        return next(at for at, moment in enumerate(self.moments) if moment.step == step)

    def examined(self, at: int) -> Examined | None:
        return self._found.get(("choice", at))

    def line(self, at: int) -> PlayedHand | None:
        return self._found.get(("line", at))

    def reading(self, at: int) -> tuple[str, ...] | None:
        return self._found.get(("reading", at))

    def has_tried(self, kind: str, at: int) -> bool:
        return (kind, at) in self._found

    def _reason(self, at: int) -> Reason | None:
        moment = self.moments[at]
        if self.has_tried("reason", at):
            return self._found["reason", at]  # type: ignore[no-any-return]
        if moment.view is None or moment.action is None or isinstance(moment.action, Talk) or at in self.choices:
            return None
        seat = moment.view.seat
        names = self.coach.names if seat == self._own else self._names
        reason = explain(moment.view, Decision(moment.action), names, self._players[seat])
        if seat == self._own:  # nobody can say why a person chose, only that they had no choice
            return reason if reason.principle in ("forced", "bid-by-rule") else None
        return None if reason.principle is None and self._players[seat].searches else reason

    def account(self, at: int) -> str:
        """Why a move was made, where the position or a finished search can say. The others speak for themselves."""
        reason, view = self._reason(at), self.moments[at].view
        if reason is None or view is None:
            return ""
        return reason.text if view.seat == self._own else f"“{in_own_words(reason.text)}”"

    def is_pending(self, at: int) -> bool:
        """Whether more is to be said of this moment once the worker gets to it."""
        return (at in self.choices and not self.has_tried("choice", at)) or self._needs_search(at)

    def _needs_search(self, at: int) -> bool:
        moment = self.moments[at]
        if moment.view is None or moment.view.seat == self._own or isinstance(moment.action, Talk):
            return False
        if moment.view.seat not in moment.view.table.actors:  # a challenge, say, which no search chose
            return False
        return not self.has_tried("reason", at) and self._reason(at) is None

    def own_view(self, at: int) -> View:
        """What the player could see: at a choice of their own, just before making it."""
        moment = self.moments[at]
        return moment.view if moment.view and moment.view.seat == SOUTH else moment.state.view(SOUTH)

    def work(self, at: int, line: bool = False, reading: bool = False) -> None:
        """Keep the worker busy with the moment on show, and then with the player's next choice."""
        moment, coming = self.moments[at], [each for each in self.choices if each >= at][:2]
        if self._job:
            return
        if line and not self.has_tried("line", at):
            self._submit("line", at, expert_line, self.record, self.hand.number, moment.step, self.coach)
        elif moment.view and self._needs_search(at):
            player = self._players[moment.view.seat]
            self._submit("reason", at, _searched_reason, moment.view, moment.action, player, self._names)
        elif reading and not self.is_pending(at) and not self.has_tried("reading", at):
            self._submit("reading", at, read_cards, self.own_view(at), self.coach)
        elif due := [each for each in coming if not self.has_tried("choice", each)]:
            self._submit("choice", due[0], _examine, self.moments[due[0]].view, self.moments[due[0]].action, self.coach)

    def _submit(self, kind: str, at: int, work: Callable[..., Any], *arguments: object) -> None:
        def done(job: Job) -> None:
            self._job, self._found[kind, at] = None, job.result

        self._job = (self._patient if kind == "line" else self._worker).submit(work, *arguments, then=done)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
