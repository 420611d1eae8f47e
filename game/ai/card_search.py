"""Choosing a card by playing imagined deals out."""

from game.ai.deal_sampling import DealSampler
from game.ai.encoding import position_of
from game.ai.evaluation import Evaluator
from game.ai.habits import expected_cards, required_cards
from game.ai.heuristic_cards import heuristic_place, requested_cards
from game.ai.kernel.learned_policy import EAGER, PER_POINT
from game.ai.kernel.masks import places_in, representative
from game.ai.kernel.playout import SampledDeal, ValueCache, card_values
from game.ai.kernel.position import Position
from game.ai.kernel.solver import Solver
from game.ai.levels import Decision, Player, Weighed
from game.ai.race import RaceResult, race
from game.rules.actions import Play
from game.rules.state import View

Results = list[RaceResult[int]]
_HEURISTIC_BONUS = 0.25  # points of head start for Medium's card
_SURPRISE = 3.0  # points that an unexpected card must gain, beyond doubt
_PRIOR_DEALS = 50  # the learned policy's own opinion counts as this many deals
_SOLVER_SHARE = 0.45  # the solver credits everyone with seeing all the cards, and a playout with no foresight


def _solvable(solver: Solver, sampler: DealSampler, places: list[int], deals: int) -> int:
    """How many of these deals there is time to solve, going by the first few; 0 when too few to be of use."""
    budget, fewest = sampler.share * sampler.budget.solver_cards, max(deals // 10, min(deals, 40))
    trials = sampler.draw(2 + deals // 200)
    for deal in trials:
        for place in places:
            solver.values(place, [deal])
            if int(solver.nodes) * fewest > budget * len(trials):
                return 0
    return min(deals, int(budget * len(trials) / max(1, int(solver.nodes))))


def _race(view: View, at: Position, sampler: DealSampler, starts: dict[int, float], to_the_end: bool) -> Results:
    cache = ValueCache(Evaluator(view).value)
    # The last tricks have few deals, and a wide choice must not take much longer than a narrow one.
    deals = int(sampler.share * sampler.budget.card_deals * min(1.0, at.left / 6) * min(1.0, 5 / len(starts)))
    solver = Solver(at, cache) if at.left <= sampler.budget.exact_tricks else None
    solved = _solvable(solver, sampler, list(starts), deals) if solver else 0

    def run(place: int, batch: list[SampledDeal]) -> list[float]:
        played = card_values(at, place, batch, sampler.learned, cache)
        if not (solver and solved):
            return played
        pairs = zip(played, solver.values(place, batch), strict=True)
        return [playout + _SOLVER_SHARE * (exact - playout) for playout, exact in pairs]

    return race(starts, sampler.draw, run, solved or deals, to_the_end)


def _for_every_card(view: View, results: Results, options: int, choices: int) -> tuple[Weighed, ...]:
    """Each candidate's result, for every card that it stood for."""
    card_at = view.rules.pack.card_at
    return tuple(
        Weighed(Play(view.seat, card_at[place]), result.value, result.error)
        for result in results
        for place in places_in(choices)
        if representative(options, place) == result.candidate
    )


def weigh_cards(view: View, player: Player) -> tuple[Weighed, ...]:
    pack, at = view.rules.pack, position_of(view.table)
    choices = pack.mask(view.proper_cards)
    options = at.candidates(pack.mask(view.hand), choices)
    results = _race(view, at, DealSampler(view, player), dict.fromkeys(places_in(options), 0.0), to_the_end=True)
    return _for_every_card(view, results, options, choices)


def _priors(at: Position, hand: int, options: int, sampler: DealSampler) -> dict[int, float]:
    """What the learned policy thinks of each candidate before any search, in points."""
    if not sampler.budget.uses_learned_policy:
        return dict.fromkeys(places_in(options), 0.0)
    sampler.learned.study(at, hand, options)
    return {place: int(sampler.learned.worth(at, place)) / (PER_POINT * EAGER) for place in places_in(options)}


def _best(results: Results, priors: dict[int, float], usual: int, expected: int) -> int:
    """The best expected card, unless another beats it beyond doubt. Medium's card wins a near tie."""
    doubt = _PRIOR_DEALS / (_PRIOR_DEALS + max(result.deals for result in results))
    best_expected = next(result for result in results if expected >> result.candidate & 1)
    bar = best_expected.value + _SURPRISE + 2 * best_expected.error
    allowed = [result for result in results if expected >> result.candidate & 1 or result.value > bar]

    def merit(result: RaceResult[int]) -> float:
        bonus = _HEURISTIC_BONUS + 0.3 * result.error if result.candidate == usual else 0.0
        return (1 - doubt) * result.value + doubt * priors[result.candidate] + bonus

    return max(allowed, key=merit).candidate


def searched_card(view: View, player: Player) -> Decision:
    pack, at = view.rules.pack, position_of(view.table)
    hand = pack.mask(view.hand)
    choices = required_cards(at, hand, requested_cards(view, at))
    options, expected = at.candidates(hand, choices), expected_cards(at, hand, choices)
    place = heuristic_place(view, at, expected)
    if len(places_in(options)) == 1:
        return Decision(Play(view.seat, pack.card_at[place]), False)
    sampler, usual = DealSampler(view, player), representative(options, place)
    head_starts = {each: 0.0 if expected >> each & 1 else -_SURPRISE for each in places_in(options)}
    results = _race(view, at, sampler, head_starts | {usual: _HEURISTIC_BONUS}, to_the_end=False)
    best = _best(results, _priors(at, hand, options, sampler), usual, expected | 1 << usual)
    card = pack.card_at[place if best == usual else best]
    return Decision(Play(view.seat, card), False, _for_every_card(view, results, options, choices))
