"""How the club sees you: each tendency in a sentence, with its estimate on a scale."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.reading.learning import Estimate, Impression
from game.club.impressions import WORDS, as_seen, leaning
from game.match.recollection import Recollection
from game.match.records import now
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens

_SIDE = 330  # the width of the column with the switches
_ABOUT = (
    "From Medium up, your partner and your opponents allow for whatever is lit here. They go by your last 200 hands, "
    "and most by the latest. A bid is judged by the cards that you held, not by the tricks that came.\n\n"
    "Hands with a hint, or played for you, are left out. Challenges, numbered games and lessons start from nothing."
)
_AFRESH = "The club will forget how you play, and learn it again from your next hands. Your history and rating stay."


class _Scale(NamedTuple):
    left: float
    right: float
    left_end: str
    right_end: str


_SCALES = {
    "overbid": _Scale(-2, 2, "Timid", "Bold"),
    "spread": _Scale(0.25, 1.4, "Steady", "Erratic"),
    "nil": _Scale(-90, 90, "Safe", "Risky"),
    "signals": _Scale(0, 1, "Seldom", "Always"),
    "strays": _Scale(0, 0.42, "Expected", "Surprising"),
}


def _draw_scale(ui: Canvas, rect: FRect, scale: _Scale, estimate: Estimate, lit: bool) -> None:
    def x_of(value: float) -> float:
        return rect.x + rect.w * min(1, max(0, (value - scale.left) / (scale.right - scale.left)))

    y, low, high = rect.y + 14, x_of(estimate.value - 2 * estimate.error), x_of(estimate.value + 2 * estimate.error)
    ui.box(FRect(rect.x, y - 2, rect.w, 4), ink.EDGE, radius=2)
    if estimate.hands:
        ui.box(FRect(low, y - 5, max(10, high - low), 10), ink.BRONZE, radius=5)
        ui.disc((x_of(estimate.value), y), 9, ink.GILT if lit else ink.QUIET)
    ui.text(scale.left_end, FRect(rect.x, y + 14, rect.w / 2, 20), 14, ink.QUIET)
    ui.text(scale.right_end, FRect(rect.centerx, y + 14, rect.w / 2, 20), 14, ink.QUIET, align="right")


def _draw_tendency(ui: Canvas, rect: FRect, name: str, impression: Impression) -> None:
    lit, inner = leaning(name, impression.noticed) is not None, rect.inflate(-44, -32)
    if lit:
        ui.box(rect, ink.PANEL_TOP, to=ink.NIGHT, edge=ink.GILT, width=2, radius=14)
    else:
        ui.box(rect, edge=ink.EDGE, radius=14)
    title = WORDS[name].title + (": allowed for" if lit else "")
    widgets.caption(ui, title, FRect(inner.x, inner.y, inner.w - 250, 20), ink.GILT if lit else ink.BRASS)
    words = FRect(inner.x, inner.y + 24, inner.w - 250, inner.h - 24)
    ui.text(as_seen(name, impression), words, 20, ink.IVORY, "serif-semibold", wrap=True)
    if not ui.enlarging:  # the sentence says as much
        with ui.aside():
            scale = FRect(inner.right - 220, inner.centery - 22, 220, 50)
            _draw_scale(ui, scale, _SCALES[name], impression.estimate(name), lit)


class ClubViewTab:
    def __init__(self, shell: Shell, screens: Screens) -> None:
        self._shell, self._screens, self._prefs = shell, screens, shell.prefs
        self._past: Recollection | None = None

    def update(self) -> bool:
        return bool(self._past and self._past.poll())

    def _start_afresh(self) -> None:
        self._prefs.change(known_since=now(), partner_allows=())
        self._past = None

    def _ask_afresh(self) -> None:
        choices = {"Keep it": None, "Start afresh": self._start_afresh}
        self._shell.push(Notice(self._shell, "Start afresh?", _AFRESH, choices))

    def _since(self) -> str:
        try:
            since = datetime.fromisoformat(self._prefs.settings.known_since)
        except ValueError:
            return ""
        return f"Started afresh on {since.day} {since:%b %Y}."

    def draw(self, ui: Canvas, area: FRect) -> None:
        self._past = self._past or self._screens.recollection(None)
        rows = FRect(area.x, area.y + 54, area.w - _SIDE - 36, area.h - 54)
        widgets.heading(ui, "How the club sees you", FRect(area.x, area.y + 6, rows.w, 38), 24)
        is_on, impression = self._prefs.settings.learns_you, self._past.impression
        if is_on and impression:
            pitch = (rows.h + 10) / len(WORDS)
            for row, name in enumerate(WORDS):
                _draw_tendency(ui, FRect(rows.x, rows.y + row * pitch, rows.w, pitch - 10), name, impression)
        else:
            ui.box(rows, edge=ink.EDGE, radius=14)
            words = "Going over your games…" if is_on else "The computer players treat you as they would a stranger."
            ui.text(words, rows.inflate(-80, -80), 18, ink.QUIET, align="centre", wrap=True)
        side = FRect(area.right - _SIDE, rows.y, _SIDE, rows.h)
        ui.text(_ABOUT, FRect(side.x, side.y, side.w, 340), 17, ink.QUIET, wrap=True, top=True)
        widgets.caption(ui, "The club learns your game", FRect(side.x, side.bottom - 186, side.w, 22))
        switch = FRect(side.x, side.bottom - 158, side.w, 48)
        widgets.segments(ui, switch, "learns", {True: "On", False: "Off"}, is_on, partial(_switch, self._shell))
        widgets.button(ui, FRect(side.x, side.bottom - 86, side.w, 48), "Start afresh", self._ask_afresh)
        if since := self._since():
            ui.text(since, FRect(side.x, side.bottom - 28, side.w, 24), 15, ink.QUIET, align="centre")


def _switch(shell: Shell, on: bool) -> None:
    shell.prefs.change(learns_you=on)
