"""A hand in progress, as everyone at the table sees it. Per-seat numbers are packed a byte to a seat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.masks import at_most, beating, bit, distinct
from game.rules.bits import NO_SUIT, beats, proper

if TYPE_CHECKING:
    from mypy_extensions import i64

_BIAS: Final = 32  # keeps a need that has gone below zero inside its byte


def byte_of(packed: i64, seat: i64) -> i64:
    return (packed >> (seat << 3)) & 0xFF


class Position:
    """It holds no hands, so a player that is given a Position and its own cards cannot peek."""

    def __init__(self, pack: i64, partners: bool, nil_helps: bool, spades_free: bool, bag_shy: i64) -> None:
        self.pack: i64 = pack
        self.partners = partners
        self.nil_helps = nil_helps
        self.spades_free = spades_free  # spades may be led
        self.bag_shy: i64 = bag_shy  # a bit for each seat that loses by an overtrick
        self.live: i64 = pack  # cards not yet played
        self.left: i64 = 13  # tricks, this one included
        self.turn: i64 = 0
        self.down: i64 = 0  # cards on this trick
        self.led: i64 = NO_SUIT
        self.best: i64 = 0  # the place of the card that is winning
        self.winner: i64 = 0
        self.voids: i64 = 0  # four bits to a seat
        self.bids: i64 = 0  # a team's bid is shared out between the partners; 0 is nil
        self.nils: i64 = 0  # a bit for each seat
        self.clean: i64 = 0  # the nils that have taken no trick
        self.taken: i64 = 0
        self.needs: i64 = 0

    def copy(self) -> Position:
        other = Position(self.pack, self.partners, self.nil_helps, self.spades_free, self.bag_shy)
        other.restore(self)
        return other

    def restore(self, other: Position) -> None:
        """Go back to another position under the same rules."""
        self.spades_free = other.spades_free
        self.live = other.live
        self.left = other.left
        self.turn = other.turn
        self.down = other.down
        self.led = other.led
        self.best = other.best
        self.winner = other.winner
        self.voids = other.voids
        self.bids = other.bids
        self.nils = other.nils
        self.clean = other.clean
        self.taken = other.taken
        self.needs = other.needs

    def start(self, bids: i64, nils: i64, leader: i64) -> None:
        self.bids = bids
        self.nils = nils
        self.clean = nils
        self.turn = leader
        self.needs = 0
        for seat in range(4):
            contract = byte_of(bids, seat) + (byte_of(bids, seat ^ 2) if self.partners else 0)
            self.needs |= (at_most(contract, 13) + _BIAS) << (seat << 3)

    def need(self, seat: i64) -> i64:
        """Tricks that this seat's side still lacks for its contract; below zero, its overtricks."""
        return byte_of(self.needs, seat) - _BIAS

    def credit(self, seat: i64, tricks: i64) -> None:
        self.needs -= tricks * bit(seat << 3)
        if self.partners:
            self.needs -= tricks * bit((seat ^ 2) << 3)

    def is_void(self, seat: i64, suit: i64) -> bool:
        return (self.voids >> (((seat & 3) << 2) + suit)) & 1 != 0

    def is_clean(self, seat: i64) -> bool:
        return (self.clean >> (seat & 3)) & 1 != 0

    def choices(self, hand: i64) -> i64:
        return proper(hand, self.led, self.spades_free)

    def candidates(self, hand: i64, choices: i64) -> i64:
        """The choices that differ in effect: the lowest of each group of equals."""
        return distinct(choices, (self.live & ~hand) | (bit(self.best) if self.down > 0 else 0))

    def winners(self, choices: i64) -> i64:
        """The choices that would take the lead in this trick. They are all of one suit."""
        return beating(choices, self.best)

    def play(self, place: i64) -> None:
        seat = self.turn
        suit = place >> 4
        self.live &= ~bit(place)
        if suit == 0:
            self.spades_free = True
        if self.down == 0:
            self.led = suit
        elif suit != self.led:
            self.voids |= bit((seat << 2) + self.led)
        if self.down == 0 or beats(place, self.best):
            self.best = place
            self.winner = seat
        if self.down < 3:
            self.down += 1
            self.turn = (seat + 1) & 3
            return
        winner = self.winner
        self.taken += bit(winner << 3)
        self.clean &= ~bit(winner)
        if self.nil_helps or (self.nils >> winner) & 1 == 0:
            self.credit(winner, 1)
        self.turn = winner
        self.down = 0
        self.led = NO_SUIT
        self.left -= 1
