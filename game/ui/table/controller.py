"""The one owner of the table's state: it runs the match, asks the player, and carries out commands."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from game.club.characters import seat_names
from game.club.remarks import Banter
from game.coach.aids import memory_aids_allowed
from game.coach.hint import Hint, Page
from game.coach.opinion import Coach
from game.coach.puzzles.notebook import Notebook
from game.match.acquaintance import Acquaintance
from game.match.match import Events, Match
from game.match.mode import Mode
from game.match.skill import SkillKeeper
from game.match.thinkers import Thinkers
from game.rules import Action, IllegalAction, Look, Pass, Phase, Play, View
from game.rules.cards import Card
from game.rules.seats import SOUTH, Seat
from game.rules.table import IN_HAND
from game.rules.tricks import objection
from game.text.grammar import capital
from game.text.players import Company
from game.ui.platform.sound import Sounds
from game.ui.shell.scene import Shell
from game.ui.shell.screens import Screens
from game.ui.table.advisor import Advisor
from game.ui.table.animation.director import Director
from game.ui.table.animation.scripts import script_for
from game.ui.table.dialogs.game_over import GameOver
from game.ui.table.dialogs.referee import ChallengeDialog
from game.ui.table.dialogs.score_sheet import ScoreSheet
from game.ui.table.explanations import rules_to_explain
from game.ui.table.layout import Spot
from game.ui.table.outside import Outside
from game.ui.table.questions import next_question
from game.ui.table.shortcuts import Shortcuts
from game.ui.table.state import Asking, Question, TableState
from game.ui.table.timekeeper import Timekeeper
from game.ui.views.partner_says import PartnerSays

_CALM_AFTER_HURRY = 0.25  # seconds before the player is asked anything, so that one press too many does no harm
_SLOW_CHECK = 0.3  # seconds after which the player is told that their choice waits on the check for blunders


class Controller:
    def __init__(
        self, shell: Shell, screens: Screens, sounds: Sounds, thinkers: Thinkers, notebook: Notebook, mode: Mode,
        close: Callable[[], None],
    ) -> None:  # fmt: skip
        self._shell, self._sounds, self._close = shell, sounds, close
        self._prefs, self._mode = shell.prefs, mode
        self.match = Match(
            mode.record, thinkers.players, mode.keeper,
            autoplay=shell.prefs.autoplay, start=mode.start, script=mode.script, effort=thinkers.effort,
            stand_in=mode.stand_in,
        )  # fmt: skip
        self.match.save()  # which moves any other unfinished game to the history
        self.outside = Outside(shell, screens, mode, self.match, close)
        self._coach = Coach(self._company().names, thinkers.effort, mode.record.conventions)
        self._acquaintance = Acquaintance(self.match, mode.learns, shell.prefs, screens.recollection)
        self._skill = SkillKeeper(self.match, thinkers.background, notebook, self._coach, mode.allowed.review)
        self._skill.catch_up()
        banter = Banter(mode.record.characters, mode.record.id, partial(screens.greeting, mode.record))
        self.director = Director(shell, sounds, mode.allowed, self._company, self.match.view, banter)
        self._sheets_read = len(self.match.table.results) - (self.match.table.phase is Phase.HAND_OVER)
        self._calm = 0.0
        self._letting_stand = self._finished = False
        self._clock = Timekeeper(self.match, self.director)
        self._shortcuts = Shortcuts(self.match, self.director, mode.allowed)
        self._warned: View | None = None  # the position in which the player was last stopped
        # The rest lasts for one question.
        self.asking: Asking | None = None
        self.pause = ""
        self.focus: str | None = None
        self._raised: frozenset[Card] = frozenset()
        self._advisor = Advisor(self.match, self._coach)
        self._held: Action | None = None  # chosen before the check for blunders was done

    def _company(self) -> Company:
        record = self.match.record
        return Company(record.rules, record.characters, seat_names(record.characters, self._prefs.settings.name))

    @property
    def state(self) -> TableState:
        match, mode, director, advisor, view = self.match, self._mode, self.director, self._advisor, self.match.view
        # fmt: off
        return TableState(
            company=self._company(), settings=self._prefs.settings, view=view, shown=director.shown,
            scores=director.scores, seconds_left=match.seconds_left, clock_stopped=match.clock_stopped,
            levels=match.record.levels, number=match.record.number if view.table.ending else None,
            rules_name=match.record.rules_name, conventions=match.record.conventions,
            title=mode.title, goal=mode.goal(director.shown.table),
            allowed=mode.allowed, kept=mode.keeper is not None, way_out=mode.way_out,
            note=mode.note(director.shown), pause=self.pause,
            answer=mode.answer(view), goes_on=not (view.table.ending or mode.finished(view)),
            asking=self.asking, focus=self.focus, raised=self._raised, hinting=advisor.hinting, hint=advisor.hint,
            page=advisor.page, reading=advisor.reading,
            opinion=advisor.opinion, can_undo=match.can_undo, can_redo=match.can_redo,
            may_interrupt=self._may_interrupt, tracking=self._tracking,
            busy=director.busy, dealing=director.dealing, sweeping=director.sweeping,
        )
        # fmt: on

    @property
    def _may_interrupt(self) -> bool:
        return self.match.table.phase in IN_HAND and not self.director.dealing and not self.match.autoplay

    @property
    def _tracking(self) -> bool:
        wanted = self._mode.tracking or self._prefs.settings.tracker
        return wanted and self._mode.allowed.tracker and memory_aids_allowed(self.match.table)

    # The course of play.

    def update(self, seconds: float) -> bool:
        """True when something must be redrawn."""
        table = self._shell.top
        was_calming, self._calm = self._calm > 0, self._calm - seconds
        changed = self._run_clock(0 if self._shell.speech.busy else seconds) | self.director.update(seconds)
        if self._held and not self._advisor.is_checking(self._held):
            self._check(self._held)
            changed = True
        elif self._held and was_calming and self._calm <= 0:
            self.director.notes.caption("Checking for a blunder…", 60)
            changed = True
        if not (self.director.busy or self.asking or self.pause) and self._shell.top is table:
            changed |= self._carry_on()
        return changed

    def _run_clock(self, seconds: float) -> bool:
        if not (self._mode.allowed.clock and self.match.table.rules.minutes):
            return False
        if events := self._clock.run(seconds, asking=self.asking is not None):
            self._happened(events)
        return self._clock.ticked

    def _carry_on(self) -> bool:
        """The table is at rest: find what comes next."""
        match, view, settled = self.match, self.match.view, self._acquaintance.settle()
        if pause := self._mode.pause(view):
            self.pause = pause
        elif self.sheet_is_due:
            self._sheets_read = len(view.table.results)
            self._shell.push(ScoreSheet(self._shell, self, self.director.notes.hand_over()))
        elif self._mode.finished(view):
            self._finished = True
            self._close()
        elif ending := view.table.ending:
            self.director.conclude(ending)
            self._shell.push(GameOver(self._shell, self, ending, self.director.notes.hand_over()))
        elif not settled:
            return False
        elif words := self._acquaintance.news():
            self._shell.push(PartnerSays(self._shell, self._company(), words))
        elif view.may_take_back and not self._letting_stand and not match.autoplay:
            self.asking = Asking(Question.TAKE_BACK)
        elif match.waits_for_south:
            if self._calm > 0:
                return False
            if action := self._shortcuts.action():
                self._happened(match.act(action))
            else:
                self._ask(view)
        elif (events := match.advance()) is not None:
            self._happened(events)
            # Showing it waits a frame, if frames matter, and leaves this one to saving and to briefing the next player.
            return not self._prefs.pace and self.director.step()
        else:
            return False
        return True

    @property
    def sheet_is_due(self) -> bool:
        return len(self.match.table.results) > self._sheets_read

    def coming(self) -> Asking | None:
        """What the player will be asked once the table is at rest, if it is their turn."""
        return next_question(self.match, self._mode) if self.match.waits_for_south else None

    @property
    def still_for(self) -> float:
        """The seconds until the table, as it waits for the player, next changes by itself."""
        is_thinking = self._held or self._advisor.hinting
        if not (self.asking or self.pause) or is_thinking:
            return 0
        return self._clock.until_tick if self._mode.allowed.clock else math.inf

    def _ask(self, view: View) -> None:
        if self._tracking and view.table.plays:
            self.match.note_help("tracker")
        self.asking = next_question(self.match, self._mode)
        if isinstance(self.asking.suggestion, Pass):
            self._raised = frozenset(self.asking.suggestion.cards)
        if self.asking.question in (Question.TEAM_BID, Question.BLIND_SIX) and view.table.phase is not Phase.COUNT:
            self._advisor.ask_partner()
        is_open = self.asking.question in (Question.CARD, Question.BID, Question.TEAM_BID) and view != self._warned
        if is_open and self._prefs.settings.blunder_check and self._mode.allowed.hints and not self._mode.answer(view):
            self._advisor.look_for_blunders()
        for card in view.proper_cards:
            self.director.stage.foresee(card, Spot("trick"))
        self.director.explain(*rules_to_explain(view))
        self.director.sound("turn")

    def _happened(self, events: Events) -> None:
        self.ask_again()
        match = self.match
        self._letting_stand &= match.view.may_take_back
        self.director.run(script_for(self.director, events, match.view))
        match.think()
        self._skill.catch_up()

    def _take_hint(self, hint: Hint | None) -> None:
        if hint is None:
            self.caption("That could not be worked out. Ask again.")
        elif isinstance(hint.action, Play):
            self.raise_card(hint.action.card)
        elif isinstance(hint.action, Pass):
            self._raised = frozenset(hint.action.cards)

    def _refuse(self, why: str) -> None:
        self.director.notes.caption(capital(why), 3.5)
        self._sounds.play("refuse")

    def closed(self) -> None:
        self.ask_again()
        self._skill.close()
        self._acquaintance.close()
        self.match.close()
        self._mode.left(self._finished)

    # Commands.

    def act(self, action: Action) -> None:
        """Do what the player chose, or say why not."""
        if self._held:
            return
        if why := self._mode.objection(self.match.view, action):
            self._refuse(why)
            self._point_to(self._mode.answer(self.match.view))
        elif self._advisor.is_checking(action):
            self._held, self._calm = action, _SLOW_CHECK
            self._raised = frozenset([action.card] if isinstance(action, Play) else [])
        else:
            self._check(action)

    def _point_to(self, answer: Action | None) -> None:
        """After a miss the highlight does show the way, so that Enter alone still gets through."""
        if self.asking and answer and self.asking.suggestion != answer:
            self.asking, self.focus = replace(self.asking, suggestion=answer), None

    def _check(self, action: Action) -> None:
        self._held, unchecked = None, self._advisor.check_failed
        if warning := self._advisor.warning_of(action):
            self.ask_again()
            self.director.notes.clear("caption")
            self.match.note_help()
            self._warned, self.asking = self.match.view, Asking(Question.BLUNDER, action, warning)
            self._raised = frozenset([action.card] if isinstance(action, Play) else [])
        else:
            self._do(action)
            if unchecked:
                self.director.notes.caption("That was not checked for a blunder: the coach could not think", 4)

    def insist(self) -> None:
        if self.asking and self.asking.suggestion:
            self._do(self.asking.suggestion)

    def play_out(self) -> None:
        if self.asking and self.asking.may_play_out:
            self._do(self._shortcuts.play_out())

    def _do(self, action: Action) -> None:
        try:
            events = self.match.act(action)
        except IllegalAction as error:
            self._refuse(str(error))
            return
        self._clock.note(action)
        self.director.notes.clear("caption")
        self._happened(events)

    def pick(self, card: Card) -> None:
        view = self.match.view
        if self._held:
            return
        if view.table.phase is Phase.PASS:
            self._raised ^= {card}
        elif (why := objection(view.table, view.hand, card)) is None:
            self.act(Play(SOUTH, card))
        elif card in view.renege_cards:
            self._raised, self.asking = frozenset({card}), Asking(Question.RENEGE)
        else:
            self._refuse(why)

    def raise_card(self, card: Card) -> None:
        self._raised, self.focus = frozenset({card}), f"card:{card}"

    def focus_on(self, key: str | None) -> None:
        self.focus = key

    def advise(self, page: Page | None) -> None:
        self.director.notes.clear("caption")
        self._advisor.show(page, self._take_hint)

    def hurry(self) -> None:
        if self.director.busy:
            self.director.hurry()
            self._calm = _CALM_AFTER_HURRY

    def undo(self) -> None:
        self._travel(self.match.undo)

    def redo(self) -> None:
        self._travel(self.match.redo)

    def _travel(self, step: Callable[[], None]) -> None:
        self.director.hurry()
        step()
        self.director.rush, self._letting_stand = False, False
        self._shortcuts.forget()
        self.ask_again()
        self.director.lay_out(self.match.view)

    def ask_again(self) -> None:
        """Drop the question and all that hung on it. Once the table is at rest, it finds the next."""
        self._advisor.close()
        self.asking = self.focus = self._held = None
        self.pause, self._raised = "", frozenset()

    def decline_blind_six(self, blind_nil: Action) -> None:
        """`blind_nil` is the player's answer to that too, for when their turn comes."""
        self._shortcuts.answer_blind_nil(blind_nil)
        self.act(Look(SOUTH))

    def keep_hand(self) -> None:
        self.match.keep_hand()
        self.ask_again()

    def let_stand(self) -> None:
        self._letting_stand = True
        self.ask_again()

    def proceed(self) -> None:
        self.ask_again()
        self._mode.proceed(self.match.view)

    def call_referee(self) -> None:
        if self.match.table.rules.reneges and self._may_interrupt:
            self._shell.push(ChallengeDialog(self._shell, self))

    def say(self, seat: Seat, text: str, seconds: float) -> None:
        self.director.notes.say(seat, text, seconds)

    def caption(self, text: str) -> None:
        self.director.notes.caption(text)

    def ask_why(self, then: Callable[[Mapping[Action, str]], object]) -> None:
        self._acquaintance.ask_why(then)
