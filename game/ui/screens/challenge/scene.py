"""A challenge's own screen: each hand against the field, and the way to the next."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.club.characters import CAST
from game.match.challenge import Challenge, Key, board_record, calendar, company, matchpoints, percent
from game.match.modes.challenge_hand import ChallengeHand
from game.match.thinkers import Thinkers
from game.storage.preferences.settings import LEVELS
from game.storage.progress.challenges import BOARDS, FIELD, Board
from game.storage.store import Store
from game.text.scores import halves, signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.platform import clipboard
from game.ui.screens.challenge.month import Month
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens

_ABOUT = (
    "Six hands of Standard, each from nothing, with no hints and no undo. Seven of the club have sat in your seat: "
    "you score 1 for each that you beat, and ½ for a tie."
)


class ChallengeScene(Scene):
    """`south` is the level that plays for the player under `--autoplay`."""

    def __init__(
        self, shell: Shell, screens: Screens, store: Store, thinkers: Thinkers, key: Key | None, south: str
    ) -> None:
        super().__init__(shell)
        self.screens, self.store, self.thinkers, self.south = screens, store, thinkers, south
        self.cards = calendar(store)
        key = self._likeliest_day() if key is None else key
        self.month = Month(key, self.open) if isinstance(key, date) else None
        self.challenge = Challenge(store, thinkers, key)
        self.challenge.carry_on()
        self._copied = False
        self._next = self.challenge.next_board

    def _likeliest_day(self) -> date:
        """Today, unless midnight has come in the middle of yesterday's."""
        today = date.today()
        near = (day for day, card in self.cards.items() if abs((today - day).days) == 1 and card.begun == str(day))
        return next((day for day in near if self.cards[day].boards[-1].points is None), today)

    def open(self, key: Key) -> None:
        self.challenge.close()
        self.challenge, self._copied = Challenge(self.store, self.thinkers, key), False
        self.challenge.carry_on()

    def play(self) -> None:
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
        self.screens.review(replace(record, characters=(north, east, company(key)[1][-1], west)) if par else record, 1)

    def update(self, seconds: float) -> bool:
        if self.prefs.autoplay and percent(self.challenge.card) is not None:
            self.shell.quit(self.challenge.outcome())
        elif self.prefs.autoplay:
            self.play()
        return False

    def closed(self) -> None:
        self.challenge.close()

    def draw(self, ui: Canvas) -> None:
        challenge, card = self.challenge, self.challenge.card
        score, following = percent(card), challenge.next_board
        area = widgets.page(ui, "Daily" if self.month else "Challenge", self.close, following is None and score is None)
        if self.month and isinstance(challenge.key, date):
            self.cards[challenge.key] = card
            self.month.draw(ui, FRect(area.x, area.y + 4, 420, area.h - 4), self.cards, challenge.key)
        rect = FRect(area.x + 452 if self.month else area.centerx - 370, area.y - 2, 740, area.h)
        widgets.heading(ui, challenge.title, FRect(rect.x, rect.y, rect.w, 40), 28)
        ui.text(_ABOUT, FRect(rect.x, rect.y + 44, rect.w, 50), 16, ink.QUIET, wrap=True, top=True)
        self._draw_heads(ui, FRect(rect.x, rect.y + 102, rect.w, 64))
        for number, board in enumerate(card.boards):
            self._draw_board(
                ui, FRect(rect.x, rect.y + 172 + number * 68, rect.w, 60), number, board, number == following
            )
        foot, main = FRect(rect.x, rect.bottom - 70, 450, 72), FRect(rect.right - 264, rect.bottom - 60, 264, 60)
        earned = sum(matchpoints(board) or 0 for board in card.boards)
        if following is not None:
            label = f"{'Continue' if card.boards[following].played else 'Play'} hand {following + 1}"
            widgets.button(ui, main, label, self.play, style="gold", key="Play", default=True, size=21)
            words = f"{halves(earned)} of {FIELD * following} so far" if following else ""
            ui.text(words, foot, 22, ink.IVORY, "serif-semibold")
        elif score is None:
            ui.text("The field is still playing…", foot, 22, ink.IVORY, "serif-semibold")
        else:
            used = ui.text(f"{score:.0f}%", FRect(foot.x, foot.y, 170, foot.h), 54, ink.GILT, "serif-semibold")
            words = f"{halves(earned)} of {BOARDS * FIELD} matchpoints" + ", autoplayed" * card.autoplayed
            ui.text(words, FRect(used.right + 16, foot.y + 8, 300, foot.h - 8), 18)
            label = "Copied" if self._copied else "Copy result"
            widgets.button(ui, main, label, self.copy, style="gold", icon="copy", key="Copy", default=True, size=20)
        if following != self._next:
            self._next, self.focus = following, None

    def _draw_heads(self, ui: Canvas, row: FRect) -> None:
        with ui.aside():
            ui.text("You", FRect(row.x + 46, row.bottom - 22, 66, 20), 14, ink.US, "sans-semibold", "centre")
            for place, who in enumerate(company(self.challenge.key)[1]):
                cell = _field_cell(row, place)
                ui.portrait(who, (cell.centerx, row.y + 19), 36)
                label = "Par" if place == FIELD - 1 else LEVELS[CAST[who].level]
                ui.text(label, FRect(cell.x, row.bottom - 22, cell.w, 20).inflate(-6, 0), 13, ink.QUIET, align="centre")
            ui.text("Score", FRect(row.x + 528, row.bottom - 22, 56, 20), 14, ink.GILT, "sans-semibold", "centre")

    def _draw_board(self, ui: Canvas, row: FRect, number: int, board: Board, is_next: bool) -> None:
        ui.box(row, ink.PANEL_TOP, to=ink.PANEL, edge=ink.GILT if is_next else ink.EDGE)
        label = FRect(row.x + 8, row.y, 34, row.h)
        ui.text(str(number + 1), label, 22, ink.BRASS, "serif-semibold", "centre", spoken=f"Hand {number + 1}")
        if board.points is None:  # the field's results would give the hand away
            words = "In play" if board.played else "Next" if is_next else ""
            ui.text(words, FRect(row.x + 60, row.y, 200, row.h), 17, ink.QUIET, "serif-italic")
            return
        points, earned = signed(board.points), matchpoints(board)
        ui.text(points, FRect(row.x + 46, row.y, 66, row.h), 20, ink.US, "sans-bold", "centre", spoken=f"You {points}")
        for place, lead in enumerate(board.field):
            cell, is_par = _field_cell(row, place), place == FIELD - 1
            spoken = f"par {signed(lead)}" if is_par else ""
            ui.text(
                signed(lead), cell, 15, ink.IVORY if is_par else ink.QUIET, "sans-semibold", "centre", spoken=spoken
            )
            if lead < board.points:
                ui.icon("check", (cell.centerx, row.bottom - 11), 13, ink.GILT)
        if earned is not None:
            cell = FRect(row.x + 528, row.y, 56, row.h)
            ui.text(halves(earned), cell, 24, ink.GILT, "serif-semibold", "centre", spoken=f"{earned:g} of {FIELD}")
        for par, (name, x) in enumerate((("Yours", 592), ("Par", 670))):
            button, review = FRect(row.x + x, row.y + 11, 72 - 10 * par, 38), partial(self.review, number, bool(par))
            key = f"{name}, hand {number + 1}"
            widgets.button(ui, button, name, review, key=key, size=15, enabled=bool(board.field) or not par)


def _field_cell(row: FRect, place: int) -> FRect:
    return FRect(row.x + 118 + place * 58, row.y, 58, row.h)
