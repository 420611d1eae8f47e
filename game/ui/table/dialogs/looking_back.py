"""Looking back during a hand: the last trick, and why a computer player chose a card or a bid."""

from collections.abc import Mapping
from dataclasses import replace

from pygame import FRect

from game.coach.aids import memory_aids_allowed
from game.coach.reasons.public import bid_reason, card_reason
from game.coach.reasons.reason import Reason
from game.rules import Action, PlaceBid, Play, Table
from game.rules.results import Trick
from game.rules.seats import SEATS, SOUTH, Seat
from game.text.players import Company
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.views.sides import seat_colour

_WORDS = 678  # the width of a reason


def draw_trick(ui: Canvas, rect: FRect, company: Company, trick: Trick, labels: Mapping[Seat, str]) -> None:
    """The cards in the order played, 230 units high, with a badge under those in `labels`."""
    for (seat, card), cell in zip(trick.plays, widgets.columns(rect, len(trick.cards)), strict=True):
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


def moves_to_explain(table: Table) -> tuple[list[int], list[int]]:
    """The computer players' bids, until a trick is gathered, and their cards on the table and in the last trick."""
    first = max(0, len(table.tricks) - memory_aids_allowed(table)) * table.rules.players
    bids = [index for index, (seat, _) in enumerate(table.bids) if seat != SOUTH and not table.tricks]
    return bids, [index for index, (seat, _) in enumerate(table.plays) if seat != SOUTH and index >= first]


class WhyDialog(Dialog):
    def __init__(self, shell: Shell, live: LiveTable) -> None:
        super().__init__(shell)
        company, table = live.state.company, live.state.view.table
        self.company, (bids, cards) = company, moves_to_explain(table)
        agreed = {seat: live.state.conventions if seat == company.rules.partner_of(SOUTH) else () for seat in SEATS}
        self.rows: list[tuple[Play | PlaceBid, Reason]] = []
        for index in reversed(cards):
            seat, card = table.plays[index]
            self.rows.append((Play(seat, card), card_reason(table, index, company.names, agreed[seat])))
        for index in reversed(bids):
            seat, bid = table.bids[index]
            self.rows.append((PlaceBid(seat, bid), bid_reason(table, index, company.names, agreed[seat])))
        live.ask_why(self._add_allowances)

    def _add_allowances(self, found: Mapping[Action, str]) -> None:
        for row, (move, reason) in enumerate(self.rows):
            self.rows[row] = move, replace(reason, text=found.get(move, reason.text))

    def _row(self, ui: Canvas, rect: FRect, move: Play | PlaceBid, reason: Reason) -> None:
        company = self.company
        if isinstance(move, Play):
            ui.card(move.card, (rect.x + 30, rect.y + 39), 76)
        else:
            ui.portrait(company.characters[move.seat], (rect.x + 30, rect.y + 32), 52)
        line = FRect(rect.x + 78, rect.y, _WORDS, 24)
        ui.text(reason.headline, line, 16, seat_colour(company.rules, move.seat), "sans-semibold", shorten=True)
        ui.text(reason.text, FRect(line.x, rect.y + 28, line.w, rect.h - 34), 17, wrap=True, top=True)

    def draw(self, ui: Canvas) -> None:
        heights = [max(86, 40 + ui.text_height(reason.text, _WORDS, 17)) for _, reason in self.rows]
        height = sum(heights) if ui.enlarging else min(sum(heights), ui.height - 192)
        area = self.frame(ui, 820, 176 + height, "Why?")
        with ui.scrolling("reasons", FRect(area.x, area.y - 4, area.w, height + 4)):
            for row, (move, reason) in enumerate(self.rows):
                self._row(ui, FRect(area.x, area.y + sum(heights[:row]), area.w, heights[row]), move, reason)
        words = "Only what everyone has seen. After the hand, Review gives the full reasons."
        ui.text(words, FRect(area.x, area.bottom - 48, area.w - 160, 48), 15, ink.QUIET, wrap=True)
        self.buttons(ui, area, {"Close": None})
