"""The last few tricks of a layout, solved exactly with all four hands on view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.instinct import candidates
from game.ai.kernel.masks import first
from game.ai.kernel.playout import Judge, Layout
from game.ai.kernel.position import Position

if TYPE_CHECKING:
    from mypy_extensions import i64


class Solver:
    """Alpha-beta: the side on turn at the start raises the judge's value, and everyone else lowers it."""

    def __init__(self, start: Position, judge: Judge) -> None:
        self.start = start
        self.judge = judge
        self.ours: i64 = (5 << (start.turn & 1)) if start.partners else (1 << start.turn)
        self.stack = [start.copy() for _ in range(4 * start.left + 1)]

    def _best(self, layout: Layout, depth: i64, low: float, high: float) -> float:
        at = self.stack[depth]
        while at.left == 1:
            at.play(first(layout.hand(at.turn) & at.live))
        if at.left == 0:
            return self.judge.value(at)
        hand = layout.hand(at.turn) & at.live
        rest = candidates(at, hand, at.choices(hand))
        raising = (self.ours >> at.turn) & 1 != 0
        after = self.stack[depth + 1]
        while rest != 0 and low < high:
            after.restore(at)
            after.play(first(rest))
            value = self._best(layout, depth + 1, low, high)
            if raising and value > low:
                low = value
            elif not raising and value < high:
                high = value
            rest &= rest - 1
        return low if raising else high

    def values(self, place: i64, layouts: list[Layout]) -> list[float]:
        values: list[float] = []
        for layout in layouts:
            self.stack[0].restore(self.start)
            self.stack[0].play(place)
            values.append(self._best(layout, 0, -1e9, 1e9))
        return values
