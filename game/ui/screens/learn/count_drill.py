"""Count the cards: watch some tricks, one at a time, and then say what they showed."""

from functools import partial

from pygame import FRect

from game.coach.drills import counting, ladder
from game.coach.puzzles.notebook import Notebook
from game.rules.results import Trick
from game.rules.seats import EAST, NORTH, SOUTH, WEST
from game.storage.progress.puzzles import Standing
from game.text.cards import the
from game.text.grammar import capital
from game.text.players import who
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.learn import drill
from game.ui.shell.scene import Shell

_SEATS = {WEST: (90, 262), NORTH: (365, 52), EAST: (640, 262)}
_TRICK = {WEST: (250, 290), NORTH: (365, 200), EAST: (480, 290), SOUTH: (365, 380)}


def _told(trick: Trick) -> str:
    plays = [
        f"{who(drill.NAMES, seat)} {'played' if n else 'led'} {the(card)}" for n, (seat, card) in enumerate(trick.plays)
    ]
    return f"{capital(', '.join(plays))}."


class CountDrill(drill.Drill):
    name, title, stages = "counting", "Count the cards", counting.STAGE_NAMES

    def __init__(self, shell: Shell, notebook: Notebook, standing: Standing) -> None:
        super().__init__(shell, notebook, standing)
        self.deal()

    def deal(self) -> None:
        self.stage, self.focus = ladder.stage_of(self.standing), None
        self.round = counting.round_to_count(drill.random_number(), self.stage, drill.NAMES)
        self.tricks = self.round.view.table.tricks
        self.watched = 0  # the tricks that have been put away
        self.answers: list[str] = []
        self.is_checking = False  # the tricks are laid out, with what the answers should have been
        self.lit: counting.Question | None = None

    def _next_trick(self) -> None:
        self.watched += 1

    def choose(self, answer: str) -> None:
        questions = self.round.questions
        self.answers.append(answer)
        self.focus, self.is_checking = None, len(self.answers) == len(questions)
        if self.is_checking:
            for question, given in zip(questions, self.answers, strict=True):
                self.note(given == question.right)
            self.lit = next((q for q, given in zip(questions, self.answers, strict=True) if given != q.right), None)

    def draw(self, ui: Canvas) -> None:
        felt = self.frame(ui)
        with ui.picture(felt), ui.aside(self.is_checking or bool(self.watched)):
            self.draw_felt(ui, felt)
            self._draw_cards(ui, felt)
        panel = self.draw_panel(ui, felt)
        button = FRect(panel.x, panel.bottom - 52, panel.w, 52)
        if self.watched < len(self.tricks):
            self._watch(ui, panel)
            label = "Next trick" if self.watched + 1 < len(self.tricks) else "To the questions"
            widgets.button(ui, button, label, self._next_trick, style="gold", key="Next", default=True, size=19)
        elif self.is_checking:
            self._tell(ui, panel)
            widgets.button(ui, button, "Next hand", self.deal, style="gold", default=True, size=19)
        else:
            self._ask(ui, panel)

    def _draw_cards(self, ui: Canvas, felt: FRect) -> None:
        view = self.round.view
        unplayed = [dict(trick.plays)[SOUTH] for trick in self.tricks[self.watched + 1 :]]
        self.draw_hand(ui, felt, view, (*view.hand, *unplayed), 132)
        with ui.aside():
            if self.is_checking:
                self._lay_out(ui, felt)
                return
            for seat, (x, y) in _SEATS.items():
                self.draw_player(ui, view, seat, (felt.x + x, felt.y + y), "")
            for trick in self.tricks[self.watched :][:1]:
                for seat, card in trick.plays:
                    x, y = _TRICK[seat]
                    ui.card(card, (felt.x + x, felt.y + y), 146, glow=seat == trick.winner)
                x, y = _TRICK[trick.leader]
                widgets.badge(ui, (felt.x + x, felt.y + y + 66), "Led", size=13)

    def _lay_out(self, ui: Canvas, felt: FRect) -> None:
        """A column to a trick. The cards that answer the first question missed are lit."""
        step, shown_by = min(90, 620 / len(self.tricks)), self.lit.shown_by if self.lit else frozenset()
        left = felt.centerx + 36 - step * (len(self.tricks) - 1) / 2
        for row, seat in enumerate((WEST, NORTH, EAST, SOUTH)):
            y = felt.y + 104 + row * 106
            label = FRect(left - step / 2 - 68, y - 12, 60, 24)
            ui.text(drill.NAMES[seat], label, 17, ink.IVORY, "sans-semibold", "right")
            for column, trick in enumerate(self.tricks):
                card, x = dict(trick.plays)[seat], left + column * step
                ui.card(card, (x, y), 90, dim=bool(shown_by) and card not in shown_by, glow=card in shown_by)
                if seat == trick.leader:
                    ui.polygon([(x - 7, y - 54), (x + 7, y - 54), (x, y - 46)], ink.IVORY)
        for column in range(len(self.tricks)):
            ui.text(
                str(column + 1), FRect(left + column * step - 20, felt.y + 18, 40, 24), 17, align="centre", spoken=""
            )

    def _watch(self, ui: Canvas, panel: FRect) -> None:
        ui.text(self.round.brief, FRect(panel.x, panel.y, panel.w, 56), 18, ink.GILT, wrap=True, top=True)
        title = f"Trick {self.watched + 1} of {len(self.tricks)}"
        widgets.heading(ui, title, FRect(panel.x, panel.y + 84, panel.w, 36), 26)
        told = _told(self.tricks[self.watched])
        ui.text(told, FRect(panel.x, panel.y + 130, panel.w, 130), 17, ink.QUIET, wrap=True, top=True)

    def _ask(self, ui: Canvas, panel: FRect) -> None:
        number = len(self.answers)
        question = self.round.questions[number]
        widgets.caption(
            ui, f"Question {number + 1} of {len(self.round.questions)}", FRect(panel.x, panel.y, panel.w, 20)
        )
        ui.text(
            question.asks, FRect(panel.x, panel.y + 30, panel.w, 70), 23, font="serif-semibold", wrap=True, top=True
        )
        across = 3 if len(question.choices) > 4 else 2
        for place, choice in enumerate(question.choices):
            row = FRect(panel.x, panel.y + 116 + place // across * 78, panel.w, 68)
            cell, key = widgets.columns(row, across, 10)[place % across], f"answer:{number}:{choice}"
            with ui.group(f"Answer {number + 1}"):
                widgets.button(ui, cell, choice, partial(self.choose, choice), key=key, default=not place, size=22)

    def _tell(self, ui: Canvas, panel: FRect) -> None:
        for place, (question, given) in enumerate(zip(self.round.questions, self.answers, strict=True)):
            top, is_right = panel.y + place * 184, given == question.right
            ui.text(question.asks, FRect(panel.x, top, panel.w, 46), 17, ink.QUIET, wrap=True)
            verdict = f"Right: {given}" if is_right else f"{question.right}, not {given}"
            drill.draw_verdict(ui, FRect(panel.x, top + 50, panel.w, 36), is_right, verdict)
            ui.text(question.because, FRect(panel.x, top + 94, panel.w, 72), 17, wrap=True, top=True)
