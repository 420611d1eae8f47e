"""A stored game, split into its finished hands."""

from dataclasses import dataclass, replace

from game.rules import Action, Deal, Pick, State, apply, new_game
from game.rules.results import HandResult
from game.rules.seats import SOUTH, Side
from game.storage.games.record import Record
from game.text.players import YOU


@dataclass(frozen=True)
class PlayedHand:
    """From the deal that stood, or the end of the draw, to the score.

    `actions[i]` leads from `states[i]` to `states[i + 1]`.
    """

    first: int  # where its first action after the deal stands in the record
    states: tuple[State, ...]
    actions: tuple[Action, ...]

    @property
    def dealt(self) -> State:
        return self.states[0]

    @property
    def result(self) -> HandResult:
        return self.states[-1].table.results[-1]

    @property
    def number(self) -> int:
        return self.result.number


@dataclass(frozen=True)
class Game:
    record: Record
    hands: tuple[PlayedHand, ...]
    last: State

    @property
    def shown_number(self) -> int | None:
        """The game's number gives away the deals to come, so it is kept back until the end."""
        return self.record.number if self.last.table.ending else None

    def hand(self, number: int) -> PlayedHand:
        if not 1 <= number <= len(self.hands):
            raise ValueError(f"hand {number} of this game has not been finished")
        return self.hands[number - 1]


def split(record: Record) -> Game:
    state, first = new_game(record.rules), 0
    hands: list[PlayedHand] = []
    states: list[State] = []
    for index, action in enumerate(record.actions):
        state, _ = apply(state, action)
        if isinstance(action, Deal | Pick):
            states, first = [], index + 1
        states.append(state)
        if len(state.table.results) > len(hands):
            hands.append(PlayedHand(first, tuple(states), record.actions[first : index + 1]))
    return Game(record, tuple(hands), state)


def practice_record(record: Record, hand: PlayedHand, steps: int = 0) -> Record:
    """The game as it stood so many steps after this hand was dealt, with the player in South."""
    characters = (*record.characters[:SOUTH], YOU, *record.characters[SOUTH + 1 :])
    actions = record.actions[: hand.first + steps]
    return replace(record, id=f"{record.id}-practice", characters=characters, actions=actions, seconds=0.0, graded=())


def lead_of(result: HandResult, side: Side) -> float:
    """A side's points for the hand less the other side's, or less the average of its rivals'."""
    others = [score.points for each, score in enumerate(result.sides) if each != side]
    return result.sides[side].points - sum(others) / len(others)
