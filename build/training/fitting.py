"""Fitting the learned policy's network, by gradient descent on what `self_play.try_cards` has noted.

Only the differences between the cards of one choice are fitted, which cancels most of the luck of the deal.
"""

from typing import Any

import numba
import numpy as np

from game.ai.kernel.card_features import FEATURE_VALUES
from game.ai.kernel.learned_policy import SITUATIONS, TURNS
from game.ai.kernel.network import PER_POINT, UNITS, ZERO
from training.trace_format import END, NEXT, QUARTERS

Array = Any
_SHAPE = (TURNS + SITUATIONS, FEATURE_VALUES, UNITS)
_LARGEST = (ZERO - 1) / PER_POINT
_FIRST_STEP = 2e-5
_OWN_SHARE = 0.25  # of the step, for a situation's corrections: they see few deals, and so more of the luck
_MOST_CARDS = 26
_SEEN, _STEPS = 0, 1  # what is kept about each row of weights


def _add(hidden: Array, weights: Array, blocks: tuple[int, int], trace: Array, at: int) -> int:
    """Add the rows of the features listed from `at`, and give the index after that list."""
    while trace[at] != END:
        for unit in range(UNITS):
            hidden[unit] += weights[blocks[0], trace[at], unit] + weights[blocks[1], trace[at], unit]
        at += 1
    return at + 1


def _move(pull: Array, weights: Array, blocks: tuple[int, int], trace: Array, at: int, rows: Array) -> None:
    while trace[at] != END:
        for block in blocks:
            rows[_SEEN, block, trace[at]] += 1
            step = np.float32(rows[_STEPS, block, trace[at]])
            for unit in range(UNITS):
                weights[block, trace[at], unit] += step * pull[unit]
        at += 1


def _descend(weights: Array, trace: Array, rows: Array) -> None:
    signs = np.where(np.arange(UNITS) < UNITS // 2, 1, -1).astype(np.float32)
    shared, pull, pulls = np.zeros((3, UNITS), np.float32)
    hidden, errors = np.zeros((_MOST_CARDS, UNITS), np.float32), np.zeros(_MOST_CARDS, np.float32)
    starts = np.zeros(_MOST_CARDS, np.int64)
    at = 0
    while at < len(trace):
        blocks, position, cards = (trace[at] % TURNS, TURNS + trace[at]), at + 1, 0
        shared[:] = 0
        at = add(shared, weights, blocks, trace, position)
        while trace[at] != NEXT:
            starts[cards] = at
            hidden[cards] = shared
            at = add(hidden[cards], weights, blocks, trace, at)
            errors[cards] = trace[at] / QUARTERS
            for unit in range(UNITS):
                errors[cards] -= signs[unit] * max(hidden[cards, unit], 0)
            at, cards = at + 1, cards + 1
        at += 1
        luck = errors[:cards].mean()
        pulls[:] = 0
        for card in range(cards):
            for unit in range(UNITS):
                pull[unit] = (errors[card] - luck) * signs[unit] * (hidden[card, unit] > 0)
                pulls[unit] += pull[unit]
            move(pull, weights, blocks, trace, starts[card], rows)
        move(pulls, weights, blocks, trace, position, rows)


add, move, descend = (numba.njit(each, fastmath=True) for each in (_add, _move, _descend))


class Fit:
    def __init__(self, blocks: list[bytes]) -> None:
        """With no blocks to carry on from, it starts at random."""
        self._weights = np.zeros(_SHAPE, np.float32)
        if blocks:
            self._weights += (np.frombuffer(b"".join(blocks), np.uint8).reshape(_SHAPE) - np.float32(ZERO)) / PER_POINT
        else:
            self._weights[:TURNS] = np.random.default_rng(0).normal(0, 0.15, (TURNS, *_SHAPE[1:]))
        self._rows = np.zeros((2, *_SHAPE[:2]))
        self._deals = 0

    def learn(self, trace: Any, deals: int, rate: float) -> None:
        if self._deals:  # the first round only counts the features, since a rare one takes longer steps
            self._rows[_STEPS] = rate * _FIRST_STEP * (0.01 + self._rows[_SEEN] / self._deals / 2) ** -0.3
            self._rows[_STEPS, TURNS:] *= _OWN_SHARE
        descend(self._weights, np.frombuffer(trace, np.int16), self._rows)
        self._weights.clip(-_LARGEST, _LARGEST, out=self._weights)
        self._deals += deals

    def blocks(self) -> list[bytes]:
        return [block.tobytes() for block in np.rint(self._weights * PER_POINT + ZERO).astype(np.uint8)]
