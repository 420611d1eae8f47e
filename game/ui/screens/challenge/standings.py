"""A challenge's standings: the player and the field, with each one's result, bid and tricks on every hand."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.club.characters import CAST
from game.club.news import nth
from game.club.standings import Standing, matchpoints, standings
from game.match.challenge import Challenge
from game.storage.progress.challenges import FIELD
from game.text.levels import level_name
from game.text.scores import halves, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas

_NAMES, _HAND, _HEAD, _ROW = 180, 82, 44, 44  # widths, then heights

Result = tuple[int, tuple[int, int] | None]  # the lead, and if they were kept the bid and the tricks


def _results(challenge: Challenge, row: Standing) -> dict[int, Result]:
    """By hand. The field's results would give away a hand that is yet to be played."""
    found: dict[int, Result] = {}
    for number, board in enumerate(challenge.card.boards):
        if board.points is not None and row.seat is None:
            found[number] = board.points, challenge.own_tricks(number)
        elif board.points is not None and row.seat is not None and board.field:
            found[number] = board.field[row.seat], board.tricks[row.seat] if board.tricks else None
    return found


def _name(row: Standing) -> tuple[str, str]:
    if row.seat is None:
        return "You", ""
    return CAST[row.entrant.character].name, level_name(row.entrant.level) + ", par" * (row.seat == FIELD - 1)


def _sentence(row: Standing, results: dict[int, Result], ranked: bool) -> str:
    words = ", ".join(filter(None, _name(row)))
    words = f"{nth(row.place)}: {words}, {row.matchpoints:g} matchpoints." if ranked else f"{words}."
    for number, (lead, tricks) in results.items():
        made = f", bid {tricks[0] or 'nil'}, took {tricks[1]}" if tricks else ""
        words += f" Hand {number + 1}: {signed(lead)}{made}."
    return words


def draw_standings(ui: Canvas, rect: FRect, challenge: Challenge, review: Callable[[int, bool], object]) -> float:
    """Gives the foot of what it drew."""
    rows, y = standings(challenge.card, challenge.field), rect.y + _HEAD
    ranked = any(row.matchpoints for row in rows)
    with ui.aside():
        if not ui.enlarging:
            _draw_heads(ui, rect, challenge)
        for row in rows:
            results = _results(challenge, row)
            words = _sentence(row, results, ranked)
            if ui.enlarging:  # a table that is reflowed loses its columns
                line = FRect(rect.x, y, rect.w, ui.text_height(words, rect.w, 16) + 6)
                ui.text(words, line, 16, ink.IVORY if row.seat is not None else ink.US, wrap=True)
            else:
                with ui.saying(words, line := FRect(rect.x, y, rect.w, _ROW)):
                    _draw_row(ui, line, row, results, ranked)
            y = line.bottom + 3
    for number, board in enumerate(challenge.card.boards):
        for par, name in enumerate(("Yours", "Par") if board.points is not None else ()):
            key = f"{name}, hand {number + 1}"
            button = FRect(_cell(rect, number).x + 5, y + 4 + par * 34, _HAND - 10, 29)
            if ui.enlarging:
                button = FRect(rect.x + par * 170, y + 4 + number * 42, 160, 36)
            action, label = partial(review, number, bool(par)), key if ui.enlarging else name
            widgets.button(
                ui, button, label, action, key=key, size=14, enabled=bool(board.field) or not par, spoken=key
            )
    if challenge.next_board != 0 and not ui.enlarging:
        words, place = "Review a hand as you or Ruby played it", FRect(rect.x + 12, y + 4, _NAMES - 30, 63)
        ui.text(words, place, 14, ink.QUIET, wrap=True, spoken="")
    return y + (42 * sum(board.points is not None for board in challenge.card.boards) if ui.enlarging else 72)


def _cell(row: FRect, number: int) -> FRect:
    return FRect(row.x + _NAMES + number * _HAND, row.y, _HAND, row.h)


def _draw_heads(ui: Canvas, rect: FRect, challenge: Challenge) -> None:
    widgets.caption(ui, "Standings", FRect(rect.x + 12, rect.y + 20, 150, 20))
    for number, board in enumerate(challenge.card.boards):
        cell, is_next = _cell(FRect(rect.x, rect.y, rect.w, 20), number), number == challenge.next_board
        ui.text(f"Hand {number + 1}", cell, 15, ink.GILT if is_next else ink.IVORY, "sans-semibold", "centre")
        words = "in play" if board.played and is_next else "next" if is_next else ""
        if (earned := matchpoints(board)) is not None:
            words = f"you: {halves(earned)} of {FIELD}"
        ui.text(words, cell.move(0, 20), 13, ink.QUIET if is_next else ink.US, align="centre")
    ui.text("Total", FRect(rect.right - 66, rect.y + 20, 60, 20), 15, ink.GILT, "sans-semibold", "centre", spoken="")


def _draw_row(ui: Canvas, line: FRect, row: Standing, results: dict[int, Result], ranked: bool) -> None:
    if row.seat is None:
        ui.box(line, ink.CHOSEN_TOP, to=ink.CHOSEN, edge=ink.GILT, radius=10)
    else:
        ui.box(line, ink.PANEL_TOP, to=ink.PANEL, edge=ink.EDGE, radius=10)
    name, level = _name(row)
    ui.text(str(row.place) * ranked, FRect(line.x + 6, line.y, 24, line.h), 18, ink.GILT, "serif-semibold", "centre")
    ui.portrait(row.entrant.character, (line.x + 52, line.centery), 34)
    ui.text(name, FRect(line.x + 78, line.y + 3, 98, 22 if level else line.h - 4), 16, ink.IVORY, "sans-semibold")
    ui.text(level, FRect(line.x + 78, line.y + 24, 98, 17), 13, ink.QUIET)
    for number, (lead, tricks) in results.items():
        cell = _cell(line, number)
        top = FRect(cell.x, cell.y + 3, cell.w, 22 if tricks else cell.h - 4)
        ui.text(signed(lead), top, 16, ink.IVORY, "sans-semibold", "centre")
        if tricks:
            words = f"{tricks[1]} of {tricks[0]}" if tricks[0] else f"nil, took {tricks[1]}"
            ui.text(words, FRect(cell.x, top.bottom - 1, cell.w, 17), 13, ink.QUIET, align="centre")
    total = FRect(line.right - 66, line.y, 60, line.h)
    ui.text(halves(row.matchpoints) * ranked, total, 21, ink.GILT, "serif-semibold", "centre")
