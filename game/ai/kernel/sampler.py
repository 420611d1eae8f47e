"""Sampling the unseen cards: a random walk that swaps them about, and lingers where they fit the evidence."""

from mypy_extensions import i64

from game.ai.kernel.learned_policy import LearnedPolicy
from game.ai.kernel.likelihood import SeatEvidence, team_bid_fit
from game.ai.kernel.masks import bit, places_in
from game.ai.kernel.playout import SampledDeal
from game.ai.kernel.rng import Rng
from game.ai.kernel.tendencies import stray_turns


class WalkingHand:
    """One seat's imagined cards and how well they fit, with a change that is being considered."""

    def __init__(self, evidence: SeatEvidence) -> None:
        self.evidence = evidence
        self.loose: list[int] = []  # the places that may be swapped away
        self.cards: i64 = evidence.seen
        self.strays = 0.0  # the share of its cards that it plays at random when the deal is played out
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
        evidence = self.evidence
        self.new_cards = cards
        self.new_tricks = evidence.auction.hand_value.tricks(cards | evidence.played)
        self.new_bid_fit = evidence.bid_fit(cards, self.new_tricks)
        return self.new_bid_fit / self.bid_fit

    def try_play(self, learned: LearnedPolicy) -> float:
        if len(self.evidence.moments) == 0:
            return 1.0
        if (fit := self.known.get(self.new_cards)) is None:
            fit = self.known[self.new_cards] = self.evidence.play_fit(self.new_cards, learned)
        self.new_play_fit = fit
        return fit / self.play_fit

    def accept(self) -> None:
        self.cards = self.new_cards
        self.tricks = self.new_tricks
        self.bid_fit = self.new_bid_fit
        self.play_fit = self.new_play_fit

    def forget(self) -> None:
        self.new_tricks = self.tricks


class MetropolisWalk:
    def __init__(
        self, by_seat: list[SeatEvidence], unseen: i64, team_bids: list[int], learned: LearnedPolicy, seed: i64
    ) -> None:
        """`unseen` is the cards that nobody is known to hold; `team_bids` has a side's bid if it is evidence, or 0."""
        self.rng = Rng(seed)
        self.learned = learned
        self.auction = by_seat[0].auction
        self.north_south: i64 = team_bids[0]
        self.east_west: i64 = team_bids[1]
        self.seats = [WalkingHand(evidence) for evidence in by_seat]
        deck = places_in(unseen)
        self.steps: i64 = 2 + len(deck) // 3
        self.open: list[WalkingHand] = []
        self._deal(deck)

    def _deal(self, deck: list[int]) -> None:
        for holding in self.seats:
            cards = holding.cards
            for _ in range(holding.evidence.holds - int(cards).bit_count()):
                place = deck.pop(self.rng.below(len(deck)))
                holding.loose.append(place)
                cards |= bit(place)
            holding.try_bid(cards)
            holding.try_play(self.learned)
            holding.accept()
            if len(holding.loose) > 0:
                self.open.append(holding)
        # Sorting out the voids is cheap, so it gets all the steps it could need.
        for _ in range(150 * self.steps):
            if all(holding.cards & holding.evidence.shown_out == 0 for holding in self.open):
                break
            self._step()

    def _team_fit(self) -> float:
        fit = 1.0
        if self.north_south > 0:
            fit *= self._side_fit(self.north_south, 0, 2)
        if self.east_west > 0:
            fit *= self._side_fit(self.east_west, 1, 3)
        return fit

    def _side_fit(self, bid: i64, one: i64, other: i64) -> float:
        auction, seats = self.auction, self.seats
        tricks = auction.claimed(seats[one].new_tricks, one) + auction.claimed(seats[other].new_tricks, other)
        return team_bid_fit(auction, bid, tricks)

    def _step(self) -> None:
        """Metropolis: move one card from each of two or three hands to the next, if the evidence allows."""
        rng = self.rng
        count: i64 = len(self.open)
        if count < 2:
            return
        index = rng.below(count)
        other = 1 + rng.below(count - 1)
        one = self.open[index]
        two = self.open[(index + other) % count]
        # Voids can leave a ring of three as the only way from one deal to another.
        ring = count == 3 and rng.below(5) == 0
        three = self.open[(index + 2 * other) % count] if ring else two
        at_one = rng.below(len(one.loose))
        at_two = rng.below(len(two.loose))
        at_three = rng.below(len(three.loose)) if ring else at_two
        from_one: i64 = one.loose[at_one]
        from_two: i64 = two.loose[at_two]
        from_three: i64 = three.loose[at_three]
        before = self._team_fit()
        gain = one.try_bid(one.cards ^ bit(from_one) ^ bit(from_three))
        gain *= two.try_bid(two.cards ^ bit(from_two) ^ bit(from_one))
        if ring:
            gain *= three.try_bid(three.cards ^ bit(from_three) ^ bit(from_two))
        # The cheap evidence is heard first, and most poor swaps never reach the dear.
        if rng.fraction() * before < gain * self._team_fit():
            relief = gain if gain > 100.0 else 1.0  # nothing in the play outweighs mending a void
            gain = one.try_play(self.learned) * two.try_play(self.learned)
            if ring:
                gain *= three.try_play(self.learned)
            if rng.fraction() < gain * relief:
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

    def draw(self, count: i64, lineups: list[int]) -> list[SampledDeal]:
        """The next deals. `lineups` gives, in rotation, the seats that play them by the learned policy."""
        deals: list[SampledDeal] = []
        seats = self.seats
        for index in range(count):
            for _ in range(self.steps):
                self._step()
            lineup: i64 = lineups[index % len(lineups)]
            for seat in seats:
                lineup |= stray_turns(seat.evidence.seat, seat.strays, self.rng)
            deals.append(SampledDeal(seats[0].cards, seats[1].cards, seats[2].cards, seats[3].cards, lineup))
        return deals
