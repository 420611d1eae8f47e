"""Words that come and go on the table: speech, captions, big moments and first-time explanations."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.seats import SOUTH, Seat

_RISE = 0.25  # seconds for a moment's banner to settle
_READING = 3.0  # seconds to read an explanation


@dataclass
class _Note:
    text: str
    left: float
    age: float = 0
    on_plate: bool = False  # the speaker's plate says the same


class Notes:
    def __init__(self, speak: Callable[[str], object], name_of: Callable[[Seat], str]) -> None:
        self._speak, self._name_of = speak, name_of
        self._notes: dict[str | Seat, _Note] = {}
        self._next_tip: _Note | None = None  # it follows a frame after the panel that it explains
        self.still = False  # reduced motion

    def say(self, seat: Seat, text: str, seconds: float = 2.2, aloud: bool = True) -> None:
        self._notes[seat] = _Note(text, seconds, on_plate=not aloud)
        if aloud:
            self._speak(self.named(seat, text))

    def caption(self, text: str, seconds: float = 2.5) -> None:
        self._notes["caption"] = _Note(text, seconds)
        self._speak(text)

    def moment(self, text: str, seconds: float) -> None:
        self._notes["moment"] = _Note(text, seconds)
        self._speak(text)

    def tip(self, text: str) -> None:
        """Shown at once, while it is still to the point, under any that has not had time to be read."""
        last = self._next_tip or self._notes.get("tip")
        unread = [last.text.split("\n\n")[-1]] if last and last.age < _READING else []
        self._next_tip = _Note("\n\n".join([*unread, text]), 18)
        self._speak(text)

    def clear(self, *kinds: str | Seat) -> None:
        for kind in kinds:
            self._notes.pop(kind, None)

    def update(self, seconds: float) -> bool:
        changed = self._next_tip is not None
        for kind, note in list(self._notes.items()):
            changed |= kind == "moment" and note.age < _RISE
            note.age += seconds
            if note.age >= note.left:
                del self._notes[kind]
                changed = True
        if self._next_tip:
            self._notes["tip"], self._next_tip = self._next_tip, None
        return changed

    @property
    def showing(self) -> bool:
        return bool(self._notes)

    @property
    def rise(self) -> float:
        """How much of its way a moment's banner has still to go."""
        return 0 if self.still else (1 - min(1, self._notes["moment"].age / _RISE)) ** 2

    def floating(self) -> list[object]:
        """All that the picture of the speech, the caption and the moment depends on."""
        return [
            (kind, note.text, kind == "moment" and self.rise) for kind, note in self._notes.items() if kind != "tip"
        ]

    def text_of(self, kind: str) -> str:
        return self._notes[kind].text if kind in self._notes else ""

    def speech(self) -> dict[Seat, str]:
        return {kind: note.text for kind, note in self._notes.items() if isinstance(kind, int)}

    def named(self, seat: Seat, text: str) -> str:
        return f"{self._name_of(seat)}: {text}"

    def lines(self) -> list[tuple[str, bool]]:
        """Oldest first, what cannot be read elsewhere: each with whether it is somebody's speech."""
        notes = sorted(self._notes.items(), key=lambda pair: -pair[1].age)
        return [
            (self.named(kind, note.text), True) if isinstance(kind, int) else (note.text, False)
            for kind, note in notes
            if kind not in ("tip", SOUTH) and not note.on_plate
        ]

    def hand_over(self) -> dict[Seat, str]:
        """Clear the table for a dialog, which is to show what is being said."""
        speech = self.speech()
        self.clear("caption", "moment", *speech)
        return speech
