"""How cards reach the hands: the draw for dealer, the cut, and the deal or, with two players, the stock."""

from dataclasses import replace

from game.rules.actions import Cut, Deal, Draw, Pick, Stock
from game.rules.bidding import expect, open_bidding
from game.rules.errors import IllegalAction
from game.rules.events import Dealt, Misdeal, Stocked
from game.rules.options import Rules
from game.rules.outcomes import Outcome, before_deal, settled
from game.rules.seats import SEATS, put
from game.rules.state import State
from game.rules.table import Phase


def draw(state: State, action: Draw) -> Outcome:
    expect(state.table, None, Phase.DRAW)
    rules = state.table.rules
    seats = {action.dealer, action.cutter, *(seat for seat, _ in action.cards)} - {None}
    if not seats <= set(rules.seats) or any(card not in rules.pack for _, card in action.cards):
        raise IllegalAction("the draw names an unknown seat or card")
    return before_deal(state.table, action.dealer, 1, 1), (action,)


def cut(state: State, action: Cut) -> Outcome:
    expect(state.table, action.seat, Phase.CUT)
    deepest = len(state.table.rules.pack.cards) - 1
    if not 1 <= action.depth <= deepest:
        raise IllegalAction(f"a cut lifts 1 to {deepest} cards")
    return State(replace(state.table, cut=action.depth, phase=Phase.DEAL, actors=())), (action,)


def _is_miscount(rules: Rules, action: Deal) -> bool:
    """Refuses a deal that no dealer could make under these rules."""
    size = rules.hand_size
    if rules.has_stock:
        raise IllegalAction("two players draw their hands from a stock")
    hands = [action.hands[seat] for seat in rules.seats] if len(action.hands) == len(SEATS) else []
    dealt = [card for hand in action.hands for card in hand]
    if sum(map(len, hands)) != len(dealt) or sorted(dealt) != sorted(rules.pack.cards):
        raise IllegalAction("a deal is four hands holding each card of the pack once, and none for an empty seat")
    if action.flipped is not None and action.flipped not in rules.pack:
        raise IllegalAction("the flipped card is not in the pack")
    wrong = sorted(len(hand) for hand in hands if len(hand) != size)
    if wrong not in ([], [size - 1, size + 1]):
        raise IllegalAction(f"each hand must be {size} cards, or in a miscount one {size - 1} and one {size + 1}")
    if (wrong or action.flipped) and not rules.misdeals:
        raise IllegalAction(f"each hand must be {size} cards, dealt face down")
    return bool(wrong)


def deal(state: State, action: Deal) -> Outcome:
    table, rules, dealer = state.table, state.table.rules, state.table.dealer
    expect(table, None, Phase.DEAL)
    miscount = _is_miscount(rules, action)
    flipped = next(((seat, card) for seat in SEATS for card in action.hands[seat] if card == action.flipped), None)
    dealt = Dealt(dealer, tuple(map(len, action.hands)), flipped)
    if flipped:
        table = replace(table, flips=put(table.flips, dealer, table.flips[dealer] + 1), exposed=(flipped,))
    if miscount or (flipped and table.flips[dealer] > 1):
        misdeal = Misdeal(dealer, "miscount" if miscount else "flip")
        return before_deal(table, rules.left_of(dealer), table.hand_number, table.deal_number + 1), (dealt, misdeal)
    return settled(State(table, tuple(map(rules.pack.sort, action.hands))), open_bidding(table), dealt)


def stock(state: State, action: Stock) -> Outcome:
    table, rules = state.table, state.table.rules
    expect(table, None, Phase.DEAL)
    if not rules.has_stock:
        raise IllegalAction("only two players draw their hands from a stock")
    if sorted(action.cards) != sorted(rules.pack.cards):
        raise IllegalAction("a stock holds each card of the pack once")
    table = replace(table, phase=Phase.PICK, actors=(rules.left_of(table.dealer),))
    return State(table, stock=action.cards), (Stocked(table.dealer),)


def pick(state: State, action: Pick) -> Outcome:
    table, rules, seat = state.table, state.table.rules, action.seat
    expect(table, seat, Phase.PICK)
    first, second = state.stock[:2]
    kept, discarded = (first, second) if action.keep else (second, first)
    state = replace(
        state,
        hands=put(state.hands, seat, rules.pack.sort((*state.hands[seat], kept))),
        discards=put(state.discards, seat, (*state.discards[seat], discarded)),
        stock=state.stock[2:],
    )
    table = replace(table, picks=(*table.picks, action), actors=(rules.left_of(seat),))
    return settled(state, table if state.stock else open_bidding(table), action)
