"""The Learn screen and its tabs."""

from functools import partial

from pygame import FRect

from game.coach.puzzles.notebook import Notebook
from game.match.past.past import Past
from game.match.thinkers import Thinkers
from game.storage.store import Store
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.learn.drills import DrillsTab
from game.ui.screens.learn.ideas import IdeasTab
from game.ui.screens.learn.lessons import LessonsTab
from game.ui.screens.learn.puzzles import PuzzlesTab
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens


class LearnScene(Scene):
    """Opens at the page of `idea`, if there is one."""

    def __init__(self, shell: Shell, screens: Screens, store: Store, idea: str, thinkers: Thinkers, past: Past) -> None:
        super().__init__(shell)
        self.lessons, self.puzzles = LessonsTab(self, screens), PuzzlesTab(screens, Notebook(store.documents))
        self.ideas = IdeasTab(self, self.puzzles, idea)
        self.drills = DrillsTab(shell, self.puzzles, thinkers, past)
        self.tabs = {
            "Lessons": self.lessons.draw, "Ideas": self.ideas.draw, "Puzzles": self.puzzles.draw,
            "Drills": self.drills.draw,
        }  # fmt: skip
        self.tab = "Ideas" if idea else "Lessons"

    def interrupted(self) -> None:
        self.puzzles.forget()

    def draw(self, ui: Canvas) -> None:
        area, labels = widgets.page(ui, "Learn", self.close), {tab: tab for tab in self.tabs}
        widgets.segments(
            ui, FRect(area.right - 520, area.y - 69, 520, 48), "tab", labels, self.tab, partial(setattr, self, "tab")
        )
        self.tabs[self.tab](ui, area)
