"""The deals that a searching player imagines."""

from game.ai.kernel.packing import set_of
from game.ai.kernel.playout import SampledDeal
from game.ai.learned_tables import learned_policy
from game.ai.levels import Player
from game.ai.reading.evidence import walk_for
from game.rules.seats import SEATS
from game.rules.state import View


class DealSampler:
    """The deals that one decision is tried on."""

    def __init__(self, view: View, player: Player) -> None:
        self.learned = learned_policy(view.rules.players)
        self.reads_cards = player.now(view, player.row.reads_cards, "reads cards")
        chance = player.chance(view, "deals")
        seed = chance.below(2**28) << 28 | chance.below(2**28)
        self._walk = walk_for(view, self.learned, self.reads_cards, player.conventions, seed, player.knows)
        # The walk must settle before it is trusted.
        self._walk.draw(max(4, min(24, int(player.effort * player.row.bid_deals / 5))), [0])
        # Nobody knows how the others play, so they are imagined as two kinds of player by turns.
        every, us = set_of(SEATS), set_of(view.rules.seats_of(view.side))
        self._lineups = [every, us, every, set_of([view.seat]), every, us] if self.reads_cards else [0]

    def draw(self, count: int) -> list[SampledDeal]:
        return self._walk.draw(count, self._lineups)
