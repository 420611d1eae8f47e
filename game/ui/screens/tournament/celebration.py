"""The cup, for a tournament won."""

from pygame import FRect

from game.match.tournament import Tournament
from game.text.scores import figure
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.views.shower import SHOWER_SECONDS, draw_shower

_SHOWERS = 3


class Celebration(Dialog):
    self_dismissing = unbidden = True

    def __init__(self, shell: Shell, tournament: Tournament) -> None:
        super().__init__(shell)
        self.tournament = tournament

    @property
    def _showering(self) -> bool:
        return self.age < _SHOWERS * SHOWER_SECONDS and self.prefs.animated

    def update(self, seconds: float) -> bool:
        showering = self._showering
        return super().update(seconds) or showering

    def _road(self) -> list[str]:
        tournament, lines = self.tournament, []
        for game in (each for each in tournament.bracket.games if each.winner == tournament.mine and each.result):
            ours = game.teams.index(tournament.mine)
            scores = tournament.scores(game)
            beaten, title = tournament.team_name(game.loser or 0), tournament.bracket.title(game)
            lines.append(f"{title}: beat {beaten}, {figure(scores[ours])} to {figure(scores[1 - ours])}")
        return lines

    def draw(self, ui: Canvas) -> None:
        tournament, road = self.tournament, self._road()
        rect = ui.centred(760, 520 + 28 * len(road))
        ui.blit(ui.art.felt((ui.px(rect.w), ui.px(rect.h)), self.prefs.settings.theme, rays=True), rect.center)
        ui.box(rect.inflate(8, 8), edge=ink.GILT, width=4, radius=8)
        x, y = rect.centerx, rect.y + 150
        ui.halo(FRect(x - 104, y - 104, 208, 208), (*ink.GILT, 150), 16, 104)
        ui.disc((x, y), 104, ink.NIGHT, ink.GILT, 4)
        ui.icon("trophy", (x, y), 132, ink.GILT)
        for who, side in zip(tournament.sheet.teams[tournament.mine].characters, (1, -1), strict=True):
            ui.portrait(who, (x + side * 220, y + 16), 132, ink.GILT)
        ui.text(
            "Champions!", FRect(rect.x, y + 122, rect.w, 76), 62, ink.GILT, "serif-semibold", "centre", kind="heading"
        )
        name = tournament.team_name(tournament.mine, self.prefs.settings.name)
        words = f"{name} take the {tournament.sheet.rules_name} cup{', autoplayed' * tournament.sheet.autoplayed}"
        ui.text(
            words, FRect(rect.x + 30, y + 200, rect.w - 60, 36), 24, ink.IVORY, "serif-italic", "centre", shorten=True
        )
        for row, line in enumerate(road):
            ui.text(line, FRect(rect.x + 30, y + 254 + row * 28, rect.w - 60, 26), 17, align="centre")
        button = FRect(x - 150, rect.bottom - 84, 300, 54)
        label = "The bracket" if tournament.sheet.autoplayed else "Put it on the shelf"
        widgets.button(ui, button, label, self.close, style="gold", default=True, size=19)
        if self._showering:
            draw_shower(ui, self.age % SHOWER_SECONDS)
