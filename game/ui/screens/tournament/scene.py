"""A tournament's own screen: the bracket, and the way to the next game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.club.bracket import Game
from game.match.modes.tournament_game import TournamentGame
from game.match.records import Terms
from game.match.thinkers import Thinkers
from game.match.tournament import Tournament, new_sheet
from game.storage.store import Store
from game.text.grammar import capital, ordinal, spelt
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.platform.sound import Sounds
from game.ui.screens.tournament.celebration import Celebration
from game.ui.screens.tournament.chart import Chart
from game.ui.screens.tournament.entry import EntryForm
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens


def open_tournament(
    shell: Shell, screens: Screens, store: Store, thinkers: Thinkers, sounds: Sounds, terms: Terms | None
) -> None:
    """The latest tournament. With `terms`, one that is over gives way to a new one; with neither, it asks."""

    def begin(terms: Terms) -> None:
        shell.go_home()
        show(Tournament.begin(store, thinkers, new_sheet(terms, shell.prefs.settings)))

    def enter(warning: str = "") -> None:
        shell.push(EntryForm(shell, store, begin, warning))

    def show(tournament: Tournament) -> None:
        shell.push(TournamentScene(shell, screens, sounds, tournament, enter))

    latest = Tournament.latest(store, thinkers)
    if latest and (terms is None or latest.bracket.champion is None):
        show(latest)
    elif terms:
        begin(terms)
    else:
        enter()


class TournamentScene(Scene):
    def __init__(
        self, shell: Shell, screens: Screens, sounds: Sounds, tournament: Tournament, enter: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self.screens, self.sounds, self.tournament, self.enter = screens, sounds, tournament, enter
        self.chart = Chart(tournament, self.prefs.settings.name, self.open_game)
        self._celebrated = tournament.bracket.champion is not None
        self._shown: tuple[str, str] | None = None
        tournament.carry_on()

    @property
    def _own_game(self) -> Game | None:
        game = self.tournament.bracket.next_for(self.tournament.mine)
        return game if game and game.is_ready else None

    def open_game(self, game: Game) -> None:
        if game is self._own_game:
            self.screens.table(TournamentGame(self.tournament, game))
        else:
            self.screens.review(self.tournament.record(game), 1)

    def update(self, seconds: float) -> bool:
        tournament, champion = self.tournament, self.tournament.bracket.champion
        if champion == tournament.mine and not self._celebrated:
            self._celebrated = True
            self.sounds.play("win")
            self.shell.push(Celebration(self.shell, tournament))
        elif self.prefs.autoplay and champion is not None:
            self.shell.quit(tournament.outcome())
        elif self.prefs.autoplay and (game := self._own_game):
            self.open_game(game)
        elif self._shown != (standing := self._standing()):
            self._shown, self.focus = standing, None  # the main button is another one now
            return True
        return False

    def closed(self) -> None:
        self.tournament.close()

    def _standing(self) -> tuple[str, str]:
        """How things stand for the player, and a line under it."""
        tournament, bracket = self.tournament, self.tournament.bracket
        game, place = bracket.next_for(tournament.mine), bracket.place(tournament.mine)
        looking = "Choose any game to review it."
        if game and game.is_ready:
            rivals = tournament.team_name(next(team or 0 for team in game.teams if team != tournament.mine))
            losses = sum(each.loser == tournament.mine for each in bracket.games)
            stake = "Lose it, and you are out." if losses + 1 == bracket.lives else "You are still unbeaten."
            return f"{bracket.title(game)}: you play {rivals}", stake
        if place is None:
            return "Your next opponents are still playing", looking
        if place == 1:
            return "You are the champions", looking
        winners = (
            "The other tables play on."
            if bracket.champion is None
            else f"{tournament.team_name(bracket.champion)} won."
        )
        return f"You finished {ordinal(place)}", f"{winners} {looking}"

    def draw(self, ui: Canvas) -> None:
        tournament, sheet, game = self.tournament, self.tournament.sheet, self._own_game
        is_out = tournament.bracket.place(tournament.mine) is not None
        area = widgets.page(ui, "Tournament", self.close, default=not (game or is_out))
        kind = f"{capital(spelt(len(sheet.teams)))} teams, {'double' if sheet.double else 'single'} elimination"
        terms = FRect(area.right - 400, area.y - 70, 400, 26)
        ui.text(sheet.rules_name, terms, 19, ink.GILT, "sans-semibold", "right", shorten=True)
        ui.text(kind, terms.move(0, 25), 15, ink.QUIET, align="right")
        self.chart.draw(ui, FRect(area.x, area.y + 8, area.w, area.h - 88))
        foot = FRect(area.x, area.bottom - 58, area.w - 520, 34)
        headline, line = self._standing()
        ui.text(headline, foot, 24, ink.IVORY, "serif-semibold", shorten=True)
        ui.text(line, FRect(foot.x, foot.bottom, foot.w, 24), 16, ink.QUIET)
        main, other = FRect(area.right - 264, foot.y, 264, 58), FRect(area.right - 488, foot.y + 5, 210, 48)
        enter = partial(self.enter, "" if is_out else "This gives up the tournament that you are in.")
        if game:
            label = "Continue" if tournament.record(game).actions else "Play"
            widgets.button(ui, main, label, partial(self.open_game, game), style="gold", default=True, size=22)
        widgets.button(
            ui, main if is_out else other, "New tournament", enter, style="gold" if is_out else "plain", default=is_out
        )
