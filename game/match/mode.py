"""A way of playing: what the table allows, what it says, and what happens at the end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.match import cost
from game.rules import Action, State, Table, View
from game.rules.results import HandResult
from game.storage.games.record import Record
from game.storage.games.summary import Summary

Script = Callable[[View], Action | None]


class Keeper(Protocol):
    """Where a mode's game is saved."""

    @property
    def saving(self) -> bool: ...
    def save_game(self, record: Record) -> None: ...
    def finish_game(self, record: Record) -> None: ...


@dataclass(frozen=True)
class Allowed:
    """What a mode lets the table offer. The rules and the player's settings may still say no."""

    hints: bool = True
    undo: bool = True
    tracker: bool = True
    shortcuts: bool = True  # forced cards and certain hands play themselves
    clock: bool = True
    tips: bool = True  # an unusual rule is explained when it first comes up
    remarks: bool = True
    review: bool = True  # from the score sheet, which then also measures the hand against Expert
    conceding: bool = True


NOTHING_EXTRA = Allowed(
    undo=False, tracker=False, shortcuts=False, clock=False, tips=False, remarks=False, review=False
)


class Mode:
    """The defaults are those of a plain game. A method may be asked many times about one position."""

    allowed = Allowed()
    keeper: Keeper | None = None  # without one nothing is kept
    learns = False  # the computer players get to know the player
    tracking = False  # the tracker is shown, whatever the settings say
    way_out = "Start screen"  # the button that leaves a finished game
    start: State | None = None  # a prepared position for the record's actions to follow from
    script: Script | None = None  # may choose the computer players' moves; they then never act out of turn
    stand_in: str | None = None  # the level that plays South under --autoplay, if not the record's

    def __init__(self, record: Record) -> None:
        self.record, self.title = record, record.rules_name

    def goal(self, table: Table) -> str:
        """Beside the title, over the scores."""
        return f"Hand {table.hand_number} · to {table.rules.target}"

    def hand_title(self, result: HandResult) -> str:
        """Over its score sheet."""
        return f"Hand {result.number}"

    def sheet_note(self, result: HandResult) -> str:
        """A line at the foot of the score sheet."""
        return ""

    def note(self, view: View) -> str | None:
        """About 300 characters at most, shown beside the table. None gives that room back to the table."""
        return None

    def pause(self, view: View) -> str:
        """A button's label, to stop play until the player presses it; empty lets play go on."""
        return ""

    def proceed(self, view: View) -> None:
        """That button was pressed."""

    def answer(self, view: View) -> Action | None:
        """The mode's own choice for the player. With one there is no hint, which might contradict it."""
        return None

    def objection(self, view: View, action: Action) -> str:
        """Why the player should choose again; empty accepts the action."""
        return ""

    def finished(self, view: View) -> bool:
        """True closes the table, once any score sheet has been read and without announcing a winner."""
        return False

    def history(self) -> list[Summary]:
        """The games beside which this one is counted, newest first."""
        return []

    def cost_of_conceding(self, record: Record) -> str:
        return cost.of_conceding(record, self.history())

    def sequels(self) -> dict[str, Callable[[], Mode]]:
        """What may be played next when the game is over, by the label of its button."""
        return {}

    def outcome(self, table: Table) -> dict[str, object] | None:
        """What `--autoplay` prints when the game is over; None if the program is to go on."""
        assert table.ending is not None
        letters = table.rules.side_letters
        scores = dict(zip(letters, table.scores, strict=True))
        return {"winner": letters[table.ending.winner], "scores": scores, "hands": len(table.results)}

    def left(self, finished: bool) -> None:
        """The table has closed, because the mode was finished or because the player left."""
