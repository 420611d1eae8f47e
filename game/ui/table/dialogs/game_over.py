"""The end of a game: who won and why, the chart, and a rematch."""

import math
from collections.abc import Mapping

from pygame import FRect

from game.club.news import News
from game.rules.results import Ending
from game.rules.seats import Seat, Side
from game.text.players import levels_words
from game.text.scores import ending_words, figure, winner_words
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.table.dialogs.remarks import REMARK, draw_remarks
from game.ui.table.dialogs.score_pad import ScorePad
from game.ui.table.state import TableState
from game.ui.views.charts import draw_game_chart
from game.ui.views.shower import SHOWER_SECONDS, draw_shower
from game.ui.views.sides import side_colour

_FEAT, _FEATS_ACROSS = 50, 4  # the height of a row of them


class GameOver(Dialog):
    self_dismissing = unbidden = True

    def __init__(self, shell: Shell, live: LiveTable, ending: Ending, remarks: Mapping[Seat, str]) -> None:
        super().__init__(shell)
        self.live, self.table, self.ending = live, live.state.view.table, ending
        self.remarks, self.news = remarks, live.outside.news()
        self.won = live.state.company.is_ours(ending.winner)

    @property
    def _showering(self) -> bool:
        return self.won and self.age < SHOWER_SECONDS and self.prefs.animated

    def update(self, seconds: float) -> bool:
        showering, before, self.news = self._showering, self.news, self.live.outside.news()
        return super().update(seconds) or showering or self.news != before

    def back(self) -> None:
        self.choose(self.live.outside.leave)

    def _side(self, ui: Canvas, cell: FRect, state: TableState, side: Side) -> None:
        company, winner = state.company, side == self.ending.winner
        colour, seats = side_colour(company.rules, side), company.seats_of(side)
        ui.box(cell, ink.CHOSEN if winner else ink.NIGHT, edge=ink.GILT if winner else ink.EDGE, width=1 + winner)
        for index, seat in enumerate(seats):
            ui.portrait(company.characters[seat], (cell.x + 42 + index * 68, cell.centery), 54, colour)
        words = FRect(cell.x + 16 + 68 * len(seats), cell.y + 10, cell.w - 50 - 68 * len(seats), 22)
        name = ui.text(company.side_name(side), words, 17, colour, "sans-semibold", shorten=True)
        total = FRect(words.x, name.bottom + 3, words.w + 24, 42)
        ui.text(figure(self.table.scores[side]), total, 38 if len(seats) > 1 else 34, ink.IVORY, "serif-semibold")
        level = levels_words(company, state.levels, side).removeprefix(f"{company.side_name(side)}: ")
        ui.text(level, FRect(words.x, cell.bottom - 27, total.w, 20), 14, ink.QUIET, shorten=True)
        if winner:
            ui.icon("trophy", (cell.right - 22, cell.y + 22), 22, ink.GILT)

    def _news(self, ui: Canvas, room: FRect, news: News) -> None:
        rating = FRect(room.x, room.y, room.w, 30)
        line = " · ".join(filter(None, (news.rating_line, news.ladder_line)))
        ui.text(line, rating, 19, ink.GILT, "sans-semibold", "centre", shorten=True)
        for row in range(0, len(news.feats), _FEATS_ACROSS):
            feats = news.feats[row : row + _FEATS_ACROSS]
            strip = FRect(
                0, rating.bottom + 6 + row // _FEATS_ACROSS * _FEAT, room.w * len(feats) / _FEATS_ACROSS, _FEAT - 6
            )
            strip.centerx = room.centerx
            for feat, cell in zip(feats, widgets.columns(strip, len(feats), 8), strict=True):
                kind = f"New feat{', with help' * feat.helped}"
                with ui.saying(f"{kind}: {feat.title}. {feat.line}", cell):
                    ui.box(cell, ink.CHOSEN, edge=ink.BRASS, radius=10)
                    ui.icon(feat.icon, (cell.x + 24, cell.centery), 24, ink.GILT)
                    words = FRect(cell.x + 46, cell.y + 4, cell.w - 52, 16)
                    ui.text(kind, words, 13, ink.QUIET)
                    ui.text(feat.title, words.move(0, 17).inflate(0, 2), 16, ink.IVORY, "sans-semibold", shorten=True)

    def draw(self, ui: Canvas) -> None:
        state, results = self.live.state, self.table.results
        company = state.company
        if self._showering and not ui.enlarging:
            draw_shower(ui, self.age)
        said = REMARK * len(self.remarks)
        # The rating's line has its room from the first, so that the buttons stay put when it comes.
        news = 40 * state.kept + _FEAT * math.ceil(len(self.news.feats if self.news else ()) / _FEATS_ACROSS)
        chart = min(240, 424 - said - news) if results else 0
        area = self.frame(ui, 880, 368 + news + said + chart, "")
        head = FRect(area.x, area.y - 58, area.w, 58)
        title, colour = winner_words(company, self.ending), ink.GILT if self.won else ink.IVORY
        ui.text(title, head, 44, colour, "serif-semibold", "centre", kind="heading")
        how = ending_words(self.table, self.ending)
        ui.text(how, FRect(area.x, area.y + 4, area.w, 26), 17, ink.QUIET, align="centre")
        cells = widgets.columns(FRect(area.x, area.y + 42, area.w, 104), len(company.sides))
        for side, cell in zip(company.sides, cells, strict=True):
            self._side(ui, cell, state, side)
        if self.news:
            self._news(ui, area.move(0, 156), self.news)
        draw_remarks(ui, area.move(0, 152 + news), company, self.remarks)
        if results:
            with ui.picture(rect := FRect(area.x, area.y + 162 + news + said, area.w, chart)):
                draw_game_chart(ui, rect, company, results)
        number = f"Game number {state.number}: type it under “Game number” to play the same deals."
        ui.text(number, FRect(area.x, area.bottom - 90, area.w, 30), 15, ink.QUIET, shorten=True)
        choices: dict[str, Handler] = {**self.live.outside.sequels(), state.way_out: self.back}
        if results:
            choices["Score pad"] = lambda: self.shell.push(ScorePad(self.shell, self.live))
            choices["Report"] = self.live.outside.report
        self.buttons(ui, area, choices, closing=False)
