"""A running game: its log, whose move it is, the clock, undo, and the computer players."""

import logging
from collections.abc import Callable
from dataclasses import replace

from game.ai.conduct import agrees_to_throw_in
from game.ai.player import Decision, Opinion, Player, decide, interject, opinion, suggest
from game.ai.score.clock import with_clock_foreseen
from game.club.acquaintance import knowing
from game.club.seating import players_of
from game.match.clock import DecisionTimer
from game.match.handover import Aid, aided
from game.match.mode import Keeper, Script
from game.match.prospects import can_be_played_out, chance_with_these_cards
from game.rules import Action, Challenge, IllegalAction, Phase, State, Table, Talk, TimeUp, View, apply
from game.rules.actions import Answer, Count, Cut, Look, Pass, Pick, PlaceBid, Play, ThrowIn
from game.rules.dealing import draw_for_dealer, opening_cutter, referee_notices_gesture, routine_action
from game.rules.events import Event
from game.rules.referee import open_to_challenge
from game.rules.seats import NORTH, SOUTH, Seat
from game.rules.table import IN_HAND
from game.storage.games.record import Record
from game.storage.games.replays import last_hand_start, state_after
from game.workers.worker import Job, Worker

log = logging.getLogger(__name__)

Events = tuple[Event, ...]

_DECISIONS = (Pick, Look, Count, PlaceBid, Answer, Pass, Play)
_SAVE_CLOCK_EVERY = 5.0  # seconds


class Match:
    """The person sits South, and the window sees only `view`. The arguments are those of a `Mode`."""

    def __init__(
        self,
        record: Record,
        thinker: Worker,
        keeper: Keeper | None = None,
        *,
        autoplay: bool = False,
        start: State | None = None,
        script: Script | None = None,
        effort: float = 1.0,
        stand_in: str | None = None,
    ) -> None:
        behind = record.actions[: 0 if start else last_hand_start(record.actions)]  # nothing there can be undone
        self.record = replace(record, actions=behind)
        self.thinker, self.keeper, self.autoplay, self.script = thinker, keeper, autoplay, script
        levels = tuple(stand_in if stand_in and seat == SOUTH else level for seat, level in enumerate(record.levels))
        self.effort, self.players = effort, players_of(replace(record, levels=levels), effort)
        self._go_to(start or state_after(record.rules, behind))
        self._undo: list[tuple[int, State]] = []  # the log's length and the state before each of South's decisions
        self._redo: list[tuple[Action, ...]] = []
        self._job: Job | None = None
        self._weighing: Job | None = None
        self._kept_deal = 0  # the last deal that South's side could have thrown in, and South chose to play
        self._interjection: tuple[State, Action | None] | None = None
        self._timer = DecisionTimer(resumed=record.seconds > 0, calls=record.slow_calls)
        for action in record.actions[len(behind) :]:
            self._apply(action)
        if autoplay and not self.table.ending:
            self._aid("computer")

    @property
    def table(self) -> Table:
        return self._state.table

    def _go_to(self, state: State) -> None:
        self._state, self.view = state, state.view(SOUTH)
        self._has_grounds = self.view.may_throw_in  # asked several times in every frame

    def player(self, seat: Seat) -> Player:
        """With what it knows of the person in this hand."""
        return knowing(self.players[seat], self.record, self.table.hand_number)

    def view_with_clock(self, seat: Seat) -> View:
        """What a computer player goes by."""
        return replace(self._state.view(seat), seconds_left=self.seconds_left if self.table.rules.minutes else None)

    def _apply(self, action: Action) -> Events:
        before = self._state
        after, events = apply(before, action)
        self._go_to(after)
        if self.table.phase not in IN_HAND or isinstance(action, Challenge) or _is_offence(action):
            self._undo.clear()  # nothing that the referee has dealt with can be unsaid
        elif isinstance(action, _DECISIONS) and action.seat == SOUTH:
            self._undo.append((len(self.record.actions), before))
        self.record = replace(self.record, actions=(*self.record.actions, action))
        self._drop_thought()
        return events

    def _drop_thought(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def save(self) -> None:
        if self.keeper and self.table.ending:
            self.keeper.finish_game(self.record)
        elif self.keeper:
            self.keeper.save_game(self.record)

    def act(self, action: Action) -> Events:
        """Take an action and save the game. Raises IllegalAction."""
        if isinstance(action, Talk) and action.manner == "gesture":
            action = replace(action, noticed=referee_notices_gesture(self.record.number, len(self.record.actions)))
        if isinstance(action, Cut) and self.table.phase is Phase.DRAW:
            action = draw_for_dealer(self.table.rules, self.record.number, action.depth)
        if self.autoplay and self.table.phase in IN_HAND and self.table.hand_number not in self.record.advised_hands:
            self._aid("computer")
        events = self._apply(action)
        self._timer.after(action)
        self._redo.clear()
        self.save()
        return events

    @property
    def may_throw_in(self) -> bool:
        return self._kept_deal != self.table.deal_number and self._has_grounds

    @property
    def partner_asks(self) -> bool:
        """Whether partner would throw the hand in, and waits for the person's yes or no."""
        action = self._interjected()
        return isinstance(action, ThrowIn) and self._asks_south(action)

    def _asks_south(self, throw_in: ThrowIn) -> bool:
        return not self.autoplay and self.table.rules.partner_of(throw_in.seat) == SOUTH

    @property
    def partners_blind(self) -> PlaceBid | None:
        """The blind nil that partner would bid. It waits for the person to act it, or partner's look instead."""
        job = self._job
        action = job.result.action if job and job.done and not job.failed and not self.autoplay else None
        if isinstance(action, PlaceBid) and action.bid.blind and self.table.rules.partner_of(action.seat) == SOUTH:
            return action
        return None

    def keep_hand(self) -> None:
        self._kept_deal, self._interjection = self.table.deal_number, None

    @property
    def waits_for_south(self) -> bool:
        """Whether the game cannot go on without the person."""
        table = self.table
        if self.autoplay or table.ending or self._interjected():
            return self.partner_asks
        if table.phase is Phase.DRAW:
            return opening_cutter(table.rules, self.record.number) == SOUTH
        if self.may_throw_in or self.partners_blind:
            return True
        if table.phase is Phase.SCORE:
            return bool(open_to_challenge(table, SOUTH))  # the last chance to challenge
        if table.phase is Phase.COUNT and NORTH in table.actors:
            return False  # partner's count comes first
        return SOUTH in table.actors

    def _interjected(self) -> Action | None:
        if self._interjection is None or self._interjection[0] is not self._state:
            seats = (
                [seat for seat in self.table.rules.seats if self.autoplay or seat != SOUTH]
                if self.table.phase in IN_HAND and not self.script
                else []
            )
            offers = (interject(self.view_with_clock(seat), self.players[seat]) for seat in seats)
            self._interjection = self._state, next(filter(self._stands, offers), None)
        return self._interjection[1]

    def _stands(self, action: Action | None) -> bool:
        """A hand is not thrown in once the thrower's partner has said no."""
        if not isinstance(action, ThrowIn):
            return action is not None
        if self._asks_south(action):
            return self._kept_deal != self.table.deal_number
        partner = self.table.rules.partner_of(action.seat)
        return partner is None or agrees_to_throw_in(self.view_with_clock(partner))

    def _mover(self) -> View:
        return self.view_with_clock(next(seat for seat in self.table.actors if self.autoplay or seat != SOUTH))

    def think(self) -> None:
        """Start the next computer player thinking, so that it can do so while cards are still moving."""
        if self._job or self.waits_for_south or self._interjected() or self.table.phase is Phase.CUT:
            return
        if self.table.actors:
            view = self._mover()
            self._job = self.thinker.submit(decide, view, self.player(view.seat))

    def advance(self) -> Events | None:
        """Take the next step that is not the person's; None while there is none, or it is not ready."""
        if self.table.ending or self.waits_for_south or (self.keeper and self.keeper.saving):
            return None
        if action := self._interjected() or routine_action(self.table, self.record.number):
            return self.act(action)
        view = self._mover()
        if self.script and (action := self.script(view)):
            return self.act(action)
        self.think()
        if self._job is None or not self._job.done or self.partners_blind:
            return None
        if not self._job.failed:
            decision: Decision = self._job.result
            try:
                return self.act(decision.action)
            except IllegalAction:
                log.exception("a computer player chose %s", decision.action)
        return self.act(Look(view.seat) if self.table.phase is Phase.BLIND_NIL else suggest(view))

    def ask_partner(self, then: Callable[[Opinion], object]) -> Job:
        """For partner's opinion of the team bid. If the worker fails, the heuristic player gives one."""
        view = self.view_with_clock(NORTH)
        return self.thinker.submit(
            opinion, view, self.player(NORTH), then=lambda job: then(job.result or opinion(view, Player()))
        )

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.table.rules.minutes * 60 - self.record.seconds)

    @property
    def clock_stopped(self) -> bool:
        """For a decision of the person's that is not timed, or has had all its time."""
        return not self._timer.left(self.table.phase) and self.waits_for_south

    def run_clock(self, seconds: float) -> Events:
        """Called only while the table is in play, so the clock stops everywhere else."""
        if not self.table.rules.minutes or self.table.time_up or self.table.ending:
            return ()
        if self.waits_for_south:
            seconds = self._timer.spend(self.table.phase, seconds)
        before = self.record.seconds
        self.record = replace(self.record, seconds=before + seconds, slow_calls=self._timer.calls)
        if not self.seconds_left:
            return self.act(TimeUp())
        if before // _SAVE_CLOCK_EVERY != self.record.seconds // _SAVE_CLOCK_EVERY:
            self.save()
        return ()

    def _aid(self, aid: Aid) -> bool:
        """Whether it is news to the record. The chance that the table shows stands until the worker has a truer one."""
        before, view = self.record, with_clock_foreseen(self.view_with_clock(SOUTH))
        self.record = aided(before, view.table, aid)
        is_rated_here = self.keeper and self.table.hands_played and self.record.handover is not before.handover
        if is_rated_here and can_be_played_out(view):
            self._weighing = self.thinker.submit(chance_with_these_cards, view, then=self._weighed)
        return self.record is not before

    def _weighed(self, job: Job) -> None:
        if self.record.handover and not job.failed:
            self.record = replace(self.record, handover=replace(self.record.handover, chance=round(job.result, 4)))
            self.save()

    def note_help(self, aid: Aid = "advice") -> None:
        if self._aid(aid):
            self.save()

    @property
    def can_undo(self) -> bool:
        return bool(self._undo) and not self.table.rules.cards_stick and not self.autoplay

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        """Go back to just before South's last decision."""
        if self.can_undo:
            self._aid("undo")  # as the game stands, before it is taken back
            length, before = self._undo.pop()
            self._go_to(before)
            self._redo.append(self.record.actions[length:])
            self.record = replace(self.record, actions=self.record.actions[:length])
            self._drop_thought()
            self.save()

    def redo(self) -> None:
        if self._redo:
            for action in self._redo.pop():
                self._apply(action)
            self.save()

    def close(self) -> None:
        self._drop_thought()
        if self._weighing:
            self._weighing.cancel()  # or it would save this game over the next
        if not self.table.ending:
            self.save()


def _is_offence(action: Action) -> bool:
    return isinstance(action, Talk) and action.manner != "chat"
