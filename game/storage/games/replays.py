"""Replays a stored game, going over its finished hands only once however many parts of the program ask."""

from game.rules import Action, IllegalAction, Rules, State, apply, new_game
from game.rules.actions import NextHand

# The last game replayed, up to the start of its last hand. Threads share it, so it is only ever replaced whole.
_known: tuple[tuple[Action, ...], State] | None = None


def last_hand_start(actions: tuple[Action, ...]) -> int:
    """How many of the actions come before the last hand."""
    return next((count for count in range(len(actions), 0, -1) if isinstance(actions[count - 1], NextHand)), 0)


def state_after(rules: Rules, actions: tuple[Action, ...]) -> State:
    """Raises IllegalAction, naming the action by its number."""
    global _known
    done, state = _known or ((), new_game(rules))
    if state.table.rules != rules or actions[: len(done)] != done:
        done, state = (), new_game(rules)
    keep_at = last_hand_start(actions)
    for number, action in enumerate(actions[len(done) :], len(done) + 1):
        try:
            state, _ = apply(state, action)
        except IllegalAction as error:
            raise IllegalAction(f"action {number} breaks the rules ({error})") from None
        if number == keep_at:
            _known = actions[:number], state
    return state
