"""Trying candidates on the same imagined deals, for as long as more deals could change the choice."""

import math
from collections.abc import Callable, Iterable, Mapping
from operator import mul, sub
from typing import NamedTuple, TypeVar

from game.ai.decision import Decision, Step, Weighed
from game.ai.kernel.playout import SampledDeal
from game.rules.actions import Action

C = TypeVar("C")

FEWEST_DEALS = 4
_HEATS = 12
_CLEARLY = 2.4  # standard errors
_ALIKE = 1.25  # one deal grows out of the last, so they vary less than independent ones would


class Estimate(NamedTuple):
    value: float  # in points
    error: float = 0.0  # of its paired difference from one of the others
    doubt: float = 1.0  # by which any margin is multiplied


def close_to_best(found: Mapping[C, Estimate], among: Iterable[C], points: float) -> list[C]:
    """Those that are no more than so many points behind. With nothing found, that is all of them."""
    among = list(among)
    if not found:
        return among
    best = max(found[each] for each in among)
    return [each for each in among if found[each].value + points * best.doubt >= best.value]


def usual_unless_beaten(usual: C, points: float, found: Mapping[C, Estimate]) -> C:
    return usual if not found or usual in close_to_best(found, found, points) else max(found, key=found.__getitem__)


def _beside(values: list[float], others: list[float], level: float, doubt: float) -> Estimate:
    """By the mean difference over the deals that both have played."""
    gaps = list(map(sub, values, others))
    mean = math.fsum(gaps) / len(gaps)
    variance = max(0.0, math.fsum(map(mul, gaps, gaps)) - len(gaps) * mean * mean) / (len(gaps) - 1)
    return Estimate(level + mean, _ALIKE * math.sqrt(variance / len(gaps)), doubt)


def race(
    candidates: list[C],
    draw: Callable[[int], list[SampledDeal]],
    run: Callable[[C, list[SampledDeal]], list[float]],
    deals: float,
    choose: Callable[[dict[C, Estimate]], C] | None = None,
    trusted: int = 200,
) -> dict[C, Estimate]:
    """Without a way to `choose`, every candidate is tried on every deal. Errors are measured from the one chosen.

    A search of only `trusted` deals must find twice any margin before it is believed.
    """
    values: dict[C, list[float]] = {each: [] for each in candidates}
    deals = max(FEWEST_DEALS, int(deals))
    heat = max(min(deals, 32), deals // _HEATS) if choose else deals
    drawn: list[SampledDeal] = []

    def estimates(leader: C) -> dict[C, Estimate]:
        level = math.fsum(values[leader]) / len(values[leader])
        return {each: _beside(values[each], values[leader], level, 1 + trusted / deals) for each in candidates}

    running, leader = candidates, candidates[0]
    for _ in range(deals // heat):
        drawn += draw(heat)
        for each in running:
            values[each] += run(each, drawn[len(values[each]) :])
        found = estimates(leader)
        if (chosen := choose(found) if choose else max(found, key=found.__getitem__)) != leader:
            found = estimates(leader := chosen)
        lucky = {each: now._replace(value=now.value + _CLEARLY * now.error) for each, now in found.items()}
        running = [one for one in found if one == leader or (choose and choose(found | {one: lucky[one]}) != leader)]
        if len(running) == 1:
            break
    return found


def weighed(found: Mapping[C, Estimate], actions: Callable[[C], Iterable[Action]]) -> tuple[Weighed, ...]:
    """Best first, for every action that each candidate stood for."""
    order = sorted(found, key=lambda each: -found[each].value)
    errors = {each: max(found[each].error, found[order[0]].error) for each in order[1:]}
    return tuple(Weighed(act, found[each].value, errors.get(each, 0.0)) for each in order for act in actions(each))


def decided(
    chosen: C, step: Step, found: Mapping[C, Estimate], actions: Callable[[C], list[Action]], habit: str = ""
) -> Decision:
    """The first of a candidate's actions is the one taken."""
    if len(found) < 2:
        return Decision(actions(chosen)[0], step, habit=habit)
    second = max((each for each in found if each != chosen), key=lambda each: found[each].value)
    margin = found[chosen].value - found[second].value
    return Decision(actions(chosen)[0], step, weighed(found, actions), habit, actions(second)[0], margin)
