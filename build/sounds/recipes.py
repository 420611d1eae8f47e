"""How each sound is played on the instruments."""

from collections.abc import Callable
from dataclasses import dataclass

from .synth import Track


def _deal(track: Track) -> None:
    pitch = track.chance.uniform(2200, 3000)
    track.brush(0, 0.07, (pitch, pitch * 0.6), 1, peak=0.3)
    track.ring(0.035, pitch / 11, 0.07, 0.008)


def _play(track: Track) -> None:
    pitch = track.chance.uniform(0.88, 1.12)
    track.brush(0, 0.05, (1500 * pitch, 2400 * pitch), 0.3, peak=0.8)
    track.brush(0.035, 0.035, (2300 * pitch, 900), 1.5, peak=0.04)
    track.ring(0.035, 150 * pitch, 0.36, 0.016)
    track.ring(0.035, 310 * pitch, 0.18, 0.009)


def _gather(track: Track) -> None:
    for card in range(4):
        track.brush(card * 0.035, 0.2, (track.chance.uniform(1500, 2100), 750), 0.6, peak=0.45)
    track.brush(0.27, 0.025, (1700, 1000), 0.7)
    track.ring(0.27, 190, 0.16, 0.012)


def _shuffle(track: Track) -> None:
    """A riffle that gathers pace, the bridge falling, and two taps to square the pack."""
    at = 0.0
    for card in range(36):
        pitch = track.chance.uniform(1500, 2900)
        track.brush(at, 0.016, (pitch, pitch * 0.7), track.chance.uniform(0.6, 1) * min(1, 0.4 + card / 14))
        at += (0.02 - card * 0.0003) * track.chance.uniform(0.75, 1.25)
    for card in range(22):
        track.brush(at + 0.08 + card * 0.009, 0.03, (2000 - card * 40, 1100), 0.45)
    for tap in (0.4, 0.5):
        track.brush(at + tap, 0.025, (1400, 800), 0.7)
        track.ring(at + tap, 170, 0.2, 0.013)


def _knock(track: Track, at: float, level: float) -> None:
    """One tile on another: a click, and the short, clashing modes of a hard block."""
    pitch = track.chance.uniform(1050, 1350)
    track.brush(at, 0.006, (3600, 2600), level)
    for ratio, share, decay in ((1, 0.6, 0.009), (1.63, 0.5, 0.007), (2.41, 0.3, 0.005), (3.3, 0.12, 0.003)):
        track.ring(at, pitch * ratio, level * share, decay, attack=0.0003)


def _clack(track: Track) -> None:
    _knock(track, 0, 1)
    track.ring(0, track.chance.uniform(190, 230), 0.6, 0.018)
    _knock(track, track.chance.uniform(0.028, 0.04), 0.22)


def _mix(track: Track) -> None:
    for sweep in range(3):
        track.brush(sweep * 0.33, 0.5, (500, 850), 0.5, peak=0.5)
    for _ in range(44):
        _knock(track, track.chance.triangular(0, 1.15), track.chance.uniform(0.15, 0.7))


def _referee(track: Track) -> None:
    track.whistle(0, 0.1, 1850)
    track.whistle(0.15, 0.3, 1850)


def _tick(track: Track) -> None:
    pitch = track.chance.uniform(950, 1050)
    track.ring(0, pitch, 1, 0.006)
    track.ring(0, pitch * 2.3, 0.25, 0.003)


def _broken(track: Track) -> None:
    track.brush(0, 0.05, (2600, 900), 1.6, peak=0.05)
    for at, note in ((0, 50), (0.015, 57), (0.09, 69), (0.15, 74)):
        track.chime(at, note, 0.7 if at < 0.05 else 0.4, 0.2)


def _tune(*notes: tuple[float, int], decay: float = 0.16) -> Callable[[Track], None]:
    def play(track: Track) -> None:
        for at, note in notes:
            track.chime(at, note, decay=decay)

    return play


@dataclass(frozen=True)
class Recipe:
    play: Callable[[Track], None]
    peak: float  # of full scale
    takes: int = 1  # a sound heard often is made several times, each a little different


# The tunes share the key of D, so that two which overlap agree.
RECIPES = {
    "tick": Recipe(_tick, 0.1, takes=3),
    "deal": Recipe(_deal, 0.16, takes=5),
    "play": Recipe(_play, 0.36, takes=5),
    "clack": Recipe(_clack, 0.36, takes=5),
    "shuffle": Recipe(_shuffle, 0.26, takes=2),
    "mix": Recipe(_mix, 0.28, takes=2),
    "gather": Recipe(_gather, 0.2, takes=3),
    "turn": Recipe(_tune((0, 69), (0.09, 74), decay=0.1), 0.13),
    "refuse": Recipe(_tune((0, 55), (0.1, 54), decay=0.035), 0.22),
    "broken": Recipe(_broken, 0.3),
    "made": Recipe(_tune((0, 74), (0.08, 78), (0.16, 81)), 0.22),
    "set": Recipe(_tune((0, 62), (0.15, 58), (0.15, 55)), 0.24),
    "referee": Recipe(_referee, 0.1),
    "win": Recipe(
        _tune(
            (0, 62),
            (0.11, 66),
            (0.22, 69),
            (0.33, 74),
            (0.55, 71),
            (0.66, 73),
            (0.8, 78),
            (0.8, 74),
            (0.81, 62),
            decay=0.26,
        ),
        0.34,
    ),
    "loss": Recipe(_tune((0, 69), (0.24, 65), (0.48, 64), (0.76, 62), (0.77, 50), decay=0.26), 0.24),
}


def synthesise(name: str, take: int) -> bytes:
    recipe = RECIPES[name]
    track = Track(f"{name} {take}")
    recipe.play(track)
    return track.finish(recipe.peak)
