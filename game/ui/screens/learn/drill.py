"""What the two drills' screens share: the felt, the panel beside it, and the player's standing."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.club.characters import seat_names
from game.coach.drills import ladder
from game.coach.puzzles.notebook import Notebook
from game.rules import View
from game.rules.cards import Card
from game.rules.seats import Seat
from game.storage.progress.puzzles import Standing
from game.text.players import YOU
from game.text.spoken import hand_speech
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point
from game.ui.shell.scene import Scene, Shell
from game.ui.views.sides import VERDICT_COLOURS, seat_colour
from game.ui.views.sorting import in_order

CHARACTERS = ("ruby", "mina", YOU, "otis")
NAMES = seat_names(CHARACTERS)


def random_number() -> int:
    return 1 + secrets.randbelow(10**9)


class Drill(Scene):
    always_read = True
    name = title = ""  # the first is the key that its standing is stored under
    stages: Sequence[str] = ()

    def __init__(self, shell: Shell, notebook: Notebook, standing: Standing) -> None:
        super().__init__(shell)
        self._notebook, self.standing = notebook, standing
        self.stage = ladder.stage_of(self.standing)  # of the deal on show

    def note(self, is_right: bool) -> None:
        self.standing = ladder.after(self.standing, is_right)
        self._notebook.note_standing(self.standing)

    def frame(self, ui: Canvas) -> FRect:
        """Gives the place for the felt."""
        ui.use_deck()
        area = widgets.page(ui, self.title, self.close)
        with ui.aside():
            words = f"Level {self.stage + 1} of {ladder.STAGES}: {self.stages[self.stage].lower()}"
            ui.text(words, FRect(area.right - 470, area.y - 72, 470, 26), 17, ink.GILT, "sans-semibold", "right")
            tally = f"{self.standing.right} of {self.standing.tried} right" * bool(self.standing.tried)
            ui.text(tally, FRect(area.right - 470, area.y - 46, 470, 24), 15, ink.QUIET, align="right")
        return FRect(area.x, area.y + 6, 730, area.h - 6)

    def draw_panel(self, ui: Canvas, felt: FRect) -> FRect:
        """Gives its inside."""
        widgets.panel(ui, panel := FRect(felt.right + 20, felt.y, 442, felt.h))
        return panel.inflate(-48, -44)

    def draw_felt(self, ui: Canvas, felt: FRect) -> None:
        ui.blit(ui.art.felt((ui.px(felt.w), ui.px(felt.h)), self.prefs.settings.theme), felt.center)
        ui.box(felt.inflate(14, 14), edge=ink.NIGHT, width=7, radius=21)
        ui.box(felt, edge=ink.BRONZE_EDGE, radius=14)

    def draw_hand(self, ui: Canvas, felt: FRect, view: View, hand: Sequence[Card], height: float = 150) -> None:
        cards = in_order(tuple(hand), view.rules.pack, self.prefs.settings)
        if ui.art.deck.tiles:
            height = min(height, (felt.w - 50) / 13 / ui.art.aspect)
        step = height * ui.art.aspect if ui.art.deck.tiles else min(48, height * 0.34)
        with ui.saying(hand_speech(replace(view, hand=tuple(hand))), FRect(felt.x, felt.bottom - 60, felt.w, 40)):
            for place, card in enumerate(cards):
                x = felt.centerx + (place - (len(cards) - 1) / 2) * step
                ui.card(card, (x, felt.bottom - 20 - height / 2), height)

    def draw_player(self, ui: Canvas, view: View, seat: Seat, centre: Point, said: str) -> None:
        ui.portrait(CHARACTERS[seat], centre, 64, seat_colour(view.rules, seat))
        name = NAMES[seat] + ", partner" * (seat == view.rules.partner_of(view.seat))
        label = FRect(centre[0] - 70, centre[1] + 40, 140, 22)
        ui.text(name, label, 16, ink.IVORY, "sans-semibold", "centre", spoken=f"{name}: {said}" if said else "")
        ui.text(said, label.move(0, 22), 18, ink.GILT, "sans-bold", "centre", spoken="")


def draw_verdict(ui: Canvas, rect: FRect, is_right: bool, words: str) -> None:
    ui.disc((rect.x + 16, rect.centery), 16, VERDICT_COLOURS["sound" if is_right else "blunder"])
    ui.icon("check" if is_right else "close", (rect.x + 16, rect.centery), 20, ink.INK)
    ui.text(words, FRect(rect.x + 44, rect.y, rect.w - 44, rect.h), 23, ink.IVORY, "serif-semibold")
