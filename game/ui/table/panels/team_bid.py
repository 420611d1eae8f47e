"""The panel for a team's conversation about its bid."""

from functools import partial

from pygame import FRect

from game.ai.bids.counting import count_aloud
from game.ai.player import Opinion, Player
from game.rules import NIL, Action, Bid, Count, Phase, PlaceBid, Recount
from game.rules.scoring import DIME
from game.rules.seats import NORTH, SOUTH
from game.text.agreeing import agreed_words, doubt_words, opinion_words, refusal_words
from game.text.grammar import plural
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.commands import LiveTable
from game.ui.table.layout import Layout
from game.ui.table.panels.bids import BidPanel


class TeamBidPanel(BidPanel):
    """First the player's count, said aloud; then the one bid, which is written only if partner agrees."""

    group = "Team bid"

    def __init__(self, live: LiveTable) -> None:
        super().__init__(live)
        self.counting = self.view.table.phase is Phase.COUNT
        said = self.view.table.count_of(SOUTH) or self.suggestion
        if self.counting and not isinstance(said, Count):
            said = count_aloud(self.view, Player())
        self.sure, self.possible = (said.sure, said.possible) if isinstance(said, Count) else (0, 0)
        self.opinion: Opinion | None = None
        self.numbers = [bid for bid in self.legal if not bid.is_nil]
        self._confirmed_early = False  # before partner had spoken
        self._answer = live.state.answer
        self._touched = self._answer is not None

    def update(self, seconds: float) -> bool:
        before, self.opinion = self.opinion, self.live.state.opinion
        if self.opinion and not before:
            opinion, said = self.opinion, self.view.table.count_of(SOUTH)
            if said and opinion.likelier is not None:
                self.live.say(NORTH, doubt_words(said.sure, opinion.likelier, opinion.bid), 8)
            else:
                self.live.say(NORTH, opinion_words(opinion.bid, opinion.low, opinion.high), 6)
            if not self._touched:  # where there is no help, the least that can be written
                self.choose(Bid(opinion.bid if self.live.state.allowed.hints else opinion.low))
            if self._confirmed_early:
                self.confirm()
        return super().update(seconds) or self.opinion is not before

    def _stance(self) -> str:
        if self.opinion is None:
            return ""
        doubt = "" if self.opinion.likelier is None else "doubts your count, and "
        only = "" if self.may_write(self.chosen) else "only "
        return (
            f"{self.company.names[NORTH]} {doubt}agrees {only}to {agreed_words(self.opinion.low, self.opinion.high)}. "
        )

    def may_write(self, bid: Bid) -> bool:
        if self.opinion is None or self._answer == PlaceBid(SOUTH, bid):
            return True
        return self.opinion.low <= bid.tricks <= self.opinion.high

    def choose(self, bid: Bid) -> None:
        if not self.counting:
            self._touched = True
            super().choose(bid)

    def take_hint(self, action: Action) -> None:
        if isinstance(action, Count):
            self.sure, self.possible = action.sure, action.possible
        elif self.counting and action == PlaceBid(SOUTH, NIL):
            self.live.focus_on("Say nil")
        super().take_hint(action)

    def key(self, name: str) -> bool:
        if self.counting and name in tuple("0123456789"):
            self._step_sure(int(name) - self.sure)
            return True
        if name == "n" and NIL in self.legal:
            self.live.focus_on("Say nil")
        return super().key(name)

    def _step_sure(self, change: int) -> None:
        self.sure = max(0, min(13, self.sure + change))
        self.possible = min(self.possible, 13 - self.sure)

    def _step_possible(self, change: int) -> None:
        self.possible = max(0, min(13 - self.sure, self.possible + change))

    @property
    def _unsaid(self) -> bool:
        return self.view.table.count_of(SOUTH) != Count(SOUTH, self.sure, self.possible)

    def _say(self) -> None:
        if self._unsaid:
            self.live.act((Count if self.counting else Recount)(SOUTH, self.sure, self.possible))

    def confirm(self) -> None:
        opinion = self.opinion
        if opinion is None:
            self._confirmed_early = True
        elif self.may_write(self.chosen):
            super().confirm()
        else:
            self.live.say(NORTH, refusal_words(self.chosen.tricks, opinion.high, opinion.bid), 5)

    def _step_title(self, ui: Canvas, x: float, y: float, number: int, title: str) -> None:
        ui.disc((x + 12, y + 17), 12, None, ink.BRASS)
        ui.text(str(number), FRect(x + 2, y + 9, 20, 16), 14, ink.GILT, "sans-bold", "centre", spoken="")
        widgets.heading(ui, title, FRect(x + 34, y, 170, 34), 23)

    def _draw_count(self, ui: Canvas, row: FRect, labelled: bool = True) -> None:
        """Two numbers and the button that says them."""
        parts = (
            ("sure", self.sure, self._step_sure, f"{self.view.rules.trick_word}s"),
            ("possible", self.possible, self._step_possible, "possible"),
        )
        say = FRect(row.right - row.w * 0.27, row.y, row.w * 0.27, row.h)
        cells = widgets.columns(FRect(row.x, row.y, say.x - row.x - 12, row.h), 2, 10)
        for (key, value, step, label), rect in zip(parts, cells, strict=True):
            first, size = self.counting and key == "sure", min(26, row.h - 10)
            widgets.stepper(ui, rect, key, str(value), step, activate=self._say, number=True, default=first, size=size)
            if labelled:
                ui.text(label, FRect(rect.x, rect.bottom + 6, rect.w, 18), 14, ink.QUIET, align="centre", spoken="")
        label = "Say it" if self.counting else "Correct" if self._unsaid else "Said"
        icon = "" if self._unsaid else "check"
        widgets.button(ui, say, label, self._say, style="gold", icon=icon, enabled=self._unsaid)

    def _draw_advice(self, ui: Canvas, room: FRect) -> None:
        if NIL in self.legal:
            room.w -= 130
            nil = partial(self.live.act, PlaceBid(SOUTH, NIL))
            widgets.button(ui, FRect(room.right + 10, room.centery - 22, 120, 44), "Say nil", nil)
        words = "Count the books that you are sure of, and any that are possible. Then agree one bid."
        ui.text(words, room, 16, ink.QUIET, align="centre", wrap=True)

    def _sum_words(self) -> str:
        if not (theirs := self.view.table.count_of(NORTH)):
            return ""
        total = f"{self.company.names[NORTH]}’s {theirs.sure} + your {self.sure} = {theirs.sure + self.sure}"
        possibles = theirs.possible + self.possible
        return f"{total}, with {plural(possibles, 'possible')}" if possibles else total

    def _draw_marks(self, ui: Canvas, cells: list[FRect]) -> None:
        rules, liked = self.view.rules, self.opinion.bid if self.opinion else None
        for bid, cell in zip(self.numbers, cells, strict=True):
            above = FRect(cell.centerx - 30, cell.y - 25, 60, 18)
            if bid.tricks == liked:
                ui.text(self.company.names[NORTH], above, 14, ink.US, "sans-bold", "centre", spoken="")
            elif bid.tricks == rules.board or (rules.dime and bid.tricks == DIME):
                with ui.aside():
                    widgets.caption(ui, "Board" if bid.tricks == rules.board else "Dime", above, ink.GILT, "centre")

    def _draw_footer(self, ui: Canvas, inner: FRect, tight: bool) -> None:
        if not self.may_write(self.chosen):
            self.footer(ui, inner, f"{self._stance()}Correct your count if it was wrong.", "Not agreed", True, tight)
            return
        is_doubted = self.opinion is not None and self.opinion.likelier is not None
        extra = "" if self.view.rules.overtrick or tight or is_doubted else "Extra books score nothing. "
        note = f"{self._stance()}{extra}A written bid cannot change."
        self.footer(ui, inner, note, f"Confirm {self.chosen}", tight=tight)

    def _draw_large(self, ui: Canvas, layout: Layout) -> None:
        """One step at a time."""
        inner = self.frame(ui, layout, 680, 192, "Your count" if self.counting else "Team bid")
        ui.text(self._sum_words(), FRect(inner.x + 100, inner.y, inner.w - 100, 24), 15, ink.QUIET, align="right")
        if self.counting:
            self._draw_count(ui, FRect(inner.x, inner.y + 36, inner.w, 42))
            self._draw_advice(ui, FRect(inner.x, inner.bottom - 68, inner.w, 66))
        else:
            self._draw_count(ui, FRect(inner.x, inner.y + 30, inner.w, 32), labelled=False)
            self.tiles(ui, FRect(inner.x, inner.y + 71, inner.w, 41), self.numbers)
            self._draw_footer(ui, inner, tight=True)

    def draw(self, ui: Canvas, layout: Layout) -> None:
        if layout.large:
            self._draw_large(ui, layout)
            return
        inner = self.frame(ui, layout, 680, 356, "")
        self._step_title(ui, inner.x, inner.y, 1, "Your count")
        ui.text("Said aloud: the table hears it", FRect(inner.x + 34, inner.y + 34, 200, 20), 14, ink.QUIET)
        self._draw_count(ui, FRect(inner.x + 246, inner.y + 2, inner.w - 246, 42))
        ui.fill(FRect(inner.x, inner.y + 80, inner.w, 1), ink.EDGE)
        self._step_title(ui, inner.x, inner.y + 92, 2, "Team bid")
        ui.text(self._sum_words(), FRect(inner.x + 220, inner.y + 92, inner.w - 220, 34), 16, ink.QUIET, align="right")
        row = FRect(inner.x, inner.y + 158, inner.w, 70)
        self._draw_marks(ui, self.tiles(ui, row, self.numbers, open_now=not self.counting))
        if self.counting:
            self._draw_advice(ui, FRect(inner.x, inner.bottom - 66, inner.w, 62))
        else:
            self._draw_footer(ui, inner, tight=False)
