"""How lessons, examples and puzzles write hands and moves.

A hand is its spades, hearts, clubs and diamonds with full stops between; B and L are the jokers. A move is a card
("HK"), a bid ("4", "nil", "blind-nil"), "look", a count of sure and possible books ("3+1"), a pass ("SA,HK"), an
answer on made books ("agree", "refuse"), "keep" or "discard" in the draw for two, or a challenge to a book ("!11").
"""

from game.rules import BLIND_NIL, NIL, Action, Answer, Bid, Challenge, Count, Look, Pass, Pick, PlaceBid, Play
from game.rules.cards import SUITS, Card
from game.rules.seats import Seat

_NILS = {"nil": NIL, "blind-nil": BLIND_NIL}


def cards_of(hand: str) -> tuple[Card, ...]:
    suits = zip(SUITS, hand.split("."), strict=True)
    return tuple(rank + "J" if rank in "BL" else suit + rank for suit, ranks in suits for rank in ranks)


def action_for(move: str, seat: Seat) -> Action:
    if move.startswith("!"):
        return Challenge(seat, int(move[1:]))
    if "+" in move:
        return Count(seat, *map(int, move.split("+")))
    if "," in move:
        return Pass(seat, tuple(move.split(",")))
    if move in ("agree", "refuse"):
        return Answer(seat, move == "agree")
    if move in ("keep", "discard"):
        return Pick(seat, move == "keep")
    if move in _NILS or move.isdigit():
        return PlaceBid(seat, _NILS.get(move) or Bid(int(move)))
    return Look(seat) if move == "look" else Play(seat, move)
