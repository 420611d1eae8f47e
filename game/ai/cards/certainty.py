"""Counting out the last tricks: what holds however the unseen cards lie is never left to an estimate."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from game.ai.encoding import bids_of, packed, with_equals
from game.ai.kernel.masks import places_in, sure_trumps
from game.ai.kernel.playout import SampledDeal, ValueCache
from game.ai.kernel.position import Position
from game.ai.kernel.solver import Solver
from game.ai.kernel.stakes import Stakes
from game.ai.reading.table_talk import told_cards
from game.ai.score.evaluation import Evaluator
from game.ai.score.goals import game_may_end, position_for
from game.rules.bits import TRUMPS, suit_mask
from game.rules.cards import Card
from game.rules.seats import Seat
from game.rules.state import View

COUNTED_TRICKS = 4
EVERY_DEAL = 35_000  # the most that four tricks can have
_MEDIUMS_DEALS = 1_500  # the same with or without a compiler, so it must be quick without one
_FEW_DEALS = 250  # so few that cards are compared on every point
_BATCHES = 16
_DIME = 10  # so much hangs on a contract of this size that no saving of bags is worth a risk


def _ways(holders: Sequence[tuple[Seat, int, int]], unseen: int, hands: list[int]) -> Iterator[tuple[int, ...]]:
    """Each holder is a seat, the cards that it may have and how many it has."""
    (seat, allowed, count), *rest = holders
    if not rest:
        hands[seat] = unseen
        if unseen.bit_count() == count and not unseen & ~allowed:
            yield tuple(hands)
        return
    for cards in combinations([1 << place for place in places_in(allowed & unseen)], count):
        hands[seat] = sum(cards)
        yield from _ways(rest, unseen - hands[seat], hands)


def _possible_hands(view: View, at: Position) -> Iterator[tuple[int, ...]]:
    """Every way that the cards can lie, given the voids and the cards on show. None, after some reneges."""
    rules, seen = view.rules, told_cards(view).seen
    hands = [rules.pack.mask(view.hand) if seat == view.seat else 0 for seat in range(len(seen))]
    unseen = int(at.live) - sum(hands)
    played = [seat for seat, _ in view.table.trick.plays] if view.table.trick else []
    holders = []
    for seat in rules.clockwise_from(view.seat)[1:]:
        barred = sum(seen) - seen[seat] | sum(int(suit_mask(suit)) for suit in range(4) if at.is_void(seat, suit))
        holders.append((seat, unseen & ~barred, int(at.left) - (seat in played)))
    holders.sort(key=lambda holder: holder[1].bit_count())
    if rules.has_stock:  # the rest are the other player's discards
        holders.append((int(at.form.empty), unseen, unseen.bit_count() - holders[0][2]))
    return _ways(holders, unseen, hands)


def _wins(view: View) -> ValueCache:
    evaluator = Evaluator(view)
    return ValueCache(lambda bids, nils, taken: float(evaluator.verdict(bids, nils, taken) > 0))


def _as_deals(ways: list[tuple[int, ...]]) -> list[SampledDeal]:
    return [SampledDeal(north, east, south, west, 0) for north, east, south, west in ways]


def always_winning(view: View, at: Position, choices: int, deals: list[SampledDeal]) -> int:
    """The choices that win the game against any defence on every one of these deals."""
    solver = Solver(at, _wins(view))
    hand = view.rules.pack.mask(view.hand)
    places = places_in(at.candidates(hand, choices)) if deals else []
    for start in range(_BATCHES):  # most cards fail early, in a batch drawn from all over the list
        places = [place for place in places if all(solver.values(place, deals[start::_BATCHES]))]
    return with_equals(at, hand, choices, sum(1 << place for place in places))


def _surely_winning(view: View, at: Position, choices: int, most_deals: int) -> int:
    """With more deals than `most_deals`, an even spread of them has to do."""
    if at.left > COUNTED_TRICKS or not game_may_end(view):
        return 0
    if len(Stakes(at, _wins(view)).values) == 1:
        return 0  # these tricks cannot change who wins
    ways = list(islice(_possible_hands(view, at), EVERY_DEAL + 1))
    if len(ways) > EVERY_DEAL:
        return 0
    return always_winning(view, at, choices, _as_deals(ways[:: 1 + len(ways) // (most_deals + 1)]))


def _undominated(view: View, at: Position, choices: int) -> int:
    """The choices but for any that is sometimes worse than another, and never better."""
    ways = list(islice(_possible_hands(view, at), _FEW_DEALS + 1)) if at.left < COUNTED_TRICKS else []
    if not 0 < len(ways) <= _FEW_DEALS:
        return choices
    deals, solver = _as_deals(ways), Solver(at, ValueCache(Evaluator(view).value))
    hand = view.rules.pack.mask(view.hand)
    values = {place: solver.values(place, deals) for place in places_in(at.candidates(hand, choices))}

    def beaten(mine: list[float]) -> bool:
        return any(other != mine and all(map(float.__ge__, other, mine)) for other in values.values())

    return with_equals(at, hand, choices, sum(1 << place for place, mine in values.items() if not beaten(mine)))


def _setting_a_dime(view: View, at: Position, choices: int) -> int:
    """The last player's cards that set it now, unless a trump is sure to do so later."""
    table, rival, hand = view.table, int(at.next_seat()), view.rules.pack.mask(view.hand)
    if not (at.partners and at.is_last()) or at.clean or at.partner_is_winning() or at.need(rival) != at.left:
        return 0
    if table.contract(1 - view.side) < _DIME or sure_trumps(hand & TRUMPS, at.live & ~hand & TRUMPS):
        return 0
    bids, evaluator = bids_of(table), Evaluator(view)
    made = packed(table.taken) + (int(at.left) << 8 * rival)
    one_down = made - (1 << 8 * rival) + (1 << 8 * view.seat)
    worth_it = evaluator.value(bids.tricks, bids.nils, one_down) > evaluator.value(bids.tricks, bids.nils, made)
    return int(at.winners(choices)) if worth_it else 0


def counted_out(view: View, at: Position, most_deals: int = 0) -> int:
    """The proper cards, less those that are certainly wrong."""
    choices = view.rules.pack.mask(view.proper_cards)
    if not at.has_choice(view.rules.pack.mask(view.hand), choices):
        return choices
    choices = _surely_winning(view, at, choices, max(most_deals, _MEDIUMS_DEALS)) or choices
    choices = _undominated(view, at, choices)
    return _setting_a_dime(view, at, choices) or choices


def sure_winners(view: View) -> tuple[Card, ...]:
    """The cards that win the game however the rest lie, when others do not. Only in the last few tricks."""
    pack, choices = view.rules.pack, view.rules.pack.mask(view.proper_cards)
    winning = _surely_winning(view, position_for(view), choices, EVERY_DEAL)
    return pack.cards_in(winning) if winning != choices else ()
