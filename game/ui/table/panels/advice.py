"""The hint's bubble."""

from pygame import FRect

from game.rules import Play
from game.rules.cards import Card
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout, Spot
from game.ui.table.state import TableState


def draw_hint(ui: Canvas, layout: Layout, state: TableState, spots: dict[Card, Spot]) -> None:
    hint, tip, has_notes = state.hint, None, state.note is not None
    headline, text = (hint.reason.headline, hint.reason.text) if hint else ("Thinking…", "")
    spot = spots.get(hint.action.card) if hint and isinstance(hint.action, Play) else None
    width = 326 if spot else 270
    height = min(112 if spot else 142, ui.text_height(text, width - 32, 16)) if text else -8
    rect = FRect(0, 0, width, height + 58)
    if spot:
        pose = layout.pose(spot)
        tip = (pose.x - (0 if layout.tiles else 20), pose.y - pose.height / 2 - 4)
        rect.bottom = layout.height - 268 if height < 50 else layout.height - 250
        # Beside the empty place in the trick, unless a lesson's note is there.
        on_right = pose.x > layout.centre[0] or has_notes
        rect.x = layout.centre[0] + 72 if on_right else layout.centre[0] - 72 - width
        if abs(tip[0] - rect.centerx) > width / 2 + 60:
            tip = None
    else:
        rect.midright = (
            (layout.right - 14, layout.height - 250) if has_notes else (layout.left + 292, layout.height - 292)
        )
    widgets.bubble(ui, rect, tip)
    ui.disc((rect.x + 28, rect.y + 25), 13, ink.CHOSEN)
    ui.icon("hint", (rect.x + 28, rect.y + 25), 17, ink.GILT)
    ui.text(headline, FRect(rect.x + 50, rect.y + 12, width - 64, 26), 17, ink.INK, "sans-bold", shorten=True)
    if text:
        ui.text(text, FRect(rect.x + 16, rect.y + 45, width - 32, height), 16, ink.INK, wrap=True, top=True)
