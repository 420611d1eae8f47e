"""The running program: the window, the stack of scenes, and what they share."""

import gc
import sys
from dataclasses import replace
from typing import Any

import pygame

from game.rules import Rules
from game.storage.store import Store
from game.ui import memory
from game.ui.art.deck import Deck
from game.ui.art.gallery import Art
from game.ui.dialogs import Notice
from game.ui.inputs import Inputs
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter, Stroke
from game.ui.scene import Scene
from game.ui.sound.player import Sounds
from game.ui.window import Window, start_display
from game.workers.worker import Worker

PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
TEXT_SCALES = {"normal": 1.0, "large": 1.12, "largest": 1.25}
LARGEST_CARD = 230  # design units
_VEIL = (0, 0, 0, 147)  # over the screen behind a dialog
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)


class App:
    def __init__(self, store: Store, *, speed: str | None = None, autoplay: bool = False, inline: bool = False) -> None:
        """`speed` overrides the setting for this run. `inline` does all background work at once, for tests."""
        start_display()
        self.store, self.speed, self.autoplay = store, speed, autoplay
        self.settings = store.load_settings()
        self.window = Window(self.settings.window, self.settings.full_screen)
        self.art = Art(store.cache, background=not inline)
        self.window.native.set_icon(self.art.app_icon())
        self.sounds = Sounds()
        self.thinker = Worker(inline=inline)  # the players and hints
        self.background = Worker(inline=inline, patient=True)  # reviews and skill, which must never delay play
        self.ui = Canvas(self.art)
        self.inputs = Inputs(self)
        self.scenes: list[Scene] = []
        self.running = self.dirty = True
        self.effort = 1.0  # scales every search, so that tests can be quick
        self.outcome: dict[str, Any] | None = None  # an autoplayed game's result
        self._painter = Painter()
        self._size = (0, 0)
        self._unshown = False
        self._backdrop: list[Stroke] | None = None
        self._prepared: tuple[Deck, float] | None = None
        self._placed_ago: float | None = None
        self._take_up_settings()
        gc.freeze()  # or a full collection walks every loaded module in the middle of a deal
        sys.setswitchinterval(0.0005)  # the threads that save and make sounds must not hold up a frame

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        """What every pause and flight is multiplied by."""
        return PACE[self.speed or self.settings.speed]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.interrupted()
        self.scenes.append(scene)
        self.refresh()

    def remove(self, scene: Scene) -> None:
        if scene in self.scenes[1:]:
            self.scenes.remove(scene)
            scene.closed()
            if not scene.overlay:
                memory.give_back()
            self.refresh()

    def go_home(self) -> None:
        """Close everything down to the start screen."""
        for scene in reversed(self.scenes[1:]):
            self.remove(scene)

    def refresh(self) -> None:
        """Redraw, the scene behind a dialog too."""
        self._backdrop, self.dirty = None, True
        self.ui.parts.clear()

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)
        if "speed" in settings:
            self.speed = None
        self.store.save_settings(self.settings)
        self._take_up_settings()

    def first_time(self, key: str) -> bool:
        """True once for each key, ever."""
        if key in self.settings.seen:
            return False
        self.change(seen=(*self.settings.seen, key))
        return True

    def _take_up_settings(self) -> None:
        self.sounds.volume, self.sounds.muted = self.settings.volume / 100, self.settings.muted
        self.ui.text_scale = TEXT_SCALES[self.settings.text_size]
        self.ui.theme = self.settings.theme
        self.window.set_full_screen(self.settings.full_screen)
        self.refresh()

    def use_deck(self, rules: Rules | None = None) -> None:
        """Draw cards as the settings ask, with these rules' promoted deuces. Scenes call this as they draw."""
        chosen = self.settings
        promoted = rules.pack.promoted if rules else frozenset[str]()
        self.art.deck = Deck(chosen.four_colour, chosen.jumbo, chosen.back, chosen.pieces == "tiles", promoted)
        if self._prepared != (self.art.deck, self.ui.scale):
            self._prepared = (self.art.deck, self.ui.scale)
            self.art.prepare(self.ui.px(LARGEST_CARD))

    def shortcut(self, name: str) -> bool:
        """The keys that work everywhere."""
        from game.ui.screens.keys import KeyList

        if name == "f11":
            self.change(full_screen=not self.settings.full_screen)
        elif name == "m":
            self.change(muted=not self.settings.muted)
        elif name == "f1":
            self.scene.close() if isinstance(self.scene, KeyList) else self.push(KeyList(self))
        elif name == "ctrl+q":
            self.running = False
        else:
            return False
        return True

    def frame(self, seconds: float) -> bool:
        """One turn of the loop; True when it drew."""
        for event in pygame.event.get():
            self._handle(event)
        self.inputs.repeat(seconds)
        self.dirty |= self.thinker.poll() | self.background.poll()
        if self.art.poll():
            self.refresh()
        for notice in self.store.take_notices():
            self.push(Notice(self, "About your files", notice))
        self._remember_placement(seconds)
        if self.scene.update(seconds):
            self.dirty = True
        self.draw()
        drew, self._unshown = self._unshown, False
        if drew and (patches := self._painter.paint(self.window.surface, self.ui.strokes)):
            self.window.show(patches)
        return drew

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type == pygame.DROPFILE:
            from game.ui.screens.dropped import open_dropped

            open_dropped(self, event.file)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.scene.interrupted()
            self.dirty = True
        elif event.type in _EXPOSED or event.type == pygame.WINDOWMOVED:
            self._placed_ago = 0.0
            self._painter.forget()
            self.dirty = True
        else:
            self.inputs.handle(event)

    def _remember_placement(self, seconds: float) -> None:
        if self._placed_ago is not None:
            self._placed_ago += seconds
            if self._placed_ago > 0.4:  # once the drag has stopped
                self._placed_ago = None
                if not self.window.full_screen and self.window.placement != self.settings.window:
                    self.change(window=self.window.placement)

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
        moved = self.scene.focus not in keys and self.scene.focus != default
        if moved:
            self.scene.focus = default
        if self.inputs.refresh_hover() or moved:
            self._draw_stack()

    def _draw_stack(self) -> None:
        ui = self.ui
        if self.scene.overlay and self._backdrop is None:
            hover, ui.hover = ui.hover, None
            ui.begin(None)
            next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(ui)
            ui.hover = hover
            ui.veil(_VEIL)
            self._backdrop = ui.strokes
        ui.begin(self.scene.focus)
        if self.scene.overlay and self._backdrop:
            ui.strokes += self._backdrop
        self.scene.draw(ui)

    def close(self) -> None:
        self._remember_placement(1)
        self.go_home()
        for part in (self.store, self.thinker, self.background, self.art, self.sounds):
            part.close()
        self.window.native.destroy()
        gc.unfreeze()
