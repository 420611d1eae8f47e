"""One frame of the table: what is drawn over what."""

import math
from contextlib import nullcontext
from functools import partial

from game.rules import Phase
from game.rules.seats import NORTH, SOUTH, WEST, Seat
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table.commands import LiveTable
from game.ui.table.large_layout import LargeLayout
from game.ui.table.layout import IN_HAND
from game.ui.table.notes import Notes
from game.ui.table.panels import corner, hud, large_hud, trick
from game.ui.table.panels.bubbles import draw_bubbles
from game.ui.table.panels.hand import Hand
from game.ui.table.panels.margin import draw_margin
from game.ui.table.panels.prompts import Prompt
from game.ui.table.panels.rooms import filling
from game.ui.table.panels.toolbar import Toolbar
from game.ui.table.stage import Stage

_PLATE_LAYER = 50


class Picture:
    def __init__(self, ui: Canvas, live: LiveTable, stage: Stage, hand: Hand, toolbar: Toolbar) -> None:
        self.ui, self.live, self.stage, self.hand, self.toolbar = ui, live, stage, hand, toolbar
        self.state, self.layout = live.state, stage.layout
        self.table, self.company = self.state.shown.table, self.state.company
        self.taken = [self.layout.scoreboard]  # what no bubble may cover

    def draw(self, prompt: Prompt | None, notes: Notes) -> None:
        ui, state, stage, layout = self.ui, self.state, self.stage, self.layout
        ui.place(ui.art.felt(ui.surface.size, state.settings.theme))
        spots = self.hand.spots(state)
        self.hand.dress(ui, state, spots)
        beside = prompt if prompt and prompt.stands_beside(layout) else None
        layout.prompting, layout.playing = prompt is not beside, self.table.phase in (Phase.PLAY, Phase.GATHER)
        margin = draw_margin(ui, layout, self.live, state, beside, notes)
        layout.make_way(None if layout.large else margin)
        self.taken += [margin, layout.plate(WEST)] if margin else []
        cards = stage.ordered(ui)
        cards.reverse()

        def draw_cards(below: float) -> None:
            while cards and cards[-1][0].layer < below:
                stage.draw(ui, *cards.pop())

        draw_cards(_PLATE_LAYER)
        with ui.aside():
            self._furniture()
        if has_trick := layout.playing and not state.sweeping:
            trick.light(stage, self.table)
            trick.empty_place(ui, layout, state)
        draw_cards(IN_HAND)
        if has_trick:
            with ui.aside():
                trick.marks(ui, stage, state)
        if prompt and not beside:
            ui.part("prompt", (prompt, prompt.looks, state.raised, state.hint), partial(self._prompt, prompt))
            self.taken.append(prompt.rect)
        draw_cards(math.inf)
        with ui.aside():
            self.hand.draw_marks(ui, state, spots, bracket=not (margin or layout.large))
        self.toolbar.draw(ui, layout, state)
        self._button()
        if not layout.large:
            with ui.aside():  # they speak for themselves
                said, taken = notes.floating(), self.taken + stage.faces() if notes.showing else []
                bubbles = partial(draw_bubbles, ui, layout, notes, list(taken))
                ui.part("bubbles", (said, taken if said else None), bubbles, self._patient)

    @property
    def _patient(self) -> bool:
        """Whether the costly parts may wait for a quieter frame."""
        return bool(self.stage.pace) and not self.ui.listening

    def rehearse(self, prompt: Prompt | None) -> None:
        """What is costly to draw for the first time, and nothing that moves a card."""
        if prompt and not prompt.stands_beside(self.layout):
            self._prompt(prompt)
        trick.empty_place(self.ui, self.layout, self.state)
        self._furniture()

    def _prompt(self, prompt: Prompt) -> None:
        with self.ui.enlarged("prompt", self.layout.prompt_room) if prompt.in_one_piece else nullcontext():
            prompt.draw(self.ui, self.layout)

    @property
    def _offers_play_out(self) -> bool:
        return bool(self.state.asking and self.state.asking.may_play_out)

    def _button(self) -> None:
        """To go on with a lesson, or to skip what is left of a hand."""
        ui, state = self.ui, self.state
        if state.pause or self._offers_play_out:
            with filling(ui, self.layout, "button", self.layout.button) as rect:
                if state.pause:
                    widgets.button(ui, rect, state.pause, self.live.proceed, style="gold", default=True)
                else:
                    widgets.button(
                        ui, rect, "Play out the rest", self.live.play_out, style="pill", icon="last", size=15
                    )
            self.taken.append(rect)

    def _furniture(self) -> None:
        """The cards change in every frame, but most of this only once a trick."""
        ui, state, layout, table = self.ui, self.state, self.layout, self.table
        between_cards = (table.deal_number, table.tricks, table.bids, table.offences, table.rulings)
        settled = between_cards if table.phase is Phase.PLAY else table
        ui.part("scores", (settled, state.scores), self._scores, self._patient)
        if (table.rules.table_talk or table.rules.reneges) and not layout.large:
            ui.part("referee", table.offences, partial(hud.referee, ui, layout, table))
        if table.rules.minutes or layout.large:
            face = table.time_up, state.clock_stopped, math.ceil(state.seconds_left), state.goal, table.offences
            ui.part("clock", face, self._clock)
        turn = SOUTH if state.asking else NORTH if table.phase is Phase.COUNT and NORTH in table.actors else table.turn
        for seat in table.rules.seats:
            on_turn = seat == turn and not state.dealing and table.phase is not Phase.CUT
            ask = trick.ask_words(state) if seat == SOUTH and layout.large else ""
            moved = seat == WEST and layout.west_raised
            plate = partial(self._plate, seat, on_turn, ask)
            ui.part(f"plate {seat} {moved}", (settled, on_turn, ask), plate, self._patient)
        if not (layout.large and layout.prompting):
            has_button = bool(state.pause) or self._offers_play_out
            inputs = settled if table.rules.reneges else table, state.may_interrupt, has_button
            ui.part("corner", inputs, partial(self._corner, has_button), self._patient)

    def _scores(self) -> None:
        ui, layout, table = self.ui, self.layout, self.table
        ui.add(Control("scoreboard", layout.scoreboard, self.toolbar.score_pad, focusable=False))
        if layout.large:
            with filling(ui, layout, "scores", layout.scoreboard) as rect:
                large_hud.scoreboard(ui, rect, self.company, table, self.state.scores)
            return
        hud.scoreboard(ui, layout, self.company, table, (self.state.title, self.state.goal), self.state.scores)

    def _clock(self) -> None:
        ui, layout, state = self.ui, self.layout, self.state
        if isinstance(layout, LargeLayout):
            with filling(ui, layout, "standing", layout.standing) as rect:
                titles = state.title, state.goal
                large_hud.standing(ui, rect, self.table, titles, state.seconds_left, state.clock_stopped)
        else:
            hud.clock(ui, layout, self.table, state.seconds_left, state.clock_stopped)

    def _plate(self, seat: Seat, on_turn: bool, ask: str) -> None:
        ui, layout = self.ui, self.layout
        if layout.large:
            with filling(ui, layout, f"plate {seat}", layout.plate(seat)) as rect:
                large_hud.plate(ui, rect, self.company, self.table, seat, on_turn, ask)
        else:
            hud.plate(ui, layout, self.company, self.table, seat, on_turn)

    def _corner(self, has_button: bool) -> None:
        ui, layout, table = self.ui, self.layout, self.table
        if table.rules.reneges and table.phase in (Phase.PLAY, Phase.GATHER, Phase.SCORE):
            corner.racks(ui, layout, self.company, table, self.live.call_referee, self.state.may_interrupt)
        elif self.state.tracking:
            room = layout.corner.union(layout.button) if layout.large and not has_button else layout.corner
            corner.tracker(ui, layout, room, self.company, self.state.shown)
