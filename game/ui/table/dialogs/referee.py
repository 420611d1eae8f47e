"""Dealings with the referee: naming a book, and the ruling on it."""

from functools import partial

from pygame import FRect

from game.rules import Challenge
from game.rules.referee import open_to_challenge
from game.rules.results import Ruling, Trick
from game.rules.seats import SOUTH
from game.text.players import Company
from game.text.referee import challenge_terms, verdict
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.shell.dialogs import Choices, Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.table.dialogs.looking_back import draw_trick
from game.ui.views.sides import side_colour

_BOOK = 72  # the room for one book in a rack


class ChallengeDialog(Dialog):
    """Both racks, face down. Each book carries its number in the hand, and nothing else about it."""

    def __init__(self, shell: Shell, live: LiveTable) -> None:
        super().__init__(shell)
        state = live.state
        self.live, self.table, self.company = live, state.view.table, state.company
        self.chosen: int | None = None
        if isinstance(state.answer, Challenge):
            self._choose(state.answer.trick)

    def _choose(self, number: int) -> None:
        self.chosen, self.focus = number, f"Name book {number}"

    def draw(self, ui: Canvas) -> None:
        table, company = self.table, self.company
        longest = max(table.won(side) for side in (0, 1))
        area = self.frame(ui, max(720, 64 + longest * _BOOK), 540, "Name the book")
        words = (
            "Pick the book in which they did not follow suit, not the later one that gave it away. "
            + challenge_terms(table.rules)
        )
        ui.text(words, FRect(area.x, area.y - 6, area.w, 50), 17, ink.QUIET, wrap=True)
        still_open = open_to_challenge(table, SOUTH)
        for row, side in enumerate((1, 0)):
            y = area.y + 58 + row * 158
            widgets.caption(
                ui, ("Our books", "Their books")[side], FRect(area.x, y, 300, 20), side_colour(company.rules, side)
            )
            books = [n for n, trick in enumerate(table.tricks, 1) if table.rules.side_of(trick.winner or 0) == side]
            if not books:
                ui.text("None yet", FRect(area.x, y + 56, 300, 30), 17, ink.FADED)
            for index, number in enumerate(books):
                cell = FRect(area.x + index * _BOOK, y + 28, 66, 114)
                if number in still_open:
                    control = Control(f"book:{number}", cell, partial(self._choose, number))
                    widgets.tile(ui, control, number == self.chosen, 10, tick=False)
                ui.card(None, (cell.centerx, cell.y + 44), 70, dim=number not in still_open)
                label = str(number) if number in still_open else "named"
                ui.text(label, FRect(cell.x + 2, cell.bottom - 30, 62, 24), 17, ink.IVORY, "sans-semibold", "centre")
        choices: Choices = {"Never mind": None}
        if self.chosen:
            choices = {f"Name book {self.chosen}": partial(self.live.act, Challenge(SOUTH, self.chosen)), **choices}
        self.buttons(ui, area, choices)


class RulingDialog(Dialog):
    """The one book that the referee turns over."""

    self_dismissing = unbidden = True

    def __init__(self, shell: Shell, company: Company, ruling: Ruling, trick: Trick, words: str) -> None:
        super().__init__(shell)
        self.company, self.ruling, self.trick, self.words = company, ruling, trick, words

    def draw(self, ui: Canvas) -> None:
        company, ruling = self.company, self.ruling
        accusers = "We name" if company.is_ours(ruling.by) else "They name"
        area = self.frame(ui, 720, 520, f"{accusers} book {ruling.trick}: {verdict(company, ruling)}")
        labels = dict.fromkeys(ruling.offenders, "Renege")
        draw_trick(ui, FRect(area.x, area.y, area.w, 230), company, self.trick, labels)
        ui.portrait("ref", (area.x + 38, area.y + 296), 66, ink.BRASS)
        ui.text(self.words, FRect(area.x + 96, area.y + 250, area.w - 96, 92), 18, wrap=True)
        self.buttons(ui, area, {"Play on": None})
