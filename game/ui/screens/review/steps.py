"""Under the review's table: what has just happened and why, and the row of tricks."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.coach.review.report import Fault
from game.coach.review.study import Study
from game.coach.review.words import WORKING, Caption
from game.rules.seats import SOUTH
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.views.sides import VERDICT_COLOURS, side_colour

Move = Callable[[int], object]


def draw_caption(ui: Canvas, rect: FRect, caption: Caption) -> None:
    icon, what, why = caption
    widgets.bubble(ui, rect)
    if not ui.enlarging:
        ui.disc((rect.x + 36, rect.centery), 20, ink.CRIMSON if icon == "warning" else ink.CHOSEN_TOP)
        ui.icon(icon, (rect.x + 36, rect.centery), 22, ink.IVORY if icon == "warning" else ink.GILT)
    width = rect.w - 86
    below = min(rect.h - 36, ui.text_height(why, width, 16)) if why else 0
    head = FRect(rect.x + 70, rect.centery - (28 + below) / 2, width, 26)
    ui.text(what, head, 18, ink.INK, "sans-bold", shorten=True)
    if why:
        with ui.aside(why == WORKING):
            body = FRect(head.x, head.bottom + 1, width, below + 1)
            ui.text(why, body, 16, ink.INK, wrap=True, top=True, shorten=True)


def draw_steps(
    ui: Canvas, rect: FRect, study: Study, at: int, faults: Iterable[Fault], step: Move, go_to_trick: Move
) -> None:
    about = "Left and right step through it, and N finds your next mistake."
    trick, rules = study.moments[at].trick, study.record.rules
    where = {0: "before the play", rules.hand_size + 1: "the end"}.get(trick, f"{rules.trick_word} {trick}")
    control = Control(
        "steps", rect, partial(step, 1), default=True, clickable=False, adjust=step,
        role="slider", label="The hand", value=where, about=about,
    )  # fmt: skip
    focused, _ = ui.add(control)
    with ui.saying("", rect), ui.picture(rect.inflate(12, 16)):
        ui.box(rect, ink.PANEL, edge=ink.BRONZE_EDGE, radius=21)
        if focused:
            widgets.focus_ring(ui, rect, 21)
        for by, x, icon in ((-1, rect.x, "left"), (1, rect.right - 64, "right")):
            end = FRect(x, rect.y, 64, rect.h)
            _, over = ui.add(Control(f"steps{by:+d}", end, partial(step, by), focusable=False))
            ui.box(end.inflate(-8, -8), ink.CHOSEN_TOP if over else ink.TILE_HOVER, radius=17)
            ui.icon(icon, end.center, 20, ink.IVORY)
        worst = {each.trick: each.verdict for each in sorted(faults, key=lambda each: each.cost)}
        _draw_tricks(ui, rect.inflate(-136, -8), study, study.moments[at].trick, worst, go_to_trick)


def _draw_tricks(ui: Canvas, strip: FRect, study: Study, shown: int, worst: dict[int, str], go_to: Move) -> None:
    rules, played = study.record.rules, study.hand.states[-1].table.tricks
    last, cells = rules.hand_size + 1, widgets.columns(strip.inflate(-104, 0), rules.hand_size, 2)
    cells = [FRect(strip.x, strip.y, 50, strip.h), *cells, FRect(strip.right - 50, strip.y, 50, strip.h)]
    for trick in (*range(len(played) + 1), last):
        cell, here = cells[trick], trick == shown
        _, over = ui.add(Control(f"trick:{trick}", cell, partial(go_to, trick), focusable=False))
        if here or over:
            ui.box(cell, ink.GILT if here else ink.TILE_HOVER, radius=9)
        winner = played[trick - 1].winner if 0 < trick < last else None
        colour = ink.IVORY if winner is None else side_colour(rules, rules.side_of(winner))
        label = {0: "Bids", last: "End"}.get(trick, str(trick))
        ui.text(label, cell.inflate(-4, -6), 15, ink.INK if here else colour, "sans-bold", "centre")
        if winner is not None and rules.side_of(winner) == rules.side_of(SOUTH):  # not told by colour alone
            ui.fill(FRect(cell.centerx - 8, cell.bottom - 6, 16, 2), ink.INK if here else colour)
        if trick in worst:
            ui.disc((cell.right - 6, cell.y + 2), 9, ink.NIGHT)
            ui.icon("warning-filled", (cell.right - 6, cell.y + 1), 16, VERDICT_COLOURS[worst[trick]])
