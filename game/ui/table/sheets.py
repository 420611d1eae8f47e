"""The itemised sheet after each hand, and the score pad for the whole game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Table
from game.rules.results import HandResult, Item
from game.rules.seats import Side
from game.text.grammar import plural
from game.text.scores import figure, signed
from game.ui import games
from game.ui.dialogs import Choices, Dialog
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.words import Company

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.table.scene import TableScene

_COUNTING = 0.7  # seconds for the totals to count up
_PAD_ROWS = 10


def item_words(company: Company, item: Item) -> str:
    word, blind = company.rules.trick_word, "blind " if item.blind else ""
    nil = (
        f"{company.whose(item.seat)} {blind}nil"
        if item.seat is not None and company.rules.partners
        else f"{blind}nil".capitalize()
    )
    return {
        "made": f"Made {blind}{item.count}",
        "dime": f"Dime: made {item.count}",
        "set": f"Set on {blind}{item.count}",
        "nil": f"{nil} made",
        "failed-nil": f"{nil} took {item.count}",
        "overtricks": plural(item.count, "extra book" if word == "book" else "overtrick"),
        "bags": plural(item.count, "bag"),
        "unbid": f"{plural(item.count, word)} at 10",
    }[item.kind]


def bid_words(company: Company, result: HandResult, side: Side) -> str:
    return " + ".join(str(bid) for seat, bid in result.bids if company.rules.side_of(seat) == side)


class ScoreSheet(Dialog):
    self_dismissing = unbidden = True

    def __init__(self, table: TableScene) -> None:
        super().__init__(table.app)
        self.table, self.company = table, table.company
        self.result = table.match.table.results[-1]

    def _counted(self) -> float:
        still = self.app.settings.reduced_motion or not self.app.pace
        return 1.0 if still else min(1.0, self.age / (_COUNTING * self.app.pace))

    def update(self, seconds: float) -> bool:
        counting = self._counted() < 1
        return super().update(seconds) or counting

    def _side(self, ui: Canvas, rect: FRect, side: Side) -> None:
        company, score = self.company, self.result.sides[side]
        ui.box(rect, ink.NIGHT, edge=ink.EDGE)
        inner = rect.inflate(-32, -24)
        ui.text(
            company.side_name(side),
            FRect(inner.x, inner.y, inner.w, 28),
            21,
            company.colour(side),
            "serif-semibold",
            shorten=True,
        )
        bids = bid_words(company, self.result, side)
        summary = f"Bid {bids}, took {score.tricks - score.moved}" if bids else f"Took {score.tricks - score.moved}"
        summary = {"no-spades": "Not played", "books-made": f"Bid {bids}, taken as made"}.get(self.result.how, summary)
        ui.text(summary, FRect(inner.x, inner.y + 30, inner.w, 22), 15, ink.QUIET)
        lines = [(item_words(company, item), signed(item.points)) for item in score.items]
        if score.moved:
            lines.insert(
                0, (f"Referee: {plural(abs(score.moved), 'book')} {'gained' if score.moved > 0 else 'given'}", "")
            )
        for row, (words, points) in enumerate(lines):
            y = inner.y + 62 + row * 28
            ui.text(words, FRect(inner.x, y, inner.w - 54, 26), 17, shorten=True)
            ui.text(points, FRect(inner.right - 54, y, 54, 26), 17, ink.IVORY, "sans-semibold", "right")
        ui.fill(FRect(inner.x, inner.bottom - 84, inner.w, 1), ink.EDGE)
        ui.text("This hand", FRect(inner.x, inner.bottom - 78, 90, 28), 17, ink.QUIET)
        ui.text(
            signed(score.points),
            FRect(inner.right - 70, inner.bottom - 78, 70, 28),
            20,
            company.colour(side),
            "sans-bold",
            "right",
        )
        total = f"Total, {plural(score.bags, 'bag')}" if company.rules.bag_limit else "Total"
        ui.text(total, FRect(inner.x, inner.bottom - 44, inner.w - 92, 44), 17, ink.QUIET)
        running = score.total - score.points * (1 - self._counted())
        ui.text(
            figure(running),
            FRect(inner.right - 92, inner.bottom - 44, 92, 44),
            34,
            ink.IVORY,
            "serif-semibold",
            "right",
        )

    def _skill_words(self) -> str:
        for skill in self.table.match.record.skill:
            if skill.hand == self.result.number:
                return (
                    f"Your margin on this hand is {signed(skill.scored)}. "
                    f"With your cards, Expert averages {signed(skill.expert)}."
                )
        return (
            "Working out what Expert would score with your cards…"
            if self.table.skill.pending(self.result.number)
            else ""
        )

    def draw(self, ui: Canvas) -> None:
        sides, match = self.company.sides, self.table.match
        rows = max(len(score.items) + bool(score.moved) for score in self.result.sides)
        height = 184 + 28 * max(2, rows)
        title = {"no-spades": ": thrown in", "books-made": ": books made"}.get(self.result.how, "")
        area = self.frame(ui, 720 if len(sides) == 2 else 1080, height + 212, f"Hand {self.result.number}{title}")
        for side, cell in zip(sides, widgets.columns(FRect(area.x, area.y, area.w, height), len(sides)), strict=True):
            self._side(ui, cell, side)
        ui.text(self._skill_words(), FRect(area.x, area.y + height + 6, area.w, 44), 15, ink.QUIET, wrap=True)
        choices: Choices = {"Continue" if match.table.ending or self.table.guide else "Next hand": None}
        if self.table.guide is None:
            choices = {**choices, "Score pad": self.table.toolbar.score_pad}
            if self.result.how == "played":
                choices = {
                    **choices,
                    "Review": lambda: games.review(self.app, match.record, self.result.number),
                }
        self.buttons(ui, area, choices, closing=False)


class ScorePad(Dialog):
    def __init__(self, app: App, company: Company, table: Table) -> None:
        super().__init__(app)
        self.company, self.results = company, table.results
        self.first = max(0, len(self.results) - _PAD_ROWS)

    def scroll(self, notches: int) -> None:
        self.first = max(0, min(len(self.results) - _PAD_ROWS, self.first + notches))

    def key(self, name: str) -> bool:
        steps = {"up": -1, "down": 1, "page up": -_PAD_ROWS, "page down": _PAD_ROWS}
        self.scroll(steps.get(name, 0))
        return name in steps

    def draw(self, ui: Canvas) -> None:
        company, shown = self.company, self.results[self.first : self.first + _PAD_ROWS]
        area = self.frame(ui, 820 if company.rules.partners else 1160, 250 + 36 * max(3, len(shown)), "Score pad")
        cells = widgets.columns(FRect(area.x + 64, area.y, area.w - 64, 24), len(company.sides), 22)
        widgets.caption(ui, "Hand", FRect(area.x + 8, area.y + 30, 56, 20))
        for row in range(0, len(shown), 2):
            ui.box(FRect(area.x, area.y + 56 + row * 36, area.w, 36), ink.TILE_HOVER, radius=6)
        for row, result in enumerate(shown):
            ui.text(str(result.number), FRect(area.x + 8, area.y + 56 + row * 36, 44, 36), 17, ink.QUIET)
        for side, cell in zip(company.sides, cells, strict=True):
            ui.text(company.side_name(side), cell, 20, company.colour(side), "serif-semibold", shorten=True)
            ui.fill(FRect(cell.x - 14, area.y, 1, 56 + 36 * len(shown)), ink.EDGE)
            parts = [
                FRect(cell.x + start * cell.w, 0, width * cell.w, 20)
                for start, width in ((0, 0.3), (0.3, 0.19), (0.49, 0.27), (0.76, 0.21))
            ]
            for index, (part, title) in enumerate(zip(parts, ("Bid", "Took", "Points", "Total"), strict=True)):
                align = "right" if index else "left"
                widgets.caption(ui, title, part.move(0, area.y + 30), align=align)
                for row, result in enumerate(shown):
                    score = result.sides[side]
                    took = str(score.tricks) if result.how == "played" else "–"
                    value = (bid_words(company, result, side) or "–", took, signed(score.points), figure(score.total))[
                        index
                    ]
                    font = "sans-bold" if index == 3 else "sans"
                    ui.text(value, part.move(0, area.y + 64 + row * 36), 17, ink.IVORY, font, align, shorten=not index)
        if not shown:
            ui.text(
                "No hand has been scored yet.", FRect(area.x, area.y + 80, area.w, 40), 17, ink.QUIET, align="centre"
            )
        if len(self.results) > _PAD_ROWS:
            for index, (icon, step) in enumerate((("up", -_PAD_ROWS), ("down", _PAD_ROWS))):
                rect = FRect(area.x + index * 60, area.bottom - 48, 48, 48)
                widgets.button(ui, rect, "", partial(self.scroll, step), icon=icon)
        self.buttons(ui, area, {"Close": None})
