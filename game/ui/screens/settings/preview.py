"""A small table on the settings screen, which shows each preference as it is changed."""

from pygame import FRect

from game.rules import Rules
from game.text.players import YOU
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.preferences import Preferences
from game.ui.views.sorting import in_order

_HAND = ("SA", "S9", "HK", "H4", "CJ", "D7")


class Preview:
    def __init__(self, prefs: Preferences) -> None:
        self.prefs = prefs
        self._flown = 1.0

    def play_a_card(self) -> None:
        self._flown = 0.0 if self.prefs.animated else 1.0

    def update(self, seconds: float) -> bool:
        flying = self._flown < 1
        self._flown = min(1.0, self._flown + seconds / (0.36 * self.prefs.pace)) if self.prefs.pace else 1.0
        return flying

    def draw(self, ui: Canvas, rect: FRect) -> None:
        settings = self.prefs.settings
        ui.blit(ui.art.felt((ui.px(rect.w), ui.px(rect.h)), settings.theme), rect.center)
        ui.box(rect.inflate(14, 14), edge=ink.NIGHT, width=7, radius=21)
        ui.box(rect, edge=ink.BRONZE_EDGE, radius=14)
        widgets.caption(ui, "Preview", FRect(rect.x + 20, rect.y + 16, 200, 20), ink.GILT)
        ui.card(None, (rect.centerx - 84, rect.y + 166), 162, -4)
        along = 1 - (1 - self._flown) ** 3
        ui.card("DQ", (rect.centerx + 84 * along, rect.y + 166 + 300 * (1 - along)), 162, 4)
        ui.portrait(YOU, (rect.x + 58, rect.y + 330), 56, ink.US)
        name = FRect(rect.x + 102, rect.y + 304, rect.w - 124, 28)
        ui.text(settings.name.strip() or "You", name, 19, ink.IVORY, "sans-semibold", shorten=True)
        ui.text("Your turn: follow diamonds", FRect(rect.x + 102, rect.y + 333, rect.w - 124, 24), 16)
        tiles = settings.pieces == "tiles"
        for index, card in enumerate(in_order(_HAND, Rules().pack, settings)):
            offset = index - 2.5
            image = ui.art.card(card, ui.px(122 if tiles else 170), 0 if tiles else offset * 2, standing=tiles)
            ui.blit(
                image, (rect.centerx + offset * (66 if tiles else 52), rect.bottom - 118 + (0 if tiles else offset**2))
            )
