"""Game controllers, plugged in at any time, as presses by name. A stick or a trigger counts as buttons."""

from contextlib import suppress
from types import ModuleType
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

EVENTS = (
    pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED,
)  # fmt: skip
# In SDL's order. An axis has a name for each end.
_BUTTONS = ("A", "B", "X", "Y", "View", "", "Menu", "L3", "R3", "LB", "RB", "up", "down", "left", "right")
_AXES = (
    ("left", "right"), ("up", "down"), ("look left", "look right"), ("look up", "look down"), ("", "LT"), ("", "RT"),
)  # fmt: skip
_PUSHED, _LET_GO = 20_000, 11_000  # of 32,767; apart, so that a stick at the edge does not chatter
_MARKINGS = {
    ("ps3", "ps4", "ps5", "dualshock", "dualsense", "playstation"): {
        "A": "Cross", "B": "Circle", "X": "Square", "Y": "Triangle", "LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2",
        "View": "Share", "Menu": "Options",
    },
    ("switch", "joy-con"): {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "View": "Minus", "Menu": "Plus"},
}  # fmt: skip


def _controllers() -> ModuleType:
    from pygame._sdl2 import controller  # after the first frame

    return controller


class Gamepads:
    def __init__(self) -> None:
        self.held = ""  # the last press, until it is let go
        self._open: dict[int, Controller] = {}
        self._pushed: dict[tuple[int, int], str] = {}  # by controller and axis
        self._markings: dict[str, str] = {}

    def start(self) -> None:
        """Each controller that is plugged in, now or later, then arrives as an event."""
        with suppress(pygame.error):
            _controllers().init()

    @property
    def any_plugged_in(self) -> bool:
        return bool(self._open)

    def marking(self, button: str) -> str:
        """What is printed on that button of the controller last used."""
        return self._markings.get(button, button)

    def let_go(self) -> None:
        """A window without the keyboard is not told of releases."""
        self.held = ""
        self._pushed.clear()

    def press_in(self, event: pygame.Event) -> str:
        """The name of what was pressed, if anything was."""
        pressed = released = ""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it has gone again
                added = _controllers().Controller(event.device_index)
                self._open[added.as_joystick().get_instance_id()] = added
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            released = self.held
        elif event.type == pygame.CONTROLLERAXISMOTION:
            pressed, released = self._move(event)
        elif event.button < len(_BUTTONS):
            name = _BUTTONS[event.button]
            pressed, released = (name, "") if event.type == pygame.CONTROLLERBUTTONDOWN else ("", name)
        self.held = pressed or ("" if released == self.held else self.held)
        if pressed and (used := self._open.get(event.instance_id)):
            make = used.name.lower()
            self._markings = next((marks for words, marks in _MARKINGS.items() if any(w in make for w in words)), {})
        return pressed

    def _move(self, event: pygame.Event) -> tuple[str, str]:
        axis, end = (event.instance_id, event.axis), _AXES[event.axis][event.value > 0]
        before = self._pushed.get(axis, "")
        now = end if abs(event.value) > (_LET_GO if before == end else _PUSHED) else ""
        self._pushed[axis] = now
        return ("", "") if now == before else (now, before)

    def close(self) -> None:
        self._open.clear()
        _controllers().quit()
