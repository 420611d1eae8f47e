"""Who a computer player is, and what it hands back."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.actions import Action
from game.rules.shuffle import Chance
from game.rules.state import View

LEVELS = ("easy", "medium", "hard", "expert")
CONVENTIONS = ("high-low", "sequence-leads", "big-five")
NIL_READINESS = {"rarely": -1, "normally": 0, "readily": 1}


class Style(NamedTuple):
    """Leanings in close choices, each -1, 0 or 1."""

    boldness: int = 0
    love_of_nil: int = 0
    setting: int = 0  # with the contract made: 1 plays on to set the others, and -1 ducks bags
    trump_leads: int = 0  # 1 draws trumps, and -1 saves them for ruffs


STEADY = Style()


@dataclass(frozen=True)
class Player:
    level: str = "medium"
    seed: int = 0
    style: Style = STEADY
    may_renege: bool = False
    effort: float = 1.0  # scales the search's budget
    conventions: frozenset[str] = frozenset()  # those that it sends, and reads from its partner
    nil_readiness: str = "normally"  # as its partner has asked; this outweighs its style
    portable: bool = False  # searches no further with a compiler than without, so every machine gets one answer

    def __post_init__(self) -> None:
        checks = [("level", self.level, LEVELS), ("nil_readiness", self.nil_readiness, tuple(NIL_READINESS))]
        checks += [("a convention", name, CONVENTIONS) for name in sorted(self.conventions)]
        for name, value, known in checks:
            if value not in known:
                raise ValueError(f"{name} must be one of {', '.join(known)}, not {value!r}")

    @property
    def boldness(self) -> int:
        return self.style.boldness

    @property
    def love_of_nil(self) -> int:
        return 2 * NIL_READINESS[self.nil_readiness] or self.style.love_of_nil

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
