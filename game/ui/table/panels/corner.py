"""The table's lower right corner: the racked books, or else the card tracker."""

from pygame import FRect

from game.coach.aids import known_voids, still_out
from game.rules import Table, View
from game.rules.cards import JOKERS, SUIT_NAMES, SUITS, rank_index
from game.rules.seats import SOUTH
from game.text.players import Company
from game.text.referee import debt_words
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout
from game.ui.views.sides import side_colour


def racks(ui: Canvas, layout: Layout, company: Company, table: Table) -> FRect:
    """The ground under the books, which the stage draws; gives the place for the challenge button."""
    rect = FRect(layout.corner.topleft, (layout.corner.w, 282))
    widgets.panel(ui, rect, 14)
    for side, title in ((1, "Their books"), (0, "Our books")):
        y = rect.y + 16 + (1 - side) * 104
        widgets.caption(ui, title, FRect(rect.x + 14, y, 102, 20), side_colour(company.rules, side))
        count = ", ".join(filter(None, (str(table.won(side)), debt_words(table, side))))
        ui.text(count, FRect(rect.right - 92, y, 78, 20), 16, ink.IVORY, "sans-semibold", "right")
        ui.box(FRect(rect.x + 8, y + 26, rect.w - 16, 64), ink.NIGHT, radius=8)
    return FRect(rect.x + 12, rect.bottom - 56, rect.w - 24, 42)


def tracker(ui: Canvas, layout: Layout, company: Company, view: View) -> None:
    rect = FRect(layout.corner.x, layout.corner.y + 28, layout.corner.w, 280)
    widgets.panel(ui, rect, 14)
    title = "Not yet seen" if view.rules.has_stock else "Not yet played"
    widgets.caption(ui, title, FRect(rect.x + 14, rect.y + 12, 180, 18))
    out, voids = still_out(view), known_voids(view.table)
    for row, suit in enumerate(SUITS):
        y = rect.y + 36 + row * 60
        ui.suit(suit, (rect.x + 23, y + 11), 18, ink.THEM if suit in "HD" else ink.IVORY)
        ui.tell(SUIT_NAMES[suit], FRect(rect.x + 14, y, 18, 22))
        # Deuces of other suits that have been made trumps go by their own suit's letter.
        ranks = [rank_index(card) + card[0] * (card[0] != suit and card not in JOKERS) for card in out[suit]]
        lacking = ", ".join(company.names[seat] for seat in sorted(voids[suit] - {SOUTH}) if ranks)
        words = FRect(rect.x + 40, y + 3, 162, 38 if lacking else 54)
        used = ui.text("  ".join(ranks) or "none", words, 15, ink.IVORY, "sans-semibold", wrap=True, top=True)
        ui.text(
            lacking and f"None left: {lacking}", FRect(words.x, used.bottom + 2, 162, 18), 13, ink.GILT, shorten=True
        )
