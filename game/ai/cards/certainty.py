"""Counting out the last tricks: what holds however the unseen cards lie is never left to an estimate."""

from itertools import permutations
from operator import ge, mul

from game.ai.cards.turn import Turn
from game.ai.kernel.layouts import Layouts
from game.ai.kernel.masks import has, places_in
from game.ai.kernel.packing import suit_of
from game.ai.kernel.playout import ValueCache
from game.ai.kernel.solver import Solver
from game.ai.kernel.stakes import Stakes
from game.ai.race import Estimate
from game.ai.score.evaluation import Evaluator
from game.rules.bits import suit_mask

Count = tuple[list[int], dict[int, Estimate]]  # the cards kept, and the mean worth of those tried on every layout

MOST_LAYOUTS = 6000  # with four tricks left
# By players: how much longer a layout takes to solve with a trick more, and the most tricks worth counting.
_HARDER, _MOST_TRICKS = {2: 2.0, 3: 2.6, 4: 4.0}, {2: 8, 3: 7, 4: 6}
_FOR_OVERTRICKS = 1 / 16  # of the layouts that would be counted for a contract


def _groups(turn: Turn, unseen: int, apart: int) -> list[int]:
    """Unseen cards with no card on show between them are equals, but for the top so many of each run."""
    at = turn.known
    live = at.live | (1 << at.best if at.down else 0)
    groups: list[int] = []
    above, run = -1, 0
    for place in reversed(places_in(live)):
        run = run + 1 if above >= 0 and suit_of(above) == suit_of(place) and has(unseen, above) else 0
        if has(unseen, place) and run > apart:
            groups[-1] |= 1 << place
        elif has(unseen, place):
            groups.append(1 << place)
        above = place
    return groups


def layouts_within(turn: Turn, most: float) -> Layouts | None:
    """The finest count that has no more than so many, given the voids and the cards on show."""
    view, at, known = turn.view, turn.known, list(turn.told.seen)
    known[view.seat] = turn.hand
    unseen, seats = int(at.live) & ~sum(known), [seat for seat in range(len(known)) if seat != view.seat]
    played = [seat for seat, _ in view.table.trick.plays] if view.table.trick else []
    holds = [(int(at.left) - (seat in played) - known[seat].bit_count()) * (seat in view.rules.seats) for seat in seats]
    may = [unseen & ~sum(suit_mask(suit) for suit in range(4) if at.is_void(seat, suit)) for seat in seats]
    if view.rules.has_stock:  # the rest are the other player's discards
        stock = seats.index(at.form.empty)
        holds[stock], may[stock] = unseen.bit_count() - sum(holds), unseen
    coarsest = Layouts(_groups(turn, unseen, 0), known, seats, holds, may)
    if not 0 < coarsest.count <= most:  # there are none after some reneges
        return None
    # With two players nothing is lost by that. With more, it can matter who has the higher of two equals.
    finer = (Layouts(_groups(turn, unseen, apart), known, seats, holds, may) for apart in (unseen.bit_count(), 1))
    return coarsest if view.rules.has_stock else next((each for each in finer if each.count <= most / 4), coarsest)


def unbeaten(turn: Turn, cards: list[int], layouts: Layouts, worth: ValueCache) -> Count:
    """The cards but for any that is sometimes worse than another and never better."""
    most = int(min(layouts.count, turn.player.row.layouts * max(1, turn.player.effort)))
    solver = Solver(turn.known, worth)
    values: dict[int, list[float]] = {card: [] for card in cards}
    weights: list[int] = []
    covers = list(permutations(cards, 2))  # the first of each pair has been no worse than the second so far
    while covers and (done := len(weights)) < most:
        deals, more = zip(*map(layouts.layout, range(done, min(most, 3 * done + 8))), strict=True)
        weights += more
        for card in sorted({card for pair in covers for card in pair}):
            values[card] += solver.values(card, list(deals))
        covers = [(one, other) for one, other in covers if all(map(ge, values[one][done:], values[other][done:]))]
    beaten = {other for one, other in covers if (other, one) not in covers}
    whole = [card for card in cards if len(values[card]) == most]
    means = {card: Estimate(sum(map(mul, values[card], weights)) / sum(weights)) for card in whole}
    return [card for card in cards if card not in beaten], means


def counted_out(turn: Turn) -> Count:
    """The candidates that are not certainly wrong: for the game, a contract, a nil or a penalty; then for a point."""
    at, players, cards, means = turn.known, turn.view.rules.players, turn.candidates, dict[int, Estimate]()
    most = MOST_LAYOUTS / _HARDER[players] ** max(0, int(at.left) - 4)
    if not turn.player.effort or at.left > _MOST_TRICKS[players] or not (layouts := layouts_within(turn, most)):
        return cards, means
    evaluator = Evaluator(turn.view)
    for worth, limit in ((evaluator.outcome, most), (evaluator.value, most * _FOR_OVERTRICKS)):
        cache = ValueCache(worth)
        if len(cards) > 1 and layouts.count <= limit and len(Stakes(at, cache).values) > 1:
            cards, means = unbeaten(turn, cards, layouts, cache)
    return cards, means
