"""Drives the real event loop with made-up time, as a person at the mouse and keyboard would."""

import os
import shutil
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame

from game.storage.store import Store
from game.ui.app import App


class Driver:
    def __init__(self, home, size=(960, 600), speed="instant", inline=True, cache=None, transcript=None, **settings):
        store = Store(home)
        if cache:
            store.cache = cache
        self.app = App(store, speed=speed, transcript=transcript, inline=inline)
        self.app.thinkers.effort = 0.02
        if settings:
            self.app.prefs.change(**settings)
        self.app.speaking.before_drawing()
        self.app.routes.start()
        pygame.event.clear()
        self.resize(size or self.app.window.native.size)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.stack.top

    def step(self, frames=1, seconds=0.05):
        for _ in range(frames):
            self.app.store.flush()
            self.app.frame(seconds)

    def until(self, done, frames=3000):
        for _ in range(frames):
            if done():
                return
            self.step()
        raise AssertionError(f"still waiting on {type(self.scene).__name__}: {self.words()}")

    def open(self, screen, *arguments):
        """Go straight to a screen, by the name of its route."""
        getattr(self.app.routes, screen)(*arguments)
        scene = self.scene
        self.step()
        return scene

    def resize(self, size):
        self.app.window.native.size = size
        self.step()

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def key(self, *names):
        for name in names:
            *held, last = name.split("+")
            masks = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}
            mod = sum(masks[each] for each in held)
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(last), mod=mod)
            self.step()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def at(self, point):
        """A point in design units as a pointer position."""
        scale = self.app.ui.scale * self.app.window.native.size[0] / self.app.ui.surface.width
        return round(point[0] * scale), round(point[1] * scale)

    def drag(self, start, end, after=1.0):
        self.app.inputs.update(after)  # or it would count as half of a double click
        self.post(pygame.MOUSEMOTION, pos=self.at(start), rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.at(start), button=1)
        self.post(pygame.MOUSEMOTION, pos=self.at(end), rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=self.at(end), button=1)
        self.step()

    def control(self, key):
        return next((each for each in self.app.ui.controls if each.key == key), None)

    def click(self, *keys):
        """Click controls by key: a button's label, or "card:SA"."""
        for key in keys:
            control = self.control(key)
            assert control, f"no {key!r} among {[each.key for each in self.app.ui.controls]}"
            if not control.holds(control.rect.center):
                self.scroll_to(control.rect, control.clip)
                control = self.control(key)
            self.drag(control.rect.center, control.rect.center)

    def scroll_to(self, rect, room):
        pane = next(each for each in self.app.ui.overflowing if each.room == room)
        pane.by(rect.centery - room.centery)
        self.app.refresh()
        self.step()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.step()

    def words(self):
        return " | ".join(each.text for each in self.app.ui.written)

    def screenshot(self, path):
        pygame.image.save(self.app.ui.surface, str(path))


def after_a_kill(driver, home):
    """A new home with the files as they are this instant, before anything that closing would write."""
    driver.app.store.flush()
    return Path(shutil.copytree(home, home.with_name(f"{home.name}+")))
