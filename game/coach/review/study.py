"""One hand under review: its moments, and the grades and reasons as the background worker finds them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.ai.player import Decision, Player, decide
from game.club.seating import players_of
from game.coach.opinion import Coach, Grade, grade
from game.coach.reasons.explain import explain
from game.coach.reasons.reason import Reason
from game.coach.review.grades import choices
from game.coach.review.hands import PlayedHand
from game.coach.review.skill import hand_skill
from game.rules import Action, State, Talk, View
from game.rules.seats import SOUTH
from game.storage.games.record import Record, Skill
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


class Study:
    """Only one job is with the worker at a time, so a reason that the player is waiting for can go next."""

    def __init__(self, record: Record, hand: PlayedHand, coach: Coach, worker: Worker) -> None:
        self.record, self.hand, self.coach = record, hand, coach
        self.moments = _moments(hand, coach.names)
        self.grades: dict[int, Grade] = {}  # by place among the moments
        self.skill = next((each for each in record.skill if each.hand == hand.number), None)
        self.failures = 0
        self._worker, self._players = worker, players_of(record, coach.effort)
        self._own = SOUTH if YOU in record.characters else None  # the seat whose choices are graded
        steps = choices(hand) if self._own else ()
        self.choices = tuple(at for at, moment in enumerate(self.moments) if moment.step in steps)
        self._ungraded = list(self.choices)
        self._skill_due = self.skill is None and self._own is not None
        self._accounts: dict[int, Reason | None] = {}
        self._job: Job | None = None

    @property
    def progress(self) -> float:
        return 1 - len(self._ungraded) / max(1, len(self.choices))

    def account(self, at: int) -> Reason | None:
        """Why a move was made, where the position or a finished search can say."""
        moment = self.moments[at]
        if at in self._accounts:
            return self._accounts[at]
        if moment.view is None or moment.action is None or isinstance(moment.action, Talk) or at in self.choices:
            return None
        reason = explain(moment.view, Decision(moment.action, False), self.coach.names, self._players[moment.view.seat])
        if moment.view.seat == self._own:  # nobody can say why a person chose, only that they had no choice
            return reason if reason.principle in ("forced", "bid-by-rule") else None
        return None if reason.principle is None and self._players[moment.view.seat].searches else reason

    def is_pending(self, at: int) -> bool:
        """Whether more is to be said of this moment once the worker gets to it."""
        return at in self._ungraded or self._needs_search(at)

    def _needs_search(self, at: int) -> bool:
        moment = self.moments[at]
        if moment.view is None or moment.view.seat == self._own or isinstance(moment.action, Talk):
            return False
        if moment.view.seat not in moment.view.table.actors:  # a challenge, say, which no search chose
            return False
        return at not in self._accounts and self.account(at) is None

    def work(self, at: int) -> None:
        """Keep the worker busy, starting with the moment on show."""
        if self._job:
            return
        if self._needs_search(at):
            view, action = self.moments[at].view, self.moments[at].action
            assert view is not None
            player = self._players[view.seat]
            keep = partial(self._accounts.__setitem__, at)
            self._submit(keep, _searched_reason, view, action, player, self.coach.names)
        elif self._ungraded:
            at = at if at in self._ungraded else self._ungraded[0]
            moment = self.moments[at]
            self._submit(partial(self._graded, at), grade, moment.view, moment.action, self.coach)
        elif self._skill_due:
            self._submit(self._measured, hand_skill, self.record, self.hand.number, self.coach.effort)

    def _submit(self, keep: Callable[[Any], None], work: Callable[..., Any], *arguments: object) -> None:
        def done(job: Job) -> None:
            self._job = None
            keep(job.result)

        self._job = self._worker.submit(work, *arguments, then=done)

    def _graded(self, at: int, found: Grade | None) -> None:
        self._ungraded.remove(at)
        if found:
            self.grades[at] = found
        else:
            self.failures += 1

    def _measured(self, skill: Skill | None) -> None:
        self.skill, self._skill_due = skill, False

    @property
    def is_measuring(self) -> bool:
        return self._skill_due

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
