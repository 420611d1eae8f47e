"""The trophy shelf: tournaments won, and feats."""

from datetime import date, datetime
from functools import cached_property

from pygame import FRect

from game.club.feats import FEATS, Career, Feat
from game.coach.review.digests import Digests
from game.match.challenge import calendar, percent, streaks
from game.match.tournament import bracket_of, own_team, past_sheets
from game.storage.progress.brackets import Sheet
from game.storage.store import Store
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas

_CUPS = 7  # that the shelf has room for


class ShelfTab:
    def __init__(self, store: Store, digests: Digests) -> None:
        self.store, self.digests = store, digests

    @cached_property
    def cups(self) -> list[Sheet]:
        sheets = (sheet for sheet in past_sheets(self.store) if not sheet.autoplayed)
        return [sheet for sheet in sheets if bracket_of(sheet).champion == own_team(sheet)]

    @cached_property
    def _career_feats(self) -> set[str]:
        cards = calendar(self.store)
        best = max((percent(card) or 0 for card in cards.values() if not card.autoplayed), default=0)
        career = Career(self.digests.games, streaks(cards, date.today())[1], best)
        return {feat.title for feat in FEATS if feat.in_career(career)}

    def draw(self, ui: Canvas, area: FRect) -> None:
        self._draw_cups(ui, FRect(area.x, area.y + 6, area.w, 196))
        done = self.digests.feats() | self._career_feats
        widgets.caption(ui, f"Feats: {len(done)} of {len(FEATS)}", FRect(area.x, area.y + 218, 400, 22))
        for place, feat in enumerate(FEATS):
            cell = widgets.columns(FRect(area.x, area.y + 248 + place // 4 * 86, area.w, 78), 4, 10)[place % 4]
            _draw_feat(ui, cell, feat, feat.title in done)

    def _draw_cups(self, ui: Canvas, rect: FRect) -> None:
        count = f": {len(self.cups)}" if self.cups else ""
        widgets.caption(ui, f"Tournaments won{count}", FRect(rect.x, rect.y, 400, 22))
        plank = FRect(rect.x, rect.y + 132, rect.w, 12)
        ui.box(plank, ink.BRASS, to=ink.BRONZE, radius=4)
        if not self.cups:
            ui.text(
                "There is room here for a cup.",
                FRect(rect.x, rect.y + 60, rect.w, 60),
                20,
                ink.QUIET,
                "serif-italic",
                "centre",
            )
        for sheet, cell in zip(self.cups[-_CUPS:], widgets.columns(rect, _CUPS), strict=False):
            size, won = 76 + 3 * len(sheet.teams) + 12 * sheet.double, datetime.fromisoformat(sheet.started)
            ui.icon("trophy", (cell.centerx, plank.y - size * 0.42), size, ink.GILT)
            name = FRect(cell.x, plank.bottom + 6, cell.w, 22)
            ui.text(sheet.rules_name, name, 16, ink.IVORY, "sans-semibold", "centre", shorten=True)
            ui.text(f"{won.day} {won:%b %Y}", name.move(0, 22), 14, ink.QUIET, align="centre")


def _draw_feat(ui: Canvas, cell: FRect, feat: Feat, done: bool) -> None:
    if done:
        ui.box(cell, ink.CHOSEN_TOP, to=ink.CHOSEN, edge=ink.BRASS)
    else:
        ui.box(cell, edge=ink.EDGE)
    ui.disc((cell.x + 38, cell.centery), 25, ink.GILT if done else None, ink.BRASS if done else ink.EDGE, 2)
    ui.icon(feat.icon, (cell.x + 38, cell.centery), 27, ink.INK if done else ink.FADED)
    title, spoken = FRect(cell.x + 74, cell.y + 12, cell.w - 82, 28), f"{feat.title}, {'done' if done else 'not yet'}"
    ui.text(feat.title, title, 19, ink.IVORY if done else ink.QUIET, "serif-semibold", spoken=spoken)
    ui.text(feat.line, FRect(title.x, title.bottom, title.w, 24), 14, ink.IVORY if done else ink.QUIET)
