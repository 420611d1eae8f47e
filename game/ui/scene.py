"""One screen or dialog. The app keeps them in a stack, and only the top one gets time and input."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.storage.record import Record
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    overlay = False  # True draws it over the dimmed scene beneath

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: str | None = None  # a control's key; None, or one that has gone, means the default control

    @property
    def stored_game(self) -> Record | None:
        """The saved game that this scene is playing, for a crash report."""
        return None

    def draw(self, ui: Canvas) -> None:
        """Draw everything and register the controls. Called after input, a finished job, or a True from update."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass; True when something must be redrawn."""
        return False

    def key(self, name: str) -> bool:
        """A key by name ("h", "left", "return", "ctrl+z"), before the controls get it; True when it was used."""
        return False

    def press(self, point: Point) -> None:
        """The button went down on no control."""

    def move(self, point: Point) -> bool:
        """True when something must be redrawn."""
        return False

    def release(self, point: Point) -> None:
        """The button came up after `press`."""

    def scroll(self, notches: int) -> None:
        """The wheel turned; down is positive."""

    def interrupted(self) -> None:
        """The window lost the keyboard, or another scene covered this one."""

    def back(self) -> None:
        """Esc."""
        self.close()

    def close(self) -> None:
        self.app.remove(self)

    def closed(self) -> None:
        """The scene has left the stack: stop any background work."""
