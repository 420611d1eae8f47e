"""Who a computer player is, and what it hands back."""

from dataclasses import dataclass

from game.rules.actions import Action
from game.rules.shuffle import Chance
from game.rules.state import View

LEVELS = ("easy", "medium", "hard", "expert")
STYLES = ("steady", "bold", "careful", "nil-lover", "nil-shy")


@dataclass(frozen=True)
class Player:
    level: str = "medium"
    seed: int = 0
    style: str = "steady"  # moves close bidding decisions only
    may_renege: bool = False
    effort: float = 1.0  # scales the search's budget

    def __post_init__(self) -> None:
        for name, value, known in (("level", self.level, LEVELS), ("style", self.style, STYLES)):
            if value not in known:
                raise ValueError(f"{name} must be one of {', '.join(known)}, not {value!r}")

    @property
    def searches(self) -> bool:
        return self.level in ("hard", "expert")

    def chance(self, view: View, purpose: str) -> Chance:
        """Chance that follows from the seed and the seat's own view alone."""
        return Chance(self.seed, purpose, view.seat, view.table.deal_number, view.rules.pack.mask(view.hand))


@dataclass(frozen=True)
class Weighed:
    """What the search found for one candidate, in points."""

    action: Action
    value: float
    error: float  # the standard error of its paired difference from the best


@dataclass(frozen=True)
class Decision:
    action: Action
    forced: bool  # nothing else was proper
    weighed: tuple[Weighed, ...] = ()  # best first; empty when no search ran


@dataclass(frozen=True)
class Opinion:
    """The team bid a player would write, and the range that it agrees to."""

    bid: int
    low: int
    high: int
