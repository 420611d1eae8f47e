"""Plays the game from a controller. Each button stands for a key, so every screen takes it without knowing."""

import pygame
from pygame import FRect

from game.ui.kit import palette as ink
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.platform.gamepad import Gamepads
from game.ui.shell.inputs import ARROWS, Inputs
from game.ui.shell.scene import Shell

_KEYS = {
    "A": "return", "B": "escape", "Menu": "escape", "View": "f1", "LB": "shift+tab", "RB": "tab",
    "LT": "page up", "RT": "page down", **{arrow: arrow for arrow in ARROWS},
}  # fmt: skip
_LISTENING = {
    "look up": "shift+a", "look down": "shift+t", "look left": "shift+b", "look right": "shift+p", "R3": "f2",
}  # fmt: skip
_SPELLING = {"X": "Add", "RT": "Change", "Y": "Rub out"}
_LETTERS = "1234567890 ABCDEFGHIJKLMNOPQRSTUVWXYZ"
PROMPTS_HEIGHT = 24
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.11  # seconds
_AWAKE = 600  # seconds after a press that the screen saver is held off; the system does not count a controller's


def _spell(control: Control, button: str) -> None:
    """Text is entered as in an arcade: add a letter, then turn it to the one wanted."""
    assert control.typed
    last = control.text[-1:].upper()
    if button == "X":
        control.typed(last or _LETTERS[0])
    elif button == "Y":
        control.typed("\b")
    else:
        control.typed("\b" + _LETTERS[(_LETTERS.find(last) + (1 if button == "RT" else -1)) % len(_LETTERS)])


class Pad:
    def __init__(self, shell: Shell, inputs: Inputs) -> None:
        self.devices = Gamepads()
        self.in_use = False  # it was touched more lately than the keyboard or the mouse
        self._shell, self._inputs = shell, inputs
        self._frames = 0
        self._repeat_in = self._awake_for = 0.0

    def update(self, seconds: float) -> str:
        """Gives a direction that has been held long enough to repeat."""
        self._frames += 1
        if self._frames == 2:  # finding controllers can be slow, so the first frame does not wait for it
            self.devices.start()
        if 0 < self._awake_for <= seconds:
            pygame.display.set_allow_screensaver(True)
        self._awake_for -= seconds
        self._repeat_in -= seconds
        if self._repeat_in > 0 or self.devices.held not in (*ARROWS, "LT", "RT"):
            return ""
        self._repeat_in = _NEXT_REPEAT
        return self.devices.held

    def button_in(self, event: pygame.Event) -> str:
        if button := self.devices.press_in(event):
            self._repeat_in, self._awake_for = _FIRST_REPEAT, _AWAKE
            pygame.display.set_allow_screensaver(False)
        self.in_use = self.devices.any_plugged_in and (self.in_use or bool(button))
        return button

    def press(self, button: str) -> None:
        control, scene = self._inputs.focused(), self._shell.top
        if control and control.typed and button in (*_SPELLING, "LT"):
            _spell(control, button)
        elif button in scene.pad_buttons:
            self._inputs.key(scene.pad_buttons[button][0])
        elif button == "L3":
            self._inputs.shortcuts["v"]()
        elif button in _KEYS:
            self._inputs.key(_KEYS[button])
        elif button in _LISTENING and self._shell.speech.listening:
            self._inputs.key(_LISTENING[button])

    def draw_prompts(self, ui: Canvas) -> None:
        """Along the foot of the window, from the right."""
        height = PROMPTS_HEIGHT * ui.text_scale + 1
        with ui.enlarged("prompts", FRect(0, ui.height - height, ui.width, height)):
            self._draw_prompts(ui)

    def _draw_prompts(self, ui: Canvas) -> None:
        control = self._inputs.focused()
        own = {button: words for button, (_, words) in self._shell.top.pad_buttons.items()}
        prompts = {"A": "Choose", "B": "Back"} | (_SPELLING if control and control.typed else own) | {"View": "Buttons"}
        marks = {self.devices.marking(button): words for button, words in prompts.items()}
        caps = [max(18, ui.text_width(mark, 12, "sans-bold") + 10) for mark in marks]
        widths = [(cap, ui.text_width(words, 13)) for cap, words in zip(caps, marks.values(), strict=True)]
        strip = FRect(0, 0, sum(cap + label + 18 for cap, label in widths), PROMPTS_HEIGHT)
        strip.bottomright = ui.width - 4, ui.height - 2
        ui.box(strip, ink.NIGHT, edge=ink.EDGE)
        x = strip.x + 4
        for (mark, words), (cap, label) in zip(marks.items(), widths, strict=True):
            ui.box(button := FRect(x, strip.y + 3, cap, 18), ink.GILT, radius=9)
            ui.text(mark, button, 12, ink.INK, "sans-bold", "centre", spoken="")
            ui.text(words, FRect(x + cap + 5, strip.y + 2, label, 20), 13, spoken="")
            x += cap + label + 18
