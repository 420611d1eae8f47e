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
from game.ui.kit.palette import Colour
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
    group = "Your bid"  # of its tiles, for speech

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
        small = row.h < 50
        cells = widgets.columns(row, len(bids), 4 if small else 8)
        for bid, cell in zip(bids, cells, strict=True):
            usable = open_now and bid in self.legal
            chosen = usable and bid == self.chosen
            focused = hovered = False
            if usable:
                pick = partial(self.choose, bid)
                control = Control(
                    _key(bid), cell, self.confirm, chosen and default, tabbed=chosen, on_focus=pick, click=pick,
                    role="option", label=str(bid).capitalize(), group=self.group,
                )  # fmt: skip
                focused, hovered = ui.add(control)
            if chosen:
                ui.box(cell, ink.GILT, to=ink.BRASS, radius=10)
            else:
                fill = ink.CHOSEN_TOP if hovered else ink.TILE_HOVER if usable and self.may_write(bid) else ink.PANEL
                ui.box(cell, fill, edge=ink.EDGE if usable else ink.TILE_HOVER, radius=10)
            if focused:
                widgets.focus_ring(ui, cell.inflate(-2, -2), 9)
            colour = ink.INK if chosen else ink.IVORY if hovered or (usable and self.may_write(bid)) else ink.FADED
            number = (
                FRect(cell.x + 2, cell.y + 2, cell.w - 4, 20)
                if small
                else FRect(cell.x + 2, cell.y + 7, cell.w - 4, cell.h - 32)
            )
            with ui.aside():
                ui.text(
                    "Nil" if bid.is_nil else str(bid.tricks), number, 19 if small else 27, colour, "sans-bold", "centre"
                )
            chance = self.hint.chances.get(bid) if self.hint else None
            below = signed(self._prize(bid)) if chance is None else f"{chance:.0%}"
            if bid in self.legal:
                colour = ink.INK if chosen else ink.QUIET if chance is None else ink.GILT
                foot = FRect(cell.x + 1, cell.bottom - (17 if small else 24), cell.w - 2, 15)
                spoken = "" if chance is None else below
                ui.text(below, foot, 14, colour, "sans-semibold", "centre", spoken=spoken)
        return cells

    def _outcomes(self) -> tuple[tuple[str, Colour, str], ...]:
        contract = self.contract_with(self.chosen)
        won, lost = stakes(self.view.rules, contract)
        who = "we" if self.view.rules.partners and contract != self.chosen else "you"
        by_shortfall = stakes(self.view.rules, contract, short=2)[1] != lost
        return (
            (signed(won), ink.US, "for no tricks" if contract.is_nil else f"if {who} make {contract.tricks}"),
            (signed(lost), ink.THEM, "for any" if contract.is_nil else "for each short" if by_shortfall else "if set"),
        )

    def footer(
        self, ui: Canvas, inner: FRect, note: str, label: str, urgent: bool = False, tight: bool = False
    ) -> None:
        """What the bid stands to win or lose, a note, and the button."""
        size, height, (wide, tall) = (17, 60, (112, 38)) if tight else (26, 68, (200, 50))
        x, y = inner.x, inner.bottom - height
        for points, colour, words in self._outcomes():
            x = ui.text(points, FRect(x, y, 76, size + 4), size, colour, "sans-bold", spoken="").right + size / 3
            line = FRect(x, y + size / 8, 124, size + 2)
            x = ui.text(words, line, 15 if tight else 16, spoken=f"{points} {words}").right + size * 0.85
        room = FRect(inner.x, y + size + 6, inner.w - wide - 10, 38)
        ui.text(note, room, 14.5, ink.AMBER if urgent else ink.QUIET, wrap=True)
        button = FRect(inner.right - wide, inner.bottom - tall - 3, wide, tall)
        size = 17 if tight else 19
        widgets.button(ui, button, label, self.confirm, style="gold", key="Confirm", size=size, enabled=not urgent)

    def draw(self, ui: Canvas, layout: Layout) -> None:
        table, rules = self.view.table, self.view.rules
        tight = layout.large
        inner = self.frame(ui, layout, 680, 192 if tight else 318, "Your bid")
        head, pitch, gap = (24, 45, 4) if tight else (34, 74, 8)
        total = sum(bid.tricks for _, bid in table.bids)
        so_far = f"{total} of {rules.hand_size} bid so far" if table.bids else "You bid first"
        if rules.partners and (partners := table.bid_of(NORTH)):
            so_far = f"{self.company.names[NORTH]} bid {partners} · {so_far}"
        ui.text(so_far, FRect(inner.x + 110, inner.y, inner.w - 110, head), 16, ink.QUIET, align="right")
        bids = [NIL, *[ZERO] * (ZERO in self.legal), *map(Bid, range(1, rules.hand_size + 1))]
        across = (len(bids) + 1) // 2
        for row, these in enumerate((bids[:across], bids[across:])):
            width = (inner.w + gap) * len(these) / across - gap
            self.tiles(
                ui, FRect(inner.x, inner.y + head + (3 if tight else 14) + row * pitch, width, pitch - gap), these
            )
        note = _NOTES.get(rules.bidding, "How many tricks will you take yourself?")
        if rules.table_total != "any" and all(table.has_bid(seat) for seat in rules.seats if seat != SOUTH):
            note = sentence_for(rules, "table_total")
        if self.hint and self.hint.chances:
            note = self.hint.legend
        self.footer(ui, inner, note, f"Bid {self.chosen}", tight=tight)
