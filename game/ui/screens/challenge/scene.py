"""A challenge's own screen: the standings, the way to the next hand, and the other days and numbers."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.club.feats import earned
from game.club.news import nth
from game.club.standings import Attempt, Key, attempt, daily_bests, percent, standings, streaks
from game.match.challenge import Challenge, board_record
from game.match.modes.challenge_hand import BAG_CHARGE, ChallengeHand
from game.match.past.past import Past
from game.match.past.under_way import unfinished_daily
from game.match.thinkers import Thinkers
from game.storage.progress.challenges import BOARDS, FIELD
from game.storage.store import Store
from game.text.grammar import capital, listed, plural
from game.text.scores import halves
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.platform import clipboard
from game.ui.screens.challenge.month import Month
from game.ui.screens.challenge.shared import SharedList
from game.ui.screens.challenge.standings import draw_standings
from game.ui.screens.choosers import ask_number
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens

_ABOUT = (
    "Six hands of Standard, each from nothing, with no hints and no undo. Seven of the club have sat in your seat: "
    "you score 1 for each that you beat, and ½ for a tie."
)
_LEGEND = f"A result is your side’s points less theirs, over the tricks taken of those bid.\n{BAG_CHARGE}"
_DAYS, _SHARED = "Days", "Shared"


class ChallengeScene(Scene):
    """`south` is the level that plays for the player under `--autoplay`."""

    always_read = True  # so that the standing is heard after each hand

    def __init__(
        self, shell: Shell, screens: Screens, store: Store, thinkers: Thinkers, past: Past, key: Key | None, south: str
    ) -> None:
        super().__init__(shell)
        self.screens, self.store, self.thinkers, self.past, self.south = screens, store, thinkers, past, south
        self._today = date.today()
        if key is None:
            key, _ = unfinished_daily(store, self._today) or (self._today, 1)
        self.month = Month(key if isinstance(key, date) else self._today, self.open)
        self.shared = SharedList(self.open, partial(ask_number, shell, {"Open": self.open}))
        self.tab = _DAYS if isinstance(key, date) else _SHARED
        self._opened: dict[Key, Attempt] = {}  # which may be newer than what was read of the files
        self._known: tuple[object, dict[Key, Attempt], tuple[int, int], list[str]] = (None, {}, (0, 0), [])
        self._shown: object = None
        self._reading = False
        self._take_up(key)

    def _take_up(self, key: Key) -> None:
        self.challenge, self._copied = Challenge(self.store, self.thinkers, key), False
        self._next = self.challenge.next_board
        self._fresh = percent(self.challenge.card) is None  # so any feat that it brings is news
        self.challenge.carry_on()

    def open(self, key: Key) -> None:
        self._opened[self.challenge.key] = attempt(self.challenge.card)
        self.challenge.close()
        self._take_up(key)

    def _open_today(self) -> None:
        self.month.first, self.focus = self._today.replace(day=1), None
        self.open(self._today)

    def warn_if_early(self) -> None:
        key = self.challenge.key
        if isinstance(key, date) and key > self._today and not self.challenge.card.begun:
            text = f"A daily counts for your streak only if you begin it on its own day, {self.challenge.title}."
            choices = {"Open today’s": self._open_today, "Keep this one": None}
            self.shell.push(Notice(self.shell, "That day has not come yet", text, choices))

    def _follow_the_date(self) -> bool:
        """At midnight, a daily that was today's and is not yet begun gives way to the new day's."""
        before, self._today = self._today, date.today()
        if before != self._today and self.challenge.key == before and not self.challenge.card.begun:
            self._open_today()
        return before != self._today

    def play(self) -> None:
        self._follow_the_date()
        if (board := self.challenge.next_board) is not None:
            self.screens.table(ChallengeHand(self.challenge, board, self.south))

    def copy(self) -> None:
        self._copied = clipboard.copy(self.challenge.shared_text())
        if not self._copied:
            self.shell.push(Notice(self.shell, "The result was not copied", clipboard.REFUSED))

    def review(self, number: int, par: bool) -> None:
        board, key = self.challenge.card.boards[number], self.challenge.key
        record = board_record(key, number, board.par if par else board.played)
        north, east, _, west = record.characters
        south = self.challenge.field[-1].character
        self.screens.review(replace(record, characters=(north, east, south, west)) if par else record, 1)

    def update(self, seconds: float) -> bool:
        if self.prefs.autoplay and percent(self.challenge.card) is not None:
            self.shell.quit(self.challenge.outcome())
        elif self.prefs.autoplay:
            self.play()
        elif self._shown is not None and not self._reading:  # the first frame has the processor to itself
            self._reading = True
            self.past.give_way(False)
            self.past.attempts.start()
        return self._follow_the_date() or self._shown != self.past.state

    def interrupted(self) -> None:
        self._reading = False  # a hand at the table stops the reading

    def scroll(self, notches: int) -> None:
        (self.month if self.tab == _DAYS else self.shared).turn(notches)

    def closed(self) -> None:
        self.challenge.close()

    def _figures(self) -> tuple[dict[Key, Attempt], tuple[int, int], list[str]]:
        """Every attempt, the streaks, and the feats that this challenge has just brought."""
        read, key, own = self.past.attempts.value, self.challenge.key, attempt(self.challenge.card)
        if self._known[0] != (inputs := (id(read), key, own, self._today)):
            attempts, feats = {**(read or {}), **self._opened, key: own}, []
            if self._fresh and own.percent is not None and read is not None:
                before = earned((), *daily_bests({k: each for k, each in attempts.items() if k != key}, self._today))
                feats = [title for title in earned((), *daily_bests(attempts, self._today)) if title not in before]
            self._known = inputs, attempts, streaks(attempts, self._today), feats
        return self._known[1:]

    def draw(self, ui: Canvas) -> None:
        challenge, following, self._shown = self.challenge, self.challenge.next_board, self.past.state
        waiting = following is None and percent(challenge.card) is None
        area = widgets.page(ui, "Daily" if isinstance(challenge.key, date) else "Challenge", self.close, waiting)
        attempts, runs, feats = self._figures()
        rect = (
            FRect(area.x, area.y, 580, area.h) if ui.enlarging else FRect(area.x + 452, area.y - 66, 740, area.h + 66)
        )
        widgets.heading(ui, challenge.title, FRect(rect.x, rect.y, rect.w, 42), 28)
        with ui.aside(following != 0):
            ui.text(_ABOUT, FRect(rect.x, rect.y + 48, rect.w, 46), 16, ink.QUIET, wrap=True, top=True)
        if ui.enlarging:  # what matters most comes first in a long column
            self._draw_foot(ui, FRect(rect.x, rect.y + 100, rect.w, 64), feats)
        top = rect.y + (180 if ui.enlarging else 106)
        y = draw_standings(ui, FRect(rect.x, top, rect.w, 0), challenge, self.review)
        with ui.aside():
            ui.text(_LEGEND * (following != 0), FRect(rect.x, y + 8, rect.w, 42), 14, ink.QUIET, wrap=True, top=True)
        others = FRect(area.x, area.y + 4, 420, area.h - 4)
        if ui.enlarging:
            others.topleft = rect.x, y + 70
        else:
            self._draw_foot(ui, FRect(rect.x, rect.bottom - 62, rect.w, 64), feats)
        self._draw_others(ui, others, attempts, runs)
        if following != self._next:
            self._next, self.focus = following, None

    def _standing(self, feats: list[str]) -> tuple[str, str]:
        """How things stand for the player, and a line under it."""
        key, card, following = self.challenge.key, self.challenge.card, self.challenge.next_board
        rows, score = standings(card, self.challenge.field), percent(card)
        own = next(row for row in rows if row.seat is None)
        place = f"{'joint ' * (sum(row.place == own.place for row in rows) > 1)}{nth(own.place)} of {len(rows)}"
        scored = sum(board.points is not None and bool(board.field) for board in card.boards)
        tally = f"{halves(own.matchpoints)} of {FIELD * scored} matchpoints{', autoplayed' * card.autoplayed}"
        if score is not None:
            return f"{capital(place)}, with {score:.0f}%", tally + f". New feat: {listed(feats)}" * bool(feats)
        if scored < (BOARDS if following is None else following):
            return "The field is still playing…", ""
        if scored:
            return f"You are {place}", f"{tally}, after {plural(scored, 'hand')}"
        counts = not isinstance(key, date) or str(key) == (card.begun or str(self._today))
        return "", "" if counts else "Only a daily begun on its own day counts for the streak."

    def _draw_foot(self, ui: Canvas, rect: FRect, feats: list[str]) -> None:
        card, following = self.challenge.card, self.challenge.next_board
        headline, line = self._standing(feats)
        ui.text(headline, FRect(rect.x, rect.y, 460, 38), 28, ink.GILT, "serif-semibold")
        place = FRect(rect.x, rect.y + 38, 466, 24) if headline else FRect(rect.x, rect.y, 466, rect.h)
        ui.text(line, place, 16, ink.IVORY if headline else ink.AMBER, shorten=True)
        main = FRect(rect.right - 264, rect.y + 2, 264, 60)
        if following is not None:
            label = f"{'Continue' if card.boards[following].played else 'Play'} hand {following + 1}"
            widgets.button(ui, main, label, self.play, style="gold", key="Play", default=True, size=21)
        elif percent(card) is not None:
            label = "Copied" if self._copied else "Copy result"
            widgets.button(ui, main, label, self.copy, style="gold", icon="copy", key="Copy", default=True, size=20)

    def _draw_others(self, ui: Canvas, rect: FRect, attempts: dict[Key, Attempt], runs: tuple[int, int]) -> None:
        tabs = {tab: tab for tab in (_DAYS, _SHARED)}
        widgets.segments(ui, FRect(rect.x, rect.y, rect.w, 48), "tab", tabs, self.tab, partial(setattr, self, "tab"))
        task, body = self.past.attempts, FRect(rect.x, rect.y + 64, rect.w, rect.h - 64)
        if task.busy and task.value is None:
            widgets.progress(ui, FRect(rect.x, rect.y + 54, rect.w, 4), round(task.progress, 2))
        if self.tab == _SHARED:
            with ui.aside():
                self.shared.draw(ui, body, attempts, self.challenge.key)
            return
        self.month.draw(ui, body, attempts, self.challenge.key)
        foot = FRect(rect.x, rect.bottom - 92, rect.w, 92)
        ui.box(foot, ink.PANEL_TOP, to=ink.PANEL, edge=ink.EDGE, radius=14)
        for label, days, cell in zip(("Streak", "Longest"), runs, widgets.columns(foot, 2), strict=True):
            words = "…" if task.value is None else plural(days, "day")
            with (
                ui.aside(task.value is None or self.challenge.next_board is not None),
                ui.saying(f"{label}: {words}", cell),
            ):
                widgets.caption(ui, label, FRect(cell.x + 20, cell.y + 14, cell.w - 30, 18))
                ui.text(words, FRect(cell.x + 20, cell.y + 36, cell.w - 30, 42), 30, ink.IVORY, "serif-semibold")
