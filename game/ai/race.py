"""Trying every candidate on the same imagined deals, and dropping those that fall clearly behind."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import mul, sub
from typing import Generic, TypeVar

from game.ai.kernel.playout import SampledDeal

C = TypeVar("C")

FEWEST_DEALS = 4
_HEATS = 12
_CLEARLY = 2.4  # standard errors
_ALIKE = 1.25  # one deal grows out of the last, so they vary less than independent ones would


@dataclass(frozen=True)
class RaceResult(Generic[C]):
    candidate: C
    value: float
    error: float  # of its paired difference from the best
    deals: int


def _gap(values: list[float], best: list[float]) -> tuple[float, float]:
    """The mean difference over the deals that both have played, and its standard error."""
    gaps = list(map(sub, values, best))
    mean = math.fsum(gaps) / len(gaps)
    variance = max(0.0, math.fsum(map(mul, gaps, gaps)) - len(gaps) * mean * mean) / (len(gaps) - 1)
    return mean, _ALIKE * math.sqrt(variance / len(gaps))


def race(
    head_starts: Mapping[C, float],
    draw: Callable[[int], list[SampledDeal]],
    run: Callable[[C, list[SampledDeal]], list[float]],
    deals: int,
    to_the_end: bool = False,
) -> list[RaceResult[C]]:
    """The candidates, best first. A head start, in points, keeps a candidate in the race but is not in its value."""
    values: dict[C, list[float]] = {candidate: [] for candidate in head_starts}
    running, deals = list(values), max(FEWEST_DEALS, deals)
    heat = deals if to_the_end else max(min(deals, 32), deals // _HEATS)
    for _ in range(deals // heat):
        batch = draw(heat)
        for candidate in running:
            values[candidate] += run(candidate, batch)
        leader = max(running, key=lambda each: math.fsum(values[each]) / len(values[each]) + head_starts[each])
        gaps = {each: _gap(values[each], values[leader]) for each in running}
        running = [
            each
            for each, (gap, error) in gaps.items()
            if each == leader or gap + head_starts[each] - head_starts[leader] + _CLEARLY * error > 0.1
        ]
        if len(running) == 1:
            break
    level = math.fsum(values[leader]) / len(values[leader])
    means = {each: level + _gap(values[each], values[leader])[0] for each in values}
    order = sorted(values, key=lambda each: -means[each])
    return [RaceResult(each, means[each], _gap(values[each], values[order[0]])[1], len(values[each])) for each in order]
