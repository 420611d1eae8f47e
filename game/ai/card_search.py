"""Choosing a card by playing imagined deals out."""

from game.ai.card_play import obliging, sound_place
from game.ai.imagining import Imagination
from game.ai.kernel.endgame import Solver
from game.ai.kernel.instinct import KEEN, PER_POINT, candidates, stand_in
from game.ai.kernel.playout import Judge, Layout, card_values
from game.ai.kernel.position import Position
from game.ai.levels import Decision, Player, Weighed
from game.ai.manners import duties, expected
from game.ai.outlook import Outlook
from game.ai.race import Finish, race
from game.ai.reading import position_of
from game.rules.actions import Play
from game.rules.state import View

_USUAL = 0.25  # points of head start for the card that a partner expects
_SURPRISE = 3.0  # points that an ill-mannered card must gain, beyond doubt
_HUNCH = 50  # instinct counts as this many deals
_EXACT = 0.45  # exact play credits everyone with seeing all the cards, and a playout with no foresight


def _places(cards: int) -> list[int]:
    return [place for place in range(cards.bit_length()) if cards >> place & 1]


def _solvable(solver: Solver, mind: Imagination, places: list[int], deals: int) -> int:
    """How many of these deals there is time to solve, going by the first few; 0 when too few to be of use."""
    budget, fewest = mind.share * mind.depth.solver_cards, max(deals // 10, min(deals, 40))
    trials = mind.draw(2 + deals // 200)
    for layout in trials:
        for place in places:
            solver.values(place, [layout])
            if int(solver.nodes) * fewest > budget * len(trials):
                return 0
    return min(deals, int(budget * len(trials) / max(1, int(solver.nodes))))


def _race(view: View, at: Position, mind: Imagination, starts: dict[int, float], to_the_end: bool) -> list[Finish[int]]:
    judge = Judge(Outlook(view).value)
    # The last tricks have few layouts, and a wide choice must not take much longer than a narrow one.
    deals = int(mind.share * mind.depth.card_deals * min(1.0, at.left / 6) * min(1.0, 5 / len(starts)))
    solver = Solver(at, judge) if at.left <= mind.depth.exact_tricks else None
    solved = _solvable(solver, mind, list(starts), deals) if solver else 0

    def run(place: int, layouts: list[Layout]) -> list[float]:
        played = card_values(at, place, layouts, mind.instinct, judge)
        if not (solver and solved):
            return played
        return [one + _EXACT * (other - one) for one, other in zip(played, solver.values(place, layouts), strict=True)]

    return race(starts, mind.draw, run, solved or deals, to_the_end)


def _spelt_out(view: View, finishes: list[Finish[int]], options: int, choices: int) -> tuple[Weighed, ...]:
    """Each candidate's result, for every card that it stood for."""
    card_at = view.rules.pack.card_at
    return tuple(
        Weighed(Play(view.seat, card_at[place]), finish.value, finish.error)
        for finish in finishes
        for place in _places(choices)
        if stand_in(options, place) == finish.candidate
    )


def weigh_cards(view: View, player: Player) -> tuple[Weighed, ...]:
    pack, at = view.rules.pack, position_of(view.table)
    choices = pack.mask(view.proper_cards)
    options = candidates(at, pack.mask(view.hand), choices)
    finishes = _race(view, at, Imagination(view, player), dict.fromkeys(_places(options), 0.0), True)
    return _spelt_out(view, finishes, options, choices)


def searched_card(view: View, player: Player) -> Decision:
    pack, at = view.rules.pack, position_of(view.table)
    hand = pack.mask(view.hand)
    choices = duties(at, hand, obliging(view, at))
    options, mannerly = candidates(at, hand, choices), expected(at, hand, choices)
    usual = sound_place(view, at, mannerly)
    if not options & (options - 1):
        return Decision(Play(view.seat, pack.card_at[usual]), False)
    mind = Imagination(view, player)
    starts = {place: 0.0 if mannerly >> place & 1 else -_SURPRISE for place in _places(options)}
    starts[stand_in(options, usual)] = _USUAL
    hunches = dict.fromkeys(starts, 0.0)
    if mind.depth.subtle:
        mind.instinct.study(at, hand, options)
        hunches = {place: int(mind.instinct.worth(at, place)) / (PER_POINT * KEEN) for place in starts}
    finishes = _race(view, at, mind, starts, False)
    most = max(finish.deals for finish in finishes)
    doubt = _HUNCH / (_HUNCH + most)
    polite = next(finish for finish in finishes if starts[finish.candidate] >= 0)
    bar = polite.value + _SURPRISE + 2 * polite.error

    def merit(finish: Finish[int]) -> float:
        custom = _USUAL + 0.3 * finish.error if starts[finish.candidate] > 0 else 0.0
        return (1 - doubt) * finish.value + doubt * hunches[finish.candidate] + custom

    best = max((each for each in finishes if starts[each.candidate] >= 0 or each.value > bar), key=merit).candidate
    place = usual if best == stand_in(options, usual) else best
    return Decision(Play(view.seat, pack.card_at[place]), False, _spelt_out(view, finishes, options, choices))
