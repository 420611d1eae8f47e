"""Turns speech on and off, by the setting, the key and the screen reader, and keeps the narrator going."""

import sys
from collections.abc import Callable

from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Notice
from game.ui.shell.narrator import Narrator
from game.ui.shell.scene import Shell

_WELCOME = "Speech is on. V turns it off, Shift R reads the whole screen, and F1 lists the keys."
_NO_VOICE = "No screen reader or system voice answered. {} Speech will begin by itself as soon as one does."
_ADVICE = {
    "win32": "Start NVDA or Narrator, or add a voice under Speech in Windows’ settings.",
    "darwin": "Cmd F5 starts VoiceOver.",
}
_ON_LINUX = "Start Orca, or install Speech Dispatcher."
_NO_LIBRARY = (
    "The speech library, prismatoid, is not installed, or does not run on this system. It needs 64-bit Windows, macOS, "
    "or Linux with glibc 2.34. Everything else works, and “spades --transcript FILE” writes each line to a file."
)


def _excuse(fault: Exception) -> str:
    return _NO_LIBRARY if isinstance(fault, ImportError) else _NO_VOICE.format(_ADVICE.get(sys.platform, _ON_LINUX))


class Speaking:
    def __init__(self, shell: Shell, ui: Canvas, redraw: Callable[[], object]) -> None:
        self._shell, self._speech, self._ui, self._redraw = shell, shell.speech, ui, redraw
        self.narrator = Narrator(shell.speech, ui)
        self._notice: Notice | None = None
        self._connections = 0

    def toggle(self) -> None:
        self._shell.prefs.change(speech="off" if self._speech.on else "on")

    def before_drawing(self) -> None:
        speech, chosen = self._speech, self._shell.prefs.settings.speech
        if (wanted := chosen == "on" or (chosen == "auto" and speech.reader_running)) != speech.on:
            if not wanted:
                speech.say("Speech is off.")
            speech.switch(wanted)
            self._notice, self._connections = None, 0
            if wanted:
                speech.say(_WELCOME)
                self.narrator.start_afresh()
                self._redraw()
        self._follow_voice()
        if self._ui.listening != speech.listening:
            self._ui.listening = speech.listening
            self._redraw()

    def _follow_voice(self) -> None:
        """A lost voice gets no dialog, which could not be heard. When it is back, it says where things stand."""
        speech = self._speech
        speech.replace_hung_voice()
        if speech.fault and not speech.connections and self._notice is None:
            self._notice = Notice(self._shell, "There is no voice", _excuse(speech.fault))
            self._shell.push(self._notice)
        if speech.connections != self._connections:
            self._connections = speech.connections
            if self._notice or self._connections > 1:
                if self._notice:
                    self._notice.close()
                self.narrator.start_afresh()
                self._redraw()

    def after_drawing(self, seconds: float, drew: bool) -> None:
        if self._ui.listening:
            self.narrator.update(self._shell.top, seconds, drew)
