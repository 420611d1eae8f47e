"""What is known of a player: the ways in which they differ from the usual one."""

from typing import NamedTuple


class Tendencies(NamedTuple):
    """The defaults are the usual player's. `kernel/likelihood.py` defines each, as the chance of a bid or a card."""

    overbid: float = 0.0  # tricks bid or counted above the usual for the cards held
    spread: float = 0.6  # tricks by which a bid varies about that
    nil: float = 0.0  # points of extra liking for a nil
    signals: float = 0.65  # the share of the agreed signals that are given
    strays: float = 0.08  # the share of cards played as if at random


USUAL = Tendencies()
Knowledge = tuple[Tendencies, ...]  # by seat
STRANGERS: Knowledge = (USUAL,) * 4
