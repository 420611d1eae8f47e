"""Your game: how the player's bids turn out, their nils, and the ideas that have cost them most."""

from collections import Counter
from functools import cached_property, partial
from statistics import fmean

from pygame import FRect

from game.coach.ideas.catalogue import IDEAS
from game.coach.puzzles.notebook import Notebook, costliest_ideas
from game.coach.review.digests import tricks_by_bid
from game.coach.review.statistics import statistics
from game.match.past.past import Past
from game.storage.progress.puzzles import Cost
from game.text.grammar import plural
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.screens.history.figures import draw_figure
from game.ui.shell.screens import Screens

_HIGHEST_ROW = 7
_OUTCOMES = {"Fewer": ink.THEM, "Just that": ink.GILT, "More": ink.US}


class YourGameTab:
    def __init__(self, screens: Screens, past: Past, notebook: Notebook) -> None:
        self.screens, self.past, self.notebook = screens, past, notebook
        self._bids: tuple[object, dict[int, Counter[int]]] = None, {}

    def _by_bid(self) -> dict[int, Counter[int]]:
        """Added up again only when more games have been read."""
        if (bids := self.past.bids) is not self._bids[0]:
            self._bids = bids, tricks_by_bid(bids.values(), _HIGHEST_ROW)
        return self._bids[1]

    @cached_property
    def _costliest(self) -> list[tuple[str, Cost]]:
        return costliest_ideas(self.notebook.read())

    def draw(self, ui: Canvas, area: FRect) -> None:
        by_bid, of = self._by_bid(), self.past.book.value.statistics if self.past.book.value else statistics(())
        misses = sum(by_bid.values(), Counter[int]())
        nils, made, hands = of.nils, of.nils_made, of.hands
        figures = (
            (
                "Over your bid",
                f"{fmean(misses, misses.values()):+.1f}".replace("-", "−") if misses else "–",
                "tricks a hand, on average",
            ),
            ("Nils bid", f"{nils / hands:.0%}" if hands else "–", f"{nils:,} in {plural(hands, 'hand')}"),
            ("Nils made", f"{made / nils:.0%}" if nils else "–", f"{made:,} of {nils:,}" if nils else "none bid yet"),
        )
        for cell, figure in zip(widgets.columns(FRect(area.x, area.y + 6, 724, 124), 3), figures, strict=True):
            draw_figure(ui, cell, *figure)
        _draw_bids(ui, FRect(area.x, area.y + 144, 724, area.h - 144), by_bid)
        self._draw_ideas(ui, FRect(area.x + 752, area.y + 6, area.w - 752, area.h - 6))

    def _draw_ideas(self, ui: Canvas, rect: FRect) -> None:
        widgets.caption(ui, "What has cost you most", FRect(rect.x, rect.y, rect.w, 24))
        if not self._costliest:
            ui.box(FRect(rect.x, rect.y + 34, rect.w, rect.h - 34), edge=ink.EDGE, radius=14)
            words = (
                "The coach goes over each hand that you finish. The three ideas that would gain you most appear here."
            )
            ui.text(words, rect.inflate(-100, -200), 17, ink.QUIET, align="centre", wrap=True)
        for place, (key, cost) in enumerate(self._costliest):
            cell = FRect(rect.x, rect.y + 34 + place * 214, rect.w, 202)
            widgets.tile(ui, Control(f"idea:{key}", cell, partial(self.screens.learn, key)))
            inner = cell.inflate(-40, -28)
            widgets.heading(ui, IDEAS[key].title, FRect(inner.x, inner.y, inner.w, 32), 22)
            tally = f"About {cost.points:,.0f} points, in {plural(cost.times, 'mistake')}"
            ui.text(tally, FRect(inner.x, inner.y + 34, inner.w, 24), 16, ink.AMBER, "sans-semibold")
            gist = IDEAS[key].page.partition(". ")[0] + "."
            ui.text(gist, FRect(inner.x, inner.y + 64, inner.w, 80), 16, ink.QUIET, wrap=True, top=True)
            widgets.caption(ui, "Its page and puzzles", FRect(inner.x, inner.bottom - 22, inner.w - 30, 22), ink.GILT)
            ui.icon("right", (inner.right - 8, inner.bottom - 11), 20, ink.GILT)


def _draw_bids(ui: Canvas, rect: FRect, by_bid: dict[int, Counter[int]]) -> None:
    widgets.panel(ui, rect, 14, ink.EDGE)
    inner = rect.inflate(-40, -32)
    widgets.caption(ui, "Your bids, and the tricks that you took", FRect(inner.x, inner.y, 370, 20))
    if not by_bid:
        ui.text("Hands in which you bid a number of your own are counted here.", inner, 16, ink.QUIET, align="centre")
        return
    with ui.aside():
        for place, (label, colour) in enumerate(_OUTCOMES.items()):
            ui.disc((inner.right - 280 + place * 100, inner.y + 10), 6, colour)
            ui.text(label, FRect(inner.right - 268 + place * 100, inner.y, 78, 20), 14, ink.QUIET)
    for row, (bid, misses) in enumerate(by_bid.items()):
        y, left = inner.y + 44 + row * 64, inner.x + 130
        ui.text(
            f"Bid {bid}{' or more' * (bid == _HIGHEST_ROW)}", FRect(inner.x, y, 124, 26), 18, ink.IVORY, "sans-semibold"
        )
        ui.text(plural(misses.total(), "hand"), FRect(inner.x, y + 25, 124, 20), 14, ink.QUIET)
        counts = [sum(n for miss, n in misses.items() if (miss > 0) - (miss < 0) == way) for way in (-1, 0, 1)]
        for count, (label, colour) in zip(counts, _OUTCOMES.items(), strict=True):
            bar, share = (
                FRect(left, y + 5, (inner.right - inner.x - 130) * count / misses.total(), 36),
                count / misses.total(),
            )
            if bar.w > 3:
                ui.box(bar.inflate(-2, 0), colour, radius=min(6, bar.w / 3))
            if bar.w > 52:
                ui.text(f"{share:.0%}", bar, 15, ink.INK, "sans-bold", "centre", spoken=f"{label} {share:.0%}")
            left = bar.right
