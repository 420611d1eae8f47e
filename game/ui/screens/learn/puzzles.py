"""The puzzles by topic, and the player's own blunders that are due."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.coach.ideas.catalogue import IDEAS
from game.coach.ideas.idea import Topic
from game.coach.puzzles.notebook import Notebook, due_today, shipped
from game.match.modes.puzzle import PuzzleMode
from game.storage.progress.puzzles import Progress, Puzzle
from game.text.grammar import capital, counted
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.shell.screens import Screens


class PuzzlesTab:
    def __init__(self, screens: Screens, notebook: Notebook) -> None:
        self.screens, self.notebook = screens, notebook
        self._progress: Progress | None = None

    @property
    def progress(self) -> Progress:
        self._progress = self._progress or self.notebook.read()
        return self._progress

    def forget(self) -> None:
        """A puzzle is about to be tried, so the progress must be read again."""
        self._progress = None

    def about(self, idea: str) -> list[Puzzle]:
        return [puzzle for puzzle in shipped() if puzzle.idea == idea]

    def unsolved(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        return [puzzle for puzzle in puzzles if puzzle.id not in (*self.progress.solved, *self.progress.learnt)]

    def start(self, puzzles: Sequence[Puzzle]) -> None:
        """Those that are still to be solved, one after another; or else all of them again."""
        self._run(self.unsolved(puzzles) or puzzles)

    def _run(self, puzzles: Sequence[Puzzle]) -> None:
        if puzzles:
            self.screens.table(PuzzleMode(puzzles[0], self.notebook, partial(self._run, puzzles[1:])))

    def draw(self, ui: Canvas, area: FRect) -> None:
        ui.use_deck()
        due = due_today(self.progress)
        self._draw_own(ui, FRect(area.x, area.y + 6, area.w, 104), due)
        topics = {topic: [each for each in shipped() if IDEAS[each.idea].topic is topic] for topic in Topic}
        topics = {topic: puzzles for topic, puzzles in topics.items() if puzzles}
        following = next((topic for topic, puzzles in topics.items() if self.unsolved(puzzles)), next(iter(topics)))
        for place, (topic, puzzles) in enumerate(topics.items()):
            cell = widgets.columns(FRect(area.x, area.y + 128 + place // 3 * 164, area.w, 150), 3, 14)[place % 3]
            control = Control(f"topic:{topic.name}", cell, partial(self.start, puzzles), topic is following and not due)
            widgets.tile(ui, control)
            self._draw_topic(ui, cell.inflate(-40, -28), topic, puzzles)
        key = (
            "Each disc is a puzzle, and its marks say how hard. Gold was solved at the first try, green at a later one."
        )
        ui.text(key, FRect(area.x, area.bottom - 40, area.w, 30), 16, ink.QUIET)

    def _draw_own(self, ui: Canvas, rect: FRect, due: list[Puzzle]) -> None:
        waiting = len(self.progress.own) - len(due)
        if due:
            widgets.tile(ui, Control("own", rect, partial(self._run, due), default=True), chosen=True, tick=False)
            words = f"{capital(counted(len(due), 'position'))} from your own games to try again."
        else:
            ui.box(rect, edge=ink.EDGE, radius=14)
            words = "A blunder in one of your games comes back here on a later day, until you get it right."
        words += f" {capital(counted(waiting, 'position'))} will be here tomorrow." * bool(waiting)
        ui.icon("undo", (rect.x + 48, rect.centery), 40, ink.GILT)
        widgets.heading(ui, "Your own blunders", FRect(rect.x + 92, rect.y + 18, 600, 36), 24)
        ui.text(words, FRect(rect.x + 92, rect.y + 56, rect.w - 112, 28), 17, ink.IVORY if due else ink.QUIET)

    def _draw_topic(self, ui: Canvas, inner: FRect, topic: Topic, puzzles: list[Puzzle]) -> None:
        unsolved = self.unsolved(puzzles)
        widgets.heading(ui, topic.value, FRect(inner.x, inner.y, 200, 34), 24)
        tally = f"{len(puzzles) - len(unsolved)} of {len(puzzles)}"
        ui.text(tally, FRect(inner.right - 120, inner.y, 120, 34), 17, ink.QUIET, align="right")
        for place, puzzle in enumerate(puzzles):
            x, y = inner.x + 12 + place % 13 * 27, inner.y + 54 + place // 13 * 27
            is_solved = puzzle not in unsolved
            if puzzle.id in self.progress.solved:
                ui.disc((x, y), 11.5, ink.GILT, ink.BRASS)
            else:
                ui.disc((x, y), 9 if is_solved else 11.5, ink.US if is_solved else None, ink.EDGE)
            for mark in range(puzzle.grade + 1):
                ui.fill(FRect(x - 1 + (mark - puzzle.grade / 2) * 5, y - 4, 2, 8), ink.INK if is_solved else ink.QUIET)
