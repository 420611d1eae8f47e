"""How much of the game clock one of the person's decisions may use, so that stalling wins nothing."""

from game.rules import Action, Challenge, Phase, Recount, Talk, TimeUp

SECONDS_TO_DECIDE = 15.0
_UNTIMED = (Phase.DRAW, Phase.CUT, Phase.SCORE)  # a cut, and the last call for reneges


class DecisionTimer:
    def __init__(self, resumed: bool) -> None:
        # The decision at which a game was left has had its time, or leaving and coming back would be a way to stall.
        self._left = 0.0 if resumed else SECONDS_TO_DECIDE

    def left(self, phase: Phase) -> float:
        return 0.0 if phase in _UNTIMED else self._left

    def spend(self, phase: Phase, seconds: float) -> float:
        """The part of these seconds that comes off the clock."""
        charged = min(seconds, self.left(phase))
        self._left -= charged
        return charged

    def after(self, action: Action) -> None:
        """Only an action that moves the game on begins a new decision."""
        if not isinstance(action, Talk | Recount | Challenge | TimeUp):
            self._left = SECONDS_TO_DECIDE
