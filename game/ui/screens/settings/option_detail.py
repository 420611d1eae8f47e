"""The chosen option: its values, what it means as it stands, and a worked score."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules import Rules
from game.rules.declaration import Option, Value
from game.rules.presets import PRESETS
from game.rules.rulebook import sentence_for, to_turn_on
from game.text.examples import worked_score
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.widgets import Handler
from game.ui.screens.settings.draft import values_to_offer
from game.ui.screens.settings.option_list import VALUE

_PITCH = 48


def draw_detail(
    ui: Canvas, rect: FRect, option: Option, rules: Rules, preset: str, choose: Callable[[Value], object]
) -> None:
    ui.box(rect, ink.PANEL_TOP, to=ink.PANEL, edge=ink.BRONZE_EDGE, radius=14)
    inner = rect.inflate(-40, -28)
    focus = ui.focus or ""
    on_a_rule = focus.startswith(("option:", VALUE)) or focus in ("minus", "plus")  # not on the way to one
    with ui.aside():
        widgets.heading(ui, option.label, FRect(inner.x, inner.y, inner.w, 34), 24)
    with ui.aside(not on_a_rule):
        ui.text(option.help, FRect(inner.x, inner.y + 40, inner.w, 62), 16, ink.QUIET, wrap=True, top=True)
    with ui.group(option.label), ui.aside():
        row = FRect(inner.x, inner.y + 110, inner.w, _PITCH - 8)
        y = _draw_values(ui, row, option, getattr(rules, option.key), choose)
        usual = f"{preset.capitalize()} has “{option.show(getattr(PRESETS[preset], option.key))}”."
        ui.text(usual, FRect(inner.x, y, inner.w, 22), 15, ink.QUIET)
    idle = to_turn_on(rules, option.key)
    with ui.aside(not on_a_rule):
        room = FRect(inner.x, y + 32, inner.w, inner.bottom - y - 138)
        ui.text(
            idle or sentence_for(rules, option.key), room, 17, ink.AMBER if idle else ink.IVORY, wrap=True, top=True
        )
    if worked := worked_score(rules, option.key):
        ui.fill(FRect(inner.x, inner.bottom - 98, inner.w, 1), ink.EDGE)
        with ui.aside():
            widgets.caption(ui, "A worked score", FRect(inner.x, inner.bottom - 90, inner.w, 20))
            ui.text(worked, FRect(inner.x, inner.bottom - 64, inner.w, 66), 16, wrap=True, top=True)


def _draw_values(ui: Canvas, row: FRect, option: Option, value: Value, choose: Callable[[Value], object]) -> float:
    """Gives the y beneath them. The value in force has the key VALUE, so the focus follows a change."""
    values = values_to_offer(option)
    has_gaps = option.span is not None and len(values) < len(option.span)
    if value not in values and not has_gaps:
        values = sorted([*values, value])
    if has_gaps:
        _draw_number(ui, row, option, value, choose, value not in values)
        row = row.move(0, _PITCH)
    across = 2 if option.span is None else 3 if len(values) <= 9 else 4
    for place, each in enumerate(values):
        cell = widgets.columns(row, across, 8)[place % across].move(0, place // across * _PITCH)
        control = Control(VALUE if each == value else f"value:{each}", cell, partial(choose, each), role="option")
        widgets.tile(ui, control, each == value, 10, tick=False)
        ui.text(option.show(each), cell.inflate(-12, -4), 17, ink.IVORY, "sans-semibold", "centre")
    return row.y + -(-len(values) // across) * _PITCH


def _draw_number(
    ui: Canvas, row: FRect, option: Option, value: Value, choose: Callable[[Value], object], unlisted: bool
) -> None:
    less, middle, more = widgets.columns(row, 3, 8)
    steps: dict[str, tuple[FRect, Handler]] = {
        "minus": (less, partial(choose, option.step(value, -1))),
        "plus": (more, partial(choose, option.step(value, 1))),
    }
    for icon, (cell, step) in steps.items():
        widgets.button(
            ui, cell, "", step, icon=icon, spoken=f"{'More' if icon == 'plus' else 'Less'} than {option.show(value)}"
        )
    if unlisted:
        widgets.tile(ui, Control(VALUE, middle, lambda: None, role="option"), True, 10, tick=False)
    ui.text(option.show(value), middle.inflate(-12, -4), 22, ink.GILT, "sans-bold", "centre")
