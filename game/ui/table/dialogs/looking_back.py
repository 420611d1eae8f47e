"""Looking back during a hand: the last trick, and why a computer player chose a card."""

from collections.abc import Mapping

from pygame import FRect

from game.coach.aids import memory_aids_allowed
from game.coach.reasons.explain import public_reason
from game.rules import Table
from game.rules.results import Trick
from game.rules.seats import SOUTH, Seat
from game.text.players import Company
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.views.sides import seat_colour


def draw_trick(ui: Canvas, rect: FRect, company: Company, trick: Trick, labels: Mapping[Seat, str]) -> None:
    """Four cards in the order played, 230 units high, with a badge under those in `labels`."""
    for (seat, card), cell in zip(trick.plays, widgets.columns(rect, 4), strict=True):
        colour = seat_colour(company.rules, seat)
        ui.text(
            company.names[seat], FRect(cell.x, cell.y, cell.w, 24), 17, colour, "sans-semibold", "centre", shorten=True
        )
        ui.card(card, (cell.centerx, cell.y + 112), 160, glow=seat in labels)
        if seat in labels:
            widgets.badge(ui, (cell.centerx, cell.y + 216), labels[seat])
        elif seat == trick.leader:
            ui.text("led", FRect(cell.x, cell.y + 204, cell.w, 24), 15, ink.QUIET, align="centre")


class LastTrick(Dialog):
    def __init__(self, shell: Shell, live: LiveTable) -> None:
        super().__init__(shell)
        company, table = live.state.company, live.state.view.table
        self.company, self.trick = company, table.tricks[-1]

    def draw(self, ui: Canvas) -> None:
        area = self.frame(ui, 660, 410, f"Last {self.company.rules.trick_word}")
        draw_trick(ui, area, self.company, self.trick, {self.trick.winner or 0: "Won"})
        self.buttons(ui, area, {"Close": None})


def cards_to_explain(table: Table) -> list[int]:
    """Places in the hand's plays of the computer players' cards on the table and, if allowed, in the last trick."""
    first = max(0, len(table.tricks) - memory_aids_allowed(table)) * 4
    seats = (seat for trick in table.tricks_so_far[first // 4 :] for seat, _ in trick.plays)
    return [index for index, seat in enumerate(seats, first) if seat != SOUTH]


class WhyDialog(Dialog):
    def __init__(self, shell: Shell, live: LiveTable) -> None:
        super().__init__(shell)
        company, table = live.state.company, live.state.view.table
        self.company = company
        self.rows = [
            (*table.plays[index], index < 4 * len(table.tricks), public_reason(table, index, company.names))
            for index in reversed(cards_to_explain(table))
        ]

    def draw(self, ui: Canvas) -> None:
        company = self.company
        area = self.frame(ui, 820, 176 + 86 * len(self.rows), "Why that card?")
        for row, (seat, card, gathered, reason) in enumerate(self.rows):
            y = area.y + row * 86
            ui.card(card, (area.x + 30, y + 39), 76)
            who = company.names[seat] + (f", last {company.rules.trick_word}" if gathered else "")
            ui.text(who, FRect(area.x + 78, y, 400, 24), 16, seat_colour(company.rules, seat), "sans-semibold")
            ui.text(reason, FRect(area.x + 78, y + 28, area.w - 78, 48), 17, wrap=True, top=True)
        words = "Only what everyone has seen. After the hand, Review gives the full reasons."
        ui.text(words, FRect(area.x, area.bottom - 48, area.w - 160, 48), 15, ink.QUIET, wrap=True)
        self.buttons(ui, area, {"Close": None})
