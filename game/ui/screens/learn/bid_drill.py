"""Bid this hand: one random deal after another, each answered with its tricks counted out."""

from functools import partial

from pygame import FRect

from game.coach.drills import bidding, ladder
from game.coach.opinion import Coach
from game.coach.puzzles.notebook import Notebook
from game.match.thinkers import Thinkers
from game.rules import NIL, Bid
from game.rules.cards import SUIT_NAMES
from game.rules.seats import EAST, NORTH, WEST
from game.storage.progress.puzzles import Standing
from game.text.grammar import counted, listed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.learn import drill
from game.ui.shell.scene import Shell
from game.workers.worker import Job

_BIDS = (NIL, *map(Bid, range(1, 12)))
_SEATS = {WEST: (110, 250), NORTH: (365, 90), EAST: (620, 250)}


class BidDrill(drill.Drill):
    name, title, stages = "bidding", "Bid this hand", bidding.STAGE_NAMES

    def __init__(self, shell: Shell, notebook: Notebook, standing: Standing, thinkers: Thinkers) -> None:
        super().__init__(shell, notebook, standing)
        self._thinkers = thinkers
        self._job: Job | None = None
        self.deal()

    def deal(self) -> None:
        self.closed()
        self.stage, self.focus = ladder.stage_of(self.standing), None
        self.view = bidding.hand_to_bid(drill.random_number(), self.stage)
        self.chosen: Bid | None = None
        self.answer: bidding.Answer | None = None
        coach = Coach(drill.NAMES, self._thinkers.effort)
        self._job = self._thinkers.players.submit(bidding.answer, self.view, coach, then=self._take)

    def _take(self, job: Job) -> None:
        self.answer = job.result
        self._judge()

    def choose(self, bid: Bid) -> None:
        self.chosen, self.focus = bid, None
        self._judge()

    def _judge(self) -> None:
        """Once there is both a bid and an answer, whichever came first."""
        if self.chosen and self.answer:
            self.note(self.chosen in self.answer.sound)

    def key(self, name: str) -> bool:
        if self.chosen or name not in tuple("0123456789n"):
            return False
        self.focus = f"bid:{0 if name == 'n' else name}"
        return True

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def draw(self, ui: Canvas) -> None:
        felt = self.frame(ui)
        with ui.picture(felt):
            self.draw_felt(ui, felt)
            for seat, (x, y) in _SEATS.items():
                said = f"Bid {bid}" if (bid := self.view.table.bid_of(seat)) else "Bids after you"
                self.draw_player(ui, self.view, seat, (felt.x + x, felt.y + y), said)
            self.draw_hand(ui, felt, self.view, self.view.hand)
        panel = self.draw_panel(ui, felt)
        if self.chosen is None:
            self._ask(ui, panel)
            return
        if self.answer:
            self._tell(ui, panel, self.chosen, self.answer)
        else:
            failed = self._job is not None and self._job.failed
            words = "The answer could not be worked out." if failed else "Thinking…"
            ui.text(words, FRect(panel.x, panel.y, panel.w, 36), 19, ink.QUIET)
        button = FRect(panel.x, panel.bottom - 52, panel.w, 52)
        widgets.button(ui, button, "Next hand", self.deal, style="gold", default=True, size=19)

    def _ask(self, ui: Canvas, panel: FRect) -> None:
        widgets.heading(ui, "What do you bid?", FRect(panel.x, panel.y, panel.w, 36), 26)
        words = "Standard rules, at 0 to 0. Count the tricks that you expect to take yourself."
        ui.text(words, FRect(panel.x, panel.y + 46, panel.w, 50), 17, ink.QUIET, wrap=True, top=True)
        for place, bid in enumerate(bid for bid in _BIDS if bid in self.view.legal_bids):
            cell = widgets.columns(FRect(panel.x, panel.y + 116 + place // 4 * 78, panel.w, 68), 4, 10)[place % 4]
            label, key = str(bid).capitalize(), f"bid:{bid.tricks}"
            with ui.group("Your bid"):
                widgets.button(ui, cell, label, partial(self.choose, bid), key=key, default=bid.tricks == 1, size=25)

    def _tell(self, ui: Canvas, panel: FRect, chosen: Bid, answer: bidding.Answer) -> None:
        is_right = chosen in answer.sound
        verdict = f"Right: bid {chosen}" if chosen == answer.best else f"Not {chosen}: bid {answer.best}"
        if is_right and chosen != answer.best:
            verdict = f"{str(chosen).capitalize()} is sound. Expert bids {answer.best}"
        drill.draw_verdict(ui, FRect(panel.x, panel.y, panel.w, 36), is_right, verdict)
        rows, dangers = bidding.counted_by_suit(self.view), bidding.nil_by_suit(self.view)
        for place, row in enumerate(rows):
            line = FRect(panel.x, panel.y + 50 + place * 72, panel.w, 72)
            words = row.words
            if NIL in (chosen, answer.best):
                words += f" For a nil: {dangers.get(row.suit, 'safe')}."
            ui.fill(FRect(line.x, line.y, line.w, 1), ink.EDGE)
            ui.suit(row.suit, (line.x + 14, line.centery), 26, ink.THEM if row.suit in "HD" else ink.IVORY)
            spoken = f"{SUIT_NAMES[row.suit]}, {counted(row.likely, 'trick')}. {words}"
            ui.text(words, FRect(line.x + 42, line.y + 4, line.w - 80, line.h - 8), 16, wrap=True, spoken=spoken)
            colour = ink.GILT if row.likely else ink.QUIET
            ui.text(
                str(row.likely), FRect(line.right - 32, line.y, 32, line.h), 24, colour, "sans-bold", "right", spoken=""
            )
        line = FRect(panel.x, panel.y + 338, panel.w, 42)
        likely, possible = sum(row.likely for row in rows), sum(row.possible for row in rows)
        ui.fill(FRect(line.x, line.y, line.w, 1), ink.BRASS)
        total = listed([counted(likely, "likely trick"), *[counted(possible, "possible")] * bool(possible)])
        ui.text(f"In all: {total}", FRect(line.x, line.y + 4, line.w, 36), 18, ink.GILT, "sans-semibold")
        why = FRect(panel.x, line.bottom + 6, panel.w, panel.bottom - line.bottom - 66)
        ui.text(f"{answer.faults.get(chosen, '')} {answer.why}".strip(), why, 16, ink.QUIET, wrap=True, top=True)
