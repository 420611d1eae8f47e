"""What a launch loads before the start screen takes input."""

import os
import subprocess
import sys
from pathlib import Path

UNTIL_THE_LOOP = """
import sys
from game.cli.main import main
from game.ui import run
run.loop = lambda app: print(*sys.modules)
main([])
"""
NOT_YET = ("game.ai", "game.coach", "game.ui.table", "game.ui.screens.settings", "prism", "resvg_py", "chardet")
ONLY_WITH_A_SAVED_GAME = ("game.rules.actions", "game.storage.games", "msgspec")


def test_the_start_screen_waits_for_no_player_coach_or_other_screen(tmp_path):
    environment = os.environ | {"SPADES_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}
    command, top = [sys.executable, "-c", UNTIL_THE_LOOP], Path(__file__).parents[2]
    loaded = subprocess.run(command, cwd=top, env=environment, capture_output=True, text=True).stdout.split()
    assert "game.ui.screens.start" in loaded
    assert not [name for name in loaded if name.startswith(NOT_YET + ONLY_WITH_A_SAVED_GAME)]
