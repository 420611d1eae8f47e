"""The table: shows what happens in a match, and turns the player's choices into actions."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ai.player import suggest
from game.club.characters import seat_names
from game.coach.aids import memory_aids_allowed, wins_the_rest
from game.match.match import Events, Match
from game.match.skill import SkillKeeper
from game.rules import Action, IllegalAction, Phase, Play, View
from game.rules.cards import Card
from game.rules.seats import SOUTH
from game.rules.tricks import may_renege, objection
from game.storage.record import Record
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point
from game.ui.scene import Scene
from game.ui.table import picture, prompts
from game.ui.table.advice import Advice
from game.ui.table.asking import prompt_for, rules_to_explain
from game.ui.table.director import Director
from game.ui.table.explanations import EXPLANATIONS
from game.ui.table.game_over import GameOver
from game.ui.table.guide import Guide
from game.ui.table.hand import Hand
from game.ui.table.layout import Layout, Spot
from game.ui.table.notes import Notes
from game.ui.table.sheets import ScoreSheet
from game.ui.table.stage import Stage
from game.ui.table.toolbar import Toolbar
from game.ui.table.words import Company

if TYPE_CHECKING:
    from game.ui.app import App

_CALM_AFTER_HURRY = 0.25  # seconds before the player is asked anything, so that one press too many does no harm


class TableScene(Scene):
    def __init__(self, app: App, match: Match, guide: Guide | None = None) -> None:
        super().__init__(app)
        self.match, self.guide = match, guide
        characters = match.record.characters
        self.company = Company(match.table.rules, characters, seat_names(characters, app.settings.name))
        self.shown = match.view  # lags the match while the director catches up
        self.scores = [float(score) for score in match.table.scores]
        self.stage, self.notes, self.hand = Stage(), Notes(), Hand(self)
        self.director, self.advice, self.toolbar = Director(self), Advice(self), Toolbar(self)
        self.skill = SkillKeeper(match, app.background, app.effort)
        self.prompt: prompts.Prompt | None = None
        self.suggested_card: Card | None = None
        self.asking = False  # the table is at rest, and waits for the player
        self.pause = ""  # the label of the button for which a lesson waits
        self.dealing = self.sweeping = self.let_stand = False
        self._sheet_read = len(match.table.results) - (match.table.phase is Phase.HAND_OVER)
        self._calm = 0.0
        self._finished = False
        self.lay_out(self.shown)
        self.skill.catch_up()
        if app.pace:
            app.sounds.open()

    @property
    def stored_game(self) -> Record | None:
        return self.match.record if self.match.store else None

    @property
    def picking(self) -> bool:
        """Whether the cards in the hand can be chosen now."""
        return self.asking and (self.prompt.picks_cards if self.prompt else self.shown.table.phase is Phase.PLAY)

    @property
    def tracking(self) -> bool:
        return self.app.settings.tracker and memory_aids_allowed(self.shown.table) and self.guide is None

    def lay_out(self, view: View, seconds: float = 0.25) -> None:
        """Show this position, with the cards gliding to it."""
        self.shown, self.dealing, self.sweeping = view, False, False
        self.stage.arrange(picture.pieces(view, self.hand.spots()), seconds)

    def explain(self, *keys: str) -> None:
        for key in keys:
            if self.guide is None and not self.app.autoplay and self.app.first_time(f"rule:{key}"):
                self.notes.tip(EXPLANATIONS[key])

    def suggestion(self) -> Action:
        return (self.guide.suggestion(self.match.view) if self.guide else None) or suggest(self.match.view)

    def _stop_asking(self) -> None:
        self.app.dirty |= self.asking or bool(self.pause)
        self.asking, self.prompt, self.suggested_card, self.focus, self.pause = False, None, None, None, ""
        self.hand.raised.clear()
        self.hand.let_go()
        self.advice.drop()

    def _happened(self, events: Events) -> None:
        self._stop_asking()
        self.let_stand &= self.match.view.may_take_back
        if self.guide:
            self.guide.saw(self.match.view, events)
        self.director.show(events, self.match.view)
        self.match.think()
        self.skill.catch_up()

    def _refuse(self, why: str) -> None:
        self.notes.caption(why[0].upper() + why[1:], 3.5)
        self.app.sounds.play("refuse")

    def act(self, action: Action) -> None:
        """Do what the player chose, or say why not."""
        if self.guide and (why := self.guide.objection(self.match.view, action)):
            self._refuse(why)
            return
        try:
            events = self.match.act(action)
        except IllegalAction as error:
            self._refuse(str(error))
            return
        self.notes.clear("caption")
        self._happened(events)

    def pick(self, card: Card) -> None:
        view = self.match.view
        if view.table.phase is Phase.PASS:
            self.hand.raised ^= {card}
        elif (why := objection(view.table, view.hand, card)) is None:
            self.act(Play(SOUTH, card))
        elif may_renege(view.table):
            self.hand.raised, self.prompt = {card}, prompts.ConfirmRenege(self, card)
        else:
            self._refuse(why)

    def travel(self, step: Callable[[], None]) -> None:
        """Undo or redo."""
        self.director.hurry()
        step()
        self.director.rush = self.let_stand = False
        self._stop_asking()
        self.lay_out(self.match.view)

    def update(self, seconds: float) -> bool:
        self.notes.still = self.app.settings.reduced_motion
        self.stage.pace = 0 if self.notes.still else self.director.pace
        self._calm -= seconds
        changed = self._run_clock(seconds) | self._count_up(seconds) | self.stage.update(seconds)
        changed |= self.director.update(seconds) | self.notes.update(seconds)
        if self.prompt:
            changed |= self.prompt.update(seconds)
        if not (self.director.busy or self.asking or self.pause) and self.app.scene is self:
            changed |= self._carry_on()
        return changed

    def _run_clock(self, seconds: float) -> bool:
        before = math.ceil(self.match.seconds_left)
        if self.guide is None and (events := self.match.run_clock(seconds)):
            self._happened(events)
        return before != math.ceil(self.match.seconds_left)

    def _count_up(self, seconds: float) -> bool:
        before, rate = self.scores, min(1.0, seconds * 6 / self.stage.pace) if self.stage.pace else 1.0
        pairs = zip(before, self.shown.table.scores, strict=True)
        self.scores = [goal if abs(goal - now) < 1 else now + (goal - now) * rate for now, goal in pairs]
        return self.scores != before

    def _carry_on(self) -> bool:
        """The table is at rest: find what comes next."""
        match, view = self.match, self.match.view
        if self.guide and (pause := self.guide.pause(view)):
            self.pause = pause
        elif len(view.table.results) > self._sheet_read:
            self._sheet_read = len(view.table.results)
            self.app.push(ScoreSheet(self))
        elif self.guide and (self.guide.finished(view) or view.table.ending):
            self._finished = True
            self.close()
        elif view.table.ending:
            self.scores = [float(score) for score in view.table.scores]
            self.app.push(GameOver(self))
        elif view.may_take_back and not self.let_stand and not match.autoplay:
            self.asking, self.prompt = True, prompts.CatchRenege(self)
        elif match.waits_for_south:
            if self._calm > 0:
                return False
            self._ask(view)
        elif (events := match.advance()) is not None:
            self._happened(events)
            # Showing it waits a frame, if frames matter, and leaves this one to saving and to briefing the next player.
            return not self.app.pace and self.director.update(0)
        else:
            return False
        return True

    def _ask(self, view: View) -> None:
        settings, proper = self.app.settings, view.proper_cards
        if proper and self.guide is None and not self.match.can_redo and not self.match.may_throw_in:
            certain = settings.finish_hands and (self.director.rush or len(view.hand) > 1) and wins_the_rest(view)
            if certain or (settings.play_forced and len(proper) == 1):
                self.director.rush |= certain
                self.act(Play(SOUTH, proper[0]))
                if certain:
                    self.notes.caption("The rest are yours", 1.5)
                return
        if self.tracking and view.table.plays:
            self.match.note_help()
        self.asking, self.prompt = True, prompt_for(self)
        if proper and isinstance(action := self.suggestion(), Play):
            self.suggested_card = action.card
        for card in proper:
            self.stage.foresee(card, Spot("trick"))
        self.explain(*rules_to_explain(view))
        self.move(self.app.ui.pointer)
        self.director.sound("turn")

    def dismiss_prompt(self) -> None:
        """A question was answered without any action being taken."""
        self._stop_asking()

    def proceed(self) -> None:
        if self.guide:
            self._stop_asking()
            self.guide.proceed(self.match.view)

    def _hurried(self) -> bool:
        """A press that hurries does nothing else."""
        if self.director.busy:
            self.director.hurry()
            self._calm = _CALM_AFTER_HURRY
        return not (self.asking or self.pause)

    def key(self, name: str) -> bool:
        if self.asking and self.prompt and self.prompt.key(name):
            return True
        if self.toolbar.key(name):
            return True
        reaching_tools = not self.asking and (name.endswith("tab") or self.focus is not None)
        return not reaching_tools and self._hurried()

    def press(self, point: Point) -> None:
        if self._hurried() or not self.picking:
            return
        self.hand.press(point)
        played = (piece for piece in self.stage.pieces.values() if piece.spot.place == "trick")
        if any(self.stage.pose(piece).holds(point, self.app.art.aspect) for piece in played):
            self.toolbar.key("w")

    def move(self, point: Point) -> bool:
        return self.picking and self.hand.move(point)

    def release(self, point: Point) -> None:
        self.hand.release(point)

    def interrupted(self) -> None:
        self.hand.let_go()

    def draw(self, ui: Canvas) -> None:
        self.app.use_deck(self.company.rules)
        if (layout := Layout(ui.width, ui.height, self.app.settings.pieces == "tiles")) != self.stage.layout:
            self.stage.layout = layout
        self.stage.layout.pointer = ui.pointer
        names = seat_names(self.company.characters, self.app.settings.name)
        if names != self.company.names:
            self.company = self.director.company = Company(self.company.rules, self.company.characters, names)
        picture.draw(self, ui)

    def closed(self) -> None:
        self.advice.drop()
        self.skill.close()
        self.match.close()
        if self.guide:
            self.guide.left(self._finished)
