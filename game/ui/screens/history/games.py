"""The statistics by rule set and level, and every past game."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game.coach.review.statistics import Statistics, level_of, matching, rule_sets, statistics
from game.storage.games.record import Record
from game.storage.games.summary import Summary
from game.storage.preferences.settings import LEVELS
from game.storage.store import Store
from game.text.grammar import plural
from game.text.scores import figure, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.palette import Colour
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens
from game.ui.views.charts import draw_skill_chart

_ROWS = 8
_LEVELS = {"": "All"} | {str(key): label for key, label in LEVELS.items()}


class GamesTab:
    def __init__(self, shell: Shell, screens: Screens, store: Store, summaries: list[Summary]) -> None:
        self.shell, self.screens, self.store, self._all = shell, screens, store, summaries
        self._rule_sets = ["", *rule_sets(self._all)]
        self.choose("", "")

    def choose(self, rules_name: str, level: str) -> None:
        self.rules_name, self.level, self.page = rules_name, level, 0
        self.games = matching(self._all, rules_name, level)
        self.statistics = statistics(self.games)

    def _turn_rules(self, by: int) -> None:
        names = self._rule_sets
        self.choose(names[(names.index(self.rules_name) + by) % len(names)], self.level)

    def scroll(self, notches: int) -> None:
        self.page = max(0, min(self.page + notches, (len(self.games) - 1) // _ROWS))

    def key(self, name: str) -> bool:
        by = {"page up": -1, "page down": 1, "home": -len(self.games), "end": len(self.games)}.get(name, 0)
        self.scroll(by)
        return bool(by)

    def open(self, game: Summary) -> None:
        record = self.store.load_past(game.id)
        if record is None:
            self.shell.push(Notice(self.shell, "That game cannot be opened", "Its file is missing or damaged."))
        elif game.ending == "replaced":
            self._offer_to_resume(record, game.hands)
        else:
            self.screens.review(record, 1)

    def _offer_to_resume(self, record: Record, hands: int) -> None:
        words = "A new game replaced this one before its end. You can take it up where it stopped."
        saved = self.store.load_game()
        if saved and saved.id == record.id:  # taken up already, and perhaps played further
            record = saved
        elif saved:
            words += " The game now in progress will be kept here in its place."
        choices: dict[str, widgets.Handler | None] = {"Resume": partial(self.screens.resume, record)}
        if hands:
            choices["Review"] = partial(self.screens.review, record, 1)
        self.shell.push(Notice(self.shell, "An unfinished game", words, choices | {"Never mind": None}))

    def draw(self, ui: Canvas, area: FRect) -> None:
        rules = FRect(area.x, area.y + 2, 262, 44)
        widgets.stepper(ui, rules, "rules", self.rules_name or "All rules", self._turn_rules)
        levels = FRect(rules.right + 14, area.y, 724 - rules.w - 14, 48)
        widgets.segments(ui, levels, "level", _LEVELS, self.level, partial(self.choose, self.rules_name), 16)
        figures = _figures(self.statistics)
        for row in range(2):
            cells = widgets.columns(FRect(area.x, area.y + 66 + row * 136, 724, 124), 4)
            for cell, tile in zip(cells, figures[row * 4 :], strict=False):
                draw_figure(ui, cell, *tile)
        chart = FRect(area.x, area.y + 338, 724, area.h - 338)
        widgets.panel(ui, chart, 14, ink.EDGE)
        draw_skill_chart(ui, chart.inflate(-40, -32), self.statistics.skill_by_game)
        self._draw_games(ui, FRect(area.x + 752, area.y, area.w - 752, area.h))

    def _draw_games(self, ui: Canvas, rect: FRect) -> None:
        widgets.caption(ui, "Past games", FRect(rect.x, rect.y, 140, 48))
        if not self.games:
            words = "No game matches." if self._all else "Finished games are kept here, to review hand by hand."
            ui.box(FRect(rect.x, rect.y + 66, rect.w, rect.h - 66), edge=ink.EDGE, radius=14)
            ui.text(words, rect.inflate(-120, -200), 17, ink.QUIET, align="centre", wrap=True)
            return
        first = self.page * _ROWS
        shown = self.games[first : first + _ROWS]
        if len(self.games) > _ROWS:
            span = f"{first + 1:,}–{first + len(shown):,} of {len(self.games):,}"
            widgets.stepper(ui, FRect(rect.right - 280, rect.y + 2, 280, 44), "page", span, self.scroll, size=15)
        pitch = (rect.h - 66 + 8) / _ROWS
        for place, game in enumerate(shown):
            cell = FRect(rect.x, rect.y + 66 + place * pitch, rect.w, pitch - 8)
            control = Control(f"game:{place}", cell, partial(self.open, game), default=not place)
            widgets.tile(ui, control, radius=12)
            _draw_game(ui, cell, game)


def _rate(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def _figures(of: Statistics) -> list[tuple[str, str, str]]:
    """For each tile: its caption, its figure and the line beneath."""
    helped = f", {of.won_helped:,} with help" if of.won_helped else ""
    streak = f"{'Won' if of.streak > 0 else 'Lost'} {abs(of.streak)}" if of.streak else "–"
    skill = "–" if of.skill is None else signed(of.skill)
    figures = [
        ("Games won", _rate(of.won, of.games), f"{of.won:,} of {of.games:,}{helped}"),
        ("Streak", streak, f"Best: {plural(of.best_streak, 'win')} in a row"),
        ("Contracts", _rate(of.contracts_made, of.contracts), f"{of.contracts_made:,} of {of.contracts:,} made"),
        ("Skill", skill, "points a hand against Expert"),
        ("Nils", _rate(of.nils_made, of.nils), f"{of.nils_made:,} of {of.nils:,} made"),
        ("Bags", f"{of.bags / of.hands:.1f}" if of.hands else "–", f"a hand, {of.bags:,} in all"),
        ("Sets", f"{of.sets:,}", f"in {of.hands:,} hand{'s' * (of.hands != 1)}"),
        ("Dimes", f"{of.dimes_made:,}", f"made, of {of.dimes:,} bid"),
    ]
    return figures if of.games else [(caption, "–", "once a game ends") for caption, _, _ in figures]


def draw_figure(ui: Canvas, cell: FRect, caption: str, value: str, line: str) -> None:
    ui.box(cell, ink.PANEL_TOP, to=ink.PANEL, edge=ink.EDGE, radius=14)
    x, width = cell.x + 16, cell.w - 28
    widgets.caption(ui, caption, FRect(x, cell.y + 12, width, 18))
    ui.text(value, FRect(x, cell.y + 32, width, 44), 34, ink.IVORY, "serif-semibold")
    ui.text(line, FRect(x, cell.y + 78, width, 40), 14, ink.QUIET, wrap=True, top=True)


def _outcome(game: Summary) -> tuple[str, Colour]:
    if game.ending in ("replaced", "conceded"):
        return "Unfinished" if game.ending == "replaced" else "Conceded", ink.QUIET
    return ("Won", ink.US) if game.won else ("Lost", ink.THEM)


def _when(started: str) -> str:
    try:
        when = datetime.fromisoformat(started)
    except ValueError:
        return started
    return f"{when.day} {when:%b %Y, %H:%M}"


def _draw_game(ui: Canvas, cell: FRect, game: Summary) -> None:
    words = FRect(cell.x + 16, cell.y + 9, cell.w - 150, 26)
    level = _LEVELS.get(level_of(game), "")
    ui.text(f"{game.rules_name} · {level}", words, 17, ink.IVORY, "sans-semibold", shorten=True)
    mark = " · autoplayed" if game.autoplayed else " · with help" if game.helped else ""
    ui.text(_when(game.started) + mark, FRect(words.x, words.bottom, words.w, 22), 14, ink.QUIET, shorten=True)
    outcome, colour = _outcome(game)
    right = FRect(cell.right - 130, words.y, 114, 26)
    ui.text(outcome, right, 17, colour, "sans-bold", "right")
    rival = max(score for side, score in enumerate(game.scores) if side != game.side)
    score = f"{figure(game.scores[game.side])} to {figure(rival)}"
    ui.text(score, FRect(right.x, right.bottom, right.w, 22), 14, ink.QUIET, align="right")
