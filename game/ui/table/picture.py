"""One frame of the table: what is drawn over what."""

import math
from functools import partial

from pygame import FRect

from game.rules import Phase
from game.rules.cards import SUIT_NAMES
from game.rules.seats import EAST, NORTH, SOUTH, WEST
from game.rules.tricks import suit_led
from game.text.grammar import capital
from game.ui.kit import palette as ink
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table.commands import LiveTable
from game.ui.table.layout import IN_HAND, Spot
from game.ui.table.notes import Notes, side_note
from game.ui.table.panels import corner, hud
from game.ui.table.panels.advice import draw_advice
from game.ui.table.panels.hand import Hand
from game.ui.table.panels.prompts import Prompt
from game.ui.table.panels.toolbar import Toolbar
from game.ui.table.stage import Stage
from game.ui.table.state import Question

_PLATE_LAYER = 50


class Picture:
    def __init__(self, ui: Canvas, live: LiveTable, stage: Stage, hand: Hand, toolbar: Toolbar) -> None:
        self.ui, self.live, self.stage, self.hand, self.toolbar = ui, live, stage, hand, toolbar
        self.state, self.layout = live.state, stage.layout
        self.table, self.company = self.state.shown.table, self.state.company

    def draw(self, prompt: Prompt | None, notes: Notes) -> None:
        ui, state, stage, layout = self.ui, self.state, self.stage, self.layout
        ui.place(ui.art.felt(ui.surface.size, state.settings.theme))
        spots = self.hand.spots(state)
        self.hand.dress(ui, state, spots)
        cards = stage.ordered(ui)

        def draw_cards(below: float) -> None:
            while cards and cards[0][0].layer < below:
                stage.draw(ui, *cards.pop(0))

        draw_cards(_PLATE_LAYER)
        with ui.aside():
            self._furniture()
        if self.table.phase in (Phase.PLAY, Phase.GATHER) and not state.sweeping:
            with ui.aside():
                self._trick_marks()
            if state.picking and self.table.trick:
                self._empty_place()
        draw_cards(IN_HAND)
        if prompt:
            prompt.draw(ui, layout)
        draw_cards(math.inf)
        with ui.aside():
            self.hand.draw_marks(ui, state, spots)
        self.toolbar.draw(ui, layout, state)
        if state.note:
            side_note(ui, layout, state.title, state.note)
        if state.pause:
            rect = FRect(layout.centre[0] - 120, layout.caption_y - 16, 240, 46)
            widgets.button(ui, rect, state.pause, self.live.proceed, style="gold", default=True)
        if state.asking and state.asking.may_play_out and not state.hinting:
            rect = FRect(layout.centre[0] + 84, layout.centre[1] + 122, 196, 42)
            widgets.button(ui, rect, "Play out the rest", self.live.play_out, style="pill", icon="last", size=15)
        if state.hinting:
            draw_advice(ui, self.live, layout.advice)
        with ui.aside():  # they speak for themselves
            notes.draw(ui, layout, tips=not state.hinting)

    def _furniture(self) -> None:
        """The cards change in every frame, but most of this only once a trick."""
        ui, state, layout, table = self.ui, self.state, self.layout, self.table
        between_cards = (table.deal_number, table.tricks, table.bids, table.offences, table.rulings)
        settled = between_cards if table.phase is Phase.PLAY else table
        ui.part("scores", (settled, state.scores), self._scores)
        if table.rules.minutes:
            clock = partial(hud.clock, ui, layout, table, state.seconds_left, state.clock_stopped)
            ui.part("clock", (table.time_up, state.clock_stopped, math.ceil(state.seconds_left)), clock)
        turn = SOUTH if state.asking else NORTH if table.phase is Phase.COUNT and NORTH in table.actors else table.turn
        patient = bool(self.stage.pace) and not ui.listening
        for seat in table.rules.seats:
            on_turn = seat == turn and not state.dealing and table.phase is not Phase.CUT
            plate = partial(hud.plate, ui, layout, self.company, table, seat, on_turn)
            ui.part(f"plate {seat}", (settled, on_turn), plate, patient)
        ui.part("corner", (table, state.may_interrupt), self._corner)

    def _scores(self) -> None:
        ui, layout, table = self.ui, self.layout, self.table
        ui.add(Control("scoreboard", layout.scoreboard, self.toolbar.score_pad, focusable=False))
        hud.scoreboard(ui, layout, self.company, table, (self.state.title, self.state.goal), self.state.scores)
        if table.rules.table_talk or table.rules.reneges:
            hud.referee(ui, layout, table)

    def _corner(self) -> None:
        ui, layout, table = self.ui, self.layout, self.table
        if table.phase is not Phase.DRAW:
            ui.blit(ui.art.dealer_chip(ui.px(36)), layout.dealer_chip(table.dealer))
        if table.rules.reneges and table.phase in (Phase.PLAY, Phase.GATHER, Phase.SCORE):
            rect = corner.racks(ui, layout, self.company, table)
            widgets.button(
                ui, rect, "Challenge", self.live.call_referee, icon="whistle", enabled=self.state.may_interrupt
            )
        elif self.state.tracking:
            corner.tracker(ui, layout, self.company, self.state.shown)

    def _trick_marks(self) -> None:
        ui, state, trick = self.ui, self.state, self.table.trick
        if trick is None or state.question in (Question.RENEGE, Question.BLUNDER):
            return
        for seat, card in trick.plays:
            if (piece := self.stage.pieces.get(card)) is None or piece.origin:
                continue
            pose = self.layout.pose(piece.spot)
            piece.dim, piece.glow = False, seat == trick.winner and len(trick.cards) > 1
            beside = pose.height * ui.art.aspect / 2 + 60
            under = -104 if state.hinting else 104  # the hint takes the room below
            x, y = {NORTH: (beside, -56), EAST: (0, under), SOUTH: (-beside, 58), WEST: (0, under)}[seat]
            if seat != SOUTH and self.table.rules.players == 3:
                x, y = beside if seat == EAST else -beside, -56
            if piece.glow:
                verdict = "Wins" if self.table.phase is Phase.GATHER else "Winning"
                widgets.badge(ui, (pose.x + x, pose.y + y), verdict, "crown")
            elif seat == trick.leader:
                words = f"{capital(self.company.who(seat))} led"
                ui.text(words, FRect(pose.x + x - 48, pose.y + y - 11, 96, 22), 14, ink.IVORY, align="centre")

    def _empty_place(self) -> None:
        ui, led, slot = self.ui, suit_led(self.table), FRect(0, 0, 114, 158)
        slot.center = self.layout.pose(Spot("trick", SOUTH))[:2]
        ui.dashed(slot, ink.BRASS)
        ask = "Your lead"
        if led:
            ask = (
                f"Follow {SUIT_NAMES[led]}"
                if self.table.rules.pack.of_suit(self.state.shown.hand, led)
                else "Play any card"
            )
        ui.text("Your turn", FRect(slot.x + 6, slot.centery - 22, 102, 24), 18, ink.GILT, "sans-semibold", "centre")
        ui.text(ask, FRect(slot.x + 9, slot.centery + 6, 96, 44), 15, align="centre", wrap=True, top=True)
