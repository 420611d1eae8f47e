"""What a computer player hands back."""

from dataclasses import dataclass
from typing import Literal

from game.rules.actions import Action

Step = Literal["forced", "certain", "likely", "habit"]


@dataclass(frozen=True)
class Weighed:
    """What was found for one candidate, in points."""

    action: Action
    value: float
    error: float  # the standard error of its paired difference from the best


@dataclass(frozen=True)
class Decision:
    action: Action
    step: Step = "habit"  # the one that left a single choice
    weighed: tuple[Weighed, ...] = ()  # best first; empty when nothing was counted or estimated
    habit: str = ""  # the last that narrowed the choice, if that step chose
    runner_up: Action | None = None  # the best of those weighed that is not the same in effect
    margin: float = 0.0  # points that the runner-up would have cost; below zero where a habit gave some up
