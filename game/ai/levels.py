"""Who a computer player is: a level, a style, what it has agreed with its partner, and what it knows of the others."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ai.kernel import COMPILED
from game.ai.strength import Level, level_at
from game.ai.tendencies import STRANGERS, Knowledge
from game.rules.shuffle import Chance
from game.rules.state import View
from game.text.levels import parse_level, rating_of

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
    level: str = "medium"  # a name or a rating
    seed: int = 0
    style: Style = STEADY
    may_renege: bool = False
    effort: float = 1.0  # scales the search's budget; with none, no ending is counted out either
    conventions: frozenset[str] = frozenset()  # those that it sends, and reads from its partner
    nil_readiness: str = "normally"  # as its partner has asked; this outweighs its style
    portable: bool = False  # thinks no further with a compiler than without, so every machine gets one answer
    knows: Knowledge = STRANGERS

    def __post_init__(self) -> None:
        object.__setattr__(self, "level", parse_level(self.level))
        checks = [("nil_readiness", self.nil_readiness, tuple(NIL_READINESS))]
        checks += [("a convention", name, CONVENTIONS) for name in sorted(self.conventions)]
        for name, value, known in checks:
            if value not in known:
                raise ValueError(f"{name} must be one of {', '.join(known)}, not {value!r}")
        if self.row.ignores_bids:  # whoever reads little from a bid learns nothing of the bidder
            object.__setattr__(self, "knows", STRANGERS)

    @property
    def row(self) -> Level:
        return level_at(rating_of(self.level), COMPILED and not self.portable)

    @property
    def love_of_nil(self) -> int:
        return 2 * NIL_READINESS[self.nil_readiness] or self.style.love_of_nil

    @property
    def searches(self) -> bool:
        return self.row.searches > 0

    def searches_now(self, view: View) -> bool:
        return self.now(view, self.row.searches, "searches")

    def chance(self, view: View, purpose: str) -> Chance:
        """Chance that follows from the seed and the seat's own view alone."""
        return Chance(self.seed, purpose, view.seat, view.table.deal_number, view.rules.pack.mask(view.hand))

    def now(self, view: View, share: float, purpose: str) -> bool:
        """Whether something that it does in this share of its choices is done in this one."""
        return share >= 1 or (share > 0 and self.chance(view, purpose).below(1000) < 1000 * share)
