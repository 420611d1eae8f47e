"""The questions put while the cards lie face down."""

from functools import partial

from pygame import FRect

from game.ai.player import Opinion
from game.rules import BLIND_NIL, Bid, Look, PlaceBid
from game.rules.scoring import stakes
from game.rules.seats import NORTH, SOUTH
from game.text.agreeing import agreed_words, blind_words, refusal_words
from game.text.grammar import plural, spelt
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.commands import LiveTable
from game.ui.table.layout import Layout
from game.ui.table.panels.bids import BidPanel
from game.ui.table.panels.prompts import Choice, Prompt


def _nil_terms(live: LiveTable, bidder: int) -> str:
    table, partner = live.state.view.table, live.state.company.names[NORTH]
    text = f"for {stakes(table.rules, BLIND_NIL)[0]} won or lost."
    if table.rules.blind_nil_pass and not table.is_nil(SOUTH if bidder == NORTH else NORTH):
        text += f" You would then exchange {plural(table.rules.blind_nil_pass, 'card')} with {partner}."
    return text


def blind_nil(live: LiveTable) -> Prompt:
    choices = {
        "See my cards": partial(live.act, Look(SOUTH)),
        "Bid blind nil": partial(live.act, PlaceBid(SOUTH, BLIND_NIL)),
    }
    return Choice(live, "Blind nil?", f"Bid nil without looking, {_nil_terms(live, SOUTH)}", choices)


def partners_blind_nil(live: LiveTable) -> Prompt:
    partner = live.state.company.names[NORTH]
    choices = {
        "No, look first": partial(live.act, Look(NORTH)),
        "Yes, go blind": partial(live.act, PlaceBid(NORTH, BLIND_NIL)),
    }
    text = f"{partner} would like to bid nil without looking, {_nil_terms(live, NORTH)}"
    return Choice(live, f"May {partner} go blind?", text, choices)


class BlindSixPanel(BidPanel):
    """A team bid like any other, so partner must agree. It offers the player's blind nil too, to ask only once."""

    group = "Team bid"

    def __init__(self, live: LiveTable) -> None:
        super().__init__(live)
        self.opinion: Opinion | None = None
        self._confirmed_early = False  # before partner had spoken

    def update(self, seconds: float) -> bool:
        before, self.opinion = self.opinion, self.live.state.opinion
        if self.opinion and not before:
            self.live.say(NORTH, blind_words(self.opinion.bid, self.opinion.low, self.opinion.high), 6)
            if self._confirmed_early:
                self.confirm()
        return super().update(seconds) or self.opinion is not before

    def may_write(self, bid: Bid) -> bool:
        return self.opinion is None or self.opinion.low <= bid.tricks <= self.opinion.high

    def confirm(self) -> None:
        if self.opinion is None:
            self._confirmed_early = True
        elif self.may_write(self.chosen):
            super().confirm()
        else:
            self.live.say(NORTH, refusal_words(self.chosen.tricks, self.opinion.high, self.opinion.high), 5)

    def draw(self, ui: Canvas, layout: Layout) -> None:
        rules, table, partner = self.view.rules, self.view.table, self.company.names[NORTH]
        nil_too = SOUTH in table.blind_nil_open
        behind = table.scores[1 - self.view.side] - table.scores[self.view.side]
        standing = f"You are {behind} behind" if behind else "The scores are level"
        words = f"{standing}, so your team may bid {rules.blind_least} or more unseen, for double won or lost."
        if nil_too:
            words += f" Or bid nil unseen yourself, for {stakes(rules, BLIND_NIL)[0]}."
        title, tight = "Go blind?" if nil_too else f"Blind {spelt(rules.blind_least)}?", layout.large
        inner = self.frame(ui, layout, 680, 194 if tight else 304, title)
        tops, tile, tall = ((24, 78, 122), 41, 34) if tight else ((38, 96, 176), 66, 48)
        room = FRect(inner.x, inner.y + tops[0], inner.w, tops[1] - tops[0] - 2)
        ui.text(words, room, 14.5 if tight else 17, ink.QUIET, wrap=True)
        self.tiles(ui, FRect(inner.x, inner.y + tops[1], inner.w, tile), self.legal, default=False)
        agreed = self.may_write(self.chosen)
        if opinion := self.opinion:
            wish = f"asks for blind {opinion.bid}" if opinion.bid else "would rather look"
            stance = (
                f"{partner} {wish}, and agrees {'' if agreed else 'only '}to {agreed_words(opinion.low, opinion.high)}."
            )
            ui.text(stance, FRect(inner.x, inner.y + tops[2], inner.w, 20), 15, ink.QUIET if agreed else ink.AMBER)
        blind, *nil, look = widgets.columns(FRect(inner.x, inner.bottom - tall, inner.w, tall), 2 + nil_too, 10)
        widgets.button(
            ui, blind, f"Bid {self.chosen}" if agreed else "Not agreed", self.confirm, key="Confirm", enabled=agreed
        )
        if nil_too:
            widgets.button(
                ui, nil[0], "Bid blind nil", partial(self.live.decline_blind_six, PlaceBid(SOUTH, BLIND_NIL))
            )
        see = partial(self.live.decline_blind_six, Look(SOUTH))
        widgets.button(ui, look, "See my cards", see, style="gold", default=True)
