"""How much a searching player imagines, and of what quality."""

from dataclasses import dataclass

from game.ai.evidence import sampler_for
from game.ai.kernel import COMPILED
from game.ai.kernel.instinct import Instinct
from game.ai.kernel.playout import Layout
from game.ai.learned import card_weights
from game.ai.levels import Player
from game.rules.state import View

INTERPRETED_SHARE = 1 / 32  # of the deals, so that a move takes little longer without a compiler


@dataclass(frozen=True)
class Depth:
    card_deals: int  # the most for one decision
    bid_deals: int
    exact_tricks: int  # with so few left, layouts are solved as well as played out
    solver_cards: int  # about the most that the solver may try for one decision
    subtle: bool  # reads the cards played, and plays deals out by instinct


DEPTHS = {"hard": Depth(300, 400, 0, 0, False), "expert": Depth(1800, 2400, 6, 1_500_000, True)}


class Imagination:
    """The deals that one decision is tried on."""

    def __init__(self, view: View, player: Player) -> None:
        self.depth = DEPTHS[player.level]
        self.share = player.effort * (1 if COMPILED else INTERPRETED_SHARE)
        self.instinct = Instinct(card_weights())
        chance = player.chance(view, "deals")
        self._sampler = sampler_for(
            view, self.instinct, self.depth.subtle, chance.below(2**28) << 28 | chance.below(2**28)
        )
        self._sampler.draw(max(4, min(24, int(400 * self.share))), [0])  # the walk must settle before it is trusted
        # Nobody knows how the others play, so they are imagined as two kinds of player by turns.
        us = sum(1 << seat for seat in view.rules.seats_of(view.side))
        self._casts = [15, us, 15, 1 << view.seat, 15, us] if self.depth.subtle else [0]

    def draw(self, count: int) -> list[Layout]:
        return self._sampler.draw(count, self._casts)
