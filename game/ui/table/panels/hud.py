"""What is always on the table: the scores, the four players, the clock and the referee."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.rules import Phase, Table
from game.rules.referee import OFFENCES_TO_DISQUALIFY
from game.rules.scoring import books_counting, penalised
from game.rules.seats import NORTH, SOUTH, Seat, Side
from game.rules.table import BIDDING, IN_HAND
from game.text.actions import count_words
from game.text.grammar import plural
from game.text.players import Company
from game.text.referee import renege_cost
from game.text.scores import figure
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import Colour
from game.ui.table.layout import Layout
from game.ui.views.sides import seat_colour, side_colour

STANDINGS = ("No warnings", "You: 1 warning", "Final warning", "Disqualified")  # by the player's offences


def _pips(ui: Canvas, x: float, y: float, width: float, taken: int, bid: int, colour: Colour) -> float:
    """A ring for each trick bid, filled as they are taken; gives the width used."""
    step = min(14, width / max(1, bid))
    for index in range(bid):
        ui.disc((x + step * (index + 0.4), y), step * 0.38, colour if index < taken else None, colour)
    return step * bid


def progress_words(table: Table, side: Side) -> str:
    word, seats = table.rules.trick_word, table.rules.seats_of(side)
    if table.phase not in (*IN_HAND, Phase.HAND_OVER, Phase.GAME_OVER):
        return ""
    if table.bids_itself:
        return plural(table.won(side), word)
    if not all(table.has_bid(seat) for seat in seats):
        if table.turn in seats:
            return "Bidding now"
        return f"Bid {table.contract(side)} so far" if table.contract(side) else ""
    if not table.contract(side):
        return "Nil" if any(map(table.is_nil, seats)) else "Bid 0"
    if side in penalised(table, "set"):
        return "Set by referee"
    if not (table.trick or table.tricks):
        return f"Bid {plural(table.contract(side), word)}"
    return f"{books_counting(table, side)} of {plural(table.contract(side), word)}"


def scoreboard(
    ui: Canvas, layout: Layout, company: Company, table: Table, titles: tuple[str, str], scores: Sequence[float]
) -> None:
    rect, rules = layout.scoreboard, table.rules
    widgets.panel(ui, rect, 14, ink.BRASS if ui.hover == "scoreboard" else ink.BRONZE_EDGE)
    corner = FRect(rect.right - 136, rect.y + 11, 120, 20)
    goal = ui.text(titles[1], corner, 14, ink.QUIET, align="right")
    widgets.caption(ui, titles[0], FRect(rect.x + 18, rect.y + 11, goal.x - rect.x - 26, 20))
    if not rules.partners:
        for row, side in enumerate(company.sides):
            y = rect.y + 38 + row * 29
            name = FRect(rect.x + 18, y, 100, 26)
            ui.text(company.side_name(side), name, 17, side_colour(company.rules, side), "sans-semibold", shorten=True)
            ui.text(figure(scores[side]), FRect(rect.x + 120, y, 70, 26), 22, ink.IVORY, "serif-semibold", "right")
            if rules.bag_limit:
                ui.text(
                    plural(table.bags[side], "bag"), FRect(rect.right - 72, y, 56, 26), 14, ink.QUIET, align="right"
                )
        return
    ui.fill(FRect(rect.centerx, rect.y + 44, 1, 102), ink.EDGE)
    for side, cell in enumerate(widgets.columns(FRect(rect.x + 18, rect.y + 40, rect.w - 36, 112), 2, 20)):
        colour = side_colour(company.rules, side)
        ui.text(company.side_name(side), FRect(cell.x, cell.y, 52, 20), 16, colour, "sans-semibold")
        if rules.bag_limit:
            ui.text(
                plural(table.bags[side], "bag"), FRect(cell.right - 52, cell.y, 52, 20), 14, ink.QUIET, align="right"
            )
        total = FRect(cell.x, cell.y + 21, cell.w, 40)
        size = 38 if abs(scores[side]) < 1000 else 30
        ui.text(figure(scores[side]), total, size, ink.IVORY, "serif-semibold")
        widgets.progress(ui, FRect(cell.x, cell.y + 63, cell.w, 3), scores[side] / rules.target, colour)
        _pips(ui, cell.x, cell.y + 80, cell.w, books_counting(table, side), table.contract(side), colour)
        ui.text(progress_words(table, side), FRect(cell.x, cell.y + 90, cell.w + 6, 20), 14.5, ink.QUIET)


def status_words(table: Table, seat: Seat) -> str:
    bid, taken, count = table.bid_of(seat), table.taken[seat], table.count_of(seat)
    if bid and bid.tricks:
        return f"{taken}/{bid.tricks}"
    if bid:
        return (str(bid).capitalize() if bid.is_nil else "Bid 0") + (f", took {taken}" if taken else "")
    if count and not table.tricks:
        return count_words(count) if count.possible else f"Counted {count.sure}"
    if table.trick or table.tricks:
        return plural(taken, table.rules.trick_word) + (f", said {count.sure}" if count else "")
    return ""


def turn_words(table: Table, seat: Seat) -> str:
    if table.phase in BIDDING:
        return "Your bid" if seat == SOUTH else "Bidding"
    return "Your turn" if seat == SOUTH else "To play"


def deals(table: Table, seat: Seat) -> bool:
    return seat == table.dealer and table.phase is not Phase.DRAW


def _status(ui: Canvas, rect: FRect, table: Table, seat: Seat, colour: Colour) -> None:
    bid, words = table.bid_of(seat), status_words(table, seat)
    if bid and bid.tricks:
        used = _pips(ui, rect.x, rect.centery, 66, table.taken[seat], bid.tricks, colour) + 5 if bid.tricks <= 7 else 0
        ui.text(words, FRect(rect.x + used, rect.y, rect.w - used, rect.h), 16, ink.IVORY, "sans-semibold")
    else:
        ui.text(words, rect, 14.5, colour, "sans-semibold", shorten=True)


def plate(ui: Canvas, layout: Layout, company: Company, table: Table, seat: Seat, on_turn: bool) -> None:
    rect, colour = layout.plate(seat), seat_colour(company.rules, seat)
    ui.halo(rect if on_turn else rect.move(0, 4), (*ink.GILT, 130) if on_turn else (0, 0, 0, 110), radius=34)
    edge = ink.GILT if on_turn else ink.BRONZE_EDGE
    ui.box(rect, ink.PANEL_TOP, to=ink.PANEL, edge=edge, width=2 if on_turn else 1, radius=34)
    ui.portrait(company.characters[seat], (rect.x + 35, rect.centery), 68, ink.GILT if on_turn else colour)
    has_status = table.bid_of(seat) or table.count_of(seat) or table.trick or table.tricks
    partner = seat == NORTH and table.rules.partners
    line = FRect(rect.x + 83, rect.y + (10 if has_status else 21), 58 if partner else 112, 26)
    name = ui.text(company.names[seat], line, 19, ink.IVORY, "sans-semibold", shorten=True)
    if partner:
        ui.text("partner", FRect(name.right + 7, line.y + 3, 48, 22), 13, ink.QUIET)
    _status(ui, FRect(line.x, rect.y + 37, 114, 21), table, seat, colour)
    if on_turn:
        widgets.badge(ui, (rect.x + 138, rect.y - 6), turn_words(table, seat), size=13)
    if deals(table, seat):
        ui.blit(ui.art.dealer_chip(ui.px(36)), layout.dealer_chip(seat))


def clock_face(table: Table, seconds_left: float, stopped: bool) -> tuple[str, Colour, str]:
    """The time, its colour, and why it is not running if it is not."""
    minutes, seconds = divmod(0 if table.time_up else math.ceil(seconds_left), 60)
    state = "last hand" if table.time_up else "stopped" if stopped else ""
    colour = ink.QUIET if state == "stopped" else ink.AMBER if minutes < 2 else ink.IVORY
    return f"{minutes}:{seconds:02}", colour, state


def clock(ui: Canvas, layout: Layout, table: Table, seconds_left: float, stopped: bool) -> None:
    rect, (face, colour, state) = (
        FRect(layout.scoreboard.right + 12, 22, 124, 68),
        clock_face(table, seconds_left, stopped),
    )
    widgets.panel(ui, rect, 14)
    ui.icon("clock", (rect.x + 21, rect.y + 26), 20, ink.BRASS)
    ui.text(face, FRect(rect.x + 38, rect.y + 10, 80, 32), 26, colour, "sans-semibold")
    words = state or f"left of {table.rules.minutes}:00"
    ui.text(words, FRect(rect.x + 6, rect.y + 43, 112, 18), 13, ink.QUIET, align="centre")


def referee(ui: Canvas, layout: Layout, table: Table) -> None:
    rect, offences = FRect(layout.right - 240, 76, 216, 108), table.offences[SOUTH]
    widgets.panel(ui, rect, 14)
    ui.portrait("ref", (rect.x + 43, rect.y + 41), 52, ink.BRASS)
    widgets.caption(ui, "Referee", FRect(rect.x + 86, rect.y + 11, 120, 18))
    line = FRect(rect.x + 86, rect.y + 30, 122, 22)
    ui.text(STANDINGS[offences] if table.rules.table_talk else "Watching", line, 16, ink.IVORY, "sans-semibold")
    for index in range(OFFENCES_TO_DISQUALIFY if table.rules.table_talk else 0):
        given = index < offences
        place = (rect.x + 96 + index * 24, rect.y + 64)
        ui.icon("warning-filled" if given else "warning", place, 20, ink.AMBER if given else ink.FADED)
    rules = table.rules
    footer = "A third offence forfeits the game" if rules.table_talk else f"A renege costs {renege_cost(rules)}"
    ui.text(footer, FRect(rect.x + 8, rect.y + 80, 200, 20), 13.5, ink.QUIET, align="centre")
