"""Where spoken lines go: to the voice while speech is on, and to the transcript if there is one."""

import threading
from contextlib import suppress
from typing import TextIO

from game.text.spoken import speakable
from game.ui.platform import screen_reader
from game.ui.platform.voice import Voice


class Speech:
    def __init__(self, transcript: TextIO | None = None) -> None:
        self.reader_running = False
        self._transcript = transcript
        self._voice: Voice | None = None
        self._fault_told = False

    @property
    def on(self) -> bool:
        return self._voice is not None

    @property
    def listening(self) -> bool:
        """Whether a line would reach anyone."""
        return self._transcript is not None or (self._voice is not None and not self._voice.fault)

    @property
    def busy(self) -> bool:
        return self._voice is not None and self._voice.busy

    def look_for_reader(self) -> None:
        """`reader_running` follows in a moment."""

        def look() -> None:
            self.reader_running = screen_reader.is_running()

        threading.Thread(target=look, daemon=True).start()

    def switch(self, on: bool) -> None:
        if on and self._voice is None:
            self._voice, self._fault_told = Voice(), False
        elif self._voice and not on:
            self._voice.close()
            self._voice = None

    def take_fault(self) -> bool:
        """True once, when speech is on but there turns out to be no voice."""
        if self._fault_told or not (self._voice and self._voice.fault):
            return False
        self._fault_told = True
        return True

    def say(self, text: str) -> None:
        if not self.listening or not (line := speakable(text)):
            return
        if self._transcript:
            with suppress(OSError):  # a full disk must not stop the game
                print(line, file=self._transcript, flush=True)
        if self._voice:
            self._voice.say(line)

    def hush(self) -> None:
        if self._voice:
            self._voice.hush()

    def close(self) -> None:
        self.hush()
        self.switch(False)
