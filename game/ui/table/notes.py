"""Words that come and go on the table: speech, captions, big moments and first-time explanations."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules.seats import EAST, NORTH, SOUTH, Seat
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout

_RISE = 0.25  # seconds for a moment's banner to settle
_READING = 3.0  # seconds to read an explanation


@dataclass
class _Note:
    text: str
    left: float
    age: float = 0


class Notes:
    def __init__(self, speak: Callable[[str], object], name_of: Callable[[Seat], str]) -> None:
        self._speak, self._name_of = speak, name_of
        self._notes: dict[str | Seat, _Note] = {}
        self.still = False  # reduced motion

    def say(self, seat: Seat, text: str, seconds: float = 2.2, aloud: bool = True) -> None:
        self._notes[seat] = _Note(text, seconds)
        if aloud:
            self._speak(f"{self._name_of(seat)}: {text}")

    def caption(self, text: str, seconds: float = 2.5) -> None:
        self._notes["caption"] = _Note(text, seconds)
        self._speak(text)

    def moment(self, text: str, seconds: float) -> None:
        self._notes["moment"] = _Note(text, seconds)
        self._speak(text)

    def tip(self, text: str) -> None:
        """Shown at once, while it is still to the point, under any that has not had time to be read."""
        last = self._notes.get("tip")
        unread = [last.text.split("\n\n")[-1]] if last and last.age < _READING else []
        self._notes["tip"] = _Note("\n\n".join([*unread, text]), 18)
        self._speak(text)

    def clear(self, *kinds: str | Seat) -> None:
        for kind in kinds:
            self._notes.pop(kind, None)

    def update(self, seconds: float) -> bool:
        changed = False
        for kind, note in list(self._notes.items()):
            changed |= kind == "moment" and note.age < _RISE
            note.age += seconds
            if note.age >= note.left:
                del self._notes[kind]
                changed = True
        return changed

    def draw(self, ui: Canvas, layout: Layout, tips: bool = True) -> None:
        for kind, note in self._notes.items():
            if isinstance(kind, int):
                ui.part(f"speech {kind}", note.text, partial(_speech, ui, layout, kind, note.text))
            elif kind == "tip" and tips:
                side_note(ui, layout, "Good to know", note.text)
            elif kind == "caption":
                rect = FRect(0, 0, min(700, ui.text_width(note.text, 18, "sans-semibold") + 48), 40)
                rect.center = layout.centre[0], layout.caption_y
                ui.box(rect, ink.NIGHT, edge=ink.BRASS, radius=20)
                ui.text(note.text, rect.inflate(-36, -6), 18, ink.IVORY, "sans-semibold", "centre", shorten=True)
            elif kind == "moment":
                rect = FRect(0, 0, min(660, ui.text_width(note.text, 36, "serif-semibold") + 150), 76)
                rise = 0 if self.still else 26 * (1 - min(1, note.age / _RISE)) ** 2
                rect.center = layout.centre[0], layout.centre[1] + rise
                ui.halo(rect, (*ink.GILT, 120), 12, 38)
                ui.box(rect, ink.PANEL_TOP, to=ink.NIGHT, edge=ink.GILT, width=2, radius=38)
                for x in (rect.x + 38, rect.right - 38):
                    ui.suit("S", (x, rect.centery), 24, ink.BRASS)
                ui.text(note.text, rect.inflate(-130, -12), 36, ink.GILT, "serif-semibold", "centre", shorten=True)


def _speech(ui: Canvas, layout: Layout, seat: Seat, text: str) -> None:
    plate = layout.plate(seat)
    width = max(76, min(216 if seat == SOUTH else 256, ui.text_width(text, 19, "serif-italic") + 40))
    rect = FRect(0, 0, width, min(76, ui.text_height(text, width - 32, 19, "serif-italic") + 28))
    if seat == NORTH:
        rect.topleft, tip = (plate.right + 22, 78), (plate.right + 2, 74.0)
    elif seat == SOUTH:
        rect.bottomleft, tip = (plate.x + 46, plate.y - 42), (plate.x + 60, plate.y - 18)
        rect.right = min(rect.right, plate.x + 208)
    else:
        rect.midbottom, tip = (
            (plate.centerx, plate.y - 66),
            (plate.centerx + (12 if seat == EAST else -12), plate.y - 48),
        )
    widgets.bubble(ui, rect, tip)
    ui.text(text, rect.inflate(-30, -12), 19, ink.INK, "serif-italic", "centre", wrap=True, shorten=True)


def side_note(ui: Canvas, layout: Layout, title: str, text: str) -> None:
    """Advice in the clear felt on the left."""
    ui.part(f"note {title}", text, partial(_side_note, ui, layout, title, text))


def _side_note(ui: Canvas, layout: Layout, title: str, text: str) -> None:
    top, bottom = layout.centre[1] + 66, layout.height - 192  # between West and the hand's first index
    rect = FRect(layout.left + 14, 0, 278, min(bottom - top, ui.text_height(text, 250, 16) + 52))
    rect.centery = (top + bottom) / 2
    widgets.bubble(ui, rect)
    widgets.caption(ui, title, FRect(rect.x + 14, rect.y + 10, 250, 18), (112, 80, 22))
    ui.text(text, FRect(rect.x + 14, rect.y + 35, 250, rect.h - 45), 16, ink.INK, wrap=True, top=True)
