"""The deals that a searching player samples, and its budget for them."""

from dataclasses import dataclass

from game.ai.kernel import COMPILED
from game.ai.kernel.playout import SampledDeal
from game.ai.learned_tables import learned_policy
from game.ai.levels import Player
from game.ai.reading.evidence import walk_for
from game.rules.state import View

INTERPRETED_SHARE = 1 / 32  # of the deals, so that a move takes little longer without a compiler


@dataclass(frozen=True)
class Budget:
    card_deals: int  # the most for one decision
    bid_deals: int
    exact_tricks: int  # with so few left, deals are solved as well as played out
    solver_cards: int  # about the most that the solver may try for one decision
    uses_learned_policy: bool  # reads the cards played, and plays deals out by the learned policy


BUDGETS = {"hard": Budget(300, 400, 4, 100_000, False), "expert": Budget(1800, 1900, 6, 1_500_000, True)}


def share_of_budget(player: Player) -> float:
    return player.effort * (1 if COMPILED and not player.portable else INTERPRETED_SHARE)


class DealSampler:
    """The deals that one decision is tried on."""

    def __init__(self, view: View, player: Player) -> None:
        self.budget = BUDGETS[player.level]
        self.share = share_of_budget(player)
        self.learned = learned_policy(view.rules.players)
        chance = player.chance(view, "deals")
        seed = chance.below(2**28) << 28 | chance.below(2**28)
        self._walk = walk_for(view, self.learned, self.budget.uses_learned_policy, player.conventions, seed)
        self._walk.draw(max(4, min(24, int(400 * self.share))), [0])  # the walk must settle before it is trusted
        # Nobody knows how the others play, so they are imagined as two kinds of player by turns.
        us = sum(1 << seat for seat in view.rules.seats_of(view.side))
        self._lineups = [15, us, 15, 1 << view.seat, 15, us] if self.budget.uses_learned_policy else [0]

    def draw(self, count: int) -> list[SampledDeal]:
        return self._walk.draw(count, self._lineups)
