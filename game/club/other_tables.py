"""Tables at which every seat is a computer player's: a tournament's other games, and a challenge's field."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.conduct import agrees_to_throw_in
from game.ai.encoding import overtrick_worth
from game.ai.player import Player, decide, interject
from game.ai.score.clock import seconds_left_at_usual_pace
from game.rules import Action, Rules, State, ThrowIn, TimeUp, apply, routine_action
from game.rules.results import HandResult
from game.rules.table import IN_HAND
from game.storage.games.record import Record
from game.storage.games.replays import state_after


def hand_points(rules: Rules, result: HandResult, bags_before: tuple[int, ...]) -> list[float]:
    """Each side's points, with every bag charged its share of the penalty instead of the penalty itself."""
    share = rules.overtrick - overtrick_worth(rules)
    return [side.points - share * (side.bags - bags) for side, bags in zip(result.sides, bags_before, strict=True)]


def _next_action(state: State, number: int, players: Sequence[Player]) -> Action:
    table, clock = state.table, seconds_left_at_usual_pace(state.table)
    if clock == 0 and not table.time_up:
        return TimeUp()
    views = {seat: replace(state.view(seat), seconds_left=clock) for seat in table.rules.seats}
    for seat in views if table.phase in IN_HAND else ():
        action, partner = interject(views[seat], players[seat]), table.rules.partner_of(seat)
        if action and (not isinstance(action, ThrowIn) or partner is None or agrees_to_throw_in(views[partner])):
            return action
    turn = table.actors[0] if table.actors else 0
    return routine_action(table, number, humans=()) or decide(views[turn], players[turn]).action


def with_next_hand(record: Record, players: Sequence[Player]) -> Record:
    """The game played on until one more hand is over."""
    state, actions = state_after(record.rules, record.actions), list(record.actions)
    hands = len(state.table.results)
    while len(state.table.results) == hands and not state.table.ending:
        actions.append(_next_action(state, record.number, players))
        state, _ = apply(state, actions[-1])
    return replace(record, actions=tuple(actions))
