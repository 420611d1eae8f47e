"""The end of a game: who won and why, the chart, and a rematch."""

from collections.abc import Mapping

from pygame import FRect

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


class GameOver(Dialog):
    self_dismissing = unbidden = True

    def __init__(self, shell: Shell, live: LiveTable, ending: Ending, remarks: Mapping[Seat, str]) -> None:
        super().__init__(shell)
        self.live, self.table, self.ending = live, live.state.view.table, ending
        self.remarks = remarks
        self.won = live.state.company.is_ours(ending.winner)

    @property
    def _showering(self) -> bool:
        return self.won and self.age < SHOWER_SECONDS and self.prefs.animated

    def update(self, seconds: float) -> bool:
        showering = self._showering
        return super().update(seconds) or showering

    def back(self) -> None:
        self.choose(self.live.leave)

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

    def draw(self, ui: Canvas) -> None:
        state, results = self.live.state, self.table.results
        company = state.company
        if self._showering and not ui.enlarging:
            draw_shower(ui, self.age)
        said = REMARK * len(self.remarks)
        chart = 250 if results else 0
        area = self.frame(ui, 880, 368 + said + chart, "")
        head = FRect(area.x, area.y - 58, area.w, 58)
        title, colour = winner_words(company, self.ending), ink.GILT if self.won else ink.IVORY
        ui.text(title, head, 44, colour, "serif-semibold", "centre", kind="heading")
        how = ending_words(self.table, self.ending)
        ui.text(how, FRect(area.x, area.y + 4, area.w, 26), 17, ink.QUIET, align="centre")
        cells = widgets.columns(FRect(area.x, area.y + 42, area.w, 104), len(company.sides))
        for side, cell in zip(company.sides, cells, strict=True):
            self._side(ui, cell, state, side)
        draw_remarks(ui, area.move(0, 152), company, self.remarks)
        if results:
            with ui.picture(rect := FRect(area.x, area.y + 162 + said, area.w, chart)):
                draw_game_chart(ui, rect, company, results, ())
        number = f"Game number {state.number}: type it under “Game number” to play the same deals."
        ui.text(number, FRect(area.x, area.bottom - 90, area.w, 30), 15, ink.QUIET, shorten=True)
        choices: dict[str, Handler] = {**self.live.sequels(), state.way_out: self.back}
        if results:
            choices["Score pad"] = lambda: self.shell.push(ScorePad(self.shell, self.live))
            choices["Review"] = self.live.review
        self.buttons(ui, area, choices, closing=False)
