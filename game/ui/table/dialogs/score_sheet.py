"""The itemised sheet after each hand."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.rules.seats import Seat, Side
from game.text.grammar import capital, plural
from game.text.referee import LACKING, moved_words
from game.text.scores import bids_words, figure, item_words, shares_words, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.table.dialogs.remarks import REMARK, draw_remarks
from game.ui.table.dialogs.score_pad import ScorePad
from game.ui.table.state import TableState
from game.ui.views.sides import side_colour
from game.ui.views.sorting import in_order

_COUNTING = 0.7  # seconds for the totals to count up
_SHARES = 20  # the room for what each partner took
_SHOWN = 146  # the room for a hand that was thrown in


class ScoreSheet(Dialog):
    self_dismissing = unbidden = True

    def __init__(self, shell: Shell, live: LiveTable, remarks: Mapping[Seat, str]) -> None:
        super().__init__(shell)
        self.live, self.company, self.result = live, live.state.company, live.state.view.table.results[-1]
        self.table, self.remarks = live.state.view.table, remarks

    def _counted(self) -> float:
        return min(1.0, self.age / (_COUNTING * self.prefs.pace)) if self.prefs.animated else 1.0

    def update(self, seconds: float) -> bool:
        counting = self._counted() < 1
        return super().update(seconds) or counting

    @property
    def _has_shares(self) -> bool:
        return self.company.rules.partners and self.result.how == "played"

    def _lines(self, side: Side) -> list[tuple[str, str]]:
        score = self.result.sides[side]
        ruling = moved_words(self.table, side, score.moved)
        items = [(capital(item_words(self.company, item)), signed(item.points)) for item in score.items]
        return [(ruling, ""), *items] if ruling else items

    def _side(self, ui: Canvas, rect: FRect, side: Side) -> None:
        company, score = self.company, self.result.sides[side]
        ui.box(rect, ink.NIGHT, edge=ink.EDGE)
        inner = rect.inflate(-32, -24)
        head = FRect(inner.x, inner.y, inner.w, 28)
        ui.text(company.side_name(side), head, 21, side_colour(company.rules, side), "serif-semibold", shorten=True)
        result, took = self.result, score.tricks - score.moved
        blind = "blind " * any(item.blind and item.seat is None for item in score.items)
        bid = f"{blind}{score.contract}" if score.contract else bids_words(company, result, side)
        summary = f"Bid {bid}, took {took}" if bid else f"Took {took}"
        summary += f", left with {score.tricks}" if score.moved else ""
        if result.how != "played":
            summary = f"Bid {bid}, taken as made" if result.scored else "Not played"
        ui.text(summary, FRect(inner.x, inner.y + 30, inner.w, 22), 15, ink.QUIET, shorten=True)
        if self._has_shares:
            shares = shares_words(company, result, side)
            ui.text(shares, FRect(inner.x, inner.y + 51, inner.w, 22), 15, ink.QUIET, shorten=True)
        lines = self._lines(side)
        for row, (words, points) in enumerate(lines):
            y = inner.y + 62 + _SHARES * self._has_shares + row * 28
            ui.text(words, FRect(inner.x, y, inner.w - 54, 26), 17, shorten=True)
            ui.text(points, FRect(inner.right - 54, y, 54, 26), 17, ink.IVORY, "sans-semibold", "right")
        ui.fill(FRect(inner.x, inner.bottom - 84, inner.w, 1), ink.EDGE)
        ui.text("This hand", FRect(inner.x, inner.bottom - 78, 90, 28), 17, ink.QUIET)
        this_hand = FRect(inner.right - 70, inner.bottom - 78, 70, 28)
        ui.text(signed(score.points), this_hand, 20, side_colour(company.rules, side), "sans-bold", "right")
        total = f"Total, {plural(score.bags, 'bag')}" if company.rules.bag_limit else "Total"
        ui.text(total, FRect(inner.x, inner.bottom - 44, inner.w - 92, 44), 17, ink.QUIET)
        running = score.total - score.points * (1 - self._counted())
        foot = FRect(inner.right - 92, inner.bottom - 44, 92, 44)
        ui.text(figure(running), foot, 34, ink.IVORY, "serif-semibold", "right", spoken=figure(score.total))

    def _title(self, hand: str) -> str:
        how = {"played": "", "books-made": ": books made"}.get(self.result.how, ": thrown in")
        return f"{hand}{how}{'' if self.result.boston is None else ': a Boston'}"

    def _thrown_hand(self, ui: Canvas, rect: FRect, state: TableState) -> None:
        table = state.view.table
        seat, _ = table.exposed[-1]
        cards = in_order([card for holder, card in table.exposed if holder == seat], table.rules.pack, state.settings)
        words = f"{capital(self.company.who(seat))} threw in this hand, with {LACKING[self.result.how]}."
        ui.text(words, FRect(rect.x, rect.y, rect.w, 26), 17, ink.QUIET, align="centre")
        step = min(50, (rect.w - 80) / len(cards))
        for index, card in enumerate(cards):
            ui.card(card, (rect.centerx + (index - (len(cards) - 1) / 2) * step, rect.y + 84), 96)

    def draw(self, ui: Canvas) -> None:
        sides, state = self.company.sides, self.live.state
        hand, note = self.live.outside.sheet_words()
        width = 360 + 180 * len(sides)
        height = 184 + _SHARES * self._has_shares + 28 * max(2, *(len(self._lines(side)) for side in sides))
        shown = 0 if self.result.scored else _SHOWN
        foot = ui.text_height(note, width - 64, 16) + 12 if note else 0
        area = self.frame(ui, width, height + shown + foot + REMARK * len(self.remarks) + 176, self._title(hand))
        for side, cell in zip(sides, widgets.columns(FRect(area.x, area.y, area.w, height), len(sides)), strict=True):
            self._side(ui, cell, side)
        if shown:
            self._thrown_hand(ui, FRect(area.x, area.y + height + 12, area.w, shown), state)
        if note:
            ui.text(note, FRect(area.x, area.y + height + shown + 14, area.w, foot - 10), 16, ink.QUIET, wrap=True)
        draw_remarks(ui, area.move(0, height + shown + foot + 8), self.company, self.remarks)
        choices: dict[str, Handler | None] = {"Next hand" if state.goes_on else "Continue": None}
        if state.allowed.review:
            choices["Score pad"] = lambda: self.shell.push(ScorePad(self.shell, self.live))
            if self.result.how == "played":
                choices["Review"] = partial(self.live.outside.review, self.result.number)
        self.buttons(ui, area, choices, closing=False)
