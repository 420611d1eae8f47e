"""The scores, the players and the clock for large text: the same facts in fewer lines."""

from collections.abc import Sequence

from pygame import FRect

from game.rules import Table
from game.rules.seats import SOUTH, Seat
from game.text.grammar import plural
from game.text.players import Company
from game.text.scores import figure
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import Colour
from game.ui.table.panels import hud
from game.ui.views.sides import seat_colour, side_colour

Line = tuple[str, Colour]


def _ground(ui: Canvas, rect: FRect, lit: bool = False) -> None:
    ui.box(rect, ink.PANEL_TOP, to=ink.PANEL, edge=ink.GILT if lit else ink.BRONZE_EDGE, width=1 + 2 * lit, radius=9)


def _lines(ui: Canvas, rect: FRect, lines: Sequence[Line], lit: bool = False) -> None:
    """A small panel at the foot of `rect`."""
    lines = [line for line in lines if line[0]]
    rect = FRect(rect.x, rect.y, rect.w, 19 * len(lines) + 5)
    _ground(ui, rect, lit)
    for row, (words, colour) in enumerate(lines):
        line = FRect(rect.x + 5, rect.y + 3 + row * 19, rect.w - 10, 18)
        ui.text(words, line, 14.5, colour, "sans-semibold", "centre", shorten=True)


def scoreboard(ui: Canvas, rect: FRect, company: Company, table: Table, scores: Sequence[float]) -> None:
    rules = table.rules
    _ground(ui, rect, ui.hover == "scoreboard")
    inner = rect.inflate(-16, -4)
    across = 1 if len(company.sides) == 2 else 2
    for index, side in enumerate(company.sides):
        row = FRect(inner.x, inner.y + index // across * inner.h / 2, inner.w, inner.h / 2)
        cell = widgets.columns(row, across, 10)[index % across]
        name, colour = FRect(cell.x, cell.y, 54, cell.h), side_colour(rules, side)
        ui.text(company.side_name(side), name, 16, colour, "sans-semibold", shorten=True)
        ui.text(figure(scores[side]), FRect(name.right, cell.y, 50, cell.h), 19, ink.IVORY, "serif-semibold", "right")
        if rules.partners:
            ui.text(hud.progress_words(table, side), FRect(cell.x + 120, cell.y, 140, cell.h), 14.5, ink.QUIET)
        if rules.bag_limit:
            bags = FRect(cell.right - 48, cell.y, 48, cell.h)
            ui.text(plural(table.bags[side], "bag"), bags, 14, ink.QUIET, align="right")


def plate(ui: Canvas, rect: FRect, company: Company, table: Table, seat: Seat, on_turn: bool, ask: str) -> None:
    """`ask` is what the player must play, if it is their turn."""
    colour, status = seat_colour(company.rules, seat), hud.status_words(table, seat)
    deals = hud.deals(table, seat)
    if seat == SOUTH:
        turn = hud.turn_words(table, seat) * on_turn
        lines = [(company.names[seat], ink.IVORY), ("Dealer" * deals, ink.QUIET), (status, colour), (turn, ink.GILT)]
        _lines(ui, rect, [*lines, (ask, ink.IVORY)], on_turn)
        return
    rect.h = min(rect.h, 44)
    _ground(ui, rect, on_turn)
    ui.portrait(company.characters[seat], (rect.x + 22, rect.centery), 33)
    line = FRect(rect.x + 46, rect.y + (2 if status else rect.h / 2 - 10), rect.w - 52 - 26 * deals, 20)
    ui.text(company.names[seat], line, 17, ink.IVORY, "sans-semibold", shorten=True)
    ui.text(status, FRect(line.x, rect.bottom - 21, line.w, 18), 14.5, colour, "sans-semibold", shorten=True)
    if deals:
        ui.blit(ui.art.dealer_chip(ui.px(24)), (rect.right - 17, rect.centery))


def standing(
    ui: Canvas, rect: FRect, table: Table, titles: tuple[str, str], seconds_left: float, stopped: bool
) -> None:
    lines: list[Line] = [(titles[0], ink.BRASS), *((part, ink.QUIET) for part in titles[1].split(" · "))]
    if table.rules.minutes:
        face, colour, state = hud.clock_face(table, seconds_left, stopped)
        lines.append((f"{face} {state}".strip(), colour))
    if table.rules.table_talk:
        lines.append((hud.STANDINGS[table.offences[SOUTH]], ink.AMBER if table.offences[SOUTH] else ink.QUIET))
    _lines(ui, rect, lines)
