"""Expert's line: the rest of a hand with Expert in the player's seat, and the others playing as they do."""

from dataclasses import replace

from game.ai.player import decide
from game.club.acquaintance import knowing
from game.club.seating import players_of
from game.coach.opinion import Assessment, Coach
from game.coach.review.hands import PlayedHand, split
from game.rules import Action, Phase, State, apply, routine_action
from game.rules.seats import NORTH, SOUTH, Seat
from game.storage.games.record import Record


def _mover(state: State) -> Seat:
    """As at the real table, partner counts first and South speaks for the team."""
    actors = state.table.actors
    if state.table.phase is Phase.COUNT and NORTH in actors:
        return NORTH
    return SOUTH if SOUTH in actors else actors[0]


def _as_played(hand: PlayedHand, state: State, seat: Seat) -> Action | None:
    """What a seat did, if it really met this position."""
    met = zip(hand.states, hand.actions, strict=False)
    return next((action for before, action in met if before == state and getattr(action, "seat", None) == seat), None)


def expert_line(record: Record, number: int, step: int, coach: Coach) -> PlayedHand:
    """The hand as played up to that step, then as Expert goes on. Everyone still sees only their own cards."""
    hand = split(record).hand(number)
    players = [knowing(replace(each, may_renege=False), record, number) for each in players_of(record, coach.effort)]
    states, actions = list(hand.states[: step + 1]), list(hand.actions[:step])
    while len((state := states[-1]).table.results) < number:
        action = routine_action(state.table, record.number)
        if action is None and (seat := _mover(state)) == SOUTH:
            action = Assessment(state.view(SOUTH), coach).best
        action = action or _as_played(hand, state, seat) or decide(state.view(seat), players[seat]).action
        actions.append(action)
        states.append(apply(state, action)[0])
    return PlayedHand(hand.first, tuple(states), tuple(actions))
