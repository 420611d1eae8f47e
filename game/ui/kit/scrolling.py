"""How far something that is taller than its room has been scrolled."""

from dataclasses import dataclass, field

from pygame import FRect

from game.ui.kit.marks import Drawing
from game.ui.kit.reflow import Block

BAR = 8  # its width
_MARGIN = 24  # kept round a control that is brought into view


@dataclass
class Scroll:
    room: FRect = field(default_factory=FRect)
    offset: float = 0.0
    reach: float = 0.0  # the greatest offset
    layout: tuple[object, Block] | None = None  # the last reflow, and all that it depended on
    _focus: str | None = None
    _words: frozenset[str] = frozenset()

    @property
    def track(self) -> FRect:
        return FRect(self.room.right - BAR - 2, self.room.y + 4, BAR, self.room.h - 8)

    @property
    def thumb(self) -> FRect:
        track = self.track
        height = max(32, track.h * self.room.h / (self.room.h + self.reach))
        return FRect(track.x, track.y + (track.h - height) * self.offset / self.reach, BAR, height)

    def by(self, distance: float) -> bool:
        """False when it is at that end already."""
        before, self.offset = self.offset, max(0.0, min(self.reach, self.offset + distance))
        return abs(self.offset - before) > 0.5

    def drag_to(self, y: float) -> None:
        thumb = self.thumb
        self.by((y - thumb.centery) * self.reach / max(1, self.track.h - thumb.h))

    def distance_to(self, rect: FRect) -> float:
        """How far to scroll to see all of something, or its top if it is too tall."""
        above, below = rect.top - self.room.top, rect.bottom - self.room.bottom
        return above - _MARGIN if above < 0 else min(above, below + _MARGIN) if below > 0 else 0.0

    def follow(self, drawing: Drawing, room: FRect, height: float, focus: str | None) -> None:
        """New words are read from their start. After that, the view keeps up with the focus."""
        words = frozenset(each.text for each in drawing.written)
        fresh = 2 * len(words & self._words) < min(len(words), len(self._words)) or not self._words
        self.room, self.reach, self._words = room, max(0.0, height - room.h), words
        self.by(-self.offset if fresh else 0)
        control = next((each for each in drawing.controls if each.key == focus), None)
        if control and focus != self._focus and not (control.default and (fresh or self._focus is None)):
            self.by(self.distance_to(control.rect.move(0, -self.offset)))
        self._focus = focus or self._focus
