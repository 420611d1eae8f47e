"""The few instruments that every sound is made of."""

import math
import random
from array import array
from collections.abc import Iterator

RATE = 44100


class Track:
    """A mono recording that instruments are played into. Times are in seconds and pitches in hertz."""

    def __init__(self, seed: str) -> None:
        self.chance = random.Random(seed)
        self._samples = array("d")

    def ring(self, at: float, pitch: float, level: float, decay: float, attack: float = 0.001) -> None:
        """A sine wave that dies away, as one mode of something struck does."""
        samples, step = self._samples, math.tau * pitch / RATE
        fall, rise = math.exp(-1 / (decay * RATE)), 1 / (attack * RATE)
        for age, place in self._span(at, decay * 6.5):
            level *= fall
            samples[place] += level * min(1.0, age * rise) * math.sin(age * step)

    def brush(self, at: float, length: float, pitches: tuple[float, float], level: float, peak: float = 0.1) -> None:
        """Noise through a band that glides between two pitches, loudest `peak` of the way through."""
        samples, noise, count = self._samples, self.chance.random, length * RATE
        start, end = (2 * math.sin(math.pi * pitch / RATE) for pitch in pitches)
        low = band = soft = 0.0
        for age, place in self._span(at, length):
            along = age / count
            tuning = start + (end - start) * along
            low += tuning * band
            band += tuning * (noise() * 2 - 1 - low - 1.1 * band)
            soft += 0.45 * (band - soft)  # takes off the hiss, which is what tires the ear
            swell = along / peak if along < peak else (1 - along) / (1 - peak)
            samples[place] += level * swell * swell * soft

    def chime(self, at: float, note: int, level: float = 1, decay: float = 0.16) -> None:
        """A wooden bar under a soft mallet. `note` is a MIDI number."""
        pitch = 440 * 2 ** ((note - 69) / 12)
        self.ring(at, pitch, level, decay, attack=0.004)
        self.ring(at, pitch * 2, level * 0.16, decay * 0.6, attack=0.003)
        self.ring(at, pitch * 4, level * 0.09, decay * 0.18, attack=0.002)

    def whistle(self, at: float, length: float, pitch: float) -> None:
        """A note that flutters as a pea would make it."""
        samples, phase = self._samples, 0.0
        for age, place in self._span(at, length):
            flutter = math.sin(math.tau * 34 * age / RATE)
            swell = math.sin(math.pi * age / (length * RATE)) ** 0.6
            phase += math.tau * pitch * (0.96 + 0.04 * swell + 0.02 * flutter) / RATE
            samples[place] += swell * (0.75 + 0.25 * flutter) * math.sin(phase)
        self.brush(at, length, (pitch, pitch), 0.5, peak=0.3)

    def finish(self, peak: float) -> bytes:
        """Signed 16-bit samples whose loudest is `peak` of full scale."""
        samples = self._samples
        gain = peak * 32767 / max(max(samples), -min(samples))
        return array("h", (round(sample * gain) for sample in samples)).tobytes()

    def _span(self, at: float, length: float) -> Iterator[tuple[int, int]]:
        first, count = round(at * RATE), int(length * RATE)
        self._samples.frombytes(bytes(8 * max(0, first + count - len(self._samples))))
        return enumerate(range(first, first + count))
