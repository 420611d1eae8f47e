"""Where spoken lines go: to the voice while speech is on, and to the transcript if there is one.

Most launches say nothing, so what speaks is imported when it is wanted.
"""

import logging
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from game.ui.platform.voice import Voice


class Speech:
    def __init__(self, transcript: TextIO | None = None) -> None:
        self.reader_running = False
        self._transcript = transcript
        self._voice: Voice | None = None
        self._parting: Voice | None = None  # turned off, but perhaps still saying so

    @property
    def on(self) -> bool:
        return self._voice is not None

    @property
    def listening(self) -> bool:
        """Whether a line would reach anyone."""
        return self._transcript is not None or (self.on and not self.fault)

    @property
    def fault(self) -> Exception | None:
        """Why there is no voice just now, though speech is on."""
        return self._voice.speaker.fault if self._voice else None

    @property
    def connections(self) -> int:
        """How often a voice has been found since speech was turned on."""
        return self._voice.speaker.connections if self._voice else 0

    @property
    def busy(self) -> bool:
        return self._voice is not None and self._voice.busy

    def look_for_reader(self) -> None:
        """`reader_running` follows in a moment."""

        def look() -> None:
            from game.ui.platform import screen_reader

            self.reader_running = screen_reader.is_running()

        threading.Thread(target=look, daemon=True).start()
        if self._voice:
            self._voice.look_again()

    def switch(self, on: bool) -> None:
        if on and self._voice is None:
            from game.ui.platform import voice

            self._voice = voice.Voice()
        elif self._voice and not on:
            self._voice.close()
            self._parting, self._voice = self._voice, None

    def replace_hung_voice(self) -> None:
        if (old := self._voice) and old.hung:
            logging.getLogger(__name__).warning("the voice has hung")
            old.hush()
            old.close()
            self._voice = type(old)(old.speaker.connections)

    def say(self, text: str) -> None:
        if not self.listening:
            return
        from game.text.spoken import speakable

        if not (line := speakable(text)):
            return
        if self._transcript:
            with suppress(OSError):  # a full disk must not stop the game
                print(line, file=self._transcript, flush=True)
        if self._voice:
            self._voice.say(line)

    def hush(self) -> None:
        for voice in filter(None, (self._voice, self._parting)):
            voice.hush()
        self._parting = None

    def close(self) -> None:
        self.hush()
        self.switch(False)
        if self._parting:  # a voice in another process would talk on after the game has gone
            self._parting.wait(0.5)
