import os
from array import array

import pygame
import pytest

from game.ui.sound import player
from game.ui.sound.player import Sounds
from game.ui.sound.recipes import RECIPES, synthesise
from game.ui.sound.synth import RATE


@pytest.fixture
def heard(monkeypatch):
    """The samples and volume of each sound played. Only two short sounds exist, to keep the tests quick."""
    played = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            played.append((self.get_raw(), self.get_volume()))
            return super().play()

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    monkeypatch.setattr(player, "RECIPES", {name: RECIPES[name] for name in ("tick", "refuse")})
    monkeypatch.setattr(player, "_TOO_LATE", 60)
    monkeypatch.setattr(player, "_TOO_SOON", 0)
    pygame.mixer.quit()
    yield played
    pygame.mixer.quit()


def warmed(cache):
    sounds = Sounds(cache)
    sounds.play("refuse")
    sounds._maker.join()
    return sounds


@pytest.mark.parametrize("name", RECIPES)
def test_each_sound_is_short_soft_and_free_of_clicks(name):
    samples = array("h", synthesise(name, 0))
    assert 0.02 < len(samples) / RATE < 3
    assert 2000 < max(map(abs, samples)) < 0.4 * 32768
    assert abs(samples[0]) < 100 and abs(samples[-1]) < 100
    assert abs(sum(samples) / len(samples)) < 100


def test_nothing_is_opened_until_a_sound_is_wanted(heard, tmp_path):
    sounds = Sounds(tmp_path)
    sounds.muted = True
    sounds.play("tick")
    sounds.muted, sounds.volume = False, 0
    sounds.play("tick")
    assert pygame.mixer.get_init() is None and not heard and not list(tmp_path.iterdir())


def test_the_first_sound_plays_once_it_is_made(heard):
    warmed(None).close()
    assert [samples for samples, _ in heard] == [synthesise("refuse", 0)]
    assert pygame.mixer.get_init() is None


def test_a_sound_made_too_late_is_dropped(heard, monkeypatch):
    monkeypatch.setattr(player, "_TOO_LATE", 0)
    warmed(None)
    assert not heard


def test_repeats_vary(heard):
    sounds = warmed(None)
    for _ in range(20):
        sounds.play("tick")
    assert len(heard) == 21
    assert all(heard[n][0] != heard[n + 1][0] for n in range(20))


def test_a_burst_of_one_sound_is_heard_once(heard, monkeypatch):
    sounds = warmed(None)
    monkeypatch.setattr(player, "_TOO_SOON", 60)
    for _ in range(52):
        sounds.play("tick")
    assert len(heard) == 2


def test_volume(heard):
    sounds = warmed(None)
    for sounds.volume in (0.1, 1):
        sounds.play("refuse")
    usual, quiet, loud = (volume for _, volume in heard)
    assert 0 < quiet < usual < loud == 1


def test_sounds_are_kept_and_a_garbled_one_is_made_again(heard, tmp_path, monkeypatch):
    warmed(tmp_path).close()
    for path in (tmp_path / "sounds").iterdir():
        path.write_bytes(b"\xff" * 999)
    warmed(tmp_path).close()
    monkeypatch.setattr(player, "synthesise", None)
    warmed(tmp_path).close()
    assert heard == [heard[0]] * 3


def test_no_audio_device_means_silence(heard, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = Sounds(None)
    sounds.play("tick")
    sounds.play("refuse")
    sounds.close()
    assert not heard and pygame.mixer.get_init() is None


def test_the_driver_s_complaints_stay_off_stderr(heard, monkeypatch, capfd):
    def complain(*_, **__):
        os.write(2, b"ALSA lib: cannot find card")
        raise pygame.error("no device")

    monkeypatch.setattr(pygame.mixer, "init", complain)
    Sounds(None).play("tick")
    os.write(2, b"later")
    assert capfd.readouterr().err == "later"
