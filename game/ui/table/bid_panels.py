"""The panels for bidding: one's own bid, a blind six, and the team's conversation."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.player import Opinion, suggest
from game.rules import NIL, Bid, Count, Look, Phase, PlaceBid
from game.rules.scoring import DIME, stakes
from game.rules.seats import NORTH, SOUTH
from game.text.grammar import plural
from game.text.scores import signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table.prompts import Prompt
from game.ui.table.words import NUMBERS
from game.workers.worker import Job

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


class BidPanel(Prompt):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.legal = self.view.legal_bids
        self.suggestion = scene.suggestion()
        self.chosen = self.suggestion.bid if isinstance(self.suggestion, PlaceBid) else self.legal[0]
        self._typed_one = False

    def choose(self, bid: Bid) -> None:
        self.chosen, self.scene.focus = bid, f"bid:{bid.tricks}"

    def confirm(self) -> None:
        self.scene.act(PlaceBid(SOUTH, self.chosen))

    def take_hint(self) -> None:
        if isinstance(action := self.scene.advice.action, PlaceBid) and action.bid in self.legal:
            self.choose(action.bid)

    def key(self, name: str) -> bool:
        if name not in tuple("0123456789n"):
            return False
        digit = 0 if name == "n" else int(name)
        tricks = 10 + digit if self._typed_one and name in "0123" else digit
        self._typed_one = tricks == 1
        for bid in self.legal:
            if bid.tricks == tricks:
                self.choose(bid)
        return True

    def contract_with(self, bid: Bid) -> Bid:
        """What the side would stand to make."""
        if not bid.tricks or bid.blind:
            return bid
        return Bid(min(13, self.view.table.contract(self.view.side) + bid.tricks))

    def tiles(
        self, ui: Canvas, row: FRect, bids: Sequence[Bid], live: bool = True, default: bool = True
    ) -> list[FRect]:
        cells = widgets.columns(row, len(bids), 8)
        for bid, cell in zip(bids, cells, strict=True):
            usable = live and bid in self.legal
            chosen = usable and bid == self.chosen
            focused = hovered = False
            if usable:
                pick = partial(self.choose, bid)
                control = Control(
                    f"bid:{bid.tricks}", cell, self.confirm, chosen and default, on_focus=pick, click=pick
                )
                focused, hovered = ui.add(control)
            if chosen:
                ui.box(cell, ink.GILT, to=ink.BRASS, radius=10)
            else:
                fill = ink.CHOSEN_TOP if hovered else ink.TILE_HOVER if usable else ink.PANEL
                ui.box(cell, fill, edge=ink.EDGE if usable else ink.TILE_HOVER, radius=10)
            if focused:
                widgets.focus_ring(ui, cell.inflate(-2, -2), 9)
            colour = ink.INK if chosen else ink.IVORY if usable else ink.FADED
            ui.text(
                str(bid.tricks or "Nil"),
                FRect(cell.x + 2, cell.y + 7, cell.w - 4, cell.h - 32),
                27,
                colour,
                "sans-bold",
                "centre",
            )
            chance = self.scene.advice.chances.get(bid)
            below = signed(stakes(self.view.rules, self.contract_with(bid))[0]) if chance is None else f"{chance:.0%}"
            if bid in self.legal:
                colour = ink.INK if chosen else ink.QUIET if chance is None else ink.GILT
                ui.text(
                    below, FRect(cell.x + 2, cell.bottom - 26, cell.w - 4, 19), 14, colour, "sans-semibold", "centre"
                )
        return cells

    def footer(self, ui: Canvas, inner: FRect, note: str, label: str, urgent: bool = False) -> None:
        contract = self.contract_with(self.chosen)
        won, lost = stakes(self.view.rules, contract)
        who = "we" if self.view.rules.partners and contract != self.chosen else "you"
        outcomes = (
            (won, ink.US, f"if {who} make {contract.tricks}" if contract.tricks else "for no tricks"),
            (lost, ink.THEM, "if set" if contract.tricks else "for any"),
        )
        x, y = inner.x, inner.bottom - 68
        for points, colour, words in outcomes:
            x = ui.text(signed(points), FRect(x, y, 76, 30), 26, colour, "sans-bold").right + 8
            x = ui.text(words, FRect(x, y + 3, 124, 28), 16).right + 22
        ui.text(note, FRect(inner.x, y + 33, inner.w - 214, 38), 14.5, ink.AMBER if urgent else ink.QUIET, wrap=True)
        widgets.button(
            ui,
            FRect(inner.right - 200, inner.bottom - 54, 200, 50),
            label,
            self.confirm,
            style="gold",
            key="Confirm",
            size=19,
        )

    def draw(self, ui: Canvas) -> None:
        table, rules = self.view.table, self.view.rules
        inner = self.frame(ui, 680, 318, "Your bid")
        so_far = f"{sum(bid.tricks for _, bid in table.bids)} of 13 bid so far" if table.bids else "You bid first"
        if rules.partners and (partners := table.bid_of(NORTH)):
            so_far = f"{self.scene.company.names[NORTH]} bid {partners} · {so_far}"
        ui.text(so_far, FRect(inner.x + 200, inner.y, inner.w - 200, 34), 16, ink.QUIET, align="right")
        bids = [NIL, *map(Bid, range(1, 14))]
        for row in (0, 1):
            self.tiles(ui, FRect(inner.x, inner.y + 48 + row * 74, inner.w, 66), bids[row * 7 : row * 7 + 7])
        note = {
            "whiz": "Bid your number of spades, or nil.",
            "mirror": "You must bid your number of spades.",
            "suicide": "One of you must bid nil, and the other a number.",
        }.get(rules.bidding, "How many tricks will you take yourself?")
        if self.scene.advice.chances:
            note = "Under each bid is the chance of making it."
        self.footer(ui, inner, note, f"Bid {self.chosen}")


class BlindSixPanel(BidPanel):
    def draw(self, ui: Canvas) -> None:
        inner = self.frame(ui, 640, 274, "Blind six?")
        words = "You are 100 behind, so your team may bid 6 or more unseen, for double won or lost."
        ui.text(words, FRect(inner.x, inner.y + 38, inner.w, 44), 17, ink.QUIET, wrap=True)
        self.tiles(ui, FRect(inner.x, inner.y + 96, inner.w, 66), self.legal, default=False)
        blind, look = widgets.columns(FRect(inner.x, inner.bottom - 48, inner.w, 48), 2, 14)
        widgets.button(ui, blind, f"Bid {self.chosen}", self.confirm, key="Confirm")
        widgets.button(ui, look, "See my cards", partial(self.scene.act, Look(SOUTH)), style="gold", default=True)


class TeamBidPanel(BidPanel):
    """First the player's count, said aloud; then the one bid, on which partner has an opinion."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.counting = self.view.table.phase is Phase.COUNT
        said = self.view.table.count_of(SOUTH) or self.suggestion
        if not isinstance(said, Count):
            said = suggest(self.view)
        self.sure, self.possible = (said.sure, said.possible) if isinstance(said, Count) else (0, 0)
        self.opinion: Opinion | None = None
        self.objected: Bid | None = None
        self._touched = scene.guide is not None
        if not self.counting:
            scene.match.ask_partner(self._hear)

    def _hear(self, job: Job) -> None:
        if not job.failed and self.scene.prompt is self:
            self.opinion = job.result
            if not self._touched:
                self.choose(Bid(job.result.bid))

    def choose(self, bid: Bid) -> None:
        if not self.counting:
            self._touched = True
            super().choose(bid)

    def take_hint(self) -> None:
        if isinstance(action := self.scene.advice.action, Count):
            self.sure, self.possible = action.sure, action.possible
        super().take_hint()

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
        self.scene.act(Count(SOUTH, self.sure, self.possible))

    def confirm(self) -> None:
        opinion, tricks = self.opinion, self.chosen.tricks
        if opinion and not opinion.low <= tricks <= opinion.high and self.objected != self.chosen:
            self.objected = self.chosen
            way = "many" if tricks > opinion.high else "few"
            self.scene.notes.say(NORTH, f"Too {way}! I make it {NUMBERS[opinion.bid]}.", 5)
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
        widgets.button(
            ui,
            say,
            "Say it" if self.counting else "Said",
            self._say,
            style="gold",
            icon="" if self.counting else "check",
            enabled=self.counting,
        )

    def draw(self, ui: Canvas) -> None:
        rules, partner = self.view.rules, self.scene.company.names[NORTH]
        inner = self.frame(ui, 680, 356, "")
        self._draw_count(ui, inner)
        ui.fill(FRect(inner.x, inner.y + 80, inner.w, 1), ink.EDGE)
        self._step_title(ui, inner.x, inner.y + 92, 2, "Team bid")
        if theirs := self.view.table.count_of(NORTH):
            total = f"{partner}’s {theirs.sure} + your {self.sure} = {theirs.sure + self.sure}"
            if possibles := theirs.possible + self.possible:
                total += f", with {plural(possibles, 'possible')}"
            ui.text(total, FRect(inner.x + 220, inner.y + 92, inner.w - 220, 34), 16, ink.QUIET, align="right")
        cells = self.tiles(ui, FRect(inner.x, inner.y + 158, inner.w, 70), self.legal, live=not self.counting)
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
