"""How a lesson is written down. Its hands and moves are in the coach's notation."""

from dataclasses import dataclass, replace

from game.coach.notation import action_for, cards_of
from game.rules import Cut, Deal, Phase, Rules, State, apply
from game.rules.actions import Gather
from game.rules.cards import Card
from game.rules.outcomes import before_deal
from game.rules.seats import SOUTH, Seat
from game.rules.table import new_table


@dataclass(frozen=True)
class Say:
    """Play stops until this has been read."""

    text: str


@dataclass(frozen=True)
class They:
    """The computer players' next moves, in order."""

    moves: str


@dataclass(frozen=True)
class Ask:
    """The player's move. The first right answer is the best."""

    text: str
    right: str
    otherwise: str = ""  # said of any other answer; empty where the rules leave no other


@dataclass(frozen=True)
class PlayOn:
    """The rest of the hand is played freely, with hints on request."""

    text: str


Step = Say | They | Ask | PlayOn


@dataclass(frozen=True)
class Exercise:
    rules: Rules
    hands: tuple[str, str, str, str]  # North, East, South, West
    steps: tuple[Step, ...]
    dealer: Seat = SOUTH
    already: str = ""  # the moves made before the player sits down
    scores: tuple[int, int] = (0, 0)
    bags: tuple[int, int] = (0, 0)
    scored: bool = False  # it ends with the score sheet, not with the last step

    def start(self) -> State:
        table = replace(new_table(self.rules), scores=self.scores, bags=self.bags)
        state = before_deal(table, self.dealer, 1, 1)
        if self.rules.cut:
            state, _ = apply(state, Cut(state.table.actors[0]))
        state, _ = apply(state, Deal(tuple(map(cards_of, self.hands))))
        for move in self.already.split():
            state, _ = apply(state, action_for(move, state.table.actors[0]))
            if state.table.phase is Phase.GATHER:
                state, _ = apply(state, Gather())
        return state


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    line: str
    cover: tuple[Card, ...]  # the cards pictured in the list of lessons
    exercises: tuple[Exercise, ...]
