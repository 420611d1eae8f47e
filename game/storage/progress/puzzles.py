"""Puzzles as they are stored, and the player's progress with them."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from msgspec import Meta

from game.rules import Action, Phase, State, apply
from game.rules.declaration import later
from game.rules.presets import rules_from
from game.rules.seats import SOUTH
from game.rules.table import new_table
from game.storage.files.text import BadFile
from game.storage.games.action_log import Log, decoded
from game.storage.games.record import Amount, Whole
from game.storage.games.record_files import check_date
from game.storage.progress.documents import Format

GRADES = ("Easy", "Medium", "Hard")


@dataclass(frozen=True)
class Puzzle:
    id: str
    idea: str  # its key in the catalogue; empty when no idea accounts for the answer
    grade: int  # a place in GRADES
    rules: dict[str, Any]
    dealer: int
    scores: tuple[int, ...]
    bags: tuple[Whole, ...]
    moves: Log  # from the deal to South's turn
    right: Log  # the best answer, and then any others that are as good
    hand_number: int = 2
    due: str = ""  # for one of the player's own blunders: the date on which it comes back

    def state(self) -> State:
        table = new_table(rules_from(self.rules))
        if self.dealer not in table.rules.seats or not len(self.scores) == len(self.bags) == len(table.scores):
            raise BadFile("a puzzle’s table is wrong")
        table = replace(table, scores=self.scores, bags=self.bags, hand_number=self.hand_number)
        state = State(replace(table, phase=Phase.DEAL, dealer=self.dealer))
        for action in decoded(self.moves):
            state, _ = apply(state, action)
        return state

    def answers(self) -> tuple[Action, ...]:
        return decoded(self.right)


@dataclass(frozen=True)
class Cost:
    points: Amount
    times: Annotated[int, Meta(ge=1, le=10**9)]


@dataclass(frozen=True)
class Standing:
    """How far the player has come in one drill."""

    drill: str
    step: Whole
    right: Whole = 0
    tried: Whole = 0


@dataclass(frozen=True)
class Progress:
    solved: tuple[str, ...] = ()  # the ids of shipped puzzles that were solved at the first try
    own: tuple[Puzzle, ...] = ()  # the player's blunders, until each is solved
    costs: dict[str, Cost] = field(default_factory=dict)  # of the player's mistakes, by idea
    graded: tuple[str, ...] = ()  # the latest hands, so that none is counted twice
    missed: tuple[str, ...] = later(())  # shipped puzzles whose first try was wrong
    learnt: tuple[str, ...] = later(())  # those of them that have since been solved without a miss
    drills: tuple[Standing, ...] = later(())


def _check(progress: Progress) -> None:
    for puzzle in progress.own:
        check_date(puzzle.due, "due")
        figures = (*puzzle.scores, *puzzle.bags, puzzle.hand_number)
        if not puzzle.right or puzzle.grade not in range(len(GRADES)) or max(map(abs, figures)) > 10**6:
            raise BadFile("a puzzle has no answer, or a wrong figure")
        state = puzzle.state()
        if SOUTH not in state.table.actors:
            raise BadFile("a puzzle does not wait for South")
        for answer in puzzle.answers():
            apply(state, answer)


PROGRESS = Format("spades-puzzle-progress", 2, Progress, "Your puzzles", _check)
