import os
import wave
from array import array

import pygame
import pytest

from build.sounds.recipes import RECIPES, synthesise
from build.sounds.synth import RATE
from game.ui.assets import asset
from game.ui.platform import sound as player
from game.ui.platform.sound import Sounds


@pytest.fixture
def heard(monkeypatch):
    """The samples and volume of each sound played."""
    played = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            played.append((self.get_raw(), self.get_volume()))
            return super().play()

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    monkeypatch.setattr(player, "_TOO_SOON", 0)
    pygame.mixer.quit()
    yield played
    pygame.mixer.quit()


@pytest.mark.parametrize("name", RECIPES)
def test_each_sound_is_short_soft_and_free_of_clicks(name):
    with wave.open(str(asset("sounds", f"{name}-0.wav"))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    fresh = array("h", synthesise(name, 0))
    assert max(abs(a - b) for a, b in zip(samples, fresh, strict=True)) <= 1, "run python -m build.sounds"
    assert 0.02 < len(samples) / RATE < 3
    assert 2000 < max(map(abs, samples)) < 0.4 * 32768
    assert abs(samples[0]) < 100 and abs(samples[-1]) < 100
    assert abs(sum(samples) / len(samples)) < 100


def test_nothing_is_opened_until_a_sound_is_wanted(heard):
    sounds = Sounds()
    sounds.muted = True
    sounds.play("tick")
    sounds.muted, sounds.volume = False, 0
    sounds.play("tick")
    assert pygame.mixer.get_init() is None and not heard


def test_repeats_vary(heard):
    sounds = Sounds()
    for _ in range(20):
        sounds.play("tick")
    assert len(heard) == 20
    assert all(heard[n][0] != heard[n + 1][0] for n in range(19))


def test_a_burst_of_one_sound_is_heard_once(heard, monkeypatch):
    sounds = Sounds()
    monkeypatch.setattr(player, "_TOO_SOON", 60)
    for _ in range(52):
        sounds.play("tick")
    assert len(heard) == 1


def test_volume(heard):
    sounds = Sounds()
    for sounds.volume in (0.6, 0.1, 1):
        sounds.play("refuse")
    usual, quiet, loud = (volume for _, volume in heard)
    assert 0 < quiet < usual < loud == 1


def test_no_audio_device_means_silence(heard, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = Sounds()
    sounds.play("tick")
    sounds.play("refuse")
    sounds.close()
    assert not heard and pygame.mixer.get_init() is None


def test_the_driver_s_complaints_stay_off_stderr(heard, monkeypatch, capfd):
    def complain(*_, **__):
        os.write(2, b"ALSA lib: cannot find card")
        raise pygame.error("no device")

    monkeypatch.setattr(pygame.mixer, "init", complain)
    Sounds().play("tick")
    os.write(2, b"later")
    assert capfd.readouterr().err == "later"
