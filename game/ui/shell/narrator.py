"""Says what has changed on the screen: a new scene, new words, and the control that has the focus."""

from weakref import WeakSet

from game.ui.kit import reading
from game.ui.kit.canvas import Canvas
from game.ui.kit.reading import Description
from game.ui.platform.speech import Speech
from game.ui.shell.scene import Scene

_SETTLING = 0.3  # seconds; words that nobody asked for are said once they have stopped changing
_FEW_CONTROLS = 2  # a screen with no more is there to be read


class Narrator:
    def __init__(self, speech: Speech, ui: Canvas) -> None:
        self._speech, self._ui = speech, ui
        self.start_afresh()

    def start_afresh(self) -> None:
        self._scene: Scene | None = None
        self._visited: WeakSet[Scene] = WeakSet()
        self._focus: tuple[str, Description] | None = None
        self._lines: list[str] = []
        self._said: set[str] = set()
        self._settled_for = 0.0
        self._pressed = False

    def pressed(self) -> None:
        """The player has heard enough, and wants to know what this press does."""
        self._speech.hush()
        self._pressed = True

    def read_everything(self) -> None:
        self._say(reading.everything(self._ui.phrases, self._ui.controls))
        if focus := self._focused():
            self._speech.say(focus[1].after(""))

    def _focused(self) -> tuple[str, Description] | None:
        control = next((each for each in self._ui.controls if each.key == self._ui.focus), None)
        return (control.key, reading.describe(control, self._ui.phrases)) if control else None

    def update(self, scene: Scene, seconds: float, drew: bool) -> None:
        self._settled_for += seconds
        if drew:
            self._follow(scene)
        if self._settled_for >= _SETTLING:
            self._say(self._news())

    def _follow(self, scene: Scene) -> None:
        ui, before = self._ui, self._focus
        phrases = [each for each in reading.loose(ui.phrases, ui.controls) if not each.aside]
        if (lines := reading.lines(phrases)) != self._lines:
            self._lines, self._settled_for = lines, 0.0
            self._said &= set(lines)
        self._focus = self._focused()
        if scene is not self._scene:
            self._enter(scene, next((each.text for each in phrases if each.kind == "heading"), ""))
        elif self._pressed or self._focus != before:
            # What moving to a control has changed comes after it. A new question comes before its answers.
            moved = before is not None and any(each.key == before[0] for each in ui.controls)
            change, news = self._change(before), self._news()
            self._say([change, *news] if moved else [*news, change])
        self._pressed = False

    def _enter(self, scene: Scene, title: str) -> None:
        few_controls = sum(control.focusable for control in self._ui.controls) <= _FEW_CONTROLS
        in_full = scene.always_read or (scene not in self._visited and (scene.overlay or few_controls))
        self._scene, self._said = scene, set(self._lines)
        self._visited.add(scene)
        self._say([*(self._lines if in_full else [title]), self._change(None)])

    def _change(self, before: tuple[str, Description] | None) -> str:
        if self._focus is None or self._focus == before:
            return ""
        key, now = self._focus
        if before and (before[0], before[1].label) == (key, now.label):
            return now.value if now.value != before[1].value and now.value else now.about
        return now.after(before[1].group if before else "")

    def _news(self) -> list[str]:
        news = [line for line in self._lines if line not in self._said]
        self._said.update(news)
        return news

    def _say(self, lines: list[str]) -> None:
        for line in lines:
            self._speech.say(line)
