"""Dealings with the referee: naming a book, the ruling on it, and warnings."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Challenge, Table
from game.rules.cards import SUIT_NAMES, card_name
from game.rules.events import Warned
from game.rules.referee import open_to_challenge
from game.rules.results import Ruling
from game.rules.seats import SOUTH
from game.ui.dialogs import Choices, Dialog, Notice
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table.looking_back import draw_trick
from game.ui.table.words import Company

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.table.scene import TableScene

_BOOK = 72  # the room for one book in a rack
_OFFENCES = {
    "say": "Telling your partner what you hold or what to play",
    "gesture": "I saw that. Signalling to your partner",
    "show": "Showing your partner a card",
    "insult": "Disrespect",
}


def warning(app: App, company: Company, event: Warned) -> Notice:
    title, consequence = (
        ("Warning", "Two more, and you are out."),
        ("Final warning", "One more, and you are disqualified."),
        ("Disqualified", "That is your third, and your team forfeits the game."),
    )[event.offences - 1]
    whom = "" if event.seat == SOUTH else f"{company.names[event.seat]}: "
    return Notice(app, title, f"“{whom}{_OFFENCES[event.manner]} is an offence. {consequence}”", portrait="ref")


class ChallengeDialog(Dialog):
    """Both racks, face down. Each book carries its number in the hand, and nothing else about it."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene.app)
        self.scene, self.table = scene, scene.match.table
        self.chosen: int | None = None
        if scene.guide and isinstance(taught := scene.guide.suggestion(scene.match.view), Challenge):
            self._choose(taught.trick)

    def _choose(self, number: int) -> None:
        self.chosen, self.focus = number, f"Name book {number}"

    def draw(self, ui: Canvas) -> None:
        table, company = self.table, self.scene.company
        longest = max(table.won(side) for side in (0, 1))
        area = self.frame(ui, max(720, 64 + longest * _BOOK), 540, "Name the book")
        words = (
            "Pick the book in which they did not follow suit, not the later one that gave it away. "
            "Right: they give you 3 books. Wrong: you give them 3."
        )
        ui.text(words, FRect(area.x, area.y - 6, area.w, 50), 17, ink.QUIET, wrap=True)
        still_open = open_to_challenge(table, SOUTH)
        for row, side in enumerate((1, 0)):
            y = area.y + 58 + row * 158
            widgets.caption(ui, ("Our books", "Their books")[side], FRect(area.x, y, 300, 20), company.colour(side))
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
            choices = {f"Name book {self.chosen}": partial(self.scene.act, Challenge(SOUTH, self.chosen)), **choices}
        self.buttons(ui, area, choices)


class RulingDialog(Dialog):
    """The one book that the referee turns over."""

    self_dismissing = unbidden = True

    def __init__(self, app: App, company: Company, table: Table, ruling: Ruling) -> None:
        super().__init__(app)
        self.company, self.ruling, self.trick = company, ruling, table.tricks[ruling.trick - 1]

    def draw(self, ui: Canvas) -> None:
        company, ruling = self.company, self.ruling
        accusers = "We name" if company.is_ours(ruling.by) else "They name"
        area = self.frame(
            ui, 720, 520, f"{accusers} book {ruling.trick}: {'a renege' if ruling.offenders else 'no renege'}"
        )
        labels = dict.fromkeys(ruling.offenders, "Renege")
        draw_trick(ui, FRect(area.x, area.y, area.w, 230), company, self.trick, labels)
        led = SUIT_NAMES[company.rules.pack.suit(self.trick.cards[0])]
        findings = [
            f"{'You' if seat == SOUTH else company.names[seat]} played the {card_name(card)} while holding {led}."
            for seat, card in self.trick.plays
            if seat in ruling.offenders
        ] or [f"{'They' if company.is_ours(ruling.by) else 'You and your partner'} played properly to this book."]
        penalty = "Your team gives them" if company.is_ours(ruling.giver) else "They give your team"
        ui.portrait("ref", (area.x + 38, area.y + 296), 66, ink.BRASS)
        words = f"“{' '.join(findings)} {penalty} 3 books at the end of the hand.”"
        ui.text(words, FRect(area.x + 96, area.y + 250, area.w - 96, 92), 18, wrap=True)
        self.buttons(ui, area, {"Play on": None})
