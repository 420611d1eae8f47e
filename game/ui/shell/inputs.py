"""Hands the mouse and keyboard to the top scene and its controls."""

import math
from collections.abc import Callable

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Point, neighbour
from game.ui.platform.keyboard import key_name
from game.ui.platform.wheel import Wheel
from game.ui.platform.window import Window
from game.ui.shell.scene import Scene, Shell

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT)
_REPEATING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE)
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "super", "gui")
_DOUBLE_CLICK, _STEADY = 0.5, 12  # seconds, and design units


class Inputs:
    def __init__(self, shell: Shell, ui: Canvas, window: Window, shortcuts: dict[str, Callable[[], object]]) -> None:
        """`shortcuts` are the keys that work everywhere."""
        self.shell, self.ui, self.window, self.shortcuts = shell, ui, window, shortcuts
        self._pressed: tuple[Scene, str | None] | None = None
        self._held: pygame.Event | None = None
        self._held_for = self._now = 0.0
        self._wheel = Wheel()
        self._last_click: tuple[float, Point, object] = (-math.inf, (0, 0), None)  # when, where and on what

    def focused(self) -> Control | None:
        return next((each for each in self.ui.controls if each.key == self.shell.top.focus), None)

    def _under(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.ui.controls) if c.clickable and c.rect.collidepoint(point)), None)

    def _point(self, event: pygame.Event) -> Point:
        x, y = self.window.to_pixels(event.pos)
        self.ui.pointer = x / self.ui.scale, y / self.ui.scale
        return self.ui.pointer

    def refresh_hover(self) -> bool:
        control = self._under(self.ui.pointer)
        before, self.ui.hover = self.ui.hover, control.key if control else None
        return before != self.ui.hover

    def update(self, seconds: float) -> bool:
        """Repeat a held arrow. Enter never repeats, or holding it would play card after card."""
        self._now += seconds
        if self._held and pygame.key.get_pressed()[self._held.key]:
            self._held_for += seconds
            if self._held_for > 0.4:
                self._held_for = 0.33
                self.key(key_name(self._held))
                return True
        return False

    def move(self, event: pygame.Event) -> bool:
        return self.shell.top.move(self._point(event)) | self.refresh_hover()

    def press(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._held, self._held_for = event if event.key in _REPEATING else None, 0.0
            self.key(key_name(event))
        elif event.type == pygame.TEXTINPUT:
            if (control := self.focused()) and control.typed:
                control.typed(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            if notches := self._wheel.notches(event, self._now):
                self.shell.top.scroll(notches)
        elif event.button == pygame.BUTTON_LEFT:
            self._click(self._point(event), event.type == pygame.MOUSEBUTTONDOWN)

    def _is_stray(self, point: Point, target: object) -> bool:
        """The second half of a double click must not land on whatever the first half has brought up."""
        when, where, before = self._last_click
        if self._now - when < _DOUBLE_CLICK and math.dist(point, where) < _STEADY and target != before:
            return True
        self._last_click = self._now, point, target
        return False

    def _click(self, point: Point, down: bool) -> None:
        scene, control, self.ui.clicked = self.shell.top, self._under(point), True
        if down and self._is_stray(point, (scene, control.key if control else scene.question)):
            self._pressed = None
            return
        pressed, self._pressed = self._pressed, (scene, control.key if control else None) if down else None
        if down:
            if control is None:
                scene.press(point)
        elif pressed == (scene, None):
            scene.release(point)
        elif control and pressed == (scene, control.key):
            if control.typed:
                scene.focus = control.key
            (control.click or control.activate)()

    def key(self, name: str) -> None:
        scene, control = self.shell.top, self.focused()
        if name.endswith(_MODIFIERS):
            return
        self.ui.clicked = False
        typing = control is not None and control.typed is not None
        if name != "shift+tab" and (typing or not self.shell.speech.listening):
            name = name.removeprefix("shift+")  # Shift with a letter is a listener's question
        if control and control.typed and (len(name) == 1 or name in ("space", "backspace")):
            if name == "backspace":
                control.typed("\b")
        elif scene.search_field and len(name) == 1 and name.isalpha():
            scene.focus = scene.search_field  # the letter itself follows as text
        elif name in self.shortcuts:
            self.shortcuts[name]()
        elif scene.key(name):
            return
        elif name == "escape":
            scene.back()
        elif name in ("return", "space") and control:
            control.activate()
        elif name in ("left", "right") and control and control.adjust:
            control.adjust(ARROWS[name][0])
        elif name in ARROWS or name in ("tab", "shift+tab"):
            self._move_focus(name, control)

    def _move_focus(self, name: str, control: Control | None) -> None:
        reachable = [each for each in self.ui.controls if each.focusable]
        if not reachable:
            return
        target: Control | None = reachable[0]
        if control and name in ARROWS:
            target = neighbour(reachable, control, *ARROWS[name])
        elif control:
            target = reachable[(reachable.index(control) + (1 if name == "tab" else -1)) % len(reachable)]
        if target:
            self.shell.top.focus = target.key
            if target.on_focus:
                target.on_focus()
