"""The History screen and its tabs."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.puzzles.notebook import Notebook
from game.coach.review.digests import Digests
from game.storage.store import Store
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.history.games import GamesTab
from game.ui.screens.history.habits import HabitsTab
from game.ui.screens.history.rating import draw_rating
from game.ui.screens.history.shelf import ShelfTab
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens

_GAMES = "Games"


class HistoryScene(Scene):
    def __init__(self, shell: Shell, screens: Screens, store: Store) -> None:
        super().__init__(shell)
        summaries = store.summaries()
        self.games, self.digests = GamesTab(shell, screens, store, summaries), Digests(store, summaries)
        self.tabs: dict[str, Callable[[Canvas, FRect], None]] = {
            _GAMES: self.games.draw,
            "Your game": HabitsTab(screens, self.digests, Notebook(store.documents)).draw,
            "Rating": partial(draw_rating, summaries=summaries, prefs=self.prefs, then=self.close),
            "Trophies": ShelfTab(store, self.digests).draw,
        }
        self.tab = _GAMES

    def scroll(self, notches: int) -> None:
        self.games.scroll(notches)

    def key(self, name: str) -> bool:
        return self.tab == _GAMES and self.games.key(name)

    def update(self, seconds: float) -> bool:
        return self.tab != _GAMES and self.digests.work()

    def draw(self, ui: Canvas) -> None:
        area = widgets.page(ui, "History", self.close, default=self.tab != _GAMES or not self.games.games)
        tabs, labels = FRect(area.right - 680, area.y - 69, 680, 48), {tab: tab for tab in self.tabs}
        widgets.segments(ui, tabs, "tab", labels, self.tab, partial(setattr, self, "tab"))
        if self.tab != _GAMES and self.digests.progress < 1:
            widgets.progress(ui, FRect(tabs.x, tabs.bottom + 6, tabs.w, 4), round(self.digests.progress, 2))
        self.tabs[self.tab](ui, area)
