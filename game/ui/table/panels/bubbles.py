"""Speech, captions and big moments, each in the first of its places that covers nothing."""

import math
from collections.abc import Iterable

from pygame import FRect

from game.rules.seats import EAST, NORTH, SOUTH, Seat
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point
from game.ui.table.layout import Layout
from game.ui.table.notes import Notes


def _first_clear(places: Iterable[FRect], taken: list[FRect]) -> FRect | None:
    if place := next((place for place in places if place.collidelist(taken) < 0), None):
        taken.append(place)
    return place


def _caption(ui: Canvas, layout: Layout, text: str, taken: list[FRect]) -> None:
    """Under the trick, or else over whatever is in the middle of the table."""
    width = min(680, ui.text_width(text, 18, "sans-semibold") + 48)
    rect = FRect(layout.centre[0] - width / 2, 0, width, ui.text_height(text, width - 36, 18, "sans-semibold") + 16)
    x, y = layout.centre
    middle = min((each.y for each in taken if each.x < x < each.right and each.y < y + 100), default=y - 168)
    high = rect.move(0, (middle if layout.prompting else y - 168) - 4 - rect.h)
    place = _first_clear([rect.move(0, y + 176), high], taken) or high
    ui.box(place, ink.NIGHT, edge=ink.BRASS, radius=18)
    ui.text(text, place.inflate(-36, -8), 18, ink.IVORY, "sans-semibold", "centre", wrap=True)


def _moment(ui: Canvas, layout: Layout, text: str, rise: float, taken: list[FRect]) -> None:
    rect = FRect(0, 0, min(660, ui.text_width(text, 36, "serif-semibold") + 150), 76)
    rect.center = layout.centre[0], layout.centre[1] + 26 * rise
    if not _first_clear([rect], taken):
        _caption(ui, layout, text, taken)
        return
    ui.halo(rect, (*ink.GILT, 120), 12, 38)
    ui.box(rect, ink.PANEL_TOP, to=ink.NIGHT, edge=ink.GILT, width=2, radius=38)
    for x in (rect.x + 38, rect.right - 38):
        ui.suit("S", (x, rect.centery), 24, ink.BRASS)
    ui.text(text, rect.inflate(-130, -12), 36, ink.GILT, "serif-semibold", "centre", shorten=True)


def _beside(plate: FRect, rect: FRect, seat: Seat) -> Point:
    """Move a bubble to its speaker; gives the tip of its tail."""
    if seat == NORTH:
        rect.topleft = plate.right + 22, 78
        return plate.right + 2, 74
    if seat == SOUTH:
        rect.bottomleft = plate.x + 46, plate.y - 42
        rect.right = min(rect.right, plate.x + 208)
        return plate.x + 60, plate.y - 18
    rect.midbottom = plate.centerx, plate.y - 66
    return plate.centerx + (12 if seat == EAST else -12), plate.y - 48


def _bubble(ui: Canvas, rect: FRect, tip: Point | None, text: str) -> None:
    widgets.bubble(ui, rect, tip)
    ui.text(text, rect.inflate(-30, -12), 19, ink.INK, "serif-italic", "centre", wrap=True, shorten=True)


def _speech(ui: Canvas, layout: Layout, seat: Seat, words: tuple[str, str], taken: list[FRect]) -> None:
    """`words` are as said, and with the speaker's name for a bubble that has had to go elsewhere."""

    def sized(text: str, widest: float) -> FRect:
        # In steps, so that one ground and its shadow serve many remarks.
        width = max(80, min(widest, 16 * math.ceil((ui.text_width(text, 19, "serif-italic") + 34) / 16)))
        return FRect(0, 0, width, min(76, ui.text_height(text, width - 32, 19, "serif-italic") + 28))

    rect = sized(words[0], 216 if seat == SOUTH else 256)
    tip = _beside(layout.plate(seat), rect, seat)
    spare = sized(words[1], 256).move(layout.scoreboard.right + 10, 94)
    if place := _first_clear([rect] if seat == SOUTH else [rect, spare], taken):
        said = (tip, words[0]) if place is rect else (None, words[1])
        _bubble(ui, place, *said)


def draw_bubbles(ui: Canvas, layout: Layout, notes: Notes, taken: list[FRect]) -> None:
    """`taken` is all that must stay in view."""
    if text := notes.text_of("moment"):
        _moment(ui, layout, text, notes.rise, taken)
    if text := notes.text_of("caption"):
        _caption(ui, layout, text, taken)
    for seat, text in notes.speech().items():
        _speech(ui, layout, seat, (text, notes.named(seat, text)), taken)
