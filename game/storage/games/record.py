"""One game as it is stored: its rules, its players and the log of actions."""

from dataclasses import dataclass

from game.rules import Action, Rules
from game.rules.declaration import later


@dataclass(frozen=True)
class Skill:
    """The player's side's lead in points on one hand, beside Expert's average from the same seat."""

    hand: int
    scored: float
    expert: float


@dataclass(frozen=True)
class Record:
    id: str  # unique, and safe as a file name
    started: str  # ISO 8601 local time
    number: int  # the game's number, from which every deal follows
    rules: Rules
    rules_name: str  # as shown: "Classic", or a house-rule name
    characters: tuple[str, ...]  # by seat; the player's is "you"
    levels: tuple[str, ...]  # by seat; the player's is used only when the computer plays for them
    actions: tuple[Action, ...] = ()
    seconds: float = 0.0  # spent on the game clock
    helped: bool = False  # a hint, an undo or the tracker was used
    autoplayed: bool = False  # the computer played South, so the statistics leave it out
    skill: tuple[Skill, ...] = ()
    # What the player has agreed with their partner. The defaults are those of the settings.
    conventions: tuple[str, ...] = later(("high-low", "sequence-leads"))
    nil_readiness: str = later("normally")
