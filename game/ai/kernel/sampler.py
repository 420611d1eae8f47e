"""Imagining the unseen cards: a random walk that swaps them about, and lingers where they fit the evidence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.auction import Auction
from game.ai.kernel.dice import Dice
from game.ai.kernel.instinct import Instinct
from game.ai.kernel.masks import bit, first
from game.ai.kernel.playout import Layout
from game.ai.kernel.witness import Witness, bell

if TYPE_CHECKING:
    from mypy_extensions import i64


class Holding:
    """One seat's imagined cards and how well they fit, with a change that is being considered."""

    def __init__(self, witness: Witness) -> None:
        self.witness = witness
        self.loose: list[int] = []  # the places that may be swapped away
        self.cards: i64 = witness.seen
        self.tricks = 0.0
        self.bid_fit = 1.0
        self.play_fit = 1.0
        self.new_cards: i64 = 0
        self.new_tricks = 0.0
        self.new_bid_fit = 1.0
        self.new_play_fit = 1.0
        self.known: dict[int, float] = {}

    def try_bid(self, cards: i64) -> float:
        """How many times better these cards would fit the seat's bid and words."""
        witness = self.witness
        self.new_cards = cards
        self.new_tricks = witness.auction.appraiser.tricks(cards | witness.played)
        self.new_bid_fit = witness.bid_fit(cards, self.new_tricks)
        return self.new_bid_fit / self.bid_fit

    def try_play(self, instinct: Instinct) -> float:
        if len(self.witness.moments) == 0:
            return 1.0
        fit = self.known.get(self.new_cards)
        if fit is None:
            fit = self.known[self.new_cards] = self.witness.play_fit(self.new_cards, instinct)
        self.new_play_fit = fit
        return fit / self.play_fit

    def accept(self) -> None:
        self.cards = self.new_cards
        self.tricks = self.new_tricks
        self.bid_fit = self.new_bid_fit
        self.play_fit = self.new_play_fit

    def forget(self) -> None:
        self.new_tricks = self.tricks


class Sampler:
    def __init__(
        self,
        witnesses: list[Witness],
        unseen: i64,
        team_bids: list[int],
        auction: Auction,
        instinct: Instinct,
        seed: i64,
    ) -> None:
        """`unseen` is the cards that nobody is known to hold; `team_bids` has a side's bid if it is evidence, or 0."""
        self.dice = Dice(seed)
        self.instinct = instinct
        self.auction = auction
        self.north_south: i64 = team_bids[0]
        self.east_west: i64 = team_bids[1]
        self.seats = [Holding(witness) for witness in witnesses]
        deck: list[int] = []
        while unseen != 0:
            deck.append(first(unseen))
            unseen &= unseen - 1
        self.steps: i64 = 2 + len(deck) // 3
        self.open: list[Holding] = []
        self._deal(deck)

    def _deal(self, deck: list[int]) -> None:
        for holding in self.seats:
            cards = holding.cards
            for _ in range(holding.witness.holds - int(cards).bit_count()):
                place = deck.pop(self.dice.below(len(deck)))
                holding.loose.append(place)
                cards |= bit(place)
            holding.try_bid(cards)
            holding.try_play(self.instinct)
            holding.accept()
            if len(holding.loose) > 0:
                self.open.append(holding)
        # Sorting out the voids is cheap, so it gets all the steps it could need.
        for _ in range(150 * self.steps):
            if all(holding.cards & holding.witness.shown_out == 0 for holding in self.open):
                break
            self._step()

    def _team_fit(self) -> float:
        fit = 1.0
        if self.north_south > 0:
            fit *= self._side_fit(self.north_south, self.seats[0].new_tricks + self.seats[2].new_tricks)
        if self.east_west > 0:
            fit *= self._side_fit(self.east_west, self.seats[1].new_tricks + self.seats[3].new_tricks)
        return fit

    def _side_fit(self, bid: i64, tricks: float) -> float:
        if self.auction.dime and bid == 10:
            return bell(min(0.0, tricks - 10.0), 0.8)
        return bell(self.auction.team_aim(tricks + 0.4) - float(bid), 0.9)

    def _step(self) -> None:
        """Metropolis: move one card from each of two or three hands to the next, if the evidence allows."""
        dice = self.dice
        count: i64 = len(self.open)
        if count < 2:
            return
        index = dice.below(count)
        other = 1 + dice.below(count - 1)
        one = self.open[index]
        two = self.open[(index + other) % count]
        # Voids can leave a ring of three as the only way from one layout to another.
        ring = count == 3 and dice.below(5) == 0
        three = self.open[(index + 2 * other) % count] if ring else two
        at_one = dice.below(len(one.loose))
        at_two = dice.below(len(two.loose))
        at_three = dice.below(len(three.loose)) if ring else at_two
        from_one: i64 = one.loose[at_one]
        from_two: i64 = two.loose[at_two]
        from_three: i64 = three.loose[at_three]
        before = self._team_fit()
        gain = one.try_bid(one.cards ^ bit(from_one) ^ bit(from_three))
        gain *= two.try_bid(two.cards ^ bit(from_two) ^ bit(from_one))
        if ring:
            gain *= three.try_bid(three.cards ^ bit(from_three) ^ bit(from_two))
        # The cheap evidence is heard first, and most poor swaps never reach the dear.
        if dice.fraction() * before < gain * self._team_fit():
            relief = gain if gain > 100.0 else 1.0  # nothing in the play outweighs mending a void
            gain = one.try_play(self.instinct) * two.try_play(self.instinct)
            if ring:
                gain *= three.try_play(self.instinct)
            if dice.fraction() < gain * relief:
                three.loose[at_three] = from_two
                two.loose[at_two] = from_one
                one.loose[at_one] = from_three
                one.accept()
                two.accept()
                three.accept()
                return
        one.forget()
        two.forget()
        three.forget()

    def draw(self, count: i64, casts: list[int]) -> list[Layout]:
        """The next layouts. `casts` gives, in rotation, the seats that play them by instinct."""
        layouts: list[Layout] = []
        seats = self.seats
        for index in range(count):
            for _ in range(self.steps):
                self._step()
            cast = casts[index % len(casts)]
            layouts.append(Layout(seats[0].cards, seats[1].cards, seats[2].cards, seats[3].cards, cast))
        return layouts
