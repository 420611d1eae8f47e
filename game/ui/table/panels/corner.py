"""The table's lower right corner: the racked books, or else the card tracker."""

from pygame import FRect

from game.coach.aids import known_voids, played_by_suit
from game.rules import Table
from game.rules.cards import SUITS, rank_index
from game.rules.scoring import books_held
from game.rules.seats import SOUTH
from game.text.players import Company
from game.text.scores import signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout
from game.ui.views.sides import side_colour


def racks(ui: Canvas, layout: Layout, company: Company, table: Table) -> FRect:
    """The ground under the books, which the stage draws; gives the place for the challenge button."""
    rect = FRect(layout.corner.topleft, (layout.corner.w, 282))
    widgets.panel(ui, rect, 14)
    held = books_held(table)
    for side, title in ((1, "Their books"), (0, "Our books")):
        y = rect.y + 16 + (1 - side) * 104
        widgets.caption(ui, title, FRect(rect.x + 14, y, 116, 20), side_colour(company.rules, side))
        moved = held[side] - table.won(side)
        count = f"{table.won(side)}" + (f" ({signed(moved)})" if moved else "")
        ui.text(count, FRect(rect.right - 74, y, 60, 20), 16, ink.IVORY, "sans-semibold", "right")
        ui.box(FRect(rect.x + 8, y + 26, rect.w - 16, 64), ink.NIGHT, radius=8)
    return FRect(rect.x + 12, rect.bottom - 56, rect.w - 24, 42)


def tracker(ui: Canvas, layout: Layout, company: Company, table: Table) -> None:
    rect = FRect(layout.corner.x, layout.corner.y + 56, layout.corner.w, 252)
    widgets.panel(ui, rect, 14)
    widgets.caption(ui, "Played", FRect(rect.x + 14, rect.y + 12, 180, 18))
    played, voids = played_by_suit(table), known_voids(table)
    for row, suit in enumerate(SUITS):
        y = rect.y + 36 + row * 53
        ui.suit(suit, (rect.x + 23, y + 12), 18, ink.THEM if suit in "HD" else ink.IVORY)
        ranks = ("  " if len(played[suit]) < 10 else " ").join(map(rank_index, played[suit]))
        line = FRect(rect.x + 40, y, 164, 24)
        size = 15 if len(played[suit]) < 12 else 13
        ui.text(ranks or "none", line, size, ink.IVORY, "sans-semibold", shorten=True)
        out = ", ".join(company.names[seat] for seat in sorted(voids[suit] - {SOUTH}))
        ui.text(out and f"Out: {out}", FRect(rect.x + 40, y + 24, 164, 20), 13.5, ink.GILT)
