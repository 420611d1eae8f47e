"""The running program: it puts the parts together, and turns the loop. No scene is given it."""

import gc
import sys
from collections.abc import Callable
from typing import TextIO
from weakref import WeakKeyDictionary, ref

import pygame
from pygame import FRect

from game.match.thinkers import Thinkers
from game.storage.store import Store
from game.ui.art.deck import Deck
from game.ui.art.gallery import Art
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter, Stroke
from game.ui.kit.palette import NIGHT
from game.ui.kit.scrolling import Scroll
from game.ui.platform import gamepad, memory
from game.ui.platform.sound import Sounds
from game.ui.platform.speech import Speech
from game.ui.platform.window import Window, start_display
from game.ui.routes import Routes
from game.ui.shell.dialogs import Notice
from game.ui.shell.inputs import PRESSES, Inputs
from game.ui.shell.pad import PROMPTS_HEIGHT, Pad
from game.ui.shell.preferences import Preferences
from game.ui.shell.scene import Scene
from game.ui.shell.speaking import Speaking
from game.ui.shell.stack import Stack

TEXT_SCALES = {"normal": 1.0, "large": 1.5, "largest": 2.0}
_VEIL = (0, 0, 0, 147)  # over the screen behind a dialog
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)


class App:
    def __init__(
        self,
        store: Store,
        *,
        speed: str | None = None,
        autoplay: bool = False,
        transcript: TextIO | None = None,
        inline: bool = False,
    ) -> None:
        """`speed` overrides the setting for this run. `inline` does all background work at once, for tests."""
        start_display()
        self.store, self.prefs = store, Preferences(store, speed, autoplay, self._take_up_settings)
        self.window = Window(self.prefs.settings.window, self.prefs.settings.full_screen)
        self.art = Art(store.cache, background=not inline)
        self.window.set_icon(self.art.app_icon())
        self.ui, self.sounds, self.thinkers = Canvas(self.art), Sounds(), Thinkers(inline)
        self._screen: Callable[[], Scene | None] = lambda: None
        self.stack = Stack(self.prefs, Speech(transcript), self._restack)
        self.speaking = Speaking(self.stack, self.ui, self.refresh)
        self.routes = Routes(self.stack, store, self.sounds, self.thinkers)
        shortcuts: dict[str, Callable[[], object]] = {
            "f1": lambda: self.routes.keys("Controller" if self.pad.in_use else ""),
            "f11": self._toggle_full_screen,
            "alt+return": self._toggle_full_screen,
            "ctrl+cmd+f": lambda: self.prefs.change(full_screen=False),  # macOS itself does the way in
            "m": lambda: self.prefs.change(muted=not self.prefs.settings.muted),
            "v": self.speaking.toggle,
            "shift+r": self.speaking.narrator.read_everything,
            "f2": self.speaking.narrator.read_everything,  # which works in a text box too
            "ctrl+q": self.stack.quit,
        }
        self.inputs = Inputs(self.stack, self.ui, self.window, shortcuts)
        self.pad = Pad(self.stack, self.inputs)
        self.dirty = True
        self._painter = Painter()
        self._size = (0, 0)
        self._scrolls: WeakKeyDictionary[Scene, dict[str, Scroll]] = WeakKeyDictionary()
        self._unshown = False
        self._backdrop: list[Stroke] | None = None
        self._placed_ago: float | None = None
        self._take_up_settings()
        gc.freeze()  # or a full collection walks every loaded module in the middle of a deal
        gc.enable()  # a launch turns it off while the program loads
        sys.setswitchinterval(0.0005)  # the threads that save and make sounds must not hold up a frame

    def refresh(self) -> None:
        """Redraw, the scene behind a dialog too."""
        self._backdrop, self.dirty = None, True
        self.ui.parts.clear()

    def _restack(self) -> None:
        """A dialog that opens or closes leaves the screen under it as it was, so that screen's parts are kept."""
        screen = next(scene for scene in reversed(self.stack.scenes) if not scene.overlay)
        if self._screen() is not screen:
            self._screen = ref(screen)
            self.ui.parts.clear()
        self._backdrop, self.dirty = None, True

    def _toggle_full_screen(self) -> None:
        self.prefs.change(full_screen=not self.prefs.settings.full_screen)

    def _take_up_settings(self) -> None:
        chosen = self.prefs.settings
        self.sounds.volume, self.sounds.muted = chosen.volume / 100, chosen.muted
        if self.ui.text_scale != TEXT_SCALES[chosen.text_size]:
            self._scrolls.clear()
        self.ui.text_scale, self.ui.theme = TEXT_SCALES[chosen.text_size], chosen.theme
        self.ui.deck = Deck(chosen.four_colour, chosen.jumbo, chosen.back, chosen.pieces == "tiles")
        self.window.set_full_screen(chosen.full_screen)
        self.refresh()

    def frame(self, seconds: float) -> bool:
        """One turn of the loop; True when it drew."""
        for event in pygame.event.get():
            self._handle(event)
        self._press_button(self.pad.update(seconds))
        if self.inputs.update(seconds) | self.thinkers.poll():
            self.dirty = True
        if self.art.poll():
            self.refresh()
        self._raise_notices()
        self._remember_placement(seconds)
        self.speaking.before_drawing()
        if self.stack.top.update(seconds):
            self.dirty = True
        self.draw()
        drew, self._unshown = self._unshown, False
        self.speaking.after_drawing(seconds, drew)
        if drew and self._painter.paint(self.window.surface, self.ui.strokes):
            self.window.show()
        self.dirty |= self.ui.chores.work()
        return drew

    def _raise_notices(self) -> None:
        for notice in self.store.take_notices():
            self.stack.push(Notice(self.stack, "About your files", notice))
        if notice := self.thinkers.take_notice():
            self.stack.push(Notice(self.stack, "The computer players could not think", notice))

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.quit()
        elif event.type == pygame.DROPFILE:
            self.routes.dropped(event.file)
        elif event.type == pygame.WINDOWFOCUSGAINED:  # the player may have gone to start one
            self.stack.speech.look_for_reader()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.stack.top.interrupted()
            self.pad.devices.let_go()
            self.dirty = True
        elif event.type in _EXPOSED or event.type == pygame.WINDOWMOVED:
            self._placed_ago = 0.0
            self._painter.forget()
            self.dirty = True
        elif event.type == pygame.MOUSEMOTION:
            self.dirty |= self.inputs.move(event)
        elif event.type in gamepad.EVENTS:
            self._press_button(self.pad.button_in(event))
            self.dirty |= event.type == pygame.CONTROLLERDEVICEREMOVED
        elif event.type in PRESSES:
            self.pad.in_use = False
            self.draw()  # input must meet the controls as they are now, not as an earlier event left them
            self.dirty = True
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self.speaking.narrator.pressed()
            self.inputs.press(event)

    def _press_button(self, button: str) -> None:
        if button:
            self.draw()
            self.dirty = True
            self.speaking.narrator.pressed()
            self.pad.press(button)

    def _remember_placement(self, seconds: float) -> None:
        if self._placed_ago is not None:
            self._placed_ago += seconds
            if self._placed_ago > 0.4:  # once the drag has stopped
                self._placed_ago = None
                if (placement := self.window.placement) not in (None, self.prefs.settings.window):
                    self.prefs.change(window=placement)

    def draw(self) -> None:
        """Bring the picture and its controls up to date. Nothing is painted until the frame ends."""
        surface = self.window.surface
        if surface.size != self._size:
            self._size = surface.size
            self._painter.forget()
            self.refresh()
            memory.give_back()
        if not self.dirty:
            return
        self.dirty, self._unshown = False, True
        self.ui.aim_at(surface)
        self._draw_stack()
        keys = [control.key for control in self.ui.controls if control.focusable]
        default = next((control.key for control in self.ui.controls if control.default), None)
        moved = self.stack.top.focus not in keys and self.stack.top.focus != default
        if moved:
            self.stack.top.focus = default
        if self.inputs.refresh_hover() or moved:
            # A new panel's first frame is the dearest of all, so where frames matter its highlight waits for the next.
            self.dirty = bool(self.prefs.pace) and not self.ui.listening
            if not self.dirty:
                self._draw_stack()
        self.inputs.follow_focus()

    def _draw_stack(self) -> None:
        ui = self.ui
        if self.stack.top.overlay and self._backdrop is None:
            hover, ui.hover = ui.hover, None
            ui.begin(None)
            self._draw_scene(next(scene for scene in reversed(self.stack.scenes) if not scene.overlay))
            ui.hover = hover
            ui.veil(_VEIL)
            self._backdrop = ui.strokes
        ui.begin(self.stack.top.focus)
        if self.stack.top.overlay and self._backdrop:
            ui.strokes += self._backdrop
        self._draw_scene(self.stack.top)
        if self.pad.in_use:
            self.pad.draw_prompts(ui)

    def _draw_scene(self, scene: Scene) -> None:
        ui = self.ui
        ui.scrolls = self._scrolls.setdefault(scene, {})
        if ui.text_scale == 1 or not scene.reflows:
            scene.draw(ui)
            return
        if not scene.overlay:
            ui.fill(ui.bounds.inflate(2, 2), NIGHT)
        room = FRect(0, 0, ui.width, ui.height - self.pad.in_use * PROMPTS_HEIGHT * ui.text_scale)
        with ui.enlarged("scene", room, margins=not scene.overlay):
            scene.draw(ui)

    def close(self) -> None:
        self._remember_placement(1)
        self.stack.go_home()
        for part in (self.store, self.thinkers, self.art, self.sounds, self.stack.speech, self.pad.devices):
            part.close()
        self.window.native.destroy()
        gc.unfreeze()
