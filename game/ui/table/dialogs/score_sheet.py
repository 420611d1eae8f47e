"""The itemised sheet after each hand."""

from functools import partial

from pygame import FRect

from game.rules.seats import Side
from game.text.grammar import capital, plural
from game.text.referee import LACKING
from game.text.scores import bids_words, figure, item_words, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.table.dialogs.score_pad import ScorePad
from game.ui.table.state import TableState
from game.ui.views.sides import side_colour
from game.ui.views.sorting import in_order

_COUNTING = 0.7  # seconds for the totals to count up
_SHOWN = 110  # the room for a hand that was thrown in


class ScoreSheet(Dialog):
    self_dismissing = unbidden = True

    def __init__(self, shell: Shell, live: LiveTable) -> None:
        super().__init__(shell)
        self.live, self.company, self.result = live, live.state.company, live.state.view.table.results[-1]

    def _counted(self) -> float:
        return min(1.0, self.age / (_COUNTING * self.prefs.pace)) if self.prefs.animated else 1.0

    def update(self, seconds: float) -> bool:
        counting = self._counted() < 1
        return super().update(seconds) or counting

    def _side(self, ui: Canvas, rect: FRect, side: Side) -> None:
        company, score = self.company, self.result.sides[side]
        ui.box(rect, ink.NIGHT, edge=ink.EDGE)
        inner = rect.inflate(-32, -24)
        head = FRect(inner.x, inner.y, inner.w, 28)
        ui.text(company.side_name(side), head, 21, side_colour(company.rules, side), "serif-semibold", shorten=True)
        bids = bids_words(company, self.result, side)
        summary = f"Bid {bids}, took {score.tricks - score.moved}" if bids else f"Took {score.tricks - score.moved}"
        if score.moved:
            summary += f", left with {score.tricks}"
        elif company.rules.partners:
            seats = sorted(company.rules.seats_of(side), reverse=True)
            summary += f" ({', '.join(f'{company.names[seat]} {self.result.taken[seat]}' for seat in seats)})"
        if self.result.how != "played":
            summary = f"Bid {bids}, taken as made" if self.result.scored else "Not played"
        ui.text(summary, FRect(inner.x, inner.y + 30, inner.w, 22), 15, ink.QUIET, shorten=True)
        lines = [(capital(item_words(company, item)), signed(item.points)) for item in score.items]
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
        this_hand = FRect(inner.right - 70, inner.bottom - 78, 70, 28)
        ui.text(signed(score.points), this_hand, 20, side_colour(company.rules, side), "sans-bold", "right")
        total = f"Total, {plural(score.bags, 'bag')}" if company.rules.bag_limit else "Total"
        ui.text(total, FRect(inner.x, inner.bottom - 44, inner.w - 92, 44), 17, ink.QUIET)
        running = score.total - score.points * (1 - self._counted())
        foot = FRect(inner.right - 92, inner.bottom - 44, 92, 44)
        ui.text(figure(running), foot, 34, ink.IVORY, "serif-semibold", "right", spoken=figure(score.total))

    def _title(self) -> str:
        how = {"played": "", "books-made": ": books made"}.get(self.result.how, ": thrown in")
        return f"Hand {self.result.number}{how}{'' if self.result.boston is None else ': a Boston'}"

    def _thrown_hand(self, ui: Canvas, rect: FRect, state: TableState) -> None:
        table = state.view.table
        seat, _ = table.exposed[-1]
        cards = in_order([card for holder, card in table.exposed if holder == seat], table.rules.pack, state.settings)
        words = f"{capital(self.company.who(seat))} threw in this hand, with {LACKING[self.result.how]}."
        ui.text(words, FRect(rect.x, rect.y, rect.w, 26), 17, ink.QUIET, align="centre")
        step = min(50, (rect.w - 80) / len(cards))
        for index, card in enumerate(cards):
            ui.card(card, (rect.centerx + (index - (len(cards) - 1) / 2) * step, rect.y + 84), 96)

    def _skill_words(self, state: TableState) -> str:
        for skill in state.skill:
            if skill.hand == self.result.number:
                return (
                    f"Your margin on this hand is {signed(skill.scored)}. "
                    f"With your cards, Expert averages {signed(skill.expert)}."
                )
        return "Working out what Expert would score with your cards…" if self.result.number in state.measuring else ""

    def draw(self, ui: Canvas) -> None:
        sides, state = self.company.sides, self.live.state
        rows = max(len(score.items) + bool(score.moved) for score in self.result.sides)
        height = 184 + 28 * max(2, rows)
        shown = 0 if self.result.scored else _SHOWN
        area = self.frame(ui, 360 + 180 * len(sides), height + shown + 212, self._title())
        if shown:
            self._thrown_hand(ui, FRect(area.x, area.y + height + 12, area.w, shown + 30), state)
        for side, cell in zip(sides, widgets.columns(FRect(area.x, area.y, area.w, height), len(sides)), strict=True):
            self._side(ui, cell, side)
        ui.text(self._skill_words(state), FRect(area.x, area.y + height + 6, area.w, 44), 15, ink.QUIET, wrap=True)
        choices: dict[str, Handler | None] = {"Next hand" if state.goes_on else "Continue": None}
        if state.allowed.review:
            choices["Score pad"] = lambda: self.shell.push(ScorePad(self.shell, self.live))
            if self.result.how == "played":
                choices["Review"] = partial(self.live.review, self.result.number)
        self.buttons(ui, area, choices, closing=False)
