"""The table's lower right corner: the racked books, or else the card tracker."""

from pygame import FRect

from game.coach.aids import known_voids, still_out
from game.rules import Table, View
from game.rules.cards import JOKERS, SUIT_NAMES, SUITS, Suit, rank_index
from game.rules.seats import SOUTH, Side
from game.text.grammar import listed
from game.text.players import Company
from game.text.referee import debt_words
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.table.layout import Layout, Spot
from game.ui.table.panels.rooms import filling
from game.ui.views.sides import side_colour


def _rack_label(ui: Canvas, line: FRect, company: Company, table: Table, side: Side) -> None:
    title = ("Our books", "Their books")[side]
    widgets.caption(ui, title, FRect(line.x, line.y, 102, line.h), side_colour(company.rules, side))
    count = ", ".join(filter(None, (str(table.won(side)), debt_words(table, side))))
    ui.text(count, FRect(line.right - 78, line.y, 78, line.h), 16, ink.IVORY, "sans-semibold", "right")


def racks(ui: Canvas, layout: Layout, company: Company, table: Table, challenge: Handler, enabled: bool) -> None:
    """The ground under the books, which the stage draws, and the button for a challenge."""
    rect = FRect(layout.corner.topleft, (layout.corner.w - 14 * layout.large, min(282, layout.corner.h)))
    widgets.panel(ui, rect, 14)
    for side in (1, 0):
        books = layout.pose(Spot("rack", side)).y
        room = (
            FRect(rect.x + 14, books - 66, rect.w - 18, 36) if layout.large else FRect(rect.x + 14, books - 58, 184, 20)
        )
        with filling(ui, layout, f"rack {side}", room) as line:
            _rack_label(ui, line, company, table, side)
        ui.box(FRect(rect.x + 8, books - 30, rect.w - 16, 60), ink.NIGHT, radius=8)
    room = FRect(rect.x + 12, rect.bottom - 56, rect.w - 24, 42)
    if layout.large:
        room = FRect(rect.x + 12, rect.bottom - 74, rect.w - 10, 64)
    with filling(ui, layout, "challenge", room) as button:
        widgets.button(ui, button, "Challenge", challenge, icon="whistle", enabled=enabled)


def tracker(ui: Canvas, layout: Layout, room: FRect, company: Company, view: View) -> None:
    with filling(ui, layout, "tracker", room) as rect:
        rows, width = _tracked(company, view), rect.w - 46
        heights = [ui.text_height(ranks, width, 15, "sans-semibold") + 17 * bool(void) for _, ranks, void in rows]
        gap = 4 if layout.large else 14
        heights = [height + gap if layout.large else max(48, height + gap) for height in heights]
        rect.h = 34 + sum(heights) + 4
        rect.bottom = rect.bottom if layout.large else room.bottom
        widgets.panel(ui, rect, 14)
        title = "Not yet seen" if view.rules.has_stock else "Not yet played"
        widgets.caption(ui, title, FRect(rect.x + 14, rect.y + 9, rect.w - 28, 18))
        y = rect.y + 34
        for (suit, ranks, void), height in zip(rows, heights, strict=True):
            ui.suit(suit, (rect.x + 22, y + 8), 17, ink.THEM if suit in "HD" else ink.IVORY)
            ui.tell(SUIT_NAMES[suit], FRect(rect.x + 14, y, 18, 16))
            used = ui.text(
                ranks, FRect(rect.x + 38, y, width, height), 15, ink.IVORY, "sans-semibold", wrap=True, top=True
            )
            ui.text(void, FRect(used.x, used.bottom + 2, width, 16), 13, ink.GILT, shorten=True)
            y += height


def _tracked(company: Company, view: View) -> list[tuple[Suit, str, str]]:
    """Each suit, with its unseen cards and who has none."""
    out, voids, rows = still_out(view), known_voids(view.table), []
    for suit in SUITS:
        # Deuces of other suits that have been made trumps go by their own suit's letter.
        ranks = [rank_index(card) + card[0] * (card[0] != suit and card not in JOKERS) for card in out[suit]]
        lacking = [company.names[seat] for seat in sorted(voids[suit] - {SOUTH}) if ranks]
        void = f"{listed(lacking)} {'has' if len(lacking) == 1 else 'have'} none" if lacking else ""
        rows.append((suit, "  ".join(ranks) or "all gone", void))
    return rows
