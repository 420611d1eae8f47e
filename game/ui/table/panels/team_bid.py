"""The panel for a team's conversation about its bid."""

from pygame import FRect

from game.ai.player import Opinion
from game.rules import Action, Bid, Count, Phase
from game.rules.scoring import DIME
from game.rules.seats import NORTH, SOUTH
from game.text.grammar import plural, spelt
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.commands import LiveTable
from game.ui.table.layout import Layout
from game.ui.table.panels.bids import BidPanel


class TeamBidPanel(BidPanel):
    """First the player's count, said aloud; then the one bid, on which partner has an opinion."""

    def __init__(self, live: LiveTable) -> None:
        super().__init__(live)
        self.counting = self.view.table.phase is Phase.COUNT
        said = self.view.table.count_of(SOUTH) or self.suggestion
        self.sure, self.possible = (said.sure, said.possible) if isinstance(said, Count) else (0, 0)
        self.opinion: Opinion | None = None
        self.objected: Bid | None = None
        self._touched = live.state.answer is not None

    def update(self, seconds: float) -> bool:
        self.opinion = self.live.state.opinion
        if self.opinion and not self._touched:
            self.choose(Bid(self.opinion.bid))
        return super().update(seconds)

    def choose(self, bid: Bid) -> None:
        if not self.counting:
            self._touched = True
            super().choose(bid)

    def take_hint(self, action: Action) -> None:
        if isinstance(action, Count):
            self.sure, self.possible = action.sure, action.possible
        super().take_hint(action)

    def key(self, name: str) -> bool:
        if self.counting and name in tuple("0123456789"):
            self._step_sure(int(name) - self.sure)
            return True
        return super().key(name)

    def _step_sure(self, change: int) -> None:
        self.sure = max(0, min(13, self.sure + change))
        self.possible = min(self.possible, 13 - self.sure)

    def _step_possible(self, change: int) -> None:
        self.possible = max(0, min(13 - self.sure, self.possible + change))

    def _say(self) -> None:
        self.live.act(Count(SOUTH, self.sure, self.possible))

    def confirm(self) -> None:
        opinion, tricks = self.opinion, self.chosen.tricks
        if opinion and not opinion.low <= tricks <= opinion.high and self.objected != self.chosen:
            self.objected = self.chosen
            way = "many" if tricks > opinion.high else "few"
            self.live.say(NORTH, f"Too {way}! I make it {spelt(opinion.bid)}.", 5)
        else:
            super().confirm()

    def _step_title(self, ui: Canvas, x: float, y: float, number: int, title: str) -> None:
        ui.disc((x + 12, y + 17), 12, None, ink.BRASS)
        ui.text(str(number), FRect(x + 2, y + 9, 20, 16), 14, ink.GILT, "sans-bold", "centre")
        widgets.heading(ui, title, FRect(x + 34, y, 170, 34), 23)

    def _draw_count(self, ui: Canvas, inner: FRect) -> None:
        self._step_title(ui, inner.x, inner.y, 1, "Your count")
        ui.text("Said aloud: the table hears it", FRect(inner.x + 34, inner.y + 34, 200, 20), 14, ink.QUIET)
        parts = (
            ("sure", self.sure, self._step_sure, f"{self.view.rules.trick_word}s"),
            ("possible", self.possible, self._step_possible, "possible"),
        )
        for index, (key, value, step, label) in enumerate(parts):
            rect = FRect(inner.x + 246 + index * 136, inner.y + 2, 126, 42)
            if self.counting:
                widgets.stepper(
                    ui, rect, key, str(value), step, activate=self._say, number=True, default=not index, size=26
                )
            else:
                ui.box(rect, ink.NIGHT, radius=21)
                ui.text(str(value), rect.inflate(-20, -6), 26, ink.IVORY, "sans-semibold", "centre")
            ui.text(label, FRect(rect.x, rect.bottom + 6, rect.w, 18), 14, ink.QUIET, align="centre")
        say = FRect(inner.right - 102, inner.y + 2, 102, 42)
        label = "Say it" if self.counting else "Said"
        widgets.button(
            ui, say, label, self._say, style="gold", icon="" if self.counting else "check", enabled=self.counting
        )

    def draw(self, ui: Canvas, layout: Layout) -> None:
        rules, partner = self.view.rules, self.company.names[NORTH]
        inner = self.frame(ui, layout, 680, 356, "")
        self._draw_count(ui, inner)
        ui.fill(FRect(inner.x, inner.y + 80, inner.w, 1), ink.EDGE)
        self._step_title(ui, inner.x, inner.y + 92, 2, "Team bid")
        if theirs := self.view.table.count_of(NORTH):
            total = f"{partner}’s {theirs.sure} + your {self.sure} = {theirs.sure + self.sure}"
            if possibles := theirs.possible + self.possible:
                total += f", with {plural(possibles, 'possible')}"
            ui.text(total, FRect(inner.x + 220, inner.y + 92, inner.w - 220, 34), 16, ink.QUIET, align="right")
        cells = self.tiles(ui, FRect(inner.x, inner.y + 158, inner.w, 70), self.legal, open_now=not self.counting)
        liked = self.opinion.bid if self.opinion else None
        for bid, cell in zip(self.legal, cells, strict=True):
            above = FRect(cell.centerx - 30, cell.y - 25, 60, 18)
            if bid.tricks == liked:
                ui.text(partner, above, 14, ink.US, "sans-bold", "centre")
            elif bid.tricks == rules.board or (rules.dime and bid.tricks == DIME):
                widgets.caption(ui, "Board" if bid.tricks == rules.board else "Dime", above, ink.GILT, "centre")
        if self.counting:
            words = "Count the books that you are sure of, and any that are possible. Then agree one bid."
            ui.text(words, FRect(inner.x, inner.bottom - 66, inner.w, 62), 16, ink.QUIET, align="centre", wrap=True)
        elif self.objected == self.chosen:
            self.footer(
                ui, inner, f"{partner} objects, and would bid {liked}.", f"Bid {self.chosen} anyway", urgent=True
            )
        else:
            agreed = self.opinion and self.opinion.low <= self.chosen.tricks <= self.opinion.high
            stance = "" if liked is None else f"{partner} agrees. " if agreed else f"{partner} would bid {liked}. "
            extra = "Extra books score nothing. " if not rules.overtrick else ""
            self.footer(ui, inner, f"{stance}{extra}A written bid cannot change.", f"Confirm {self.chosen}")
