"""Hands the mouse and keyboard to the top scene and its controls."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect, Rect

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Point, neighbour
from game.ui.kit.scrolling import Scroll
from game.ui.platform import clipboard
from game.ui.platform.keyboard import key_name, take_text
from game.ui.platform.wheel import Wheel
from game.ui.platform.window import Window
from game.ui.shell.scene import Scene, Shell

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
PRESSES = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
)
_REPEATING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE)
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "super", "gui")
_DOUBLE_CLICK, _STEADY = 0.5, 12  # seconds, and design units
_NOTCH, _STEP, _PAGE = 0.15, 0.4, 0.85  # of its room, that the wheel, an arrow and a page key scroll something by
_PAGE_KEYS = {"page up": -_PAGE, "page down": _PAGE}


class Inputs:
    def __init__(self, shell: Shell, ui: Canvas, window: Window, shortcuts: dict[str, Callable[[], object]]) -> None:
        """`shortcuts` are the keys that work everywhere."""
        self.shell, self.ui, self.window, self.shortcuts = shell, ui, window, shortcuts
        self._pressed: tuple[Scene, str | None] | None = None
        self._held: pygame.Event | None = None
        self._held_for = self._now = 0.0
        self._wheel = Wheel()
        self._pointer: Point = (-1, -1)
        self._dragged: Scroll | None = None
        self._typing: tuple[bool, Rect | None] = (True, None)  # SDL starts with text input on
        self._last_click: tuple[float, Point, object] = (-math.inf, (0, 0), None)  # when, where and on what

    def focused(self) -> Control | None:
        return next((each for each in self.ui.controls if each.key == self.shell.top.focus), None)

    def _under(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.ui.controls) if c.clickable and c.holds(point)), None)

    def _point(self, event: pygame.Event) -> Point:
        x, y = self.window.to_pixels(event.pos)
        self._pointer = x / self.ui.scale, y / self.ui.scale
        self._point_at(self._under(self._pointer))
        return self._pointer

    def _point_at(self, control: Control | None) -> None:
        self.ui.pointer = control.as_drawn(self._pointer) if control and control.source else self._pointer

    def refresh_hover(self) -> bool:
        self._point_at(control := self._under(self._pointer))
        before, self.ui.hover = self.ui.hover, control.key if control else None
        return before != self.ui.hover

    def follow_focus(self) -> None:
        """Text is taken only where it is wanted, or an input method would swallow the shortcuts."""
        control, field = self.focused(), None
        if control and control.typed:
            field = self.window.to_units(FRect([self.ui.px(length) for length in control.rect]))
        if (typing := (bool(field or self.shell.top.search_field), field)) != self._typing:
            self._typing, self.ui.composing = typing, self.ui.composing if field else ""
            take_text(*typing)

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
        point = self._point(event)
        if self._dragged:
            self._dragged.drag_to(point[1])
            self.ui.parts.clear()
            return True
        return self.shell.top.move(point) | self.refresh_hover()

    def _scroll(self, share: float, near: Point | None) -> bool:
        """Whatever is too tall for its room, that at `near` first. False if nothing has further to go."""
        panes = sorted(self.ui.overflowing, key=lambda each: bool(near and each.room.collidepoint(near)))
        moved = any(each.by(share * each.room.h) for each in reversed(panes))
        if moved:
            self.ui.parts.clear()
        return moved

    def press(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.ui.composing = event.text
            if event.text and self.shell.top.search_field:
                self.shell.top.focus = self.shell.top.search_field
        elif event.type == pygame.KEYDOWN and self.ui.composing:
            return  # the key is the input method's
        elif event.type == pygame.KEYDOWN:
            self._held, self._held_for = event if event.key in _REPEATING else None, 0.0
            self.key(key_name(event))
        elif event.type == pygame.TEXTINPUT:
            self.ui.composing = ""
            if (control := self.focused()) and control.typed:
                control.typed(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            turned = -getattr(event, "precise_y", event.y)
            if not self._scroll(turned * _NOTCH, self._pointer) and (notches := self._wheel.notches(event, self._now)):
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
        bars = (each for each in self.ui.overflowing if down and each.track.inflate(14, 0).collidepoint(point))
        self._dragged = next(bars, None)
        if self._dragged:
            self._dragged.drag_to(point[1])
            self.ui.parts.clear()
        if self._dragged or (down and self._is_stray(point, (scene, control.key if control else scene.question))):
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
        elif control and control.typed and name == "ctrl+v":
            control.typed(clipboard.paste().replace("\b", "").strip())
        elif scene.search_field and len(name) == 1 and name.isalpha():
            scene.focus = scene.search_field  # the letter itself follows as text
        elif name in self.shortcuts:
            self.shortcuts[name]()
        elif self._turns_page(name, control) or scene.key(name):
            return
        elif name == "escape":
            scene.back()
        elif name in ("return", "space") and control:
            control.activate()
        elif name in ("left", "right") and control and control.adjust:
            control.adjust(ARROWS[name][0])
        elif name in ARROWS or name in ("tab", "shift+tab"):
            self._move_focus(name, control)

    def _turns_page(self, name: str, control: Control | None) -> bool:
        """A listener has nothing to scroll for, so the key keeps its other meaning."""
        wanted = name in _PAGE_KEYS and (self.ui.text_scale > 1 or not self.shell.speech.on)
        return wanted and self._scroll(_PAGE_KEYS[name], control.clip.center if control and control.clip else None)

    def _reads_on(self, way: int, control: Control | None, target: Control | None) -> bool:
        """Up and Down scroll through words that they would otherwise jump over."""
        pane = next((each for each in self.ui.overflowing if target and each.room == target.clip), None)
        if target and (self.shell.speech.on or not pane or pane.distance_to(target.rect) * way <= _STEP * pane.room.h):
            return False
        return self._scroll(way * _STEP, control.clip.center if control and control.clip else None)

    def _move_focus(self, name: str, control: Control | None) -> None:
        reachable = [each for each in self.ui.controls if each.focusable]
        target = next(iter(reachable), None)
        if control and name in ARROWS:
            target = neighbour(reachable, control, *ARROWS[name])
        elif control:
            stops = [each for each in reachable if each.tabbed or each is control]
            target = stops[(stops.index(control) + (1 if name == "tab" else -1)) % len(stops)]
        if name in ("up", "down") and self._reads_on(ARROWS[name][1], control, target):
            return
        if target:
            self.shell.top.focus = target.key
            if target.on_focus:
                target.on_focus()
