"""How much of the game clock one of the person's decisions may use, so that stalling wins nothing."""

from game.rules import Action, Challenge, Phase, Recount, TakeBack, Talk, TimeUp

SECONDS_TO_DECIDE, SECONDS_ONCE_WARNED = 15.0, 5.0
CALLS_TO_WARN = 3
_UNTIMED = (Phase.DRAW, Phase.CUT, Phase.SCORE)  # a cut, and the last call for reneges


def moves_on(action: Action) -> bool:
    """False for what leaves the game where it was, and so could be repeated to use up the clock."""
    return not isinstance(action, Talk | Recount | Challenge | TakeBack | TimeUp)


class DecisionTimer:
    def __init__(self, resumed: bool, calls: int = 0) -> None:
        self.calls = calls  # the times in this game that the referee has said to play on, up to the warning
        # The decision at which a game was left has had its time, or leaving and coming back would be a way to stall.
        self._left = 0.0 if resumed else self._limit

    @property
    def _limit(self) -> float:
        return SECONDS_TO_DECIDE if self.calls < CALLS_TO_WARN else SECONDS_ONCE_WARNED

    def left(self, phase: Phase) -> float:
        return 0.0 if phase in _UNTIMED else self._left

    def spend(self, phase: Phase, seconds: float) -> float:
        """The part of these seconds that comes off the clock."""
        charged = min(seconds, self.left(phase))
        self._left -= charged
        if charged and not self._left:
            self.calls = min(CALLS_TO_WARN, self.calls + 1)
        return charged

    def after(self, action: Action) -> None:
        if moves_on(action):
            self._left = self._limit
        elif isinstance(action, TakeBack):
            self._left = 0.0  # the card picked up has had the time for this turn
