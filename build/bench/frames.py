"""Plays one hand in the real window and prints its frame times as JSON. build/bench/window.py runs it in each checkout.

It uses only what every release has, so that one measure serves them all.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import pygame

from game.rules import preset
from tests.ui.driver import Driver

_FRAME, _PATIENCE = 1 / 60, 30  # seconds; and frames for which each question is looked at


def play(driver: Driver, rules: str) -> list[tuple[float, float, float]]:
    """By Enter against Experts, from the draw for dealer to the first question of the second hand.

    Gives the milliseconds of each frame that was drawn: until it was shown, the processor's share of that, and with
    the chores that follow it. Time in which the table stands still is skipped, unless someone is thinking.
    """
    app, clock, times, waited = driver.app, pygame.time.Clock(), [], 0
    app.thinkers.effort, show = 1.0, app.window.show
    shown: list[float] = []

    def timed_show(*patches: object) -> None:
        show(*patches)
        shown[:] = time.perf_counter(), time.thread_time()

    app.window.show = timed_show
    for _ in range(120):  # two seconds on the start screen
        app.frame(clock.tick(60) / 1000)
    app.routes.new_game(preset(rules), rules.title(), 5, "expert")
    table = app.stack.top
    live = table.live
    app.frame(0)  # opening the table is a change of screen, not play
    while not (live.match.table.hand_number > 1 and live.asking and live.match.view.hand):
        if shown or not (live.asking or live.director.busy):
            clock.tick(60)
        waited = waited + 1 if live.asking or app.stack.top is not table else 0
        if waited > _PATIENCE:
            driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
            waited = 0
        shown.clear()
        started, used = time.perf_counter(), time.thread_time()
        app.frame(_FRAME)
        if shown:
            times.append((1000 * (shown[0] - started), 1000 * (shown[1] - used), 1000 * (time.thread_time() - used)))
    return times


if __name__ == "__main__":
    width, height, rules, pieces = sys.argv[1:]
    size = int(width), int(height)
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), size, "normal", False, pieces=pieces) as driver:
        print(json.dumps(play(driver, rules)))
