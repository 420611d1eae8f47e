"""Every past game, and the statistics by rule set and level."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game.club.characters import CAST
from game.club.rating import Change
from game.coach.review.statistics import matching, statistics
from game.match import cost
from game.match.past.past import Book, Past, book_of
from game.rules.seats import NORTH, SEATS_FOR, SOUTH
from game.storage.games.record import Record
from game.storage.games.summary import Summary
from game.storage.preferences.settings import LEVELS
from game.storage.store import Store
from game.text.grammar import capital, listed
from game.text.levels import level_name
from game.text.scores import figure, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.screens.history.figures import draw_statistics
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens

_ROWS = 7
_LEFT = 676  # the width of the statistics
_LEVELS = {"": "All"} | {str(key): label for key, label in LEVELS.items()}
_KINDS = {"ordinary": "Single game", "numbered": "Numbered game", "tournament": "Tournament"}


class GamesTab:
    def __init__(self, shell: Shell, screens: Screens, store: Store, past: Past) -> None:
        self.shell, self.screens, self.store, self.past = shell, screens, store, past
        self._book: Book = past.book.value or book_of([])
        self.choose("", "")

    def choose(self, rules_name: str, level: str) -> None:
        self.rules_name, self.level, self.page = rules_name, level, 0
        self.rows, self.statistics = self._book.changes, self._book.statistics
        if rules_name or level:
            games = matching(self._book.games, rules_name, level)
            chosen = {game.id for game in games}
            self.rows, self.statistics = [row for row in self.rows if row.counted.game.id in chosen], statistics(games)

    def catch_up(self) -> None:
        if (book := self.past.book.value) and book is not self._book:
            self._book, page = book, self.page
            self.choose(self.rules_name if self.rules_name in book.rule_sets else "", self.level)
            self.scroll(page)

    def _turn_rules(self, by: int) -> None:
        names = ["", *self._book.rule_sets]
        self.choose(names[(names.index(self.rules_name) + by) % len(names)], self.level)

    def scroll(self, notches: int) -> None:
        self.page = max(0, min(self.page + notches, (len(self.rows) - 1) // _ROWS))

    def key(self, name: str) -> bool:
        by = {"page up": -1, "page down": 1, "home": -len(self.rows), "end": len(self.rows)}.get(name, 0)
        self.scroll(by)
        return bool(by)

    def open(self, game: Summary) -> None:
        record = self.store.load_past(game.id)
        if record is None:
            self.shell.push(Notice(self.shell, "That game cannot be opened", "Its file is missing or damaged."))
        elif game.ending == "replaced":
            self._offer_to_resume(record, game.hands)
        else:
            self.screens.report(record)

    def _offer_to_resume(self, record: Record, hands: int) -> None:
        words = "A new game replaced this one before its end. You can take it up where it stopped."
        saved = self.store.load_game()
        if saved and saved.id == record.id:  # taken up already, and perhaps played further
            record = saved
        elif saved:
            price = cost.of_replacing(saved, self._book.games)
            words += f"\nThe game now in progress will be kept here in its place. {price}"
        choices: dict[str, widgets.Handler | None] = {"Resume": partial(self.screens.resume, record)}
        if hands:
            choices["Report"] = partial(self.screens.report, record)
        self.shell.push(Notice(self.shell, "An unfinished game", words, choices | {"Never mind": None}))

    def draw(self, ui: Canvas, area: FRect) -> None:
        rules = FRect(area.x, area.y + 2, 236, 44)
        widgets.stepper(ui, rules, "rules", self.rules_name or "All rules", self._turn_rules)
        levels = FRect(rules.right + 14, area.y, _LEFT - rules.w - 14, 48)
        widgets.segments(ui, levels, "level", _LEVELS, self.level, partial(self.choose, self.rules_name), 16)
        draw_statistics(ui, FRect(area.x, area.y + 66, _LEFT, area.h - 66), self.statistics)
        self._draw_games(ui, FRect(area.x + _LEFT + 24, area.y, area.w - _LEFT - 24, area.h))

    def _draw_games(self, ui: Canvas, rect: FRect) -> None:
        widgets.caption(ui, "Past games", FRect(rect.x, rect.y, 140, 48))
        if not self.rows:
            words = "No game matches." if self._book.games else "Finished games are kept here, to review hand by hand."
            ui.box(FRect(rect.x, rect.y + 66, rect.w, rect.h - 66), edge=ink.EDGE, radius=14)
            words = words if self.past.book.value else "Reading your history…"
            ui.text(words, rect.inflate(-120, -200), 17, ink.QUIET, align="centre", wrap=True)
            return
        first = self.page * _ROWS
        shown = self.rows[first : first + _ROWS]
        if len(self.rows) > _ROWS:
            span = f"{first + 1:,}–{first + len(shown):,} of {len(self.rows):,}"
            widgets.stepper(ui, FRect(rect.right - 280, rect.y + 2, 280, 44), "page", span, self.scroll, size=15)
        pitch = (rect.h - 66 + 8) / _ROWS
        for place, row in enumerate(shown):
            cell = FRect(rect.x, rect.y + 66 + place * pitch, rect.w, pitch - 8)
            control = Control(f"game:{place}", cell, partial(self.open, row.counted.game), default=not place)
            widgets.tile(ui, control, radius=12)
            _draw_game(ui, cell, row)


def _when(started: str) -> str:
    when = datetime.fromisoformat(started)
    return f"{when.day} {when:%b %Y, %H:%M}"


def _sitters(game: Summary, seats: list[int]) -> str:
    """Such as "Otis and Mina (Hard)", or "Otis (1880) and Mina (1820)"."""
    names = [CAST[who].name if (who := game.characters[seat]) in CAST else capital(who) for seat in seats]
    levels = [level_name(game.levels[seat]) for seat in seats]
    if len(set(levels)) == 1:
        return f"{listed(names)} ({levels[0]})"
    return listed([f"{name} ({level})" for name, level in zip(names, levels, strict=True)])


def company_words(game: Summary) -> str:
    rivals = [seat for seat in SEATS_FOR[game.players] if seat != SOUTH and not (game.partners and seat == NORTH)]
    against = f"against {_sitters(game, rivals)}"
    return f"With {_sitters(game, [NORTH])}, {against}" if game.partners else capital(against)


def _draw_game(ui: Canvas, cell: FRect, row: Change) -> None:
    game, line = row.counted.game, FRect(cell.x + 16, cell.y + 7, cell.w - 32, 25)
    ours = game.scores[game.side]
    result = row.counted.result + f", {figure(ours)} to {figure(ours - game.lead)}" * (game.won is not None)
    colour = ink.QUIET if game.won is None else ink.US if game.won else ink.THEM
    used = ui.text(result, FRect(line.right - 190, line.y, 190, line.h), 17, colour, "sans-bold", "right")
    title = FRect(line.x, line.y, used.x - line.x - 12, line.h)
    ui.text(f"{game.rules_name} · {_KINDS[game.kind]}", title, 17, ink.IVORY, "sans-semibold", shorten=True)
    ui.text(company_words(game), FRect(line.x, line.bottom, line.w, 21), 14, ink.IVORY, shorten=True)
    foot = FRect(line.x, line.bottom + 21, line.w - 84 * row.counted.is_rated, 21)
    ui.text(" · ".join(filter(None, (_when(game.started), row.counted.remark))), foot, 14, ink.QUIET, shorten=True)
    if row.counted.is_rated:
        ui.text(f"Rating {signed(row.points)}", FRect(foot.right, foot.y, 84, foot.h), 14, ink.GILT, align="right")
