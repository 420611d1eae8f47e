"""Runs scripts against the clock, and gives them the stage, the notes and the sounds to work with."""

from collections.abc import Callable, Iterator

from game.club.remarks import Banter
from game.match.mode import Allowed
from game.rules import View
from game.rules.events import Event
from game.rules.results import Ending
from game.text import spoken
from game.text.players import Company
from game.ui.platform.sound import Sounds
from game.ui.shell.scene import Shell
from game.ui.table.explanations import EXPLANATIONS
from game.ui.table.notes import Notes
from game.ui.table.pieces import pieces
from game.ui.table.stage import Stage

Steps = Iterator[float]  # each yields the seconds to wait before the next

_TILE_SOUNDS = {"play": "clack", "deal": "clack", "shuffle": "mix"}


class Director:
    def __init__(
        self, shell: Shell, sounds: Sounds, allowed: Allowed, company: Callable[[], Company], view: View, banter: Banter
    ) -> None:
        self.shell, self.prefs, self.allowed, self.company = shell, shell.prefs, allowed, company
        self.stage, self.notes = Stage(), Notes(shell.speech.say, lambda seat: company().names[seat])
        self.scores: tuple[float, ...] = view.table.scores
        self.rush = False  # the rest of the hand is certain
        self._sounds, self._banter = sounds, banter
        self._scripts: list[Steps] = []
        self._wait = 0.0
        self._hurrying = False
        self.shown = view
        self.lay_out(view)
        if self.prefs.pace:
            sounds.open()

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    @property
    def pace(self) -> float:
        return self.prefs.pace * (0.3 if self.rush else 1)

    def run(self, script: Steps) -> None:
        self._scripts.append(script)

    def update(self, seconds: float) -> bool:
        self.notes.still = self.prefs.settings.reduced_motion
        self.stage.pace = 0 if self.notes.still else self.pace
        self._wait -= seconds
        return self._count_up(seconds) | self.stage.update(seconds) | self.step() | self.notes.update(seconds)

    def step(self) -> bool:
        """Take every step that is due, up to one that opens a dialog."""
        table, stepped = self.shell.top, False
        while self._scripts and self._due() and self.shell.top is table:
            stepped = True
            pause = next(self._scripts[0], None)
            self._wait = 0 if self._hurrying else (pause or 0) * self.pace
            if pause is None:
                self._scripts.pop(0)
            if self._hurrying:
                self.stage.finish()
        return stepped

    def _due(self) -> bool:
        return self._wait <= 0 and (self._hurrying or not self.shell.speech.busy)

    def announce(self, event: Event, view: View) -> None:
        if self.shell.speech.listening:
            self.shell.speech.say(spoken.event_speech(self.company(), event, view))

    def remark_on(self, event: Event, view: View) -> None:
        wanted = self.allowed.remarks and self.prefs.settings.remarks
        if wanted and (remark := self._banter.remark_on(event, view.table)):
            self.notes.say(remark.seat, remark.words, 3.2)

    def _count_up(self, seconds: float) -> bool:
        before, rate = self.scores, min(1.0, seconds * 6 / self.stage.pace) if self.stage.pace else 1.0
        pairs = zip(before, self.shown.table.scores, strict=True)
        self.scores = tuple(goal if abs(goal - now) < 1 else now + (goal - now) * rate for now, goal in pairs)
        return self.scores != before

    def hurry(self) -> None:
        self._hurrying, self._wait = True, 0
        self.stage.finish()
        self.step()
        self._hurrying = False
        self.notes.clear("moment")

    def conclude(self, ending: Ending) -> None:
        self.scores = self.shown.table.scores
        self.sound("win" if self.company().is_ours(ending.winner) else "loss")

    def lay_out(self, view: View, seconds: float = 0.25) -> None:
        """Show this position, with the cards gliding to it."""
        if self.shell.speech.listening:
            self.shell.speech.say(spoken.arrivals_speech(self.shown, view))
        self.shown, self.dealing, self.sweeping = view, False, False
        self.stage.arrange(pieces(view, self.prefs.settings), seconds)

    def sound(self, name: str) -> None:
        if self.prefs.pace and not self._hurrying:
            self._sounds.play(_TILE_SOUNDS.get(name, name) if self.prefs.settings.pieces == "tiles" else name)

    def explain(self, *keys: str) -> None:
        for key in keys:
            if self.allowed.tips and not self.prefs.autoplay and self.prefs.first_time(f"rule:{key}"):
                self.notes.tip(EXPLANATIONS[key])
