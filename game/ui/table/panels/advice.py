"""The coach's bubble: the hint, the plan of the hand and the reading of the cards, one at a time."""

from functools import partial

from pygame import FRect

from game.coach.hint import Page
from game.coach.plan import plan
from game.rules import Phase, Play
from game.rules.seats import SOUTH
from game.rules.table import IN_HAND
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table.commands import LiveTable
from game.ui.table.state import Question, TableState
from game.ui.views.sides import VERDICT_COLOURS

MARKS = {"best": "star", "sound": "check", "mistake": "warning", "blunder": "close"}
_WITHOUT_HINTS = (None, Question.CUT, Question.THROW_IN, Question.PARTNERS_THROW_IN, Question.BLUNDER)
_ON_OFFER = {Page.HINT: "a hint", Page.PLAN: "the plan", Page.READING: "where the cards lie"}
_MARGIN, _HEAD, _FOOT = 14, 40, 36
_FAINT = (92, 84, 66)  # on ivory


def pages(state: TableState) -> list[Page]:
    """Those that can be asked for now. A mode with an answer of its own has none, lest they contradict it."""
    table = state.view.table
    if not state.allowed.hints or state.answer or state.pause:
        return []
    is_deciding = state.question not in _WITHOUT_HINTS and SOUTH in table.actors
    offered = {
        Page.HINT: is_deciding,
        Page.PLAN: table.phase in IN_HAND and bool(state.shown.hand) and not state.dealing,
        Page.READING: is_deciding and table.phase is Phase.PLAY,
    }
    return [page for page, now in offered.items() if now]


def next_page(state: TableState) -> Page | None:
    """What Hint opens: the hint if it has not been seen, then each page in turn, and after the last none."""
    now = pages(state)
    if state.page not in now or (state.page is Page.PLAN and Page.HINT in now and not state.hint):
        return next(iter(now), None)
    return next(iter(now[now.index(state.page) + 1 :]), None)


def _words(state: TableState) -> tuple[str, tuple[str, ...]]:
    """A headline and its paragraphs."""
    if state.page is Page.PLAN:
        found = plan(state.shown, state.company.names)
        return found.headline, (found.text,)
    if state.page is Page.READING and state.reading is not None:
        return "Where the cards lie", state.reading
    if state.page is Page.HINT and state.hint:
        return state.hint.reason.headline, (state.hint.reason.text,)
    return "Thinking…", ()


def _tabs(ui: Canvas, live: LiveTable, state: TableState, row: FRect) -> float:
    """Along the foot, so that they stay under the pointer as the bubble grows. Gives their left edge."""
    cell = FRect(row.right - 26, row.y, 26, row.h)
    _, hovered = ui.add(Control("advice:close", cell, partial(live.advise, None), focusable=False, label="Close"))
    ui.icon("close", cell.center, 16, ink.INK if hovered else _FAINT)
    for page in reversed([each for each in Page if each is state.page or each in pages(state)]):
        cell = FRect(cell.x - 52, row.y, 50, row.h)
        _, hovered = ui.add(Control(f"advice:{page.value}", cell, partial(live.advise, page), focusable=False))
        is_open = page is state.page
        ui.box(cell, ink.CHOSEN if is_open else ink.IVORY, edge=ink.CHOSEN if hovered else ink.BRASS, radius=12)
        colour = ink.IVORY if is_open else ink.INK
        ui.text(page.value, cell.inflate(-6, -2), 13, colour, "sans-semibold", "centre", spoken="")
    return cell.x


def _legend(ui: Canvas, state: TableState, row: FRect) -> None:
    """Of the marks that are on the cards. The star is on the raised card, so it is the first to be left out."""
    ratings = state.hint.ratings if state.hint and state.page is Page.HINT else {}
    used = {rating.verdict for action, rating in ratings.items() if isinstance(action, Play)}
    widths = {verdict: ui.text_width(verdict, 13) + 23 for verdict in MARKS if verdict in used}
    if sum(widths.values()) > row.w:
        widths.pop("best", None)
    x = row.x
    for verdict, width in widths.items() if sum(widths.values()) <= row.w else ():
        ui.disc((x + 8, row.centery), 8, VERDICT_COLOURS[verdict], ink.INK, 1)
        ui.icon(MARKS[verdict], (x + 8, row.centery), 11, ink.INK)
        ui.text(verdict, FRect(x + 18, row.y, width - 20, row.h), 13, _FAINT, spoken="")
        x += width


def draw_advice(ui: Canvas, live: LiveTable, room: FRect) -> FRect:
    """At the foot of `room`, and no taller than it need be. Gives the place used."""
    with ui.scrolling("advice", room):
        return _bubble(ui, live, room).clip(room)


def _bubble(ui: Canvas, live: LiveTable, room: FRect) -> FRect:
    state = live.state
    (headline, paragraphs), width = _words(state), room.w - 2 * _MARGIN
    size = 16 if len(paragraphs) < 2 else 15
    heights = [ui.text_height(each, width, size) for each in paragraphs]
    title = ui.text_height(headline, width - 34, 17, "sans-bold")
    rect = FRect(room.x, 0, room.w, _HEAD - 19 + title + sum(heights) + 7 * len(heights) + _FOOT)
    rect.top = max(room.top, room.bottom - rect.h)
    widgets.bubble(ui, rect)
    ui.disc((rect.x + 27, rect.y + 22), 13, ink.CHOSEN)
    ui.icon("hint", (rect.x + 27, rect.y + 22), 17, ink.GILT)
    ui.text(headline, FRect(rect.x + 48, rect.y + 12, width - 34, title), 17, ink.INK, "sans-bold", wrap=True, top=True)
    y = rect.y + _HEAD - 19 + title
    for words, height in zip(paragraphs, heights, strict=True):
        ui.text(words, FRect(rect.x + _MARGIN, y, width, height), size, ink.INK, wrap=True, top=True)
        y += height + 7
    foot = FRect(rect.x + _MARGIN, rect.bottom - _FOOT + 3, width + 6, 24)
    if paragraphs and (following := next_page(state)):
        ui.tell(f"Hint again gives {_ON_OFFER[following]}.", FRect(foot.x, foot.y, 1, 1))
    _legend(ui, state, FRect(foot.x, foot.y, _tabs(ui, live, state, foot) - foot.x, foot.h))
    return rect
