"""Review: step through a finished hand with every card face up."""

from functools import partial

import pygame
from pygame import FRect

from game.club.characters import seat_names
from game.coach.opinion import Coach
from game.coach.review.fairness import Share, follows_from_number, shares
from game.coach.review.hands import split
from game.coach.review.study import Study
from game.coach.review.transcript import transcript
from game.match.modes.practice import Practice
from game.match.thinkers import Thinkers
from game.rules import Play
from game.rules.seats import SOUTH
from game.storage.games.record import Record
from game.text.grammar import capital, listed
from game.text.players import Company, who
from game.text.scores import figure
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import HEIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.screens.review import panel
from game.ui.shell.dialogs import Notice
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens
from game.ui.views.open_table import OpenTable
from game.ui.views.sides import VERDICT_COLOURS, side_colour

_PANEL, _STAGE = 400, 880
_FLIGHT = 0.2  # seconds
_TABS = {"play": "Your play", "deal": "The deal"}


class ReviewScene(Scene):
    """Opens at the last finished hand unless told which."""

    def __init__(
        self, shell: Shell, screens: Screens, thinkers: Thinkers, record: Record, hand_number: int | None = None
    ) -> None:
        super().__init__(shell)
        self.screens, self.thinkers, self.game = screens, thinkers, split(record)
        self.names = seat_names(record.characters, self.prefs.settings.name)
        self.company = Company(record.rules, record.characters, self.names)
        self.at, self.tab = 0, "deal" if self.company.is_watched else "play"
        self.study: Study | None = None
        self._studies: dict[int, Study] = {}
        self._shares: tuple[tuple[Share, ...], ...] = ()
        self._landing, self._copied = 1.0, False
        if hands := len(self.game.hands):
            self.open_hand(hands if hand_number is None else hand_number)

    def open_hand(self, number: int) -> None:
        hand = self.game.hand(max(1, min(number, len(self.game.hands))))
        if self.study and self.study.hand is hand:
            return
        self.closed()
        if hand.number not in self._studies:
            coach = Coach(self.names, self.thinkers.effort, self.game.record.conventions)
            self._studies[hand.number] = Study(self.game.record, hand, coach, self.thinkers.background)
        self.study, self.at, self._copied = self._studies[hand.number], 0, False
        self._shares = shares([hand]), self._shares[1] if self._shares else shares(self.game.hands)

    def turn_hand(self, by: int) -> None:
        if self.study:
            self.open_hand(self.study.hand.number + by)

    def go_to(self, at: int) -> None:
        assert self.study is not None
        at = max(0, min(at, len(self.study.moments) - 1))
        flies = at == self.at + 1 and isinstance(self.study.moments[at].action, Play)
        self._landing = 0.0 if flies and self.prefs.animated else 1.0
        self.at, self.focus = at, "steps"

    def step(self, by: int) -> None:
        self.go_to(self.at + by)

    def go_to_trick(self, trick: int) -> None:
        """To the mistake in that trick, or else to its end; 0 is the bidding."""
        assert self.study is not None
        moments, grades = self.study.moments, self.study.grades
        mistakes = [at for at, grade in grades.items() if grade.is_mistake and moments[at].trick == trick]
        end = max((at for at, moment in enumerate(moments) if moment.trick <= trick), default=0)
        self.go_to(max(mistakes, key=lambda at: grades[at].loss, default=end))

    def copy(self) -> None:
        assert self.study is not None
        try:
            pygame.scrap.put_text(transcript(self.game, self.study.hand, self.names))
        except pygame.error as error:
            self.shell.push(Notice(self.shell, "The hand was not copied", f"The clipboard refused it: {error}."))
        else:
            self._copied = True

    def play_again(self) -> None:
        assert self.study is not None
        self.screens.table(Practice(self.game.record, self.study.hand, max(0, self._step_to_play_from(self.study))))

    def _step_to_play_from(self, study: Study) -> int:
        """Just before the move on show, so that the player's own can be chosen again; -1 for the whole hand."""
        moment = study.moments[self.at]
        is_theirs = moment.view is not None and moment.view.seat != SOUTH
        step = moment.step + is_theirs
        return step if moment.action and study.hand.states[step].hands[SOUTH] and step < len(study.hand.actions) else -1

    def key(self, name: str) -> bool:
        if self.study is None:
            return False
        trick, last = self.study.moments[self.at].trick, len(self.study.moments) - 1
        keys: dict[str, widgets.Handler] = {
            "home": partial(self.go_to, 0),
            "end": partial(self.go_to, last),
            "ctrl+left": partial(self.go_to_trick, trick - 1),
            "ctrl+right": partial(self.go_to_trick, trick + 1),
            "page up": partial(self.turn_hand, -1),
            "page down": partial(self.turn_hand, 1),
            "ctrl+c": self.copy,
        }
        if name in keys:
            keys[name]()
        return name in keys

    def scroll(self, notches: int) -> None:
        if self.study:
            self.step(notches)

    def update(self, seconds: float) -> bool:
        if self.study:
            self.study.work(self.at)
        if self._landing >= 1:
            return False
        self._landing = min(1.0, self._landing + seconds / _FLIGHT)
        return True

    def closed(self) -> None:
        if self.study:
            self.study.stop()

    def draw(self, ui: Canvas) -> None:
        ui.use_deck(self.game.record.rules)
        if self.study is None:
            area = widgets.page(ui, "Review", self.close, default=True)
            ui.text("No hand of this game has been finished yet.", area, 20, ink.QUIET, align="centre")
            return
        felt = ui.width - _PANEL
        ui.place(ui.art.felt((ui.px(felt), ui.surface.height), self.prefs.settings.theme))
        ui.fill(FRect(felt, 0, _PANEL + 2, ui.height), ink.NIGHT)
        ui.fill(FRect(felt, 0, 1, ui.height), ink.BRONZE)
        left, top = (felt - _STAGE) / 2, (ui.height - HEIGHT) / 2
        widgets.button(ui, FRect(24, top + 26, 112, 42), "Back", self.close, style="pill", icon="left")
        self._table(self.study).draw(ui, (left, top))
        self._draw_caption(ui, FRect(left + 24, top + 640, _STAGE - 48, 88), self.study)
        self._draw_steps(ui, FRect(left + 24, top + 742, _STAGE - 48, 42), self.study)
        self._draw_panel(ui, FRect(felt + 28, top + 24, _PANEL - 56, HEIGHT - 40), self.study)

    def _table(self, study: Study) -> OpenTable:
        moment, grade = study.moments[self.at], study.grades.get(self.at)
        better = grade.better.card if grade and grade.is_mistake and isinstance(grade.better, Play) else None
        hands = study.hand.dealt.hands if moment.action is None else moment.state.hands
        actor = moment.view.seat if moment.view else None
        return OpenTable(moment.state.table, hands, self.company, self.prefs.settings, actor, better, self._landing)

    def _caption(self, study: Study) -> tuple[str, str, str]:
        """An icon, what happened, and why."""
        moment, rules = study.moments[self.at], self.game.record.rules
        if self.at == 0:
            dealer = capital(who(self.names, moment.state.table.dealer))
            return "eye", f"{dealer} dealt", f"Step through with the arrows, or choose a {rules.trick_word} below."
        if moment.action is None:
            result = study.hand.result
            totals = [
                f"{self.company.side_name(side)} {figure(result.sides[side].total)}" for side in self.company.sides
            ]
            return "scorepad", "The hand was scored", f"{listed(totals)}. The cards are shown as they were dealt."
        if grade := study.grades.get(self.at):
            verdict, why = panel.verdict_words(grade)
            return "warning" if grade.is_mistake else "check", f"{moment.words}: {verdict}", why
        reason = study.account(self.at)
        return "hint", moment.words, reason.text if reason else "Working it out…" * study.is_pending(self.at)

    def _draw_caption(self, ui: Canvas, rect: FRect, study: Study) -> None:
        icon, what, why = self._caption(study)
        widgets.bubble(ui, rect)
        ui.disc((rect.x + 36, rect.centery), 20, ink.CRIMSON if icon == "warning" else ink.CHOSEN_TOP)
        ui.icon(icon, (rect.x + 36, rect.centery), 22, ink.IVORY if icon == "warning" else ink.GILT)
        width = rect.w - 86
        below = min(50, ui.text_height(why, width, 16)) if why else 0
        head = FRect(rect.x + 70, rect.centery - (28 + below) / 2, width, 26)
        ui.text(what, head, 18, ink.INK, "sans-bold", shorten=True)
        if why:
            ui.text(why, FRect(head.x, head.bottom + 2, width, below + 1), 16, ink.INK, wrap=True, top=True)

    def _draw_steps(self, ui: Canvas, rect: FRect, study: Study) -> None:
        forward = partial(self.step, 1)
        focused, _ = ui.add(Control("steps", rect, forward, default=True, clickable=False, adjust=self.step))
        ui.box(rect, ink.PANEL, edge=ink.BRONZE_EDGE, radius=21)
        if focused:
            widgets.focus_ring(ui, rect, 21)
        for by, x, icon in ((-1, rect.x, "left"), (1, rect.right - 64, "right")):
            end = FRect(x, rect.y, 64, rect.h)
            _, over = ui.add(Control(f"steps{by:+d}", end, partial(self.step, by), focusable=False))
            ui.box(end.inflate(-8, -8), ink.CHOSEN_TOP if over else ink.TILE_HOVER, radius=17)
            ui.icon(icon, end.center, 20, ink.IVORY)
        rules, played = self.game.record.rules, study.hand.states[-1].table.tricks
        worst = {study.moments[at].trick: g for at, g in sorted(study.grades.items(), key=lambda each: each[1].loss)}
        last, strip = rules.hand_size + 1, rect.inflate(-136, -8)
        cells = widgets.columns(strip.inflate(-104, 0), rules.hand_size, 2)
        cells = [FRect(strip.x, strip.y, 50, strip.h), *cells, FRect(strip.right - 50, strip.y, 50, strip.h)]
        for trick in (*range(len(played) + 1), last):
            cell = cells[trick]
            _, over = ui.add(Control(f"trick:{trick}", cell, partial(self.go_to_trick, trick), focusable=False))
            here = trick == study.moments[self.at].trick
            if here or over:
                ui.box(cell, ink.GILT if here else ink.TILE_HOVER, radius=9)
            winner = played[trick - 1].winner if 0 < trick < last else None
            colour = ink.IVORY if winner is None else side_colour(rules, rules.side_of(winner))
            label = {0: "Bids", last: "End"}.get(trick, str(trick))
            ui.text(label, cell.inflate(-4, -6), 15, ink.INK if here else colour, "sans-bold", "centre")
            if winner is not None and rules.side_of(winner) == rules.side_of(SOUTH):  # not told by colour alone
                ui.fill(FRect(cell.centerx - 8, cell.bottom - 6, 16, 2), ink.INK if here else colour)
            if trick in worst and worst[trick].is_mistake:
                ui.disc((cell.right - 6, cell.y + 2), 9, ink.NIGHT)
                ui.icon("warning-filled", (cell.right - 6, cell.y + 1), 16, VERDICT_COLOURS[worst[trick].verdict])

    def _draw_panel(self, ui: Canvas, rect: FRect, study: Study) -> None:
        hand = study.hand
        widgets.heading(ui, "Review", FRect(rect.x, rect.y, 130, 44))
        shown = f"Hand {hand.number} of {len(self.game.hands)}"
        widgets.stepper(ui, FRect(rect.right - 208, rect.y + 3, 208, 40), "hand", shown, self.turn_hand, size=16)
        panel.draw_result(ui, FRect(rect.x, rect.y + 64, rect.w, 96), self.company, hand.result)
        tabs = {"deal": _TABS["deal"]} if self.company.is_watched else _TABS
        widgets.segments(ui, FRect(rect.x, rect.y + 166, rect.w, 46), "tab", tabs, self.tab, self._choose_tab, 16)
        body = FRect(rect.x, rect.y + 228, rect.w, 404)
        if self.tab == "play":
            panel.draw_grades(ui, body, study, self.at, self.go_to)
        else:
            self._draw_deal(ui, body, study)
        words = "Play from here" if self._step_to_play_from(study) > 0 else "Play this hand again"
        again = FRect(rect.x, rect.bottom - 108, rect.w, 50)
        widgets.button(ui, again, words, self.play_again, style="gold", key="again")
        label, icon = ("Copied", "check") if self._copied else ("Copy hand", "copy")
        widgets.button(ui, FRect(rect.x, rect.bottom - 44, rect.w, 44), label, self.copy, icon=icon, key="copy")

    def _choose_tab(self, tab: str) -> None:
        self.tab = tab

    def _draw_deal(self, ui: Canvas, rect: FRect, study: Study) -> None:
        number = self.game.shown_number
        titles = ("This hand", f"All {len(self.game.hands)} hands")[: len(self.game.hands)]
        for place, title in enumerate(titles):
            panel.draw_shares(ui, rect.move(0, place * 156), title, self._shares[place], self.company)
        words = "High cards are jacks and better. "
        if number is None:
            words += "The game’s number, from which every deal follows, is shown once the game is over."
        elif follows_from_number(study.hand, number):
            words += f"Checked: this is the deal that game number {number} gives. Anyone can type it in and see."
        else:
            words += f"This is not the deal that game number {number} gives."
        ui.text(words, FRect(rect.x, rect.bottom - 88, rect.w, 92), 14, ink.QUIET, wrap=True, top=True)
