"""The two endless drills."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.drills import ladder
from game.coach.puzzles.notebook import Notebook
from game.match.past.past import Past
from game.match.thinkers import Thinkers
from game.storage.preferences.settings import MY_LEVEL
from game.storage.progress.puzzles import Standing
from game.text.levels import WEAKEST, rating_of
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.screens.learn.bid_drill import BidDrill
from game.ui.screens.learn.count_drill import CountDrill
from game.ui.screens.learn.drill import Drill
from game.ui.screens.learn.puzzles import PuzzlesTab
from game.ui.shell.scene import Shell

_ABOUT: dict[type[Drill], str] = {
    BidDrill: "Bid a fresh deal, and see its tricks counted out, suit by suit.",
    CountDrill: "Watch some tricks, then say who is out of a suit, how many spades are left, and what is high.",
}
_COVERS: dict[type[Drill], tuple[str | None, ...]] = {
    BidDrill: ("SA", "SQ", "HK", "C9", "DA"),
    CountDrill: (None, None, "S7", None, None),
}


class DrillsTab:
    def __init__(self, shell: Shell, puzzles: PuzzlesTab, thinkers: Thinkers, past: Past) -> None:
        self.shell, self.puzzles, self.past = shell, puzzles, past
        self._makers: dict[type[Drill], Callable[[Shell, Notebook, Standing], Drill]] = {
            BidDrill: partial(BidDrill, thinkers=thinkers),
            CountDrill: CountDrill,
        }

    def _standing(self, kind: type[Drill]) -> Standing:
        level = self.shell.prefs.settings.level
        book = self.past.book.value
        rating = rating_of(level) if level != MY_LEVEL else round(book.form) if book else WEAKEST
        stored = (each for each in self.puzzles.progress.drills if each.drill == kind.name)
        return next(stored, ladder.first_standing(kind.name, rating))

    def start(self, kind: type[Drill]) -> None:
        self.shell.push(self._makers[kind](self.shell, self.puzzles.notebook, self._standing(kind)))

    def draw(self, ui: Canvas, area: FRect) -> None:
        ui.use_deck()
        words = "Every deal is new. A drill gets harder as you get it right, and easier when you don’t."
        ui.text(words, FRect(area.x, area.y + 4, area.w, 32), 19, ink.QUIET)
        for kind, cell in zip(
            self._makers, widgets.columns(FRect(area.x, area.y + 64, area.w, 480), 2, 20), strict=True
        ):
            widgets.tile(
                ui, Control(f"drill:{kind.name}", cell, partial(self.start, kind), kind is BidDrill), radius=16
            )
            for place, card in enumerate(_COVERS[kind], -2):
                centre = cell.centerx + place * (76 if ui.art.deck.tiles else 58), cell.y + 130 + 4 * place**2
                ui.card(card, centre, 140 if ui.art.deck.tiles else 160, 0 if ui.art.deck.tiles else place * 7)
            inner, standing = FRect(cell.x + 32, cell.y + 262, cell.w - 64, 40), self._standing(kind)
            ui.text(kind.title, inner, 28, ink.IVORY, "serif-semibold")
            ui.text(_ABOUT[kind], FRect(inner.x, inner.y + 48, inner.w, 56), 18, ink.QUIET, wrap=True, top=True)
            stage, line = ladder.stage_of(standing), FRect(inner.x, cell.bottom - 78, inner.w - 150, 26)
            ui.text(f"Level {stage + 1}: {kind.stages[stage].lower()}", line, 17, ink.GILT, "sans-semibold")
            tally = f"{standing.right} of {standing.tried} right" * bool(standing.tried)
            ui.text(tally, FRect(line.right, line.y, 150, 26), 17, ink.QUIET, align="right")
            widgets.progress(ui, FRect(inner.x, line.bottom + 12, inner.w, 8), ladder.share_of(standing))
