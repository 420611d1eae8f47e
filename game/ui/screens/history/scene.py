"""The History screen and its tabs."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.puzzles.notebook import Notebook
from game.match.past.past import Past
from game.storage.store import Store
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.club_view import ClubViewTab
from game.ui.screens.history.games import GamesTab
from game.ui.screens.history.habits import YourGameTab
from game.ui.screens.history.ladder import LadderTab
from game.ui.screens.history.shelf import ShelfTab
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens

_GAMES, _LADDER = "Games", "Ladder"


class HistoryScene(Scene):
    def __init__(self, shell: Shell, screens: Screens, store: Store, past: Past) -> None:
        super().__init__(shell)
        self.past, self.games = past, GamesTab(shell, screens, store, past)
        self.club_view = ClubViewTab(shell, screens)
        self.tabs: dict[str, Callable[[Canvas, FRect], None]] = {
            _GAMES: self.games.draw,
            "Your game": YourGameTab(screens, past, Notebook(store.documents)).draw,
            "Club’s view": self.club_view.draw,
            _LADDER: LadderTab(screens, self.prefs, past).draw,
            "Trophies": ShelfTab(screens, past).draw,
        }
        self.tab = _GAMES
        self._stale = True
        self._shown: object = None

    def interrupted(self) -> None:
        self._stale = True  # a report may grade a game, and a past tournament be played out

    def scroll(self, notches: int) -> None:
        self.games.scroll(notches)

    def key(self, name: str) -> bool:
        return self.tab == _GAMES and self.games.key(name)

    def update(self, seconds: float) -> bool:
        if self.club_view.update():
            return True
        if self._stale and self._shown is not None:  # the first frame has the processor to itself
            self._stale = False
            self.past.give_way(False)
            self.past.book.start()
            self.past.honours.start()
        return self._stale or self._shown != self.past.state

    def draw(self, ui: Canvas) -> None:
        self._shown = self.past.state
        self.games.catch_up()
        area = widgets.page(ui, "History", self.close, default=self.tab != _GAMES or not self.games.rows)
        tabs, labels = FRect(area.right - 680, area.y - 69, 680, 48), {tab: tab for tab in self.tabs}
        widgets.segments(ui, tabs, "tab", labels, self.tab, partial(setattr, self, "tab"))
        task = self.past.book if self.tab in (_GAMES, _LADDER) else self.past.honours
        if task.busy and task.progress < 1:
            widgets.progress(ui, FRect(tabs.x, tabs.bottom + 6, tabs.w, 4), round(task.progress, 2))
        self.tabs[self.tab](ui, area)
