"""The charts: one game's scores and skill, and skill over many games."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.coach.review.statistics import skill_trend
from game.rules.results import HandResult
from game.storage.games.record import Skill
from game.text.players import Company
from game.text.scores import figure, signed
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


def _axes(ui: Canvas, rect: FRect, values: Sequence[float], count: float, sign: bool = False) -> _Plot:
    low, high = min(0, *values), max(0, *values)
    step = _round_step(max(10, high - low), max(1, int(rect.h / 30)))
    first, last = math.floor(low / step), max(1, math.ceil(high / step))
    plot = _Plot(FRect(rect.x + _AXIS_ROOM, rect.y, rect.w - _AXIS_ROOM, rect.h), first * step, last * step, count)
    crowded = rect.h / (last - first) < 19
    for value in range(first * step, last * step + 1, step):
        ui.fill(FRect(plot.rect.x, plot.y(value), plot.rect.w, 1), _GRID if value else ink.FADED)
        if not crowded or not value:
            label = FRect(rect.x, plot.y(value) - 9, _AXIS_ROOM - 7, 18)
            ui.text(signed(value) if sign else figure(value), label, 13, ink.QUIET, align="right")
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


def draw_game_chart(
    ui: Canvas, rect: FRect, company: Company, results: Sequence[HandResult], skill: Sequence[Skill]
) -> None:
    """Each side's total after every hand, and under it how the player did against Expert. Needs 360 x 220."""
    with ui.aside():  # the score pad has the same figures, in an order fit for speech
        _game_chart(ui, rect, company, results, skill)


def _game_chart(
    ui: Canvas, rect: FRect, company: Company, results: Sequence[HandResult], skill: Sequence[Skill]
) -> None:
    if not results:
        ui.text("No hand was scored.", rect, 16, ink.QUIET, align="centre")
        return
    rules, sides, hands = company.rules, company.sides, len(results)
    widgets.caption(ui, "Score", FRect(rect.x, rect.y, 70, 20))
    shapes = dict(zip(sides, _SIDE_SHAPES, strict=False))
    legend = [(company.side_name(side), shapes[side], side_colour(rules, side)) for side in sides]
    _legend(ui, FRect(rect.x + 74, rect.y, rect.w - 74, 20), legend)

    bars = FRect(rect.x, 0, rect.w, max(40, (rect.h - 100) * 0.32))
    bars.bottom = rect.bottom - 28
    totals = {side: [0, *(result.sides[side].total for result in results)] for side in sides}
    values = [rules.target, *(total for run in totals.values() for total in run)]
    plot = _axes(ui, FRect(rect.x, rect.y + 32, rect.w, bars.y - rect.y - 76), values, hands + 0.5)
    for x in range(round(plot.rect.x), round(plot.rect.right) - 6, 12):
        ui.fill(FRect(x, plot.y(rules.target), 6, 1.5), ink.BRASS)
    for side in reversed(sides):
        line = [(plot.x(hand), plot.y(total)) for hand, total in enumerate(totals[side])]
        ui.lines(line, side_colour(rules, side), 2.5)
        for point in line[: 0 : -math.ceil(hands / 30)]:
            _marker(ui, shapes[side], point, side_colour(rules, side))

    _skill_bars(ui, bars, skill, hands)
    every = _round_step(hands, int(plot.rect.w / 36))
    ui.text("Hand", FRect(rect.x, rect.bottom - 18, _AXIS_ROOM - 4, 18), 13, ink.QUIET, align="right")
    for hand in range(every, hands + 1, every):
        label = FRect(min(plot.x(hand) - 14, rect.right - 28), rect.bottom - 18, 28, 18)
        ui.text(str(hand), label, 13, ink.QUIET, align="centre")


def _skill_bars(ui: Canvas, rect: FRect, skill: Sequence[Skill], hands: int) -> None:
    gains = {each.hand: each.scored - each.expert for each in skill if each.hand <= hands}
    widgets.caption(ui, "You against Expert", FRect(rect.x, rect.y - 32, rect.w * 0.55, 20))
    if not gains:
        ui.text("No hand has been measured.", rect, 14, ink.QUIET, align="centre")
        return
    average = f"{signed(sum(gains.values()) / len(gains))} points a hand"
    ui.text(average, FRect(rect.x + rect.w * 0.56, rect.y - 32, rect.w * 0.44, 20), 14, ink.IVORY, align="right")
    reach = 50 * max(1, math.ceil(max(map(abs, gains.values())) / 50))
    plot = _Plot(FRect(rect.x + _AXIS_ROOM, rect.y, rect.w - _AXIS_ROOM, rect.h), -reach, reach, hands + 0.5)
    for value in (-reach, 0, reach):
        ui.fill(FRect(plot.rect.x, plot.y(value), plot.rect.w, 1), _GRID if value else ink.FADED)
        if value:
            label = FRect(rect.x, plot.y(value) - 9, _AXIS_ROOM - 7, 18)
            ui.text(signed(value), label, 13, ink.QUIET, align="right")
    width = min(22, plot.rect.w / plot.count * 0.6)
    for hand, gain in gains.items():
        top, bottom = sorted((plot.y(0), plot.y(gain)))
        ui.fill(FRect(plot.x(hand) - width / 2, top, width, max(2, bottom - top)), ink.GILT if gain >= 0 else ink.THEM)


def draw_skill_chart(ui: Canvas, rect: FRect, skills: Sequence[tuple[float, int]]) -> None:
    """Points a hand against Expert, game by game, with the running average."""
    widgets.caption(ui, "Skill over time", FRect(rect.x, rect.y, 190, 20))
    if not skills:
        words = "After each hand, Expert plays your cards with the same partner and opponents. "
        words += "The difference between your results will be charted here."
        ui.text(words, rect.inflate(-140, -60), 16, ink.QUIET, align="centre", wrap=True)
        return
    each, figures, trend = skill_trend(skills)
    legend = [
        ("Each game" if each == 1 else f"Each {each} games", "disc", ink.US),
        ("Running average", "dash", ink.GILT),
    ]
    _legend(ui, FRect(rect.x + 200, rect.y, rect.w - 200, 20), legend)
    plot = _axes(ui, FRect(rect.x, rect.y + 40, rect.w, rect.h - 72), [-5, *figures], len(figures), sign=True)
    for place, value in enumerate(figures):
        ui.disc((plot.x(place + 0.5), plot.y(value)), 3.5, ink.US)
    ui.lines([(plot.x(place + 0.5), plot.y(value)) for place, value in enumerate(trend)], ink.GILT, 2.5)
    foot = FRect(plot.rect.x, rect.bottom - 20, plot.rect.w, 20)
    ui.text("Points a hand, oldest game first. Zero is level with Expert.", foot, 14, ink.QUIET, align="centre")
