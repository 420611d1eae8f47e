"""A puzzle at the real table: one choice, tried until it is right."""

from collections.abc import Callable
from dataclasses import replace

from game.club.characters import seat_names
from game.coach.puzzles.answering import fault, praise
from game.coach.puzzles.notebook import Notebook
from game.match.mode import NOTHING_EXTRA, Mode
from game.rules import Action, PlaceBid, Play, View
from game.rules.presets import closest_preset
from game.rules.seats import SOUTH
from game.storage.games.record import Record
from game.storage.progress.puzzles import GRADES, Puzzle
from game.text.actions import choice_words
from game.text.players import YOU

_CHARACTERS = ("ruby", "mina", YOU, "otis")


class PuzzleMode(Mode):
    allowed = replace(NOTHING_EXTRA, hints=False, tracker=True)
    tracking = True

    def __init__(self, puzzle: Puzzle, notebook: Notebook, then: Callable[[], object]) -> None:
        self.start = start = puzzle.state()
        rules = start.table.rules
        super().__init__(
            Record("puzzle", "", 1, rules, closest_preset(rules).capitalize(), _CHARACTERS, ("medium",) * 4)
        )
        self.title = "Your blunder" if puzzle.due else f"{GRADES[puzzle.grade]} puzzle"
        self._puzzle, self._notebook, self._then = puzzle, notebook, then
        self._view, self._right, self._names = start.view(SOUTH), puzzle.answers(), seat_names(_CHARACTERS)
        self._fault = self._praise = ""
        self._read = False

    def note(self, view: View) -> str:
        task = "Find the best card." if self._view.proper_cards else "Find the best bid."
        rest = ", the score and what is out" if self._view.proper_cards else ", the score and your cards"
        again = "You went wrong here in a game. " * bool(self._puzzle.due)
        return self._praise or self._fault or f"{again}{task} Look at the bids{rest}."

    def answer(self, view: View) -> Action | None:
        return None if self._praise else self._right[0]

    def objection(self, view: View, action: Action) -> str:
        if not isinstance(action, Play | PlaceBid) or self._praise:
            return "That can wait for a real game."
        if not self._fault:
            self._notebook.note_answer(self._puzzle, action in self._right)
        if action not in self._right:
            wrong = fault(self._view, action, self._right[0], self._puzzle.idea, self._names)
            self._fault = f"Not {choice_words(action)}. {wrong}".strip()
            return "Try again"
        self._praise = f"Right. {praise(view, action, self._puzzle.idea, self._names)}"
        return ""

    def pause(self, view: View) -> str:
        return "Next" if self._praise and not self._read else ""

    def proceed(self, view: View) -> None:
        self._read = True

    def finished(self, view: View) -> bool:
        return self._read

    def left(self, finished: bool) -> None:
        if finished:
            self._then()
