"""Turns speech on and off, by the setting, the key and the screen reader, and keeps the narrator going."""

from collections.abc import Callable

from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Notice
from game.ui.shell.narrator import Narrator
from game.ui.shell.scene import Shell

_WELCOME = "Speech is on. V turns it off, Shift R reads the whole screen, and F1 lists the keys."
_NO_VOICE = (
    "Speech is on, but no screen reader or system voice answered, so the game goes on without it. On Linux, install "
    "Speech Dispatcher or start Orca. Then press V twice."
)


class Speaking:
    def __init__(self, shell: Shell, ui: Canvas, redraw: Callable[[], object]) -> None:
        self._shell, self._speech, self._ui, self._redraw = shell, shell.speech, ui, redraw
        self.narrator = Narrator(shell.speech, ui)

    def toggle(self) -> None:
        self._shell.prefs.change(speech="off" if self._speech.on else "on")

    def before_drawing(self) -> None:
        speech, chosen = self._speech, self._shell.prefs.settings.speech
        if (wanted := chosen == "on" or (chosen == "auto" and speech.reader_running)) != speech.on:
            if not wanted:
                speech.say("Speech is off.")
            speech.switch(wanted)
            if wanted:
                speech.say(_WELCOME)
                self.narrator.start_afresh()
                self._redraw()
        if speech.take_fault():
            self._shell.push(Notice(self._shell, "There is no voice", _NO_VOICE))
        if self._ui.listening != speech.listening:
            self._ui.listening = speech.listening
            self._redraw()

    def after_drawing(self, seconds: float, drew: bool) -> None:
        if self._ui.listening:
            self.narrator.update(self._shell.top, seconds, drew)
