"""The column on the left: a question about a card, the coach's advice, a lesson's note or a tip.

With large text, whatever is said at the table is written here too.
"""

from functools import partial

from pygame import FRect

from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.commands import LiveTable
from game.ui.table.layout import Layout
from game.ui.table.notes import Notes
from game.ui.table.panels.advice import draw_advice
from game.ui.table.panels.prompts import Prompt
from game.ui.table.state import TableState

_GAP = 6
_ENDLESS = 4000  # room enough for anything, where the whole column scrolls


def _note(ui: Canvas, rect: FRect, title: str, text: str) -> None:
    widgets.bubble(ui, rect)
    widgets.caption(ui, title, FRect(rect.x + 14, rect.y + 10, rect.w - 28, 18), (112, 80, 22))
    ui.text(text, FRect(rect.x + 14, rect.y + 33, rect.w - 28, rect.h - 41), 16, ink.INK, wrap=True, top=True)


def _note_at_foot(ui: Canvas, room: FRect, title: str, text: str) -> FRect:
    rect = FRect(room.x, 0, room.w, ui.text_height(text, room.w - 28, 16) + 46)
    rect.y = max(room.y, room.bottom - rect.h)
    if rect.h <= room.h:
        ui.part("note", (title, text, tuple(rect)), partial(_note, ui, rect, title, text))
        return rect
    with ui.scrolling("note", room):
        _note(ui, rect, title, text)
    return room


def _line_at_foot(ui: Canvas, room: FRect, text: str, spoken: bool) -> FRect:
    font = "serif-italic" if spoken else "sans-semibold"
    rect = FRect(room.x, 0, room.w, ui.text_height(text, room.w - 20, 17, font) + 12)
    rect.bottom = room.bottom
    ui.box(rect, ink.IVORY if spoken else ink.NIGHT, edge=None if spoken else ink.BRASS, radius=10)
    ui.text(text, rect.inflate(-20, -10), 17, ink.INK if spoken else ink.IVORY, font, wrap=True)
    return rect


def draw_margin(
    ui: Canvas, layout: Layout, live: LiveTable, state: TableState, prompt: Prompt | None, notes: Notes
) -> FRect | None:
    """Each stands on the one before. Gives the place used, at normal size."""
    room, used = layout.within(layout.advice), []
    if layout.large:
        room.y, room.h = room.y - _ENDLESS, _ENDLESS

    def stand(rect: FRect) -> None:
        used.append(rect)
        room.h = rect.y - _GAP - room.y

    with ui.enlarged("margin", layout.advice):
        if prompt:
            prompt.draw_beside(ui, layout, FRect(room))
            stand(prompt.rect)
        if state.hinting and not prompt:
            stand(draw_advice(ui, live, FRect(room)))
        elif state.note and room.h > 80:
            stand(_note_at_foot(ui, room, state.title, state.note))
        elif (tip := notes.text_of("tip")) and not prompt:
            with ui.aside():  # it has spoken for itself, as have those below
                stand(_note_at_foot(ui, room, "Good to know", tip))
        with ui.aside():
            for text, spoken in notes.lines() if layout.large else ():
                if not (spoken and (prompt or state.hinting)):  # which must not be pushed out of view
                    stand(_line_at_foot(ui, room, text, spoken))
    return used[0].unionall(used[1:]) if used else None
