"""One game as it is stored: its rules, its players and the log of actions."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.rules import Action, Rules
from game.rules.declaration import later

Kind = Literal["ordinary", "numbered", "tournament"]
Figure = Annotated[float, Meta(ge=-1e12, le=1e12)]
Amount = Annotated[float, Meta(ge=0, le=1e12)]
Share = Annotated[float, Meta(ge=0, le=1)]
Whole = Annotated[int, Meta(ge=0, le=10**6)]
BySeat = Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)]
Words = Annotated[str, Meta(pattern=r"\A[^\x00\ud800-\udfff]*\Z")]  # that can be drawn


@dataclass(frozen=True)
class Skill:
    """Version 2's measure of a hand: the side's lead, beside Expert's average. It is kept, and no longer made."""

    hand: int
    scored: Figure
    expert: Figure


@dataclass(frozen=True)
class Mistake:
    step: int  # its place among the game's actions
    cost: Amount
    better: list[Any]  # an action, as it is stored
    idea: Words
    why: Words


@dataclass(frozen=True)
class Graded:
    """The points given away in one hand."""

    hand: int
    bidding: Amount
    play: Amount
    partner_bidding: Amount
    partner_play: Amount
    slips: Amount  # the damped sum, from which "played like" follows
    mistakes: tuple[Mistake, ...]
    medium_slips: Amount = later(0.0, 3)  # noqa: RUF009  what these levels would have slipped there
    easy_slips: Amount = later(0.0, 3)  # noqa: RUF009


@dataclass(frozen=True)
class Known:
    """From this hand on, the computer players allow for a habit of the player's."""

    hand: int
    tendency: Literal["overbid", "spread", "nil", "signals", "strays"]
    value: Annotated[float, Meta(ge=-100, le=100)]


@dataclass(frozen=True)
class Handover:
    """The moment at which the player stopped playing alone. An undo takes it out of the log, so it is measured then."""

    to: Literal["help", "computer"]
    scored: Whole  # hands, by then
    chance: Share  # of winning from there, between equal players
    left: Share  # the share of the game still to play, in which the stronger side could show it


@dataclass(frozen=True)
class Record:
    id: str  # unique, and safe as a file name
    started: str  # ISO 8601 local time
    number: int  # the game's number, from which every deal follows
    rules: Rules
    rules_name: str  # as shown: "Classic", or a house-rule name
    characters: BySeat  # the player's is "you"
    levels: BySeat  # the player's is used only when the computer plays for them
    actions: tuple[Action, ...] = ()
    seconds: Amount = 0.0  # spent on the game clock
    helped: bool = False  # a hint, an undo, the tracker or the blunder check was used
    autoplayed: bool = False  # the computer played South, so the statistics leave it out
    skill: tuple[Skill, ...] = ()
    # What the player has agreed with their partner. The defaults are those of the settings.
    conventions: tuple[str, ...] = later(("high-low", "sequence-leads"))
    nil_readiness: str = later("normally")
    numbered: bool = later(False, 3)  # its number was chosen, so the computer players know nothing of the player
    handover: Handover | None = later(None, 3)  # noqa: RUF009
    advised_hands: tuple[int, ...] = later((), 3)  # those with a hint, a stop before a blunder, or the computer South
    known: tuple[Known, ...] = later((), 3)
    graded: tuple[Graded, ...] = later((), 3)
    slow_calls: int = later(0, 3)  # the times that the referee has said to play on

    @property
    def kind(self) -> Kind:
        return kind_of(self.id, self.numbered)

    def is_own(self, hand: int) -> bool:
        """Whether the player made that hand's choices. Before version 3, a game did not say which hands had help."""
        return hand not in self.advised_hands if self.handover else not (self.helped or self.autoplayed)


def kind_of(game_id: str, numbered: bool) -> Kind:
    """A tournament game's id is the tournament's own, and then the game's place in the bracket."""
    return "tournament" if re.fullmatch(r"[0-9a-f]{32}-[0-9]+", game_id) else "numbered" if numbered else "ordinary"
