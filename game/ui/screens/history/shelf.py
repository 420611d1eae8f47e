"""The trophy shelf: tournaments won, and feats."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game.club.feats import FEATS, Earned, Feat
from game.match.past.past import Cup, Honours, Past
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.shell.screens import Screens

_CUPS = 7  # that the shelf has room for


class ShelfTab:
    def __init__(self, screens: Screens, past: Past) -> None:
        self.screens, self.past = screens, past

    def draw(self, ui: Canvas, area: FRect) -> None:
        known = self.past.honours.value
        feats, cups, _ = known or Honours({}, [], {})
        self._draw_cups(ui, FRect(area.x, area.y + 6, area.w, 204), cups, known is not None)
        helped = sum(feat.helped for feat in feats.values())
        count = f"Feats: {len(feats)} of {len(FEATS)}" + f", {helped} with help" * bool(helped)
        words = count if known else "Feats: going through your games…"
        widgets.caption(ui, words, FRect(area.x, area.y + 218, 500, 22))
        for place, feat in enumerate(FEATS):
            cell = widgets.columns(FRect(area.x, area.y + 248 + place // 4 * 86, area.w, 78), 4, 10)[place % 4]
            _draw_feat(ui, cell, feat, feats.get(feat.title), known is not None)

    def _draw_cups(self, ui: Canvas, rect: FRect, cups: list[Cup], known: bool) -> None:
        widgets.caption(ui, "Tournaments won" + f": {len(cups)}" * bool(cups), FRect(rect.x, rect.y, 400, 22))
        plank = FRect(rect.x, rect.y + 136, rect.w, 12)
        ui.box(plank, ink.BRASS, to=ink.BRONZE, radius=4)
        if known and not cups:
            room = FRect(rect.x, rect.y + 60, rect.w, 60)
            ui.text("There is room here for a cup.", room, 20, ink.QUIET, "serif-italic", "centre")
        cells = widgets.columns(FRect(rect.x, rect.y + 30, rect.w, rect.h - 34), _CUPS)
        for (serial, outing, helped), cell in zip(cups[-_CUPS:], cells, strict=False):
            size, won = 76 + 3 * outing.teams + 12 * outing.double, datetime.fromisoformat(outing.started)
            show = partial(self.screens.past_tournament, serial)
            focused, hovered = ui.add(Control(f"cup:{serial}", cell, show, group=f"Cup of tournament {serial}"))
            if focused or hovered:
                widgets.focus_ring(ui, cell)
            ui.icon("trophy", (cell.centerx, plank.y - size * 0.42), size, ink.QUIET if helped else ink.GILT)
            name = FRect(cell.x, plank.bottom + 6, cell.w, 22)
            ui.text(outing.rules_name, name, 16, ink.IVORY, "sans-semibold", "centre", shorten=True)
            ui.text(f"{won.day} {won:%b %Y}{', with help' * helped}", name.move(0, 22), 14, ink.QUIET, align="centre")


def _draw_feat(ui: Canvas, cell: FRect, feat: Feat, won: Earned | None, known: bool) -> None:
    alone = won is not None and not won.helped
    if alone:
        ui.box(cell, ink.CHOSEN_TOP, to=ink.CHOSEN, edge=ink.BRASS)
    else:
        ui.box(cell, ink.TILE if won else None, edge=ink.EDGE)
    ui.disc((cell.x + 38, cell.centery), 25, ink.GILT if alone else None, ink.BRASS if won else ink.EDGE, 2)
    ui.icon(feat.icon, (cell.x + 38, cell.centery), 27, ink.INK if alone else ink.GILT if won else ink.FADED)
    standing = "done" if alone else "done with help" if won else "not yet" if known else "not yet known"
    title, colour = FRect(cell.x + 74, cell.y + (3 if won and not alone else 12), cell.w - 82, 28), ink.IVORY
    ui.text(feat.title, title, 19, colour if won else ink.QUIET, "serif-semibold", spoken=f"{feat.title}, {standing}")
    ui.text(feat.line, FRect(title.x, title.bottom, title.w, 22), 14, colour if won else ink.QUIET)
    if won and not alone:
        ui.text("With help", FRect(title.x, title.bottom + 22, title.w, 20), 13, ink.AMBER, "sans-semibold", spoken="")
