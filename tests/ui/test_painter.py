import random

import pygame

from game.rules import preset
from game.ui import games
from game.ui.kit.painter import Painter
from tests.ui.driver import Driver


def test_painting_only_what_changed_gives_the_same_picture_as_starting_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.table.stage._REDRAW_BUDGET", 99)
    rng = random.Random(1)
    with Driver(tmp_path, speed="fast") as driver:
        app, ui = driver.app, driver.app.ui
        games.start_game(app, preset("champs"), "Champs", 2, "medium")
        for frame in range(400):
            app.dirty = True
            driver.key(rng.choice(("return", "return", "left", "h", "s"))) if frame % 5 == 0 else driver.step()
            if frame % 7 == 0:
                shown, fresh = ui.surface.copy(), ui.surface.copy()
                app.refresh()
                app.draw()
                Painter().paint(fresh, ui.strokes)
                # Blending rounds a little differently at the edge of a patch.
                alike = pygame.mask.from_threshold(fresh, (0, 0, 0), (4, 4, 4, 255), shown).count()
                assert alike == shown.width * shown.height, frame
