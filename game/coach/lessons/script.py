"""How a lesson is written down.

A hand is its spades, hearts, clubs and diamonds with full stops between; B and L are the jokers. A move is a card
("HK"), a bid ("4", "nil"), a count of sure and possible books ("3+1") or a challenge to a book ("!11").
"""

from dataclasses import dataclass, replace

from game.rules import Action, Bid, Challenge, Count, Cut, Deal, Phase, PlaceBid, Play, Rules, State, apply
from game.rules.actions import Gather
from game.rules.cards import SUITS, Card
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
    """The player's move. The first right answer is the one highlighted."""

    text: str
    right: str
    otherwise: str = ""  # said of any other answer; empty where the rules leave no other


@dataclass(frozen=True)
class PlayOn:
    """The rest of the hand is played freely, with the coach's advice."""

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
        state, _ = apply(state, Deal(tuple(map(_cards, self.hands))))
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


def _cards(hand: str) -> tuple[Card, ...]:
    suits = zip(SUITS, hand.split("."), strict=True)
    return tuple(rank + "J" if rank in "BL" else suit + rank for suit, ranks in suits for rank in ranks)


def action_for(move: str, seat: Seat) -> Action:
    if move.startswith("!"):
        return Challenge(seat, int(move[1:]))
    if "+" in move:
        return Count(seat, *map(int, move.split("+")))
    if move == "nil" or move.isdigit():
        return PlaceBid(seat, Bid(0 if move == "nil" else int(move)))
    return Play(seat, move)
