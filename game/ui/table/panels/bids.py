"""The panels for bidding: one's own bid, and a blind six."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.coach.hint import Hint
from game.rules import NIL, ZERO, Action, Bid, PlaceBid
from game.rules.actions import number_bid
from game.rules.rulebook import sentence_for
from game.rules.scoring import stakes
from game.rules.seats import NORTH, SOUTH
from game.text.scores import signed
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table.commands import LiveTable
from game.ui.table.layout import Layout
from game.ui.table.panels.prompts import Prompt

_NOTES = {
    "whiz": "Bid your number of spades, or nil.",
    "mirror": "You must bid your number of spades.",
    "suicide": "One of you must bid nil, and the other a number.",
    "team": "With your partner on nil, the team’s bid is yours alone.",
}


def _key(bid: Bid) -> str:
    return "bid:zero" if bid == ZERO else f"bid:{bid.tricks}"


class BidPanel(Prompt):
    def __init__(self, live: LiveTable) -> None:
        super().__init__(live)
        self.legal = self.view.legal_bids
        self.suggestion = live.state.suggestion
        self.chosen = self.suggestion.bid if isinstance(self.suggestion, PlaceBid) else self.legal[0]
        self.hint: Hint | None = None
        self._typed_one = False

    def choose(self, bid: Bid) -> None:
        self.chosen = bid
        self.live.focus_on(_key(bid))

    def may_write(self, bid: Bid) -> bool:
        return True

    def confirm(self) -> None:
        self.live.act(PlaceBid(SOUTH, self.chosen))

    def update(self, seconds: float) -> bool:
        before, self.hint = self.hint, self.live.state.hint
        if self.hint and not before:
            self.take_hint(self.hint.action)
        return False

    def take_hint(self, action: Action) -> None:
        if isinstance(action, PlaceBid) and action.bid in self.legal:
            self.choose(action.bid)

    def key(self, name: str) -> bool:
        if name not in tuple("0123456789n"):
            return False
        digit = 0 if name == "n" else int(name)
        second_digit = self._typed_one and name != "n" and 10 + digit <= self.view.rules.hand_size
        tricks = 10 + digit if second_digit else digit
        self._typed_one = tricks == 1
        for bid in self.legal:  # a plain zero comes after nil, so 0 means it where there is one
            if bid.tricks == tricks and (name != "n" or bid.is_nil):
                self.choose(bid)
        return True

    def contract_with(self, bid: Bid) -> Bid:
        """What the side would stand to make."""
        if bid.is_nil or bid.blind:
            return bid
        return number_bid(min(self.view.rules.hand_size, self.view.table.contract(self.view.side) + bid.tricks))

    def _prize(self, bid: Bid) -> int:
        """The side's points if all goes well. Beside a nil, partner's bid still scores."""
        table, rules = self.view.table, self.view.rules
        partners = table.bid_of(NORTH) if rules.partners else None
        beside = stakes(rules, partners)[0] if partners and (bid.is_nil or partners.is_nil) else 0
        return stakes(rules, self.contract_with(bid))[0] + beside

    def tiles(
        self, ui: Canvas, row: FRect, bids: Sequence[Bid], open_now: bool = True, default: bool = True
    ) -> list[FRect]:
        cells = widgets.columns(row, len(bids), 8)
        for bid, cell in zip(bids, cells, strict=True):
            usable = open_now and bid in self.legal
            chosen = usable and bid == self.chosen
            focused = hovered = False
            if usable:
                pick = partial(self.choose, bid)
                control = Control(
                    _key(bid), cell, self.confirm, chosen and default, on_focus=pick, click=pick, label=f"Bid {bid}"
                )
                focused, hovered = ui.add(control)
            if chosen:
                ui.box(cell, ink.GILT, to=ink.BRASS, radius=10)
            else:
                fill = ink.CHOSEN_TOP if hovered else ink.TILE_HOVER if usable and self.may_write(bid) else ink.PANEL
                ui.box(cell, fill, edge=ink.EDGE if usable else ink.TILE_HOVER, radius=10)
            if focused:
                widgets.focus_ring(ui, cell.inflate(-2, -2), 9)
            colour = ink.INK if chosen else ink.IVORY if hovered or (usable and self.may_write(bid)) else ink.FADED
            number = FRect(cell.x + 2, cell.y + 7, cell.w - 4, cell.h - 32)
            with ui.aside():
                ui.text("Nil" if bid.is_nil else str(bid.tricks), number, 27, colour, "sans-bold", "centre")
            chance = self.hint.chances.get(bid) if self.hint else None
            below = signed(self._prize(bid)) if chance is None else f"{chance:.0%}"
            if bid in self.legal:
                colour = ink.INK if chosen else ink.QUIET if chance is None else ink.GILT
                foot, spoken = FRect(cell.x + 2, cell.bottom - 26, cell.w - 4, 19), "" if chance is None else below
                ui.text(below, foot, 14, colour, "sans-semibold", "centre", spoken=spoken)
        return cells

    def footer(self, ui: Canvas, inner: FRect, note: str, label: str, urgent: bool = False) -> None:
        contract = self.contract_with(self.chosen)
        won, lost = stakes(self.view.rules, contract)
        who = "we" if self.view.rules.partners and contract != self.chosen else "you"
        by_shortfall = stakes(self.view.rules, contract, short=2)[1] != lost
        outcomes = (
            (won, ink.US, "for no tricks" if contract.is_nil else f"if {who} make {contract.tricks}"),
            (lost, ink.THEM, "for any" if contract.is_nil else "for each short" if by_shortfall else "if set"),
        )
        x, y = inner.x, inner.bottom - 68
        for points, colour, words in outcomes:
            x = ui.text(signed(points), FRect(x, y, 76, 30), 26, colour, "sans-bold", spoken="").right + 8
            x = ui.text(words, FRect(x, y + 3, 124, 28), 16, spoken=f"{signed(points)} {words}").right + 22
        ui.text(note, FRect(inner.x, y + 33, inner.w - 214, 38), 14.5, ink.AMBER if urgent else ink.QUIET, wrap=True)
        button = FRect(inner.right - 200, inner.bottom - 54, 200, 50)
        widgets.button(ui, button, label, self.confirm, style="gold", key="Confirm", size=19, enabled=not urgent)

    def draw(self, ui: Canvas, layout: Layout) -> None:
        table, rules = self.view.table, self.view.rules
        inner = self.frame(ui, layout, 680, 318, "Your bid")
        total = sum(bid.tricks for _, bid in table.bids)
        so_far = f"{total} of {rules.hand_size} bid so far" if table.bids else "You bid first"
        if rules.partners and (partners := table.bid_of(NORTH)):
            so_far = f"{self.company.names[NORTH]} bid {partners} · {so_far}"
        ui.text(so_far, FRect(inner.x + 200, inner.y, inner.w - 200, 34), 16, ink.QUIET, align="right")
        bids = [NIL, *[ZERO] * (ZERO in self.legal), *map(Bid, range(1, rules.hand_size + 1))]
        across = (len(bids) + 1) // 2
        for row, these in enumerate((bids[:across], bids[across:])):
            width = (inner.w + 8) * len(these) / across - 8
            self.tiles(ui, FRect(inner.x, inner.y + 48 + row * 74, width, 66), these)
        note = _NOTES.get(rules.bidding, "How many tricks will you take yourself?")
        if rules.table_total != "any" and all(table.has_bid(seat) for seat in rules.seats if seat != SOUTH):
            note = sentence_for(rules, "table_total")
        if self.hint and self.hint.chances:
            note = self.hint.legend
        self.footer(ui, inner, note, f"Bid {self.chosen}")
