"""What can be clicked or reached by keyboard, and how the focus moves among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

Point = tuple[float, float]


@dataclass(frozen=True)
class Control:
    key: str  # unique on its screen, and the same from frame to frame
    rect: FRect
    activate: Callable[[], object]
    default: bool = False  # takes the focus when nothing has it
    focusable: bool = True
    tabbed: bool = True  # False in a list, but for its chosen row: Tab passes over it, and the arrows move within it
    clickable: bool = True  # False for cards, which overlap and are picked up by their scene
    adjust: Callable[[int], object] | None = None  # left and right change a value instead of moving the focus
    on_focus: Callable[[], object] | None = None
    click: Callable[[], object] | None = None  # when a click should do less than Enter does
    typed: Callable[[str], object] | None = None  # a text field; "\b" rubs out
    text: str = ""  # what a text field holds
    # For speech. Without a label or an `about`, the words drawn on the control serve.
    role: str = "button"
    label: str = ""
    value: str = ""
    about: str = ""
    chosen: bool = False
    group: str = ""  # said as the focus comes to it from outside; without one, a caption just above serves
    # Set by the canvas.
    after: int = 0  # how many phrases came before it
    source: FRect | None = None  # where it was drawn, if it has been moved
    clip: FRect | None = None  # the room that it scrolls in

    def holds(self, point: Point) -> bool:
        return self.rect.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))

    def as_drawn(self, point: Point) -> Point:
        """A point on it, where that was before it was moved."""
        now, was = self.rect, self.source or self.rect
        return was.x + (point[0] - now.x) * was.w / now.w, was.y + (point[1] - now.y) * was.h / now.h


def neighbour(controls: Sequence[Control], start: Control, dx: int, dy: int) -> Control | None:
    """The nearest control in a direction, preferring those in line with `start`."""
    row = [each for each in controls if each is start or (each.group == start.group and not each.tabbed)]
    if dx and start.group and 0 <= (place := row.index(start) + dx) < len(row):  # a list runs on from line to line
        return row[place]

    def distance(other: Control) -> float:
        a, b = start.rect, other.rect
        ahead = (b.centerx - a.centerx) * dx + (b.centery - a.centery) * dy
        aside = max(0.0, a.top - b.bottom, b.top - a.bottom) if dx else max(0.0, a.left - b.right, b.left - a.right)
        level = aside > 0 and (b.left < a.right and a.left < b.right if dx else b.top < a.bottom and a.top < b.bottom)
        drift = abs(b.centery - a.centery) if dx else abs(b.centerx - a.centerx)
        return ahead + aside * (8 if dx else 1.5) + drift * 0.05 if ahead > 8 and not level else float("inf")

    best = min(controls, key=distance)
    return best if distance(best) < float("inf") else None
