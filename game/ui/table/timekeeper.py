"""The game clock at the table: when it runs, and what the referee says of slow play."""

import math

from game.match.clock import CALLS_TO_WARN, SECONDS_ONCE_WARNED, moves_on
from game.match.match import Events, Match
from game.rules import Action
from game.text.referee import PLAY_ON, play_faster
from game.ui.table.animation.director import Director


class Timekeeper:
    def __init__(self, match: Match, director: Director) -> None:
        self._match, self._director = match, director
        self._aside = False  # the table is showing something of the player's that did not move the game on
        self.ticked = False  # the clock's face has changed

    def note(self, action: Action) -> None:
        """The player has done this."""
        self._aside |= not moves_on(action)

    @property
    def until_tick(self) -> float:
        match = self._match
        is_running = match.table.rules.minutes and not (match.table.time_up or match.clock_stopped)
        return match.seconds_left % 1 + 0.005 if is_running else math.inf

    def _face(self) -> tuple[int, bool]:
        return math.ceil(self._match.seconds_left), self._match.clock_stopped

    def run(self, seconds: float, asking: bool) -> Events:
        """Talk, challenges and picking up a renege take no time, or repeating them would be a way to stall."""
        match, before, calls = self._match, self._face(), self._match.record.slow_calls
        self._aside &= self._director.busy
        events = match.run_clock(0 if self._aside or match.view.may_take_back else seconds)
        self.ticked = (now := self._face()) != before
        if now[1] and not before[1] and asking:
            warned = calls < match.record.slow_calls == CALLS_TO_WARN
            self._director.notes.caption(play_faster(SECONDS_ONCE_WARNED) if warned else PLAY_ON, 7 if warned else 5)
            if calls < CALLS_TO_WARN:
                self._director.sound("referee")
        return events
