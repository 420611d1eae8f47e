"""The table as a scene: hands input to the panels, and time to the controller."""

from functools import partial
from typing import ClassVar

from game.coach.puzzles.notebook import Notebook
from game.match.mode import Mode
from game.match.thinkers import Thinkers
from game.rules import View
from game.storage.games.record import Record
from game.storage.store import Store
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Point
from game.ui.platform import memory
from game.ui.platform.sound import Sounds
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.screens import Screens
from game.ui.table import listening
from game.ui.table.commands import LiveTable
from game.ui.table.controller import Controller
from game.ui.table.large_layout import LargeLayout
from game.ui.table.layout import Layout
from game.ui.table.panels.asking import PROMPTS
from game.ui.table.panels.hand import Hand
from game.ui.table.panels.prompts import Prompt
from game.ui.table.panels.toolbar import Toolbar
from game.ui.table.picture import Picture
from game.ui.table.rehearsal import Rehearsal
from game.ui.table.state import Asking
from game.ui.table.upcoming import upcoming

_LONGEST_NAP = 1.0  # seconds


class TableScene(Scene):
    always_read = True
    reflows = False
    pad_buttons: ClassVar = {"B": ("escape", "Menu"), "X": ("h", "Hint"), "Y": ("s", "Scores")}

    def __init__(
        self, shell: Shell, screens: Screens, sounds: Sounds, thinkers: Thinkers, notebook: Notebook, mode: Mode
    ) -> None:
        super().__init__(shell)
        self.live = Controller(shell, screens, sounds, thinkers, notebook, mode, self.close)
        self.stage = self.live.director.stage
        self.hand, self.toolbar = Hand(self.live, self.stage), Toolbar(shell, screens, self.live)
        self.prompt: Prompt | None = None
        self._asked: Asking | None = None
        self._trimmed_for: Asking | None = None
        self._rehearsal: Rehearsal | None = None
        self._rehearsed: View | None = None
        for line in listening.introduction(self.live.state) if shell.speech.listening else ():
            shell.speech.say(line)

    @property
    def focus(self) -> str | None:
        return self.live.focus

    @focus.setter
    def focus(self, key: str | None) -> None:
        self.live.focus_on(key)

    @property
    def stored_game(self) -> Record | None:
        return self.live.match.record if isinstance(self.live.match.keeper, Store) else None

    @property
    def question(self) -> Asking | None:
        return self.live.asking

    @property
    def nap(self) -> float:
        return min(_LONGEST_NAP, self.live.still_for) or super().nap

    def _follow(self) -> bool:
        """Put up the panel for a new question; True if there was a change."""
        if self.live.asking is self._asked:
            return False
        self._asked = asking = self.live.asking
        self.prompt = PROMPTS[asking.question](self.live) if asking and asking.question in PROMPTS else None
        self.hand.let_go()
        self.hand.move(self.stage.layout.pointer)
        return True

    def update(self, seconds: float) -> bool:
        changed = self._follow() | bool(self.prompt and self.prompt.update(0 if self.shell.speech.busy else seconds))
        return self.live.update(seconds) | self._follow() | changed

    def _hurried(self) -> bool:
        """A press that hurries does nothing else."""
        self.live.hurry()
        return not (self.live.asking or self.live.pause)

    def key(self, name: str) -> bool:
        if self.shell.speech.listening and listening.answer_key(self.live, self.shell.speech.say, name):
            return True
        if self.live.state.picking and (self.hand.wakes(name) or self.hand.key(name)):
            return True
        if (self.prompt and self.prompt.key(name)) or self.toolbar.key(name):
            return True
        reaching_tools = not self.live.asking and (name.endswith("tab") or self.focus is not None)
        return not reaching_tools and self._hurried()

    def press(self, point: Point) -> None:
        if self._hurried() or not self.live.state.picking:
            return
        self.hand.press(point)
        played = (piece for piece in self.stage.pieces.values() if piece.spot.place == "trick")
        if any(self.stage.pose(piece).holds(point, self.stage.layout.aspect) for piece in played):
            self.toolbar.key("w")

    def move(self, point: Point) -> bool:
        self.stage.layout.pointer = point
        return self.hand.move(point)

    def release(self, point: Point) -> None:
        self.hand.release(point)

    def interrupted(self) -> None:
        self.hand.let_go()

    def draw(self, ui: Canvas) -> None:
        ui.use_deck(rules := self.live.match.table.rules)
        arrangement = LargeLayout if ui.text_scale > 1 else Layout
        layout = arrangement(ui.width, ui.height, rules, ui.art.deck.tiles, ui.art.aspect, ui.text_scale)
        if layout != self.stage.layout:
            self.stage.layout = layout
        self.stage.layout.pointer = ui.pointer
        self.hand.by_pointer = (self.hand.by_pointer or ui.clicked) and not ui.listening
        self._follow()
        self._picture(ui, self.live).draw(self.prompt, self.live.director.notes)
        if self.stage.pace and self._trimmed_for is not self.live.asking:
            self._trimmed_for = self.live.asking
            if self.live.asking:  # nothing moves while the player thinks
                ui.chores.sometime(memory.trim)
        if self.live.director.busy and self.stage.pace and self._rehearsed is not self.live.match.view:
            self._rehearsed, self._rehearsal = self.live.match.view, None
            ui.chores.sometime(partial(self._rehearse, ui))

    def _picture(self, ui: Canvas, live: LiveTable) -> Picture:
        return Picture(ui, live, self.stage, self.hand, self.toolbar)

    def _rehearse(self, ui: Canvas) -> None:
        """In the time between frames, for as long as the position stands and is still to be shown."""
        if self._rehearsed is self.live.match.view and self.live.director.busy and self.shell.top is self:
            self._rehearsal = self._rehearsal or Rehearsal(ui, upcoming(self.shell, self.live, self._picture))
            if not self._rehearsal.take_turn():
                ui.chores.sometime(partial(self._rehearse, ui))

    def closed(self) -> None:
        self.live.closed()
