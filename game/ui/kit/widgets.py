"""Buttons, panels and the other parts that screens are made of."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.text.grammar import printable
from game.ui.kit import lettering
from game.ui.kit import palette as ink
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Point
from game.ui.kit.palette import Colour

T = TypeVar("T")
Handler = Callable[[], object]


def columns(rect: FRect, count: int, gap: float = 12) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def panel(ui: Canvas, rect: FRect, radius: float = 16, edge: Colour = ink.BRONZE_EDGE) -> None:
    if rect.w * rect.h < 100_000:  # a large shadow costs more time than it adds
        ui.halo(rect.move(0, 4), radius=radius)
    ui.box(rect, ink.PANEL_TOP, to=ink.PANEL, edge=edge, radius=radius)


def heading(ui: Canvas, text: str, rect: FRect, size: float = 30, align: str = "left") -> FRect:
    return ui.text(text, rect, size, ink.IVORY, "serif-semibold", align, shorten=True, kind="heading")


def caption(ui: Canvas, text: str, rect: FRect, colour: Colour = ink.BRASS, align: str = "left") -> FRect:
    """A small heading in spaced capitals."""
    return ui.text(
        text.upper(), rect, 12.5, colour, "sans-bold", align, tracking=1.2, shorten=True, spoken=text, kind="caption"
    )


def focus_ring(ui: Canvas, rect: FRect, radius: float = 12) -> None:
    ui.box(rect.inflate(9, 9), edge=ink.IVORY, width=2, radius=radius + 4.5)


def button(
    ui: Canvas,
    rect: FRect,
    label: str,
    action: Handler,
    *,
    style: str = "plain",
    icon: str = "",
    key: str = "",
    default: bool = False,
    enabled: bool = True,
    size: float = 17,
    spoken: str = "",
) -> None:
    """`style` is "gold" for a screen's main act, "plain", "pill" or "link". The key defaults to the label."""
    control = Control(key or label or icon, rect, action, default, label=spoken or label or key or icon)
    focused, hovered = ui.add(control) if enabled else (False, False)
    radius = rect.h / 2 if style == "pill" else 12
    colour: Colour = ink.IVORY if enabled else ink.FADED
    gold = style == "gold" and enabled
    if gold:
        ui.box(rect, (250, 230, 174) if hovered else ink.GILT, to=ink.BRASS, radius=radius)
        colour = ink.INK
    elif style != "link" or hovered:
        ui.box(rect, ink.TILE_HOVER if hovered else ink.TILE, edge=ink.BRASS if hovered else ink.EDGE, radius=radius)
    if focused:
        focus_ring(ui, rect, radius)
    font = "sans-bold" if gold else "sans-semibold"
    inner = rect.inflate(-20, -6)
    if gold and focused and not ui.enlarging and rect.w - ui.text_width(label, size, font) > 110 + 30 * bool(icon):
        ui.icon("enter", (rect.right - 28, rect.centery), 22, ink.INK)
    if icon:
        width = min(inner.w - 26, ui.text_width(label, size, font)) if label else -6
        left = rect.centerx - (width + 26) / 2
        ui.icon(icon, (left + 10, rect.centery), 20, ink.BRASS if enabled and not gold else colour)
        inner = FRect(left + 26, inner.y, width, inner.h)
    if label:
        ui.text(label, inner, size, colour, font, "centre", spoken="")


def tile(ui: Canvas, control: Control, chosen: bool = False, radius: float = 14, tick: bool = True) -> None:
    """The ground of a large choice; the caller draws on it."""
    focused, hovered = ui.add(replace(control, chosen=True) if chosen else control)
    rect = control.rect
    if chosen:
        ui.box(rect, ink.CHOSEN_TOP, to=ink.CHOSEN, edge=ink.GILT, width=2, radius=radius)
        if tick:
            ui.disc((rect.right - 19, rect.y + 19), 10, ink.GILT)
            ui.icon("check", (rect.right - 19, rect.y + 19), 14, ink.INK)
    else:
        ui.box(rect, ink.TILE_HOVER if hovered else ink.TILE, edge=ink.EDGE, radius=radius)
    if focused:
        focus_ring(ui, rect, radius)


def segments(
    ui: Canvas,
    rect: FRect,
    key: str,
    labels: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    size: float = 17,
    group: str = "",
) -> None:
    """A row of choices with one chosen: tabs, or a setting. Each has the key "<key>:<value>". `group` is for speech."""
    ui.box(rect, ink.TILE, edge=ink.EDGE)
    for (each, label), cell in zip(labels.items(), columns(rect.inflate(-8, -8), len(labels), 4), strict=True):
        role = "tab" if key == "tab" else "option"
        control = Control(f"{key}:{each}", cell, partial(choose, each), role=role, chosen=each == value, group=group)
        focused, hovered = ui.add(control)
        if each == value:
            ui.box(cell, ink.CHOSEN_TOP, to=ink.CHOSEN, edge=ink.GILT, width=2, radius=9)
        elif hovered:
            ui.box(cell, ink.TILE_HOVER, radius=9)
        if focused:
            focus_ring(ui, cell, 9)
        ui.text(
            label, cell.inflate(-12, -4), size, ink.IVORY if each == value else ink.QUIET, "sans-semibold", "centre"
        )


def stepper(
    ui: Canvas,
    rect: FRect,
    key: str,
    shown: str,
    step: Callable[[int], object],
    *,
    activate: Handler | None = None,
    number: bool = False,
    default: bool = False,
    size: float = 17,
    label: str = "",
    about: str = "",
) -> bool:
    """A value between two arrows; left and right change it. Gives whether it has the focus or the pointer.

    `label` and `about` are for speech. The label defaults to the key.
    """
    middle, forward = rect.inflate(-2 * rect.h, 0), partial(step, 1)
    focused, hovered = ui.add(
        Control(
            key, middle, activate or forward, default, adjust=step, click=forward,
            role="spinner", label=label, value=shown, about=about,
        )
    )  # fmt: skip
    ui.box(rect, ink.NIGHT, edge=ink.EDGE, radius=rect.h / 2)
    for direction, x, icon in (
        (-1, rect.x, "minus" if number else "left"),
        (1, middle.right, "plus" if number else "right"),
    ):
        end = FRect(x, rect.y, rect.h, rect.h)
        _, over = ui.add(Control(f"{key}{direction:+d}", end, partial(step, direction), focusable=False))
        ui.disc(end.center, rect.h / 2 - 4, ink.CHOSEN_TOP if over else ink.TILE_HOVER)
        ui.icon(icon, end.center, rect.h * 0.45, ink.IVORY)
        hovered |= over
    ui.text(shown, middle.inflate(-4, -4), size, ink.IVORY, "sans-semibold", "centre", shorten=not number)
    if focused:
        focus_ring(ui, rect, rect.h / 2)
    return focused or hovered


def text_field(
    ui: Canvas,
    rect: FRect,
    key: str,
    text: str,
    change: Callable[[str], object],
    *,
    submit: Handler = lambda: None,
    placeholder: str = "",
    longest: int = 40,
    default: bool = False,
) -> None:
    def typed(letters: str) -> None:
        letters = re.sub(r"[\r\n\t]+", " ", letters)  # which only a paste has
        kept = text[:-1] if letters.startswith("\b") else text
        change((kept + "".join(each for each in letters if printable(each) == each))[:longest])

    focused, _ = ui.add(
        Control(
            key, rect, submit, default, click=lambda: None, typed=typed, text=text,
            role="text box", value=text or "blank",
        )
    )  # fmt: skip
    ui.box(rect, ink.NIGHT, edge=ink.BRASS if focused else ink.EDGE, radius=10)
    composing = ui.composing if focused else ""
    inner, tail = rect.inflate(-28, -8), text + composing
    while focused and ui.text_width(tail, 18) > inner.w:  # keep the end in sight while typing
        tail = tail[1:]
    used = ui.text(tail or placeholder, inner, 18, ink.IVORY if tail else ink.FADED, shorten=True)
    if composing:
        width = min(used.w, ui.text_width(composing, 18))
        ui.fill(FRect(used.right - width, used.bottom + 2, width, 1.5), ink.GILT)
    if not lettering.can_show(text):
        ui.text("No font here has all these letters.", FRect(rect.x, rect.bottom + 6, rect.w, 15), 12.5, ink.AMBER)
    if focused:
        focus_ring(ui, rect, 10)
        ui.fill(FRect(used.right + 1 if tail else inner.x - 3, rect.centery - 11, 2, 22), ink.GILT)


def progress(ui: Canvas, rect: FRect, fraction: float, colour: Colour = ink.GILT) -> None:
    ui.box(rect, ink.EDGE, radius=rect.h / 2)
    if fraction > 0:
        ui.box(FRect(rect.x, rect.y, max(rect.h, rect.w * min(1, fraction)), rect.h), colour, radius=rect.h / 2)


def badge(ui: Canvas, centre: Point, label: str, icon: str = "", size: float = 14) -> FRect:
    """A small gilt label."""
    rect = FRect(0, 0, ui.text_width(label, size, "sans-bold") + 26 + 20 * bool(icon), size + 12)
    rect.center = centre
    ui.box(rect, ink.GILT, to=ink.BRASS, radius=rect.h / 2)
    inner = rect.inflate(-22, -4)
    if icon:
        ui.icon(icon, (rect.x + 19, rect.centery), 16, ink.INK)
        inner = FRect(inner.x + 20, inner.y, inner.w - 20, inner.h)
    ui.text(label, inner, size, ink.INK, "sans-bold", "centre", shorten=True)
    return rect


def bubble(ui: Canvas, rect: FRect, tip: Point | None = None) -> None:
    """An ivory ground for speech or advice, with a tail to `tip`. Write on it in INK."""
    ui.halo(rect.move(0, 4), radius=14)
    if tip and not ui.enlarging:  # it would no longer point at anything
        x = min(max(tip[0], rect.x + 26), rect.right - 26)
        y = min(max(tip[1], rect.y + 20), rect.bottom - 20)
        sideways = not rect.left <= tip[0] <= rect.right
        ui.polygon([(x, y - 15), (x, y + 15), tip] if sideways else [(x - 15, y), (x + 15, y), tip], ink.IVORY)
    ui.box(rect, ink.IVORY, radius=14)


def page(ui: Canvas, title: str, back: Handler, default: bool = False) -> FRect:
    """Start a full screen with its title and a Back button; gives the area left for its contents."""
    ui.fill(ui.bounds, ink.NIGHT)
    stage = ui.centred()
    button(ui, FRect(stage.x + 44, stage.y + 30, 112, 42), "Back", back, style="pill", icon="left", default=default)
    heading(ui, title, FRect(stage.x + 178, stage.y + 27, 620, 48), 32)
    return FRect(stage.x + 44, stage.y + 96, stage.w - 88, stage.h - 128)
