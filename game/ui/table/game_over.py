"""The end of a game: who won and why, the chart, and a rematch."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.cards import SUITS
from game.rules.endings import MOST_HANDS
from game.text.grammar import plural
from game.text.scores import figure
from game.ui import games
from game.ui.coach.charts import draw_game_chart
from game.ui.dialogs import Dialog
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Handler

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene

_SHOWER = 3.0  # seconds of falling suits after a win


class GameOver(Dialog):
    self_dismissing = unbidden = True

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene.app)
        assert scene.match.table.ending is not None
        self.scene, self.table, self.ending = scene, scene.match.table, scene.match.table.ending
        self.won = scene.company.is_ours(self.ending.winner)
        scene.director.sound("win" if self.won else "loss")

    @property
    def _showering(self) -> bool:
        return self.won and self.age < _SHOWER and bool(self.app.pace) and not self.app.settings.reduced_motion

    def update(self, seconds: float) -> bool:
        showering = self._showering
        return super().update(seconds) or showering

    def back(self) -> None:
        if self.app.autoplay:
            letters = self.table.rules.side_letters
            scores = dict(zip(letters, self.table.scores, strict=True))
            self.app.outcome = {
                "winner": letters[self.ending.winner],
                "scores": scores,
                "hands": len(self.table.results),
            }
            self.app.running = False
        self.app.go_home()

    def _rematch(self) -> None:
        games.rematch(self.app, self.scene.match.record)

    def _why(self) -> str:
        rules, hands = self.table.rules, plural(len(self.table.results), "hand")
        return {
            "target": f"First to {rules.target}, in {hands}.",
            "clock": f"Ahead when time ran out, after {hands}.",
            "hands": f"Ahead after {MOST_HANDS} hands.",
            "boston": f"A Boston: all 13 {rules.trick_word}s in one hand.",
            "floor": f"A score of {figure(rules.floor)} or less ended the game.",
            "sets": f"Being set {plural(rules.sets_to_lose, 'time')} ended the game.",
            "disqualification": "A disqualification forfeits the game.",
            "conceded": "You conceded the game.",
        }[self.ending.reason]

    def draw(self, ui: Canvas) -> None:
        company, record, results = self.scene.company, self.scene.match.record, self.table.results
        for index in range(70 if self._showering else 0):
            fallen = self.age / _SHOWER * (2.2 + index % 5 * 0.2) - index % 9 * 0.12
            x = (index * 0.618 % 1) * ui.width + 24 * math.sin(self.age * 3 + index)
            ui.suit(
                SUITS[index % 4],
                (x, fallen * ui.height - 30),
                18 + index % 3 * 8,
                (ink.GILT, ink.IVORY, ink.BRASS)[index % 3],
            )
        area = self.frame(ui, 880, 680 if results else 420, "")
        winners = " and ".join(company.names[seat] for seat in company.rules.seats_of(self.ending.winner))
        title = "You win!" if self.won else f"{winners} win{'' if company.rules.partners else 's'}"
        ui.text(
            title,
            FRect(area.x, area.y - 58, area.w, 58),
            44,
            ink.GILT if self.won else ink.IVORY,
            "serif-semibold",
            "centre",
        )
        ui.text(self._why(), FRect(area.x, area.y + 4, area.w, 26), 17, ink.QUIET, align="centre")
        cells = widgets.columns(FRect(area.x, area.y + 46, area.w, 104), len(company.sides))
        for side, cell in zip(company.sides, cells, strict=True):
            winner = side == self.ending.winner
            ui.box(cell, ink.CHOSEN if winner else ink.NIGHT, edge=ink.GILT if winner else ink.EDGE, width=1 + winner)
            seats = sorted(company.rules.seats_of(side), reverse=True)
            for index, seat in enumerate(seats):
                ui.portrait(
                    company.characters[seat], (cell.x + 46 + index * 70, cell.centery), 56, company.colour(side)
                )
            words = FRect(cell.x + 20 + 70 * len(seats), cell.y + 14, cell.w - 32 - 70 * len(seats), 24)
            ui.text(company.side_name(side), words, 17, company.colour(side), "sans-semibold", shorten=True)
            ui.text(
                figure(self.table.scores[side]),
                FRect(words.x, cell.y + 40, words.w, 50),
                42 if len(seats) > 1 else 34,
                ink.IVORY,
                "serif-semibold",
            )
            if winner:
                ui.icon("trophy", (cell.right - 22, cell.y + 22), 22, ink.GILT)
        if results:
            draw_game_chart(ui, FRect(area.x, area.y + 166, area.w, 296), record, results)
        number = f"Game number {record.number}: type it under “Game number” to play the same deals."
        ui.text(number, FRect(area.x, area.bottom - 94, area.w, 30), 15, ink.QUIET, shorten=True)
        choices: dict[str, Handler] = {"Rematch": self._rematch, "Start screen": self.back}
        if results:
            choices["Score pad"] = self.scene.toolbar.score_pad
            choices["Review"] = lambda: games.review(self.app, record)
        self.buttons(ui, area, choices, closing=False)
