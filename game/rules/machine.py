"""The state machine: `apply(state, action)` gives the next state and what happened."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from game.rules import actions, bidding, referee, tricks
from game.rules.actions import Action
from game.rules.bidding import expect
from game.rules.cards import SPADES, Card, card_name
from game.rules.declaration import quoted
from game.rules.endings import ending_after_hand, forfeit
from game.rules.errors import IllegalAction
from game.rules.events import Dealt, Event, Gathered, Misdeal, NilBroken, Passed, SpadesBroken
from game.rules.options import Rules
from game.rules.referee import Outcome
from game.rules.results import Ending
from game.rules.scoring import score_hand
from game.rules.seats import SEAT_NAMES, SEATS, Seat, left_of, opposite, put, right_of
from game.rules.state import State, new_game
from game.rules.table import Phase, Table


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """Raises IllegalAction, naming the cause, for an action that the rules do not allow."""
    if state.table.ending:
        raise IllegalAction("the game is over")
    if type(action) not in _HANDLERS:
        raise IllegalAction(f"{quoted(action)} is not an action")
    if getattr(action, "seat", 0) not in SEATS:
        raise IllegalAction("a seat is 0 (North) to 3 (West)")
    return _HANDLERS[type(action)](state, action)


def replay(rules: Rules, log: Iterable[Action]) -> State:
    state = new_game(rules)
    for action in log:
        state, _ = apply(state, action)
    return state


def before_deal(table: Table, dealer: Seat, hand_number: int, deal_number: int) -> State:
    """A cleared table with the game's running totals."""
    phase, actors = (Phase.CUT, (right_of(dealer),)) if table.rules.cut else (Phase.DEAL, ())
    return State(
        Table(
            table.rules, table.scores, table.bags, table.sets, phase, actors, dealer, hand_number, deal_number,
            table.flips, table.offences, table.time_up, table.results,
        )
    )  # fmt: skip


def _settled(state: State, table: Table, *events: Event) -> Outcome:
    """After a step before the play: score made books, or find the first leader, if it has come to that."""
    if table.phase is Phase.SCORE:
        return _finish_hand(state, table, "books-made", *events)
    if table.phase is Phase.PLAY:
        table = tricks.with_trick(table, tricks.first_leader(table, state.hands))
    return replace(state, table=table), events


def _ended(state: State, table: Table, ending: Ending | None, *events: Event) -> Outcome:
    if ending is None:
        return replace(state, table=table), events
    return replace(state, table=replace(table, ending=ending, phase=Phase.GAME_OVER, actors=())), (*events, ending)


def _finish_hand(state: State, table: Table, how: str, *events: Event) -> Outcome:
    result = score_hand(table, how)
    table = replace(
        table,
        scores=tuple(side.total for side in result.sides),
        bags=tuple(side.bags for side in result.sides),
        sets=tuple(sets + side.has("set") for sets, side in zip(table.sets, result.sides, strict=True)),
        results=(*table.results, result),
        phase=Phase.HAND_OVER,
        actors=(),
    )
    boston = next((side for side in table.rules.sides if table.won(side) == 13), None)
    ending = ending_after_hand(table.rules, table.scores, table.sets, boston, table.time_up, table.hand_number)
    return _ended(state, table, ending, *events, result)


def _draw(state: State, action: actions.Draw) -> Outcome:
    expect(state.table, None, Phase.DRAW)
    pack = state.table.rules.pack
    seats = {action.dealer, action.cutter or 0, *(seat for seat, _ in action.cards)}
    if not seats <= set(SEATS) or any(card not in pack for _, card in action.cards):
        raise IllegalAction("the draw names an unknown seat or card")
    return before_deal(state.table, action.dealer, 1, 1), (action,)


def _cut(state: State, action: actions.Cut) -> Outcome:
    expect(state.table, action.seat, Phase.CUT)
    if not 1 <= action.depth <= 51:
        raise IllegalAction("a cut lifts 1 to 51 cards")
    return State(replace(state.table, cut=action.depth, phase=Phase.DEAL, actors=())), (action,)


def _deal(state: State, action: actions.Deal) -> Outcome:
    table, pack = state.table, state.table.rules.pack
    expect(table, None, Phase.DEAL)
    if len(action.hands) != 4 or sorted(card for hand in action.hands for card in hand) != sorted(pack.cards):
        raise IllegalAction("a deal is four hands holding each card of the pack once")
    if action.flipped is not None and action.flipped not in pack:
        raise IllegalAction("the flipped card is not in the pack")
    sizes = tuple(map(len, action.hands))
    if sorted(sizes) not in ([13, 13, 13, 13], [12, 13, 13, 14]):
        raise IllegalAction("each hand must be 13 cards, or in a miscount one 12 and one 14")
    miscount = sizes != (13,) * 4
    if (miscount or action.flipped) and not table.rules.misdeals:
        raise IllegalAction("each hand must be 13 cards, dealt face down")
    flipped = next(((seat, card) for seat in SEATS for card in action.hands[seat] if card == action.flipped), None)
    dealt = Dealt(table.dealer, sizes, flipped)
    if flipped:
        table = replace(table, flips=put(table.flips, table.dealer, table.flips[table.dealer] + 1), exposed=(flipped,))
    if miscount or (flipped and table.flips[table.dealer] > 1):
        misdeal = Misdeal(table.dealer, "miscount" if miscount else "flip")
        return before_deal(table, left_of(table.dealer), table.hand_number, table.deal_number + 1), (dealt, misdeal)
    return _settled(State(table, tuple(map(pack.sort, action.hands))), bidding.open_bidding(table), dealt)


def _throw_in(state: State, action: actions.ThrowIn) -> Outcome:
    if not state.view(action.seat).may_throw_in:
        raise IllegalAction("a hand is thrown in only with no spades, before the bidding, where the rules allow it")
    return _finish_hand(state, state.table, "no-spades", action)


def _without(state: State, seat: Seat, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    for card in cards:
        if card not in state.hands[seat]:
            name = f"the {card_name(card)}" if card in state.table.rules.pack else quoted(card)
            raise IllegalAction(f"{SEAT_NAMES[seat]} does not hold {name}")
    return tuple(card for card in state.hands[seat] if card not in cards)


def _pass(state: State, action: actions.Pass) -> Outcome:
    table, partner = state.table, opposite(action.seat)
    expect(table, action.seat, Phase.PASS)
    count = bidding.cards_to_pass(table)
    if len(action.cards) != count or len(set(action.cards)) != count:
        raise IllegalAction(f"pass exactly {count} different card{'s' * (count > 1)}")
    hands = put(state.hands, action.seat, _without(state, action.seat, action.cards))
    hands = put(hands, partner, table.rules.pack.sort(hands[partner] + action.cards))
    state = replace(state, hands=hands, passes=(*state.passes, action))
    table = bidding.move_on(replace(table, passes_made=table.passes_made + 1))
    return _settled(state, table, Passed(action.seat, count))


def _play(state: State, action: actions.Play) -> Outcome:
    table, seat, card = state.table, action.seat, action.card
    expect(table, seat, Phase.PLAY)
    hands, reneges = put(state.hands, seat, _without(state, seat, (card,))), state.reneges
    if objection := tricks.objection(table, state.hands[seat], card):
        if not tricks.may_renege(table):
            raise IllegalAction(f"{SEAT_NAMES[seat]} cannot play the {card_name(card)}: {objection}")
        reneges += ((len(table.tricks) + 1, seat),)
    breaks = table.rules.lead_spades == "broken" and table.rules.pack.suit(card) == SPADES and not table.spades_broken
    state = State(tricks.with_card(table, card), hands, state.passes, state.signals, reneges)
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
    return _finish_hand(state, state.table, "played")


def _next_hand(state: State, _: actions.NextHand) -> Outcome:
    table = state.table
    expect(table, None, Phase.HAND_OVER)
    return before_deal(table, left_of(table.dealer), table.hand_number + 1, table.deal_number + 1), ()


def _time_up(state: State, action: actions.TimeUp) -> Outcome:
    table = replace(state.table, time_up=True)
    if not table.rules.minutes or state.table.time_up:
        raise IllegalAction("no clock is running")
    ending = None
    if table.phase is Phase.HAND_OVER:
        ending = ending_after_hand(table.rules, table.scores, table.sets, None, True, table.hand_number)
    return _ended(state, table, ending, action)


def _concede(state: State, action: actions.Concede) -> Outcome:
    table = state.table
    return _ended(state, table, forfeit(table.rules, table.scores, table.rules.side_of(action.seat), "conceded"))


_HANDLERS: dict[type, Callable[[State, Any], Outcome]] = {
    actions.Draw: _draw,
    actions.Cut: _cut,
    actions.Deal: _deal,
    actions.ThrowIn: _throw_in,
    actions.Look: lambda state, look: _settled(state, bidding.with_look(state.table, look), look),
    actions.Count: lambda state, count: _settled(state, bidding.with_count(state.table, count), count),
    actions.PlaceBid: lambda state, bid: _settled(
        state, bidding.with_bid(state.table, bid, state.hands[bid.seat]), bid
    ),
    actions.Answer: lambda state, answer: _settled(state, bidding.with_answer(state.table, answer), answer),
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
