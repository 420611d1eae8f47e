"""Hands the mouse and keyboard to the top scene and its controls."""

from collections.abc import Callable

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Point, neighbour
from game.ui.platform.window import Window
from game.ui.shell.scene import Scene, Shell

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT)
_REPEATING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE)
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "super", "gui")


def key_name(event: pygame.Event) -> str:
    name = pygame.key.name(event.key).strip("[]") or "?"  # the keypad's keys come in brackets
    name = "return" if name == "enter" else name
    held = getattr(event, "mod", 0)
    if held & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return f"ctrl+{name}"
    return "shift+tab" if name == "tab" and held & pygame.KMOD_SHIFT else name


class Inputs:
    def __init__(self, shell: Shell, ui: Canvas, window: Window, shortcuts: dict[str, Callable[[], object]]) -> None:
        """`shortcuts` are the keys that work everywhere."""
        self.shell, self.ui, self.window, self.shortcuts = shell, ui, window, shortcuts
        self._pressed: tuple[Scene, str | None] | None = None
        self._held: pygame.Event | None = None
        self._held_for = 0.0

    def _focused(self) -> Control | None:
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

    def repeat(self, seconds: float) -> bool:
        """Repeat a held arrow. Enter never repeats, or holding it would play card after card."""
        if self._held and pygame.key.get_pressed()[self._held.key]:
            self._held_for += seconds
            if self._held_for > 0.4:
                self._held_for = 0.33
                self._key(key_name(self._held))
                return True
        return False

    def move(self, event: pygame.Event) -> bool:
        return self.shell.top.move(self._point(event)) | self.refresh_hover()

    def press(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._held, self._held_for = event if event.key in _REPEATING else None, 0.0
            self._key(key_name(event))
        elif event.type == pygame.TEXTINPUT:
            if (control := self._focused()) and control.typed:
                control.typed(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            self.shell.top.scroll(-event.y)
        elif event.button == pygame.BUTTON_LEFT:
            self._click(self._point(event), event.type == pygame.MOUSEBUTTONDOWN)

    def _click(self, point: Point, down: bool) -> None:
        scene, control = self.shell.top, self._under(point)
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

    def _key(self, name: str) -> None:
        scene, control = self.shell.top, self._focused()
        if name.endswith(_MODIFIERS):
            return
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
        elif name in ARROWS or name.endswith("tab"):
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
