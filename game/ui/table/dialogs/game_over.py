"""The end of a game: who won and why, the chart, and a rematch."""

from pygame import FRect

from game.rules.results import Ending
from game.text.scores import ending_words, figure, winner_words
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.commands import LiveTable
from game.ui.table.dialogs.score_pad import ScorePad
from game.ui.views.charts import draw_game_chart
from game.ui.views.shower import SHOWER_SECONDS, draw_shower
from game.ui.views.sides import side_colour


class GameOver(Dialog):
    self_dismissing = unbidden = True

    def __init__(self, shell: Shell, live: LiveTable, ending: Ending) -> None:
        super().__init__(shell)
        self.live, self.table, self.ending = live, live.state.view.table, ending
        self.won = live.state.company.is_ours(ending.winner)

    @property
    def _showering(self) -> bool:
        return self.won and self.age < SHOWER_SECONDS and self.prefs.animated

    def update(self, seconds: float) -> bool:
        showering = self._showering
        return super().update(seconds) or showering

    def back(self) -> None:
        self.choose(self.live.leave)

    def draw(self, ui: Canvas) -> None:
        state, results = self.live.state, self.table.results
        company = state.company
        if self._showering:
            draw_shower(ui, self.age)
        area = self.frame(ui, 880, 680 if results else 420, "")
        title = winner_words(company, self.ending)
        head = FRect(area.x, area.y - 58, area.w, 58)
        ui.text(title, head, 44, ink.GILT if self.won else ink.IVORY, "serif-semibold", "centre")
        ui.text(
            ending_words(self.table, self.ending), FRect(area.x, area.y + 4, area.w, 26), 17, ink.QUIET, align="centre"
        )
        cells = widgets.columns(FRect(area.x, area.y + 46, area.w, 104), len(company.sides))
        for side, cell in zip(company.sides, cells, strict=True):
            winner = side == self.ending.winner
            ui.box(cell, ink.CHOSEN if winner else ink.NIGHT, edge=ink.GILT if winner else ink.EDGE, width=1 + winner)
            seats = company.seats_of(side)
            for index, seat in enumerate(seats):
                centre = (cell.x + 46 + index * 70, cell.centery)
                ui.portrait(company.characters[seat], centre, 56, side_colour(company.rules, side))
            words = FRect(cell.x + 20 + 70 * len(seats), cell.y + 14, cell.w - 32 - 70 * len(seats), 24)
            ui.text(company.side_name(side), words, 17, side_colour(company.rules, side), "sans-semibold", shorten=True)
            total = FRect(words.x, cell.y + 40, words.w, 50)
            ui.text(figure(self.table.scores[side]), total, 42 if len(seats) > 1 else 34, ink.IVORY, "serif-semibold")
            if winner:
                ui.icon("trophy", (cell.right - 22, cell.y + 22), 22, ink.GILT)
        if results:
            draw_game_chart(ui, FRect(area.x, area.y + 166, area.w, 296), company, results, ())
        number = f"Game number {state.number}: type it under “Game number” to play the same deals."
        ui.text(number, FRect(area.x, area.bottom - 94, area.w, 30), 15, ink.QUIET, shorten=True)
        choices: dict[str, Handler] = {**self.live.sequels(), state.way_out: self.back}
        if results:
            choices["Score pad"] = lambda: self.shell.push(ScorePad(self.shell, self.live))
            choices["Review"] = self.live.review
        self.buttons(ui, area, choices, closing=False)
