import random

import pygame
import pytest

from game.rules import preset
from game.ui.art.gallery import Art
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.chores import Chores
from game.ui.kit.painter import Painter
from tests.ui.driver import Driver


def test_painting_only_what_changed_gives_the_same_picture_as_starting_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.kit.chores.Chores.soon", lambda _, key, job: job())  # or a redraw would be newer
    rng = random.Random(1)
    with Driver(tmp_path, speed="fast") as driver:
        app, ui = driver.app, driver.app.ui
        screen = ui.surface.copy()
        monkeypatch.setattr(app.window, "show", lambda: screen.blit(ui.surface))
        app.routes.new_game(preset("champs"), "Champs", 2, "medium")
        for frame in range(400):
            app.dirty = True
            driver.key(rng.choice(("return", "return", "left", "h", "s"))) if frame % 5 == 0 else driver.step()
            if frame % 7 == 0:
                for _ in range(8):  # what was left for later frames must ask for them
                    if app.dirty:
                        app.frame(0)
                shown, fresh = screen.copy(), ui.surface.copy()
                app.refresh()
                app.draw()
                Painter().paint(fresh, ui.strokes)
                # Blending rounds a little differently at the edge of a patch.
                alike = pygame.mask.from_threshold(fresh, (0, 0, 0), (4, 4, 4, 255), shown).count()
                assert alike == shown.width * shown.height, frame


@pytest.mark.parametrize("width", [30, 216, 217, 600, 1001])
@pytest.mark.parametrize(
    ("radius", "fill", "to", "edge"),
    [(12, (9, 90, 9), (90, 9, 9), (200, 200, 0)), (0, (9, 9, 200, 90), None, None), (40, None, None, (250, 0, 0))],
)
def test_a_box_made_of_slices_looks_like_one_made_whole(width, radius, fill, to, edge):
    ui = Canvas(Art(None, background=False))
    sliced, whole = ui.surface.copy(), ui.surface.copy()
    ui.box(pygame.FRect(7, 5, width, 70), fill, to=to, edge=edge, width=2, radius=radius)
    Painter().paint(sliced, ui.strokes)
    whole.blit(shapes.box((width, 70), radius, fill, to, edge, 2), (7, 5))
    assert pygame.mask.from_threshold(sliced, (0, 0, 0), (3, 3, 3, 255), whole).count() == whole.width * whole.height


def test_chores_wait_for_the_frame_and_only_the_latest_for_each_key_is_done():
    chores, done = Chores(), []
    chores.sometime(lambda: done.append("spare"))
    for name in ("stale", "fresh"):
        chores.soon("a card", lambda name=name: done.append(name))
    assert done == [] and chores.work()
    assert not chores.work() and done == ["fresh", "spare"]
