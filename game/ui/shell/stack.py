"""The scenes that are open, with the start screen at the bottom."""

from collections.abc import Callable

from game.ui.platform import memory
from game.ui.platform.speech import Speech
from game.ui.shell.preferences import Preferences
from game.ui.shell.scene import Outcome, Scene


class Stack:
    def __init__(self, prefs: Preferences, speech: Speech, changed: Callable[[], object]) -> None:
        self.prefs, self.speech, self._changed = prefs, speech, changed
        self.scenes: list[Scene] = []
        self.running = True
        self.outcome: Outcome | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.interrupted()
        self.scenes.append(scene)
        self._changed()

    def remove(self, scene: Scene) -> None:
        if scene in self.scenes[1:]:
            self.scenes.remove(scene)
            scene.closed()
            if not scene.overlay:
                memory.give_back()
            self._changed()

    def go_home(self) -> None:
        for scene in reversed(self.scenes[1:]):
            self.remove(scene)

    def quit(self, outcome: Outcome | None = None) -> None:
        self.running, self.outcome = False, outcome or self.outcome
