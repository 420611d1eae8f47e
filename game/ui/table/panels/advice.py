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
_MARGIN, _HEAD, _ROW, _FOOT, _TABS = 14, 21, 22, 36, 178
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


def _tabs(ui: Canvas, live: LiveTable, state: TableState, row: FRect) -> None:
    """Along the foot, so that they stay under the pointer as the bubble grows."""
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


def _marks_used(state: TableState) -> list[str]:
    ratings = state.hint.ratings if state.hint and state.page is Page.HINT else {}
    used = {rating.verdict for action, rating in ratings.items() if isinstance(action, Play)}
    return [verdict for verdict in MARKS if verdict in used]


def _legend(ui: Canvas, widths: dict[str, float], x: float, y: float) -> None:
    for verdict, width in widths.items():
        ui.disc((x + 8, y), 8, VERDICT_COLOURS[verdict], ink.INK, 1)
        ui.icon(MARKS[verdict], (x + 8, y), 11, ink.INK)
        ui.text(verdict, FRect(x + 19, y - 10, width - 22, 20), 13, _FAINT, spoken="")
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
    legend = {verdict: ui.text_width(verdict, 13) + 26 for verdict in _marks_used(state)}
    own_row = _ROW * (sum(legend.values()) > width - _TABS)  # when it does not fit beside the tabs
    rect = FRect(room.x, 0, room.w, _HEAD + title + sum(heights) + 7 * len(heights) + own_row + _FOOT)
    rect.top = max(room.top, room.bottom - rect.h)
    widgets.bubble(ui, rect)
    ui.disc((rect.x + 27, rect.y + 22), 13, ink.CHOSEN)
    ui.icon("hint", (rect.x + 27, rect.y + 22), 17, ink.GILT)
    ui.text(headline, FRect(rect.x + 48, rect.y + 12, width - 34, title), 17, ink.INK, "sans-bold", wrap=True, top=True)
    y = rect.y + _HEAD + title
    for words, height in zip(paragraphs, heights, strict=True):
        ui.text(words, FRect(rect.x + _MARGIN, y, width, height), size, ink.INK, wrap=True, top=True)
        y += height + 7
    foot = FRect(rect.x + _MARGIN, rect.bottom - _FOOT + 3, width + 6, 24)
    if paragraphs and (following := next_page(state)):
        ui.tell(f"Hint again gives {_ON_OFFER[following]}.", FRect(foot.x, foot.y, 1, 1))
    _legend(ui, legend, foot.x, foot.centery - 1.2 * own_row)
    _tabs(ui, live, state, foot)
    return rect
