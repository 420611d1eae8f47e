"""Positions for the computer players' tests."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

from game.ai.levels import Style
from game.ai.player import COMPILED, Player, suggest
from game.ai.strength import INTERPRETED_ROWS, ROWS
from game.rules import NIL, Bid, Deal, Look, Phase, PlaceBid, Play, State, apply, new_game, preset, routine_action
from game.rules.actions import Draw
from game.rules.dealing import deal_hands
from game.rules.table import BIDDING
from game.rules.tricks import trick_holding
from game.text.levels import NAMED_LEVELS

MANY = 40 if COMPILED else 5  # positions for each searching test; the interpreter is some fifty times slower
HANDS = 80
LEVELS = tuple(NAMED_LEVELS)
STYLES = {
    "steady": Style(),
    "bold": Style(boldness=1),
    "careful": Style(boldness=-1),
    "nil-lover": Style(love_of_nil=1),
    "nil-shy": Style(love_of_nil=-1),
}


def effort_for(share):
    """The effort that imagines this share of the full number of deals, compiled or not."""
    return share if COMPILED else share * ROWS[-1].card_deals / INTERPRETED_ROWS[-1].card_deals


def quick(level, seed=0, **more):
    return Player(level, seed, effort=effort_for(0.05 if COMPILED else 0.004), **more)


def step(state, action):
    return apply(state, action)[0]


def dealt(rules, number, hands=None, dealer=None, **totals):
    """A second hand just dealt, with any scores, bags or sets given."""
    dealer = rules.seats[number % rules.players] if dealer is None else dealer
    state = step(new_game(rules), Draw(dealer))
    state = State(replace(state.table, phase=Phase.DEAL, actors=(), hand_number=2, **totals))
    if rules.has_stock:
        return medium_on(step(state, routine_action(state.table, number)), lambda now: now.table.phase in BIDDING)
    return step(state, Deal(hands or deal_hands(rules, number, 1, dealer)))


def medium_on(state, stop):
    """Let Medium play until `stop(state)`, or the hand is over."""
    while not stop(state) and state.table.phase not in (Phase.HAND_OVER, Phase.GAME_OVER):
        table = state.table
        state = step(state, suggest(state.view(table.turn)) if table.actors else routine_action(table, 0))
    return state


def at_play(state, cards=0):
    return medium_on(state, lambda now: now.table.phase is Phase.PLAY and len(now.table.plays) >= cards)


@cache
def turns(name, nil=False):
    """Every turn to play in some hands of mostly sound play. With `nil`, the first bidder is made to bid it."""
    rng, found = random.Random(name), []
    for number in range(HANDS):
        state = dealt(preset(name), number)
        if state.table.phase is Phase.BLIND_NIL:
            state = step(state, Look(state.table.turn))
        if nil:
            state = step(state, PlaceBid(state.table.turn, NIL))
        state = at_play(state)
        while state.table.phase in (Phase.PLAY, Phase.GATHER):
            if state.table.phase is Phase.GATHER:
                state = step(state, routine_action(state.table, 0))
                continue
            view = state.view(state.table.turn)
            found.append(view)
            state = step(state, Play(view.seat, rng.choice(view.proper_cards)) if rng.random() < 0.4 else suggest(view))
    rng.shuffle(found)
    return found


def some(views, condition, count=MANY):
    found = list(islice((view for view in views if condition(view) and len(view.proper_cards) > 1), count))
    assert len(found) >= min(count, 8), "too few such positions were generated"
    return found


def winning_cards(view):
    """The proper cards that would take the lead in the trick, cheapest first."""
    trick, pack = view.table.trick, view.rules.pack
    cards = [card for card in view.proper_cards if trick_holding(pack, trick, (*trick.cards, card)).winner == view.seat]
    return sorted(cards, key=pack.strength)


def can_win_or_lose(view):
    return 0 < len(winning_cards(view)) < len(view.proper_cards)


def is_last(view):
    return len(view.table.trick.cards) == 3


def clean_nils(view):
    return [seat for seat in range(4) if view.table.is_nil(seat) and not view.table.taken[seat]]


def need(view, side=None):
    side = view.side if side is None else side
    return view.table.contract(side) - view.table.towards_contract(side)


def rebid(view, ours, theirs=None):
    """The same position, had each side's last number been whatever makes its contract this."""
    bids = list(view.table.bids)
    for side, contract in ((view.side, ours), (1 - view.side, theirs)):
        numbers = [index for index, (seat, bid) in enumerate(bids) if seat % 2 == side and bid.tricks]
        for index in numbers if contract else ():
            share = max(1, contract - len(numbers) + 1) if index == numbers[-1] else 1
            bids[index] = (bids[index][0], Bid(share))
    return replace(view, table=replace(view.table, bids=tuple(bids)))


def rearranged(state, seat, rng):
    """The same game with the cards that `seat` cannot see dealt afresh among the others."""
    unseen = [held for piles in (state.hands, state.discards) for each, held in enumerate(piles) if each != seat]
    cards = [card for pile in (*unseen, state.stock[1:]) for card in pile]
    rng.shuffle(cards)

    def again(piles):
        return tuple(held if each == seat else tuple(cards.pop() for _ in held) for each, held in enumerate(piles))

    return replace(state, hands=again(state.hands), discards=again(state.discards), stock=(*state.stock[:1], *cards))
