"""Random input through the real event loop, on every screen and under random rules.

python -m tests.ui.monkey [--events 1000000] [--seed 1] [--run 2500]

Most runs begin at one of the stops in `tests/ui/screens.py`, each in its turn, so a new screen is covered once it is
there. Painting takes most of the time, so only one run in twenty paints.
"""

import argparse
import importlib
import itertools
import logging
import pkgutil
import random
import tempfile
import traceback
from collections import Counter
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest import mock

import pygame

import game.ui
from game.match.records import Terms
from game.match.skill import SkillKeeper
from game.rules import preset, replay
from game.storage.preferences.rules_files import rules_toml
from game.ui.art.gallery import Art
from game.ui.kit.canvas import Canvas
from game.ui.kit.marks import Written
from game.ui.kit.painter import Painter
from game.ui.kit.reflow import Kind
from game.ui.platform.speaker import Speaker
from game.ui.shell.scene import Scene
from game.ui.table.scene import TableScene
from game.ui.table.stage import Stage
from tests.random_play import random_rules
from tests.ui.driver import Driver
from tests.ui.screens import SCREENS, quiet_driver, tour

KEYS = ["return"] * 14 + ["left", "right", "up", "down", "tab"] * 3 + [
    "escape", "space", "backspace", "home", "end", "page up", "page down", "f1", "left shift", "f2",
    *"hhgewuylsrctmnvabdp0147",
]  # fmt: skip
TEXTS = ("a", "7", "Zoë ", "Дом", "../..", "\0", "🂡", "CON", "-", "²", "\u200b", "x" * 90, "%s{}")
SIZES = ((960, 600), (961, 777), (1100, 600), (1280, 720), (640, 400))
EVENTS_PER_RUN = 2500
_stops_in = {}  # by screen, once it has been gone through


def files_to_drop(rng, folder, home):
    (folder / "fine.toml").write_text(rules_toml(random_rules(rng)), encoding="utf-8")
    (folder / "wrong.toml").write_text("nil = 'lots'\n")
    (folder / "noise.bin").write_bytes(rng.randbytes(300))
    (folder / "empty.json").write_text("{}")
    return [*sorted(folder.iterdir()), folder, folder / "missing", *sorted(home.rglob("*.json*"))]


def post_something(driver, rng, folder, home):
    """Gives the number of events posted."""
    ui, roll = driver.app.ui, rng.random()
    anywhere = rng.uniform(-20, ui.width + 20), rng.uniform(-20, ui.height + 20)
    point = rng.choice(ui.controls).rect.center if ui.controls and rng.random() < 0.75 else anywhere
    if roll < 0.05:
        kind = rng.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP))
        driver.post(kind, instance_id=0, button=rng.randrange(21))
    elif roll < 0.07:
        driver.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=rng.randrange(6), value=rng.randint(-32768, 32767))
    elif roll < 0.55:
        mod = rng.choice([0] * 12 + [pygame.KMOD_LSHIFT] * 2 + [pygame.KMOD_LCTRL, pygame.KMOD_LALT])
        driver.post(pygame.KEYDOWN, key=pygame.key.key_code(rng.choice(KEYS)), mod=mod)
    elif roll < 0.8:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=driver.at(point), button=1)
        return 2
    elif roll < 0.88:  # half a click, which makes drags of every kind
        driver.post(
            rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)),
            pos=driver.at(point),
            button=rng.choice((1, 1, 3)),
        )
    elif roll < 0.95:
        driver.post(pygame.MOUSEMOTION, pos=driver.at(anywhere), rel=(0, 0), buttons=(0, 0, 0))
    elif roll < 0.975:
        driver.post(pygame.TEXTEDITING, text=rng.choice(TEXTS), start=0, length=0)
        driver.step()
        driver.post(pygame.TEXTINPUT, text=rng.choice(TEXTS))
    elif roll < 0.985:
        driver.post(pygame.MOUSEWHEEL, x=0, y=rng.choice((-3, -1, 1)))
    elif roll < 0.996:
        driver.post(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED)))
    elif roll < 0.998:
        driver.app.store.flush()
        driver.post(pygame.DROPFILE, file=str(rng.choice(files_to_drop(rng, folder, home))))
    else:
        driver.app.window.native.size = rng.choice(SIZES)
    return 1


def check(app):
    for scene in app.stack.scenes:
        if isinstance(scene, TableScene) and scene.live.match.keeper and scene.live.asking:
            assert scene.live.state.shown == scene.live.match.view, "the table shows another position than the game's"
    assert app.stack.top.focus is not None or isinstance(app.stack.top, TableScene), (
        f"nothing is highlighted in {app.stack.scenes}"
    )


def go_to_a_stop(driver, number):
    names = registered()
    name, depth = names[number % len(names)], number // len(names)
    count = sum(1 for _ in itertools.islice(tour(driver, [name]), depth % _stops_in.get(name, depth + 1) + 1))
    if name not in _stops_in and count <= depth:
        _stops_in[name] = count


def close_after(scene, tries):
    if next(tries, None) is None:
        scene.shell.remove(scene)


def registered():
    list(tour(None, ()))  # which loads them all
    return list(SCREENS)


def kinds_of_scene(kind=Scene):
    for each in kind.__subclasses__():
        yield from [each.__name__] if each.draw is not Scene.draw and each.__module__.startswith("game.") else []
        yield from kinds_of_scene(each)


def rampage(seed, events, folder, stop=None):
    """Gives the number of frames spent on each kind of scene. `stop` is the number of the one to begin at."""
    rng, seen, home = random.Random(seed), Counter(), folder / "home"
    (drops := folder / "drops").mkdir()
    eagerness = (0, 0.3, 0.85)[seed % 3]  # the share of plain Enters, which carry some runs through whole games
    numbers = itertools.count(seed * 1000)
    with (
        mock.patch("secrets.randbelow", lambda _: next(numbers)),
        mock.patch(
            "game.ui.platform.voice.Voice", lambda: mock.Mock(speaker=Speaker(None), busy=False, hung=False, say=len)
        ),
        Driver(home) if stop is None else quiet_driver(home, (960, 600)) as driver,
    ):
        app = driver.app
        app.thinkers.effort = 0.002
        app.window.set_full_screen = lambda wanted: None
        if stop is not None:
            go_to_a_stop(driver, stop)
        app.prefs.speed = rng.choice(("instant", "instant", "fast"))
        app.prefs.change(text_size=rng.choice(["normal"] * 8 + ["large", "largest"]))
        # Enter and Esc would leave most screens within a few presses, so for a while there is no way back.
        if not (app.stack.top.overlay or isinstance(app.stack.top, TableScene)):
            app.stack.top.back = app.stack.top.close = partial(close_after, app.stack.top, iter(range(40)))
        while events > 0:
            if rng.random() < (0.02 if len(app.stack.scenes) == 1 else 0.001):
                rules = replace(random_rules(rng), target=rng.choice((100, 100, 300)))
                app.routes.new_game(rules, "Random", None, rng.choice(("easy", "medium", "medium", "expert")))
            elif rng.random() < 0.03 and len(app.stack.scenes) == 1:
                terms = Terms(
                    replace(preset("champs"), target=100), "Short", rng.choice((4, 8)), rng.random() < 0.5, "easy"
                )
                rng.choice(
                    (partial(app.routes.tournament, terms), app.routes.challenge, partial(app.routes.learn, "finesse"))
                )()
            if rng.random() < eagerness:
                driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
                events -= 1
            elif rng.random() < 0.002:
                app.stack.go_home()
            else:
                events -= sum(post_something(driver, rng, drops, home) for _ in range(rng.choice((1, 1, 1, 3))))
            driver.step(seconds=rng.choice((0.016, 0.1, 1.0)))
            seen[type(app.stack.top).__name__] += 1
            check(app)
            app.stack.running = True
        if record := next(filter(None, (scene.stored_game for scene in app.stack.scenes)), None):
            app.store.flush()
            assert replay(record.rules, record.actions).table.ending or app.store.load_game().actions == record.actions
    return seen


@contextmanager
def without_pixels():
    """Scenes lay themselves out and take input as ever, but paint nothing, and no hand's skill is worked out."""

    def nothing(*_, **__):
        return None

    def text(ui, text, rect, *_, spoken=None, kind="text", **__):
        ui.written += [Written(text, rect, (0, 0, 0), True)] if text else []
        ui._mark(Kind.FIGURE, pygame.FRect(rect.center, (1, 1)))
        ui.tell(text if spoken is None else spoken, rect, kind)
        return rect

    strokes = (
        "fill",
        "box",
        "disc",
        "halo",
        "dashed",
        "polygon",
        "lines",
        "icon",
        "suit",
        "portrait",
        "blit",
        "_put_on",
    )
    felt = pygame.Surface((1, 1))
    with (
        mock.patch.multiple(Canvas, text=text, **dict.fromkeys(strokes, nothing)),
        mock.patch.multiple(Art, felt=lambda *_, **__: felt, card=nothing, foresee=nothing),
        mock.patch.multiple(Stage, draw=nothing),
        mock.patch.multiple(Painter, paint=nothing),
        mock.patch.multiple(SkillKeeper, catch_up=nothing),
    ):
        yield


def main():
    parser = argparse.ArgumentParser(description="Send random input to the game.")
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1, help="the first run's; each further run takes the next")
    parser.add_argument("--run", type=int, default=EVENTS_PER_RUN, help="events in each run")
    args = parser.parse_args()
    logging.disable()  # one stop follows a made-up error
    seen, failures = Counter(), 0
    for seed in range(args.seed, args.seed + -(-args.events // args.run)):
        with tempfile.TemporaryDirectory() as folder, nullcontext() if seed % 20 == 1 else without_pixels():
            try:
                seen += rampage(seed, args.run, Path(folder), seed - seed // 4 if seed % 4 else None)
            except Exception:
                failures += 1
                print(f"seed {seed}: {traceback.format_exc(-4)}", flush=True)
        print(f"run {seed} done", end="\r", flush=True)
    print(f"{args.events} events, {failures} failed runs. Frames by scene: {dict(seen.most_common())}")
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    print(f"Never reached: {', '.join(sorted(set(kinds_of_scene()) - set(seen))) or 'none'}")
    return bool(failures)


if __name__ == "__main__":
    raise SystemExit(main())
