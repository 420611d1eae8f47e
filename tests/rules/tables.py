"""Short ways to reach a position. North deals, so East bids and leads first; with three players, East deals."""

from dataclasses import replace

import pytest

from game.rules import Bid, Cut, Deal, IllegalAction, Look, Phase, PlaceBid, Play, State, apply, new_game, preset
from game.rules.actions import Draw, Gather, Score
from game.rules.results import Trick

N, E, S, W = range(4)
NS, EW = range(2)
CLASSIC, STANDARD, CHAMPS, SOLO = map(preset, ("classic", "standard", "champs", "solo"))


def after(state, *actions):
    for action in actions:
        state, _ = apply(state, action)
    return state


def refused(state, action, because):
    with pytest.raises(IllegalAction, match=because):
        apply(state, action)


def hands_with(rules, held=None):
    """Four hands holding the cards named, by seat. The rest go round evenly, so each has every suit.

    "-H" keeps a suit out of the rest of a hand.
    """
    words = [(held or {}).get(seat, "").split() for seat in range(4)]
    hands = [[word for word in each if word[0] != "-"] for each in words]
    rest = [card for card in rules.pack.cards if not any(card in hand for hand in hands)]
    barred = [{word[1] for word in each if word[0] == "-"} for each in words]
    for seat in (seat for seat in range(4) if barred[seat]):
        allowed = [card for card in rest if rules.pack.suit(card) not in barred[seat]]
        hands[seat] += sorted(allowed, key=rules.pack.strength)[: rules.hand_size - len(hands[seat])]
        rest = [card for card in rest if card not in hands[seat]]
    while rest:
        for hand in (hands[seat] for seat in rules.seats):
            hand += [rest.pop(0)] if len(hand) < rules.hand_size else []
    return tuple(map(tuple, hands))


def before_deal(rules, dealer=None, **table):
    state = after(new_game(rules), Draw(rules.seats[0] if dealer is None else dealer))
    state = after(state, Cut(state.table.turn)) if rules.cut else state
    return State(replace(state.table, **table))


def dealt(rules, held=None, **table):
    return after(before_deal(rules, **table), Deal(hands_with(rules, held)))


def bid(state, *bids):
    """Each in turn, looking at the cards first unless the bid is blind."""
    for each in (Bid(each) if isinstance(each, int) else each for each in bids):
        wanted = (Phase.BLIND_SIX if each.tricks else Phase.BLIND_NIL) if each.blind else None
        while state.table.phase in (Phase.BLIND_SIX, Phase.BLIND_NIL) and state.table.phase is not wanted:
            state = after(state, Look(state.table.turn))
        state = after(state, PlaceBid(state.table.turn, each))
    return state


def at_the_lead(rules, held=None, **table):
    return bid(dealt(rules, held, **table), *((6, 6) if rules.bidding == "team" else (3,) * rules.players))


def play(state, cards, gather=True):
    for card in cards.split():
        state = after(state, Play(state.table.turn, card))
        if gather and state.table.phase is Phase.GATHER:
            state = after(state, Gather())
    return state


def played_out(rules, bids, taken, **table):
    """Ready to be scored. `bids` are in order from East; `taken` is by seat from North."""
    state = bid(dealt(rules, **table), *bids)
    tricks = tuple(Trick(seat, (), seat) for seat in range(4) for _ in range(taken[seat]))
    assert len(tricks) == rules.hand_size
    return State(replace(state.table, phase=Phase.SCORE, actors=(), trick=None, tricks=tricks, taken=taken))


def scored(rules, bids, taken, **table):
    return after(played_out(rules, bids, taken, **table), Score()).table


def points(table):
    return tuple(side.points for side in table.results[-1].sides)


def choices(state):
    """The bids open to the seat on turn, as words."""
    return [str(each) for each in state.view(state.table.turn).legal_bids]


def numbers(least, most):
    return [str(number) for number in range(least, most + 1)]


def proper(state):
    return set(state.view(state.table.turn).proper_cards)
