"""One screen or dialog. They are kept in a stack, and only the top one gets time and input."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Protocol

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point
from game.ui.platform.speech import Speech
from game.ui.shell.preferences import Preferences

if TYPE_CHECKING:
    from game.storage.games.record import Record

Outcome = dict[str, object]  # what an autoplayed game prints


class Shell(Protocol):
    """What every scene may use. Whatever else one needs, it is handed by name."""

    prefs: Preferences
    speech: Speech

    @property
    def top(self) -> Scene: ...
    def push(self, scene: Scene) -> None: ...
    def remove(self, scene: Scene) -> None: ...
    def go_home(self) -> None: ...
    def quit(self, outcome: Outcome | None = None) -> None: ...


class Scene:
    overlay = False  # True draws it over the dimmed scene beneath
    reflows = True  # large text makes one scrolling column of it; if False, it must use `ui.enlarged` for its parts
    pad_buttons: ClassVar[dict[str, tuple[str, str]]] = {}  # by a controller's button: its key here, and its prompt
    always_read = False  # True has speech read its words whenever it comes to the top, not just its title
    focus: str | None = None  # a control's key; None, or one that has gone, means the default control

    def __init__(self, shell: Shell) -> None:
        self.shell, self.prefs = shell, shell.prefs

    @property
    def search_field(self) -> str | None:
        """The key of a text field that any letter goes to, wherever the focus is."""
        return None

    @property
    def stored_game(self) -> Record | None:
        """The saved game that this scene is playing, for a crash report."""
        return None

    @property
    def question(self) -> object:
        """What a click on no control would answer. It differs each time that something is asked."""
        return None

    @property
    def nap(self) -> float:
        """How long an idle window may sleep before this wants time again. Input wakes it."""
        return 0.24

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
        self.shell.remove(self)

    def closed(self) -> None:
        """The scene has left the stack: stop any background work."""
