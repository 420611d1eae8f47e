"""Remakes assets/sounds: `python -m build.sounds`, after changing a recipe."""

import shutil
import wave
from pathlib import Path

from .recipes import RECIPES, synthesise
from .synth import RATE

FOLDER = Path(__file__).parents[2] / "assets" / "sounds"

if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for name, recipe in RECIPES.items():
        for take in range(recipe.takes):
            with wave.open(str(FOLDER / f"{name}-{take}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(synthesise(name, take))
