"""A tournament's own screen: the bracket, and the way to the next game."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

from pygame import FRect

from game.club.bracket import Game
from game.match import cost
from game.match.modes.tournament_game import TournamentGame
from game.match.past.past import Past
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
from game.ui.screens.tournament.past import PastTournaments
from game.ui.screens.waiting import once_read
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens


@dataclass(frozen=True)
class Tournaments:
    """The ways into a tournament's screen."""

    shell: Shell
    screens: Screens
    store: Store
    thinkers: Thinkers
    sounds: Sounds
    past: Past

    def open(self, terms: Terms | None) -> None:
        """The latest tournament. With `terms`, one that is over gives way to a new one; with neither, it asks."""
        latest = Tournament.latest(self.store, self.thinkers)
        if latest and (terms is None or latest.bracket.champion is None):
            self.shell.push(TournamentScene(self, latest))
        elif terms:
            self._begin(None, terms)
        else:
            self.enter(None)

    def open_past(self, serial: int) -> None:
        if tournament := Tournament.load(self.store, self.thinkers, serial):
            self.shell.push(TournamentScene(self, tournament))
        else:
            self.shell.push(Notice(self.shell, "That tournament cannot be opened", "Its file is missing or damaged."))

    def enter(self, old: Tournament | None) -> None:
        def ask() -> None:
            self.shell.push(EntryForm(self.shell, self.store, partial(self._begin, old), self._cost(old)))

        once_read(self.shell, self.past, ask)

    def _cost(self, old: Tournament | None) -> str:
        if old is None or old.bracket.place(old.mine) is not None:
            return ""
        if record := old.begun_game:
            price = cost.of_conceding(record, self.store.summaries())
            return f"This gives up the tournament that you are in, and concedes its game. {price}"
        return "This gives up the tournament that you are in. You are between games, so your rating does not move."

    def _begin(self, old: Tournament | None, terms: Terms) -> None:
        if old:
            old.give_up()
        self.shell.go_home()
        sheet = new_sheet(terms, self.shell.prefs.settings)
        self.shell.push(TournamentScene(self, Tournament.begin(self.store, self.thinkers, sheet)))


class TournamentScene(Scene):
    always_read = True  # so that the standing is heard after each game

    def __init__(self, ways: Tournaments, tournament: Tournament) -> None:
        super().__init__(ways.shell)
        self.ways, self.screens, self.tournament = ways, ways.screens, tournament
        self.chart = Chart(tournament, self.prefs.settings.name, self.open_game)
        self._celebrated = tournament.bracket.champion is not None
        self._shown: tuple[str, str] | None = None
        tournament.carry_on()

    def open_game(self, game: Game) -> None:
        if game is self.tournament.own_game:
            self.screens.table(TournamentGame(self.tournament, game))
        elif self.tournament.has_hands(game):
            self.screens.report(self.tournament.record(game))
        else:
            self.shell.push(Notice(self.shell, "Nothing to review", "No hand of this game has been finished."))

    def update(self, seconds: float) -> bool:
        tournament, champion = self.tournament, self.tournament.bracket.champion
        if champion == tournament.mine and not self._celebrated:
            self._celebrated = True
            self.ways.sounds.play("win")
            self.shell.push(Celebration(self.shell, tournament))
        elif self.prefs.autoplay and champion is not None:
            self.shell.quit(tournament.outcome())
        elif self.prefs.autoplay and (game := self.tournament.own_game):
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
        looking = "The computer played for you. " * tournament.sheet.autoplayed + "Choose any game to review it."
        if game and game is tournament.own_game:
            rivals = tournament.team_name(next(team or 0 for team in game.teams if team != tournament.mine))
            stake = (
                "Lose it, and you are out." if bracket.lives_left(tournament.mine) == 1 else "You are still unbeaten."
            )
            return f"{bracket.title(game)}: you play {rivals}", stake
        if place is None:
            return "You gave this one up" if tournament.is_past else "Your next opponents are still playing", looking
        if place == 1:
            return "You are the champions", looking
        winners = (
            "The other tables play on."
            if bracket.champion is None
            else f"{tournament.team_name(bracket.champion)} won."
        )
        return f"You finished {ordinal(place)}", f"{winners} {looking}"

    def draw(self, ui: Canvas) -> None:
        tournament, sheet = self.tournament, self.tournament.sheet
        is_out = tournament.bracket.place(tournament.mine) is not None
        area = widgets.page(ui, "Tournament", self.close, tournament.is_past or not (tournament.own_game or is_out))
        kind = f"{capital(spelt(len(sheet.teams)))} teams, {'double' if sheet.double else 'single'} elimination"
        terms, begun = FRect(area.right - 400, area.y - 70, 400, 26), datetime.fromisoformat(sheet.started)
        with ui.aside():
            ui.text(sheet.rules_name, terms, 19, ink.GILT, "sans-semibold", "right", shorten=True)
            ui.text(f"{kind}, {begun.day} {begun:%b %Y}", terms.move(0, 25), 15, ink.QUIET, align="right")
        if ui.enlarging:  # what matters most comes first in a long column
            self._draw_foot(ui, FRect(area.x, area.y, area.w, 58), is_out)
            self.chart.draw_list(ui, FRect(area.x, area.y + 80, 560, 0))
        else:
            self.chart.draw(ui, FRect(area.x, area.y + 8, area.w, area.h - 88))
            self._draw_foot(ui, FRect(area.x, area.bottom - 58, area.w, 58), is_out)

    def _draw_foot(self, ui: Canvas, rect: FRect, is_out: bool) -> None:
        tournament, game, (headline, line) = self.tournament, self.tournament.own_game, self._standing()
        words = FRect(rect.x, rect.y, rect.w - (610 if game else 470), 34)
        ui.text(headline, words, 24, ink.IVORY, "serif-semibold", shorten=True)
        ui.text(line, FRect(words.x, words.bottom, words.w, 24), 16, ink.QUIET, shorten=True)
        if tournament.is_past:
            return
        main, enter = FRect(rect.right - 232, rect.y, 232, 58), partial(self.ways.enter, tournament)
        other = FRect(main.x - 180, rect.y + 5, 168, 48)
        if game:
            label = "Continue" if tournament.begun_game else "Play"
            widgets.button(ui, main, label, partial(self.open_game, game), style="gold", default=True, size=22)
        style = "gold" if is_out else "plain"
        widgets.button(ui, other if game else main, "New tournament", enter, style=style, default=is_out)
        if tournament.serial > 1:
            widgets.button(ui, other.move(-180 * bool(game), 0), "Past tournaments", self._list_past)

    def _list_past(self) -> None:
        self.shell.push(PastTournaments(self.shell, self.screens, self.ways.past, self.tournament.serial))
