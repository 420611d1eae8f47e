"""The report on a game: the chance of winning hand by hand, what was given away, and the costliest mistakes."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.review.report import turning_points, win_chances
from game.coach.review.words import percent, story
from game.match.thinkers import Thinkers
from game.rules.seats import SOUTH
from game.storage.games.record import Record
from game.text.grammar import plural
from game.text.scores import figure, points, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.screens.review import report_parts
from game.ui.screens.review.scene import ReviewScene, company_of, grading_of
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens
from game.ui.views.charts import draw_chances, draw_mark

_UPPER = 446  # the height of the chart and the figures


class ReportScene(Scene):
    """`keep` is given the record whenever another of its hands has been graded."""

    always_read = True

    def __init__(
        self, shell: Shell, screens: Screens, thinkers: Thinkers, record: Record, keep: Callable[[Record], object]
    ) -> None:
        super().__init__(shell)
        self.screens, self.thinkers, self.company = screens, thinkers, company_of(record, self.prefs.settings.name)
        self.grading = grading_of(record, self.company, thinkers, keep)
        self.game = self.grading.game
        self.chances = win_chances(self.game)
        self.turns = turning_points(self.chances[: len(self.game.hands) + 1])
        self.hand = 1  # the one that the keys have chosen

    def update(self, seconds: float) -> bool:
        self.grading.work()
        return False

    def closed(self) -> None:
        self.grading.stop()

    def review(self, hand: int, step: int | None = None) -> None:
        self.hand = hand
        scene = ReviewScene(self.shell, self.screens, self.thinkers, self.game.record, hand, self.grading)
        if step is not None:
            scene.open_at(hand, step)
        self.shell.push(scene)

    def _choose_hand(self, by: int) -> None:
        self.hand = max(1, min(self.hand + by, len(self.game.hands)))

    def draw(self, ui: Canvas) -> None:
        ui.use_deck(self.game.record.rules)
        area = widgets.page(ui, "Game report", self.close, default=not self.game.hands)
        if not self.game.hands:
            ui.text("No hand of this game was finished.", area, 20, ink.QUIET, align="centre")
            return
        ui.text(self._outcome(), FRect(area.x + 360, area.y - 62, 530, 42), 17, ink.QUIET, align="right", shorten=True)
        found = self.grading.report
        first = found.faults[0] if found.faults else None
        label = "Go through the mistakes" if first else "Go through the hands"
        start = partial(self.review, first.hand, first.step) if first else partial(self.review, 1)
        rect = FRect(area.right - 280, area.y - 68, 280, 48)
        widgets.button(ui, rect, label, start, style="gold", key="review", default=True)
        report_parts.draw_skill(ui, FRect(area.x, area.y, 384, _UPPER), self.grading, self.company)
        self._draw_chances(ui, FRect(area.x + 404, area.y, area.w - 404, _UPPER))
        below = FRect(area.x, area.y + _UPPER + 14, area.w, area.h - _UPPER - 6)
        report_parts.draw_costliest(ui, below, self.grading, self.review)

    def _outcome(self) -> str:
        table, side = self.game.last.table, self.game.record.rules.side_of(SOUTH)
        rival = max(score for each, score in enumerate(table.scores) if each != side)
        how = "Unfinished," if not table.ending else "Won" if table.ending.winner == side else "Lost"
        how = "Conceded at" if table.ending and table.ending.reason == "conceded" else how
        score = f"{how} {figure(table.scores[side])} to {figure(rival)}"
        return f"{score} · {plural(len(self.game.hands), 'hand')} · {self.game.record.rules_name}"

    def _swing(self, hand: int) -> str:
        return f"{percent(self.chances[hand - 1])} to {percent(self.chances[hand])}"

    def _hand_words(self, hand: int) -> str:
        lost = self.grading.report.by_hand.get(hand)
        gave = "" if lost is None else f" You gave away {points(lost) if round(lost) else 'nothing'}."
        return f"Hand {hand}: {self._swing(hand)}. {story(self.company, self.game.hand(hand).result)}.{gave}"

    def _draw_chances(self, ui: Canvas, rect: FRect) -> None:
        widgets.panel(ui, rect, 14, ink.EDGE)
        inner = rect.inflate(-40, -32)
        whose = "Our" if self.game.record.rules.partners else "Your"
        widgets.caption(ui, f"{whose} chance of winning", FRect(inner.x, inner.y, 210, 20))
        said = [f"Hand {hand} took it from {self._swing(hand)}." for hand in self.turns]
        ui.tell(" ".join(said), FRect(inner.x, inner.y + 20, 1, 1))
        under = 24 if ui.enlarging else 0  # large text puts the chosen hand's words on a line of their own
        chart = FRect(inner.x, inner.y + 26, inner.w, inner.h - 26 - under - 34 * max(1, len(self.turns)) - 6)
        rows = chart.bottom + under + 10
        with ui.picture(chart):
            chosen = self._draw_hands(ui, chart)
        if not ui.enlarging:
            words = self._hand_words(chosen) if chosen else "Choose a hand to go through it"
            readout = FRect(inner.x + 214, inner.y, inner.w - 214, 20)
            ui.text(words, readout, 14, ink.IVORY if chosen else ink.QUIET, align="right", shorten=True, spoken="")
        elif chosen:
            ui.text(self._hand_words(chosen), FRect(inner.x, chart.bottom, inner.w, under), 16, shorten=True, spoken="")
        for place, hand in enumerate(self.turns):
            row = FRect(inner.x - 6, rows + 34 * place, inner.w + 12, 31)
            words = story(self.company, self.game.hand(hand).result)
            words += {0.0: ", and the game was lost", 1.0: ", and the game was won"}.get(self.chances[hand], "")
            label, about = f"Turning point, hand {hand}", f"{words}. From {self._swing(hand)}."
            widgets.tile(
                ui, Control(f"turn:{place}", row, partial(self.review, hand), label=label, about=about), radius=9
            )
            draw_mark(ui, (row.x + 20, row.centery), place)
            ui.text(f"Hand {hand}", FRect(row.x + 42, row.y, 74, row.h), 16, ink.IVORY, "sans-bold")
            ui.text(words, FRect(row.x + 118, row.y, row.w - 260, row.h), 16, ink.IVORY, shorten=True)
            colour = ink.US if self.chances[hand] > self.chances[hand - 1] else ink.THEM
            ui.text(self._swing(hand), FRect(row.right - 134, row.y, 120, row.h), 16, colour, "sans-semibold", "right")
        if not self.turns:
            ui.text("No one hand turned the game.", FRect(inner.x, rows, inner.w, 31), 16, ink.QUIET)

    def _draw_hands(self, ui: Canvas, rect: FRect) -> int:
        """The chart, with a column for each hand that opens its review. Gives the one pointed at, or 0."""
        plot = FRect(rect.x + 76, rect.y + 14, rect.w - 82, rect.h - 72)
        width, by_hand = plot.w / (len(self.chances) - 1), self.grading.report.by_hand
        control = Control(
            "hands", FRect(plot.x, rect.y, plot.w, rect.h), lambda: self.review(self.hand), clickable=False,
            adjust=self._choose_hand, role="slider", label="Hand by hand", value=self._hand_words(self.hand),
        )  # fmt: skip
        focused, _ = ui.add(control)
        columns = {
            hand.number: FRect(plot.x + width * (hand.number - 1), rect.y + 4, width, rect.h - 4)
            for hand in self.game.hands
        }
        chosen = self.hand if focused else 0
        for hand, column in columns.items():
            if ui.add(Control(f"hand:{hand}", column, partial(self.review, hand), focusable=False))[1]:
                chosen = hand
        if chosen:
            ui.box(
                columns[chosen], ink.TILE_HOVER, edge=ink.IVORY if focused else None, width=2, radius=min(8, width / 3)
            )
        draw_chances(ui, plot, self.chances, self.turns)
        for label, y in (("Hand", plot.bottom + 10), ("Gave away", plot.bottom + 32)):
            ui.text(label, FRect(rect.x - 4, y, 73, 20), 13, ink.QUIET, align="right", spoken="")
        every = math.ceil(30 / width)
        for hand, column in columns.items():
            cell = FRect(column.centerx - width * every / 2, plot.bottom + 10, width * every, 20)
            if hand % every == 0:
                ui.text(str(hand), cell, 14, ink.IVORY, "sans-semibold", "centre", spoken="")
            if hand in by_hand and every == 1:
                colour = report_parts.loss_colour(by_hand[hand])
                ui.text(signed(-by_hand[hand]), cell.move(0, 22), 14, colour, "sans-semibold", "centre", spoken="")
        return chosen
