"""Choosing a card by playing imagined deals out."""

from game.ai.cards.certainty import COUNTED_TRICKS, EVERY_DEAL, always_winning, counted_out
from game.ai.cards.habits import habitual_cards, required_cards
from game.ai.cards.heuristic_cards import as_told, readable_card, requested_cards, signalling_cards
from game.ai.cards.temperament import liked_cards
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.masks import first, places_in, representative
from game.ai.kernel.playout import SampledDeal, ValueCache, card_values
from game.ai.kernel.position import Position
from game.ai.kernel.solver import Solver
from game.ai.levels import Decision, Player, Style, Weighed
from game.ai.race import RaceResult, race
from game.ai.reading.conventions import agreed_bits
from game.ai.reading.deal_sampling import DealSampler, share_of_budget
from game.ai.score.evaluation import Evaluator
from game.ai.score.goals import game_may_end, position_for
from game.rules.actions import Play
from game.rules.state import View

Results = list[RaceResult[int]]
# Points that the search must find against a card before it is given up.
_FIRST_CHOICE = 2.9  # the card that the policy likes best; each next one gets half as much
_HABIT = 1.5
_SIGNAL = 4.0
_DOUBT = 0.5  # each of those grows by this share for a point of standard error
_SOLVER_SHARE = 0.45  # the solver credits everyone with seeing all the cards, and a playout with no foresight
_WINNING_DEALS = 120  # on which a card must never lose the game, when there are too many to count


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
    deals = int(sampler.share * sampler.budget.card_deals * min(1.0, at.left / 6) * min(1.0, 4 / len(starts)))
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
    pack, at = view.rules.pack, position_for(view)
    choices = pack.mask(view.proper_cards)
    options = at.candidates(pack.mask(view.hand), choices)
    results = _race(view, at, DealSampler(view, player), dict.fromkeys(places_in(options), 0.0), to_the_end=True)
    return _for_every_card(view, results, options, choices)


def _by_preference(at: Position, hand: int, options: int, sampler: DealSampler) -> list[int]:
    """The candidates as the playout policy ranks them, which does not depend on any chance."""
    if sampler.budget.uses_learned_policy:
        sampler.learned.study(at, hand, options)
        return sorted(places_in(options), key=lambda place: -sampler.learned.worth(at, place))
    ranked = []
    while options:
        ranked.append(int(heuristic_card(at, hand, options)))
        options &= ~(1 << ranked[-1])
    return ranked


def _head_starts(
    at: Position, hand: int, choices: int, agreed: int, style: Style, sampler: DealSampler
) -> dict[int, float]:
    """What decides between cards that the search cannot clearly tell apart."""
    signalling = signalling_cards(at, hand, choices, agreed)
    habitual = habitual_cards(at, hand, liked_cards(at, hand, signalling, style))
    ranked = _by_preference(at, hand, at.candidates(hand, choices), sampler)
    ranked.sort(key=lambda place: not habitual >> place & 1)
    return {
        place: _FIRST_CHOICE / 2**rank + _HABIT * (habitual >> place & 1) + _SIGNAL * (signalling >> place & 1)
        for rank, place in enumerate(ranked)
    }


def _best(results: Results, head_starts: dict[int, float]) -> int:
    doubt = 1 + _DOUBT * results[1].error
    return max(results, key=lambda result: result.value + doubt * head_starts[result.candidate]).candidate


def searched_card(view: View, player: Player) -> Decision:
    at, hand = position_for(view), view.rules.pack.mask(view.hand)
    agreed = agreed_bits(view.rules, player.conventions)
    choices = counted_out(view, at, int(EVERY_DEAL * share_of_budget(player)))
    choices = required_cards(at, hand, requested_cards(view, at, choices))
    if not at.down:  # the search picks the suit to lead, and the conventions the card
        choices = signalling_cards(at, hand, choices, agreed)
    sampler = None
    if at.has_choice(hand, choices):
        sampler = DealSampler(view, player)
        if COUNTED_TRICKS < at.left <= sampler.budget.exact_tricks and game_may_end(view):
            deals = sampler.draw(int(_WINNING_DEALS * min(1.0, 4 * sampler.share)))
            choices = always_winning(view, at, choices, deals) or choices
    if not (sampler and at.has_choice(hand, choices)):
        return Decision(Play(view.seat, readable_card(view, at, first(choices), agreed)), False)
    head_starts = _head_starts(as_told(view, at, player), hand, choices, agreed, player.style, sampler)
    results = _race(view, at, sampler, head_starts, to_the_end=False)
    card = readable_card(view, at, _best(results, head_starts), agreed)
    return Decision(Play(view.seat, card), False, _for_every_card(view, results, at.candidates(hand, choices), choices))
