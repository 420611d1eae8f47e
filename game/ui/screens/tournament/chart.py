"""The bracket as a chart: a column for each round, and lines that follow the winners."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from pygame import FRect

from game.club.bracket import FINAL, LOSERS, WINNERS, Game, Source
from game.match.tournament import Tournament
from game.text.scores import figure
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control

_ROOMY = 250  # a box at least this wide has portraits
_FORFEITS = {"conceded": "gave up", "disqualification": "out"}


def boxes(games: list[Game], area: FRect) -> dict[int, FRect]:
    """Where each game goes. The losers' half lies beneath the winners', and the final beside both."""
    halves = [[game for game in games if game.part == part] for part in (WINNERS, LOSERS)]
    rounds = [sorted({game.round for game in half}) for half in halves]
    rows = [sum(game.round == each[0] for game in half) for half, each in zip(halves, rounds, strict=True) if half]
    across, gap = max(map(len, rounds)) + 1, 26 if len(rounds[1]) > 2 else 56
    width, pitch = min(350, (area.w - gap * (across - 1)) / across), min(190, area.h / sum(rows))
    left, top = area.centerx - (across * (width + gap) - gap) / 2, area.centery - pitch * sum(rows) / 2
    found: dict[int, FRect] = {}
    for game in games:
        half = int(game.part == LOSERS)
        feeders = [found[s.number].centery for s in game.sources if s.kind == "w"]
        if game.part == FINAL:
            column, y = across - 1, fmean(feeders) + pitch * 1.1 * (game.sources[0].kind == "l")
        else:
            earlier = sum(each.number < game.number for each in halves[half])
            column = rounds[half].index(game.round)
            y = fmean(feeders) if feeders else top + pitch * (half * rows[0] + earlier + 0.5)
        found[game.number] = box = FRect(left + column * (width + gap), 0, width, min(108, pitch - 28))
        box.centery = y
    return found


class Chart:
    def __init__(self, tournament: Tournament, own_name: str, open_game: Callable[[Game], object]) -> None:
        self.tournament, self.own_name, self.open_game = tournament, own_name, open_game

    def draw(self, ui: Canvas, area: FRect) -> None:
        games = self.tournament.bracket.games
        placed = boxes(games, area)
        for game in games:
            for source in (each for each in game.sources if each.kind == "w"):
                is_ours = games[source.number].winner == self.tournament.mine
                _link(ui, placed[source.number], placed[game.number], ink.GILT if is_ours else ink.EDGE)
        for game in games:
            with ui.aside():
                self._game(ui, placed[game.number], game)

    def draw_list(self, ui: Canvas, area: FRect) -> None:
        """For large text: one game under another."""
        for game in self.tournament.bracket.games:
            with ui.aside():
                self._game(ui, FRect(area.x, area.y + 24 + game.number * 120, area.w, 88), game)

    def _sentence(self, game: Game) -> str:
        """Both teams, both scores, and who won."""
        scores = self.tournament.scores(game)
        names = [
            _source_words(source) if team is None else self.tournament.team_name(team, self.own_name)
            for team, source in zip(game.teams, game.sources, strict=True)
        ]
        if game.result:
            first, second = game.result.winner, 1 - game.result.winner
            how = {"conceded": ", who gave up", "disqualification": ", who were disqualified"}.get(game.result.reason)
            return (
                f"{names[first]} beat {names[second]}{how or ''}, {figure(scores[first])} to {figure(scores[second])}."
            )
        return f"{names[0]} against {names[1]}" + (
            f", {figure(scores[0])} to {figure(scores[1])} so far." if scores else "."
        )

    def _game(self, ui: Canvas, box: FRect, game: Game) -> None:
        tournament = self.tournament
        is_next, scores = game is tournament.bracket.next_for(tournament.mine), tournament.scores(game)
        title, sentence = f"{game.number + 1} · {tournament.bracket.title(game)}", self._sentence(game)
        said = f"Game {game.number + 1}, {tournament.bracket.title(game)}"
        with ui.saying("", box):
            widgets.caption(ui, title, FRect(box.x + 6, box.y - 21, box.w - 12, 18), ink.GILT if is_next else ink.BRASS)
        if scores or game is tournament.own_game:
            control = Control(f"game:{game.number}", box, partial(self.open_game, game), label=said, about=sentence)
            widgets.tile(ui, control, is_next, 10, tick=False)
        else:
            ui.box(box, ink.PANEL, edge=ink.GILT if is_next else ink.EDGE, radius=10)
        with ui.saying(f"{said}: {sentence}", box):
            self._teams(ui, box, game, scores)

    def _teams(self, ui: Canvas, box: FRect, game: Game, scores: tuple[int, ...]) -> None:
        ui.fill(FRect(box.x + 10, box.centery, box.w - 20, 1), ink.EDGE)
        for place, (team, source) in enumerate(zip(game.teams, game.sources, strict=True)):
            row = FRect(box.x + 10, box.y + place * box.h / 2 + 2, box.w - 20, box.h / 2 - 4)
            if team is None:
                ui.text(_source_words(source), row, 15, ink.QUIET, "serif-italic")
            else:
                self._team(ui, row, game, team, figure(scores[place]) if scores else "")

    def _team(self, ui: Canvas, row: FRect, game: Game, team: int, score: str) -> None:
        won, lost, left = team == game.winner, team == game.loser, row.x
        if row.w + 20 >= _ROOMY:
            size, characters = min(38, row.h - 4), self.tournament.sheet.teams[team].characters
            for who in characters[:: -1 if team == self.tournament.mine else 1]:
                ui.portrait(who, (left + size / 2, row.centery), size)
                left += size + 3
            left += 6
        if lost and game.result:
            score = _FORFEITS.get(game.result.reason, score)
        colour = ink.QUIET if lost else ink.US if team == self.tournament.mine else ink.IVORY
        used = ui.text(
            score, FRect(row.right - 64, row.y, 64, row.h), 17, ink.GILT if won else ink.QUIET, "sans-bold", "right"
        )
        right = used.x - 4
        if won:  # not told by colour alone
            ui.icon("check", (right - 8, row.centery), 15, ink.GILT)
            right -= 18
        name = self.tournament.team_name(team, self.own_name)
        ui.text(name, FRect(left, row.y, right - left, row.h), 17, colour, "sans-semibold", shorten=True)


def _source_words(source: Source) -> str:
    return f"{'Winner' if source.kind == 'w' else 'Loser'} of game {source.number + 1}"


def _link(ui: Canvas, start: FRect, end: FRect, colour: ink.Colour) -> None:
    if start.x == end.x:  # the final, played again, lies straight beneath
        return
    bend, (top, bottom) = end.x - 13, sorted((start.centery, end.centery))
    ui.fill(FRect(start.right, start.centery - 1, bend - start.right, 2), colour)
    ui.fill(FRect(bend - 1, top - 1, 2, bottom - top + 2), colour)
    ui.fill(FRect(bend, end.centery - 1, end.x - bend, 2), colour)
