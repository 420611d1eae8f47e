"""Opens the window and runs it until it is closed."""

import contextlib
import logging
import signal
import time
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, TextIO

import pygame

from game.match.rule_sets import rules_on_offer
from game.rules import Rules
from game.storage.store import Store
from game.ui import crashes
from game.ui.app import App
from game.ui.platform.sdl import is_reached, usable_areas, wait_for_event
from game.ui.shell.inputs import PRESSES
from game.ui.shell.scene import Outcome

if TYPE_CHECKING:
    from game.match.records import Terms
    from game.storage.games.record import Record

_INSTANT_RATE, _BUSY_RATE, _IDLE_RATE = 250, 60, 30  # frames a second
_DOZING_AFTER = 3  # seconds; a dozing window runs a frame after each nap, or at once for input
_BETWEEN_LOOKS = 0.06
_LONGEST_FRAME = 1.5  # seconds; a longer gap is the computer sleeping, which must not run down the game clock
_ERRORS_IN_A_ROW = 3


class Crashed(Exception):
    """The window cannot go on. The message says where the log is."""


class Launch(NamedTuple):
    """What the command line asked for."""

    rules: tuple[Rules, str] | None = None  # with their name
    number: int | None = None
    level: str | None = None
    speed: str | None = None
    autoplay: bool = False
    resume: "Record | None" = None
    transcript: TextIO | None = None
    daily: date | None = None
    tournament: "Terms | None" = None  # of a new one, should there be none to resume


def open_first_scene(app: App, launch: Launch) -> None:
    app.speaking.before_drawing()
    start = app.routes.start()
    if launch.resume:
        from game.match.modes.ordinary import OrdinaryGame

        app.routes.table(OrdinaryGame(launch.resume, app.store, launch.level))
    elif launch.daily:
        app.routes.challenge(launch.daily, launch.level or "expert")
    elif launch.tournament:
        if launch.level:
            app.prefs.change_for_this_run(partner_level=launch.level)
        app.routes.tournament(launch.tournament)
    elif launch.rules or launch.number is not None or launch.autoplay:
        offers = rules_on_offer(app.store)
        name, rules = offers.get(app.prefs.settings.rules, offers["classic"])
        app.routes.new_game(*(launch.rules or (rules, name)), launch.number, launch.level)
    else:
        if launch.level:
            app.prefs.change_for_this_run(level=launch.level, partner_level=launch.level)
        start.offer_lessons()


def _guarded(app: App, step: Callable[[], object]) -> bool:
    """Whether the step went without an error."""
    try:
        step()
    except Exception as error:
        crashes.recover(app)
        if app.prefs.autoplay:
            raise Crashed(f"something went wrong; the details are in {app.store.log_file}") from error
        return False
    return True


def _nap(seconds: float, polling: bool) -> None:
    """Until there is input. With a controller SDL cannot sleep, and looks for it far too often."""
    if not polling and is_reached():
        wait_for_event(seconds)
        return
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0 and not pygame.event.peek():
        time.sleep(min(left, _BETWEEN_LOOKS))


def loop(app: App) -> None:
    clock, errors, still, undrawn = pygame.time.Clock(), 0, 0.0, 0.0

    def frame() -> None:
        nonlocal still, undrawn
        lively = _BUSY_RATE if app.prefs.pace else _INSTANT_RATE
        if still >= _DOZING_AFTER:
            _nap(app.stack.top.nap, polling=app.pad.devices.any_plugged_in)
        seconds = clock.tick(_IDLE_RATE if 0.3 <= still < _DOZING_AFTER else lively) / 1000
        touched = pygame.event.peek((*PRESSES, pygame.MOUSEMOTION))
        drew = app.frame(min(_LONGEST_FRAME, seconds))
        # The game clock's tick, once a second, is no reason to wake.
        still = 0 if touched or (drew and undrawn + seconds < 0.6) else still + seconds
        undrawn = 0 if drew else undrawn + seconds

    while app.stack.running:
        errors = 0 if _guarded(app, frame) else errors + 1
        if errors == _ERRORS_IN_A_ROW:
            message = f"Spades cannot go on. The details are in {app.store.log_file}"
            with contextlib.suppress(pygame.error):
                pygame.display.message_box("Spades", message, "error")
            raise Crashed(message)


def run(store: Store, launch: Launch) -> Outcome | None:
    """Gives an autoplayed game's result. Raises NoDisplay or Crashed."""
    app = App(store, speed=launch.speed, autoplay=launch.autoplay, transcript=launch.transcript)
    signal.signal(signal.SIGINT, lambda *_: app.stack.quit())
    try:
        _guarded(app, lambda: open_first_scene(app, launch))
        _guarded(app, lambda: app.frame(0))
        screens = usable_areas() if is_reached() else "of unknown scale"
        logging.getLogger(__name__).info("first frame shown, on %s, screens %s", pygame.display.get_driver(), screens)
        app.stack.speech.look_for_reader()
        loop(app)
    finally:
        app.close()
        pygame.quit()
    return app.stack.outcome
