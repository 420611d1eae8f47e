"""The parts of a game's report that wait for its grades: the level of play, and the costliest mistakes."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.opinion import verdict_on
from game.coach.review.grading import Grading
from game.coach.review.report import Fault, GivenAway
from game.coach.review.words import instead, place_of
from game.rules import Action, Count, Pass, PlaceBid, Play
from game.rules.seats import NORTH, SOUTH, Seat
from game.text.grammar import plural
from game.text.levels import NAMED_LEVELS, STRONGEST, WEAKEST, level_name
from game.text.players import Company
from game.text.scores import halves, points, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Point
from game.ui.kit.palette import Colour
from game.ui.views.sides import VERDICT_COLOURS, seat_colour

_COLUMNS = ("Bidding", "Play", "In all")


def loss_colour(loss: float) -> Colour:
    return VERDICT_COLOURS[verdict_on(loss)] if round(loss) else ink.QUIET


def draw_skill(ui: Canvas, rect: FRect, grading: Grading, company: Company) -> None:
    widgets.panel(ui, rect, 14, ink.EDGE)
    inner, found = rect.inflate(-48, -32), grading.report
    if grading.waiting:
        _draw_progress(ui, inner, grading)
        return
    if found.own is None or found.played_like is None:
        words = "The hands could not be graded." if grading.failed else "There was no bid or card of yours to grade."
        ui.text(words, inner, 16, ink.QUIET, align="centre", wrap=True)
        return
    widgets.caption(ui, "You played like", FRect(inner.x, inner.y, inner.w, 20))
    ui.text(str(found.played_like), FRect(inner.x, inner.y + 22, 170, 78), 66, ink.GILT, "serif-semibold")
    blunders = sum(fault.verdict == "blunder" for fault in found.faults)
    for row, (verdict, count) in enumerate((("blunder", blunders), ("mistake", len(found.faults) - blunders))):
        line = FRect(inner.right - 118, inner.y + 36 + 28 * row, 118, 24)
        ui.icon(
            "close" if verdict == "blunder" else "warning-filled",
            (line.x - 16, line.centery),
            18,
            VERDICT_COLOURS[verdict],
        )
        ui.text(plural(count, verdict), line, 17, ink.IVORY, "sans-semibold")
    _draw_scale(ui, FRect(inner.x, inner.y + 120, inner.w, 44), found.played_like)
    ui.fill(FRect(inner.x, inner.y + 182, inner.w, 1), ink.EDGE)
    widgets.caption(ui, "Points given away, a hand", FRect(inner.x, inner.y + 196, inner.w, 20))
    heads = widgets.columns(FRect(inner.x + 132, inner.y + 224, inner.w - 132, 20), 3, 4)
    for label, cell in zip(_COLUMNS, heads, strict=True):
        ui.text(label, cell, 14, ink.QUIET, align="right", spoken="")
    for row, (seat, lost) in enumerate(((SOUTH, found.own), (NORTH, found.partners))):
        if lost:
            _draw_given_away(ui, FRect(inner.x, inner.y + 248 + 54 * row, inner.w, 48), company, seat, lost)
    ui.text(_footnote(grading), FRect(inner.x, inner.bottom - 54, inner.w, 56), 14, ink.QUIET, wrap=True)


def _footnote(grading: Grading) -> str:
    record = grading.game.record
    words = "Each choice is judged by what could be seen then, so luck plays no part."
    if grading.failed:
        return f"{words} {plural(len(grading.failed), 'hand')} could not be graded."
    if record.autoplayed:
        return f"{words} The computer played for you."
    return f"{words} You had help in this game." if record.helped else words


def _draw_progress(ui: Canvas, rect: FRect, grading: Grading) -> None:
    middle = FRect(rect.x, rect.centery - 50, rect.w, 34)
    ui.text("Going over your game", middle, 24, ink.IVORY, "serif-semibold", "centre")
    widgets.progress(ui, FRect(rect.x + 20, rect.centery, rect.w - 40, 8), grading.progress)
    left = f"{plural(len(grading.waiting), 'hand')} to go"
    ui.text(left, middle.move(0, 68), 16, ink.QUIET, align="centre")


def _draw_scale(ui: Canvas, rect: FRect, level: int) -> None:
    """The named levels along a line, with the player among them."""

    def x(rating: float) -> float:
        return rect.x + 16 + (rect.w - 36) * max(-0.04, (rating - WEAKEST) / (STRONGEST - WEAKEST))

    ui.box(FRect(rect.x, rect.y + 6, rect.w, 8), ink.EDGE, radius=4)
    ui.box(FRect(rect.x, rect.y + 6, max(8, x(level) - rect.x), 8), ink.BRASS, radius=4)
    right = rect.right + 8
    for name, rating in reversed(list(NAMED_LEVELS.items())):
        ui.fill(FRect(x(rating) - 1, rect.y + 16, 2, 6), ink.FADED)
        width = ui.text_width(level_name(name), 13)
        label = FRect(min(x(rating) - width / 2, right - width - 6), rect.y + 24, width, 18)
        right = ui.text(level_name(name), label, 13, ink.QUIET, spoken="").x
    ui.disc((x(level), rect.y + 10), 9, ink.GILT, ink.NIGHT, 2)


def _draw_given_away(ui: Canvas, rect: FRect, company: Company, seat: Seat, lost: GivenAway) -> None:
    ui.portrait(company.characters[seat], (rect.x + 22, rect.centery), 36, seat_colour(company.rules, seat))
    figures = (lost.bidding, lost.play, lost.in_all)
    said = f"{company.names[seat]}: {lost.bidding:.1f} in bidding, {lost.play:.1f} in play, {lost.in_all:.1f} in all."
    name = FRect(rect.x + 54, rect.y, 82, rect.h)
    ui.text(company.names[seat], name, 17, ink.IVORY, "sans-semibold", shorten=True, spoken=said)
    cells = widgets.columns(FRect(rect.x + 132, rect.y, rect.w - 132, rect.h), 3, 4)
    for value, cell in zip(figures, cells, strict=True):
        colour = ink.GILT if cell is cells[-1] else ink.IVORY
        ui.text(f"{value:.{int(value < 100)}f}", cell, 24, colour, "serif-semibold", "right", spoken="")


def draw_costliest(ui: Canvas, rect: FRect, grading: Grading, review: Callable[[int, int], object]) -> None:
    title = "Your costliest mistakes" + " so far" * bool(grading.waiting)
    widgets.caption(ui, title, FRect(rect.x, rect.y, rect.w, 22))
    room, worst = FRect(rect.x, rect.y + 28, rect.w, rect.h - 28), grading.report.costliest()
    for place, (fault, cell) in enumerate(zip(worst, widgets.columns(room, 3, 20), strict=False)):
        where = f"Hand {fault.hand}, {place_of(grading.game.record.rules, fault)}"
        label, about = f"{where}, {points(fault.cost)}", f"{instead(fault)}. {fault.why}"
        opens = partial(review, fault.hand, fault.step)
        widgets.tile(ui, Control(f"mistake:{place}", cell, opens, label=label, about=about))
        _draw_fault(ui, cell.inflate(-32, -24), fault, where)
    if not worst:
        ui.box(room, edge=ink.EDGE, radius=14)
        if grading.report.own and not grading.waiting:
            ui.icon("check", (room.centerx, room.centery - 24), 40, ink.GILT)
            words = "None. On what you could see, Expert finds nothing clearly better."
            ui.text(words, FRect(room.x, room.centery + 8, room.w, 30), 18, ink.IVORY, align="centre")


def _draw_fault(ui: Canvas, rect: FRect, fault: Fault, where: str) -> None:
    ui.text(where, FRect(rect.x, rect.y, rect.w - 120, 28), 18, ink.IVORY, "sans-semibold", shorten=True)
    cost = FRect(rect.right - 120, rect.y - 2, 120, 32)
    ui.text(signed(-fault.cost), cost, 26, VERDICT_COLOURS[fault.verdict], "serif-semibold", "right")
    for x, action, label in ((30, fault.chose, "Yours"), (98, fault.better, "Better")):
        _draw_choice(ui, (rect.x + x, rect.y + 86), action)
        colour = ink.GILT if action is fault.better else ink.QUIET
        ui.text(label, FRect(rect.x + x - 32, rect.y + 134, 64, 20), 14, colour, "sans-semibold", "centre")
    why = FRect(rect.x + 144, rect.y + 38, rect.w - 144, rect.h - 36)
    ui.text(fault.why, why, 15, ink.IVORY, wrap=True, top=True, shorten=True)


def _draw_choice(ui: Canvas, centre: Point, action: Action) -> None:
    if isinstance(action, Play):
        ui.card(action.card, centre, 84)
    elif isinstance(action, Pass):
        for place, card in enumerate(action.cards):
            ui.card(card, (centre[0], centre[1] + 36 * (place / max(1, len(action.cards) - 1) - 0.5)), 54)
    else:
        rect = FRect(centre[0] - 30, centre[1] - 42, 60, 84)
        ui.box(rect, ink.NIGHT, edge=ink.BRONZE_EDGE, radius=8)
        kind, what = "Look", ""
        if isinstance(action, PlaceBid):
            kind, what = "Blind" if action.bid.blind else "Bid", "Nil" if action.bid.is_nil else str(action.bid.tricks)
        elif isinstance(action, Count):
            kind, what = "Count", halves(action.sure + action.possible / 2)
        ui.text(kind, FRect(rect.x, rect.y + 10, rect.w, 20), 14, ink.QUIET, align="centre")
        if not what:
            ui.icon("eye", (rect.centerx, rect.y + 52), 30, ink.IVORY)
        ui.text(what, FRect(rect.x + 3, rect.y + 32, rect.w - 6, 40), 26, ink.IVORY, "serif-semibold", "centre")
