"""The state machine: `apply(state, action)` gives the next state and what happened."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from game.rules import actions, bidding, handing_out, referee, tricks
from game.rules.actions import Action
from game.rules.bidding import expect
from game.rules.cards import SPADES, Card, card_name
from game.rules.declaration import quoted
from game.rules.endings import ending_of, forfeit
from game.rules.errors import IllegalAction
from game.rules.events import Event, Gathered, NilBroken, Passed, SpadesBroken
from game.rules.options import Rules
from game.rules.outcomes import Outcome, before_deal, ended, finish_hand, settled
from game.rules.seats import SEAT_NAMES, SEATS, Seat, put
from game.rules.state import State, new_game
from game.rules.table import Phase


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """Raises IllegalAction, naming the cause, for an action that the rules do not allow."""
    if state.table.ending:
        raise IllegalAction("the game is over")
    if type(action) not in _HANDLERS:
        raise IllegalAction(f"{quoted(action)} is not an action")
    seat = getattr(action, "seat", state.table.rules.seats[0])
    if seat not in SEATS:
        raise IllegalAction("a seat is 0 (North) to 3 (West)")
    if seat not in state.table.rules.seats:
        raise IllegalAction(f"nobody sits {SEAT_NAMES[seat]} in this game")
    return _HANDLERS[type(action)](state, action)


def replay(rules: Rules, log: Iterable[Action]) -> State:
    state = new_game(rules)
    for action in log:
        state, _ = apply(state, action)
    return state


def _throw_in(state: State, action: actions.ThrowIn) -> Outcome:
    table, hand = state.table, state.hands[action.seat]
    grounds = bidding.grounds_to_throw_in(table.rules, hand)
    if not grounds or not state.view(action.seat).may_throw_in:
        lacking = "no spades or no faces" if table.rules.no_faces_throw_in else "no spades"
        raise IllegalAction(f"a hand is thrown in only with {lacking}, before the bidding, where the rules allow it")
    shown = tuple((action.seat, card) for card in hand if (action.seat, card) not in table.exposed)
    return finish_hand(state, replace(table, exposed=table.exposed + shown), grounds, action)


def _recount(state: State, action: actions.Recount) -> Outcome:
    count = actions.Count(action.seat, action.sure, action.possible)
    return settled(state, bidding.with_count(bidding.without_count(state.table, action.seat), count), count)


def _without(state: State, seat: Seat, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    for card in cards:
        if card not in state.hands[seat]:
            name = f"the {card_name(card)}" if card in state.table.rules.pack else quoted(card)
            raise IllegalAction(f"{SEAT_NAMES[seat]} does not hold {name}")
    return tuple(card for card in state.hands[seat] if card not in cards)


def _pass(state: State, action: actions.Pass) -> Outcome:
    table = state.table
    expect(table, action.seat, Phase.PASS)
    _, partner = table.rules.team_of(action.seat)
    count = bidding.cards_to_pass(table)
    if len(action.cards) != count or len(set(action.cards)) != count:
        raise IllegalAction(f"pass exactly {count} different card{'s' * (count > 1)}")
    hands = put(state.hands, action.seat, _without(state, action.seat, action.cards))
    hands = put(hands, partner, table.rules.pack.sort(hands[partner] + action.cards))
    state = replace(state, hands=hands, passes=(*state.passes, action))
    table = bidding.move_on(replace(table, passes_made=table.passes_made + 1))
    return settled(state, table, Passed(action.seat, count))


def _play(state: State, action: actions.Play) -> Outcome:
    table, seat, card = state.table, action.seat, action.card
    expect(table, seat, Phase.PLAY)
    hands, reneges = put(state.hands, seat, _without(state, seat, (card,))), state.reneges
    if objection := tricks.objection(table, state.hands[seat], card):
        if card not in tricks.renege_cards(table, state.hands[seat]):
            raise IllegalAction(f"{SEAT_NAMES[seat]} cannot play the {card_name(card)}: {objection}")
        reneges += ((len(table.tricks) + 1, seat),)
    breaks = table.rules.lead_spades == "broken" and table.rules.pack.suit(card) == SPADES and not table.spades_broken
    state = State(tricks.with_card(table, card), hands, state.passes, state.signals, reneges, discards=state.discards)
    state = referee.with_requests_met(state, seat, card) if table.trick and not table.trick.cards else state
    return state, (action, SpadesBroken(seat)) if breaks else (action,)


def _gather(state: State, _: actions.Gather) -> Outcome:
    table = tricks.gathered(state.table)
    trick = table.tricks[-1]
    events: tuple[Event, ...] = (Gathered(trick),)
    if trick.winner is not None and table.is_nil(trick.winner) and table.taken[trick.winner] == 1:
        events += (NilBroken(trick.winner),)
    return replace(state, table=table), events


def _score(state: State, _: actions.Score) -> Outcome:
    expect(state.table, None, Phase.SCORE)
    return finish_hand(state, state.table, "played")


def _next_hand(state: State, _: actions.NextHand) -> Outcome:
    table = state.table
    expect(table, None, Phase.HAND_OVER)
    return before_deal(table, table.rules.left_of(table.dealer), table.hand_number + 1, table.deal_number + 1), ()


def _time_up(state: State, action: actions.TimeUp) -> Outcome:
    table = replace(state.table, time_up=True)
    if not table.rules.minutes or state.table.time_up:
        raise IllegalAction("no clock is running")
    return ended(state, table, ending_of(table) if table.phase is Phase.HAND_OVER else None, action)


def _concede(state: State, action: actions.Concede) -> Outcome:
    table = state.table
    return ended(state, table, forfeit(table.rules, table.scores, table.rules.side_of(action.seat), "conceded"))


_HANDLERS: dict[type, Callable[[State, Any], Outcome]] = {
    actions.Draw: handing_out.draw,
    actions.Cut: handing_out.cut,
    actions.Deal: handing_out.deal,
    actions.Stock: handing_out.stock,
    actions.Pick: handing_out.pick,
    actions.ThrowIn: _throw_in,
    actions.Look: lambda state, look: settled(state, bidding.with_look(state.table, look), look),
    actions.Count: lambda state, count: settled(state, bidding.with_count(state.table, count), count),
    actions.Recount: _recount,
    actions.PlaceBid: lambda state, bid: settled(state, bidding.with_bid(state.table, bid, state.hands[bid.seat]), bid),
    actions.Answer: lambda state, answer: settled(state, bidding.with_answer(state.table, answer), answer),
    actions.Pass: _pass,
    actions.Play: _play,
    actions.TakeBack: referee.take_back,
    actions.Gather: _gather,
    actions.Challenge: referee.challenge,
    actions.Talk: referee.talk,
    actions.Score: _score,
    actions.NextHand: _next_hand,
    actions.TimeUp: _time_up,
    actions.Concede: _concede,
}
