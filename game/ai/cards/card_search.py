"""What each card is likely to be worth, by playing imagined deals out."""

from collections.abc import Callable

from game.ai.cards.turn import Turn
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.playout import SampledDeal, ValueCache, card_values
from game.ai.kernel.solver import Solver
from game.ai.race import Estimate, race
from game.ai.reading.deal_sampling import DealSampler
from game.ai.score.evaluation import Evaluator

_SOLVER_SHARE = 0.45  # the solver credits everyone with seeing all the cards, and a playout with no foresight


class CardSearch:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.sampler = turn, DealSampler(turn.view, turn.player)
        self.policy = self.sampler.learned.card if self.sampler.reads_cards else heuristic_card

    def _solvable(self, solver: Solver, cards: list[int], deals: int) -> int:
        """How many of these deals there is time to solve, going by the first few; 0 when too few to be of use."""
        budget, fewest = self.turn.player.effort * self.turn.player.row.solver_cards, max(deals // 10, min(deals, 40))
        trials = self.sampler.draw(2 + deals // 200)
        for deal in trials:
            for card in cards:
                solver.values(card, [deal])
                if int(solver.nodes) * fewest > budget * len(trials):
                    return 0
        return min(deals, int(budget * len(trials) / max(1, int(solver.nodes))))

    def race(self, cards: list[int], choose: Callable[[dict[int, Estimate]], int] | None = None) -> dict[int, Estimate]:
        at, player, cache = self.turn.known, self.turn.player, ValueCache(Evaluator(self.turn.view).value)
        # The last tricks have few deals, and a wide choice must not take much longer than a narrow one.
        deals = int(player.effort * player.row.card_deals * min(1.0, at.left / 6) * min(1.0, 3.5 / len(cards)))
        solver = Solver(at, cache) if int(at.left) <= player.row.solved_tricks else None
        solved = self._solvable(solver, cards, deals) if solver else 0

        def run(card: int, batch: list[SampledDeal]) -> list[float]:
            played = card_values(at, card, batch, self.sampler.learned, cache)
            if not (solver and solved):
                return played
            pairs = zip(played, solver.values(card, batch), strict=True)
            return [playout + _SOLVER_SHARE * (exact - playout) for playout, exact in pairs]

        return race(cards, self.sampler.draw, run, solved or deals, choose)
