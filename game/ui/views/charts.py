"""The charts: one game's scores and chances, and the points given away over many games."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from game.coach.review.statistics import skill_trend
from game.rules.results import HandResult
from game.text.players import Company
from game.text.scores import figure
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point
from game.ui.kit.palette import Colour
from game.ui.views.sides import side_colour

_GRID = (27, 62, 50)
_AXIS_ROOM = 46
_SIDE_SHAPES = ("disc", "square", "triangle", "diamond")  # so that no line is known by its colour alone
_CORNERS: dict[str, tuple[Point, ...]] = {
    "square": ((-4, -4), (4, -4), (4, 4), (-4, 4)),
    "triangle": ((0, -6), (6, 4), (-6, 4)),
    "diamond": ((0, -6), (6, 0), (0, 6), (-6, 0)),
    "dash": ((-7, -1.5), (7, -1.5), (7, 1.5), (-7, 1.5)),
}


@dataclass(frozen=True)
class _Plot:
    rect: FRect
    low: float
    high: float
    count: float  # the horizontal axis runs from 0 to this

    def x(self, place: float) -> float:
        return self.rect.x + self.rect.w * place / self.count

    def y(self, value: float) -> float:
        return self.rect.bottom - self.rect.h * (value - self.low) / (self.high - self.low)


def _round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that crosses `span` in at most `most` steps."""
    steps: list[int] = [unit * 10**power for power in range(12) for unit in (1, 2, 5)]
    return next(step for step in steps if step * most >= span)


def _axes(ui: Canvas, rect: FRect, values: Sequence[float], count: float) -> _Plot:
    low, high = min(0, *values), max(0, *values)
    step = _round_step(max(10, high - low), max(1, int(rect.h / 30)))
    first, last = math.floor(low / step), max(1, math.ceil(high / step))
    plot = _Plot(FRect(rect.x + _AXIS_ROOM, rect.y, rect.w - _AXIS_ROOM, rect.h), first * step, last * step, count)
    crowded = rect.h / (last - first) < 19
    for value in range(first * step, last * step + 1, step):
        ui.fill(FRect(plot.rect.x, plot.y(value), plot.rect.w, 1), _GRID if value else ink.FADED)
        if not crowded or not value:
            label = FRect(rect.x, plot.y(value) - 9, _AXIS_ROOM - 7, 18)
            ui.text(figure(value), label, 13, ink.QUIET, align="right")
    return plot


def _marker(ui: Canvas, shape: str, centre: Point, colour: Colour) -> None:
    if shape == "disc":
        ui.disc(centre, 4.5, colour)
    else:
        ui.polygon([(centre[0] + x, centre[1] + y) for x, y in _CORNERS[shape]], colour)


def _legend(ui: Canvas, row: FRect, entries: Sequence[tuple[str, str, Colour]]) -> None:
    right = row.right
    for label, shape, colour in reversed(entries):
        width = min(ui.text_width(label, 14), row.w / len(entries) - 30)
        ui.text(label, FRect(right - width, row.y, width, row.h), 14, ink.QUIET, shorten=True)
        _marker(ui, shape, (right - width - 11, row.centery), colour)
        right -= width + 30


def draw_game_chart(ui: Canvas, rect: FRect, company: Company, results: Sequence[HandResult]) -> None:
    """Each side's total after every hand. Needs 360 x 160."""
    with ui.aside():  # the score pad has the same figures, in an order fit for speech
        _game_chart(ui, rect, company, results)


def _game_chart(ui: Canvas, rect: FRect, company: Company, results: Sequence[HandResult]) -> None:
    if not results:
        ui.text("No hand was scored.", rect, 16, ink.QUIET, align="centre")
        return
    rules, sides, hands = company.rules, company.sides, len(results)
    widgets.caption(ui, "Score", FRect(rect.x, rect.y, 70, 20))
    shapes = dict(zip(sides, _SIDE_SHAPES, strict=False))
    legend = [(company.side_name(side), shapes[side], side_colour(rules, side)) for side in sides]
    _legend(ui, FRect(rect.x + 74, rect.y, rect.w - 74, 20), legend)

    totals = {side: [0, *(result.sides[side].total for result in results)] for side in sides}
    values = [rules.target, *(total for run in totals.values() for total in run)]
    plot = _axes(ui, FRect(rect.x, rect.y + 32, rect.w, rect.h - 62), values, hands + 0.5)
    for x in range(round(plot.rect.x), round(plot.rect.right) - 6, 12):
        ui.fill(FRect(x, plot.y(rules.target), 6, 1.5), ink.BRASS)
    for side in reversed(sides):
        line = [(plot.x(hand), plot.y(total)) for hand, total in enumerate(totals[side])]
        ui.lines(line, side_colour(rules, side), 2.5)
        for point in line[: 0 : -math.ceil(hands / 30)]:
            _marker(ui, shapes[side], point, side_colour(rules, side))

    every = _round_step(hands, int(plot.rect.w / 36))
    ui.text("Hand", FRect(rect.x, rect.bottom - 18, _AXIS_ROOM - 4, 18), 13, ink.QUIET, align="right")
    for hand in range(every, hands + 1, every):
        label = FRect(min(plot.x(hand) - 14, rect.right - 28), rect.bottom - 18, 28, 18)
        ui.text(str(hand), label, 13, ink.QUIET, align="centre")


def draw_chances(ui: Canvas, rect: FRect, chances: Sequence[float], marked: Sequence[int]) -> None:
    """The chance of winning, with a hand between each two points. The labels lie to the left of `rect`.

    It is shaded from where the game began, in our colour above and theirs below. The `marked` hands are lettered.
    """
    plot, even = _Plot(rect, 0, 1, max(1, len(chances) - 1)), chances[0]
    for value in (0, 0.25, 0.5, 0.75, 1):
        ui.fill(FRect(rect.x, plot.y(value), rect.w, 1), _GRID)
        if value in (0, 0.5, 1):
            label = FRect(rect.x - _AXIS_ROOM, plot.y(value) - 9, _AXIS_ROOM - 7, 18)
            ui.text(f"{value:.0%}", label, 13, ink.QUIET, align="right", spoken="")
    curve = [(0.0, even)]
    for hand, (before, after) in enumerate(pairwise(chances)):
        if (before - even) * (after - even) < 0:
            curve.append((hand + (even - before) / (after - before), even))
        curve.append((hand + 1, after))
    for side_of_even, colour in ((max, ink.US), (min, ink.THEM)):
        edge = [(plot.x(at), plot.y(side_of_even(even, value))) for at, value in curve]
        ui.polygon([*edge, (edge[-1][0], plot.y(even))], (*colour[:3], 84))
    ui.fill(FRect(rect.x, plot.y(even), rect.w, 1), ink.FADED)
    points = [(plot.x(hand), plot.y(value)) for hand, value in enumerate(chances)]
    ui.lines(points, ink.IVORY, 2)
    for hand in marked:
        ui.lines(points[hand - 1 : hand + 1], ink.GILT, 4)
    for point in points if len(points) < 40 else ():
        ui.disc(point, 3.5, ink.IVORY)
    for place, hand in enumerate(marked):
        draw_mark(ui, (plot.x(hand - 0.5), plot.y((chances[hand - 1] + chances[hand]) / 2)), place)


def draw_mark(ui: Canvas, centre: Point, place: int) -> None:
    """A turning point's letter."""
    ui.disc(centre, 12, ink.GILT, ink.NIGHT)
    ui.text("ABC"[place], FRect(centre[0] - 10, centre[1] - 10, 20, 20), 14, ink.INK, "sans-bold", "centre", spoken="")


def draw_skill_chart(ui: Canvas, rect: FRect, lost_by_game: Sequence[tuple[float, int]]) -> None:
    """Points given away a hand, game by game, with the running average."""
    widgets.caption(ui, "Points given away", FRect(rect.x, rect.y, 190, 20))
    if not lost_by_game:
        words = "The coach weighs each of your bids and cards by what you could see. "
        words += "What they give away will be charted here."
        ui.text(words, rect.inflate(-140, -60), 16, ink.QUIET, align="centre", wrap=True)
        return
    each, figures, trend = skill_trend(lost_by_game)
    legend = [
        ("Each game" if each == 1 else f"Each {each} games", "disc", ink.US),
        ("Running average", "dash", ink.GILT),
    ]
    with ui.saying(f"{trend[0]:.0f} a hand at first, and {trend[-1]:.0f} lately.", rect):
        _legend(ui, FRect(rect.x + 200, rect.y, rect.w - 200, 20), legend)
        with ui.picture(FRect(rect.x, rect.y + 28, rect.w, rect.h - 50)):
            plot = _axes(ui, FRect(rect.x, rect.y + 40, rect.w, rect.h - 72), figures, len(figures))
            for place, value in enumerate(figures):
                ui.disc((plot.x(place + 0.5), plot.y(value)), 3.5, ink.US)
            ui.lines([(plot.x(place + 0.5), plot.y(value)) for place, value in enumerate(trend)], ink.GILT, 2.5)
    foot = FRect(plot.rect.x, rect.bottom - 20, plot.rect.w, 20)
    ui.text("Points a hand, oldest game first. Lower is better.", foot, 14, ink.QUIET, align="centre")
