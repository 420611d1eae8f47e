"""Drawing something that is about to appear where nobody sees it, so that its text and boxes are ready made."""

import time
from collections.abc import Callable
from contextlib import suppress

from pygame import Surface

from game.ui.kit.canvas import Canvas

_SECONDS = 0.003  # at a time


class _OutOfTime(Exception):
    pass


class Rehearsal(Canvas):
    """It shares the real canvas's images. Each turn starts from the top, which is quick as far as the last one got."""

    def __init__(self, ui: Canvas, draw: Callable[[Canvas], object]) -> None:
        self._real, self._draw = ui, draw
        self._placed = self._reached = 0
        self._deadline = 0.0

    def _put(self, image: Surface, corner: tuple[int, int]) -> None:
        self._placed += 1
        if self._placed > self._reached and time.perf_counter() > self._deadline:
            self._reached = self._placed
            raise _OutOfTime

    def take_turn(self) -> bool:
        """True once it has reached the end."""
        vars(self).update(vars(self._real), parts={}, scrolls={}, listening=False)
        self.begin(None)
        self._placed, self._deadline = 0, time.perf_counter() + _SECONDS
        with suppress(_OutOfTime):
            self._draw(self)
            return True
        return False
