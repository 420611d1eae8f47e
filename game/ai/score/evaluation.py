"""What each way of ending the hand is worth to one seat: in points, and in its chance of winning the game."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.ai.encoding import overtrick_worth
from game.ai.kernel.masks import has, of_seat
from game.ai.kernel.packing import only, set_of, total
from game.ai.score.clock import hands_on_clock, is_last_hand, with_clock_foreseen
from game.rules.actions import Bid
from game.rules.endings import ending_after_hand, made_a_dime, run_of_sets
from game.rules.results import Ending
from game.rules.scoring import DIME, books_held, penalised, score_side
from game.rules.seats import SEATS, Side
from game.rules.state import View

_BAGS_A_HAND = 1.3
_LAST_SET = 45  # points that it is worth not to be one set from losing the game
_ALONE = {4: (32, 55), 3: (48, 70), 2: (50, 75)}  # the pace and the swing without partners, by players


class SideOutcome(NamedTuple):
    """One side's part in an ending."""

    points: int
    bags: int  # held afterwards
    was_set: bool
    run: int = 0  # of sets, afterwards
    dime: bool = False
    overtricks: int = 0


class Evaluator:
    """Endings come as the kernel packs them: tallies of the bids and the tricks, and the set of nils."""

    def __init__(self, view: View, blind: int = 0) -> None:
        """`blind` is the set of seats whose bid is blind, besides those already on the table."""
        table = with_clock_foreseen(view).table
        self.table, self.rules, self.side = table, view.rules, view.side
        self._on_clock = max(1.0, hands_on_clock(view) - 0.5) if view.rules.minutes else math.inf
        if view.rules.hands:
            self._on_clock = min(self._on_clock, max(1.0, view.rules.hands - table.hands_played - 1))
        self._set_by_referee = penalised(table, "set")
        self.blind = blind | set_of(bidder for bidder, bid in table.bids if bid.blind)
        self._scores: dict[tuple[int, ...], SideOutcome] = {}
        self._seats = [self.rules.seats_of(side) for side in self.rules.sides]
        self._sets = [set_of(seats) for seats in self._seats]
        # How fast the leading score grows in a hand, and how far the gap between two sides swings.
        self._pace, self._swing = (62, 115) if self.rules.nil else (50, 88)
        if not self.rules.partners:
            self._pace, self._swing = _ALONE[self.rules.players]
        hands = max(1.0, self._hands_left(max(table.scores)) - 1)
        self._now = self._chance(table.scores, table.bags, table.sets, table.sets_in_a_row, hands)
        # A chance of winning is turned back into points at the rate that holds now.
        self._rate = self._swing * math.sqrt(hands) / 1.65 / max(0.1, self._now * (1 - self._now))
        # Points keep some weight of their own, so that a game all but decided is still played properly.
        self._for_points = 0.03 if is_last_hand(table) else min(0.6, 0.08 * hands - 0.05)

    def _score(self, side: Side, bids: int, nils: int, taken: int, tricks: int) -> SideOutcome:
        table, seats = self.table, self._seats[side]
        if table.bids_itself:
            return SideOutcome(10 * tricks, table.bags[side], False, table.sets_in_a_row[side], tricks >= DIME)
        contract = min(self.rules.hand_size, total(bids))
        blind_six = bool(self.blind & ~nils & self._sets[side])
        tried = [(seat, Bid(0, has(self.blind, seat)), of_seat(taken, seat)) for seat in seats if has(nils, seat)]
        bid = Bid(contract, blind_six) if contract else None
        items, bags = score_side(self.rules, bid, tried, tricks, table.bags[side], side in self._set_by_referee)
        points, was_set = sum(item.points for item in items), any(item.kind == "set" for item in items)
        run, over = run_of_sets(table.sets_in_a_row[side], items), [i.count for i in items if i.kind == "overtricks"]
        return SideOutcome(points, bags, was_set, run, made_a_dime(items), sum(over))

    def scores(self, bids: int, nils: int, taken: int) -> list[SideOutcome]:
        if self.table.rulings:
            books = books_held(replace(self.table, taken=tuple(of_seat(taken, seat) for seat in SEATS)))
        else:
            books = [total(only(taken, seats)) for seats in self._sets]
        scores = []
        for side, seats in enumerate(self._sets):
            key = (side, only(bids, seats), nils, only(taken, seats), books[side])
            if key not in self._scores:
                self._scores[key] = self._score(*key)
            scores.append(self._scores[key])
        return scores

    def _lead(self, scores: list[SideOutcome], hands: float) -> float:
        gains = [
            score.points - self._bag_debt(score.bags, hands) + self._bag_debt(bags, hands)
            for score, bags in zip(scores, self.table.bags, strict=True)
        ]
        return gains[self.side] - (sum(gains) - gains[self.side]) / (len(gains) - 1)

    def _bag_debt(self, bags: int, hands: float) -> float:
        """The part of a penalty that these bags stand for, with so many hands in which to collect the rest."""
        if not bags:
            return 0.0
        reach = min(1.0, (bags + _BAGS_A_HAND * hands) / self.rules.bag_limit)
        return (self.rules.overtrick - overtrick_worth(self.rules)) * bags * reach * reach

    def _hands_left(self, top_score: int) -> float:
        return min(self._on_clock, max(1.0, (self.rules.target - top_score) / self._pace + 0.5))

    def _chance(
        self, totals: Sequence[int], bags: Sequence[int], sets: Sequence[int], runs: Sequence[int], hands: float
    ) -> float:
        a_set = 0.6 * self.rules.target / self.rules.sets_to_lose if self.rules.sets_to_lose else 0
        worth = [t - self._bag_debt(b, hands) - a_set * s for t, b, s in zip(totals, bags, sets, strict=True)]
        if limit := self.rules.sets_in_a_row:
            worth = [each - runs[side] * _LAST_SET / (limit - 1) ** 2 for side, each in enumerate(worth)]
        steepness, ours = 1.65 / (self._swing * math.sqrt(hands)), worth[self.side]
        return 1 / sum(math.exp(min(50.0, steepness * (each - ours))) for each in worth)

    def points(self, bids: int, nils: int, taken: int) -> float:
        """Our points less theirs, with every bag charged its share of the penalty."""
        return self._lead(self.scores(bids, nils, taken), math.inf)

    def _after(self, scores: list[SideOutcome], taken: int) -> tuple[tuple[int, ...], tuple[int, ...], Ending | None]:
        table, every = self.table, self.rules.hand_size
        totals = tuple(before + score.points for before, score in zip(table.scores, scores, strict=True))
        sets = tuple(count + score.was_set for count, score in zip(table.sets, scores, strict=True))
        boston = next((side for side, seats in enumerate(self._sets) if total(only(taken, seats)) == every), None)
        ending = ending_after_hand(
            self.rules, totals, sets, boston, table.time_up, table.hand_number,
            sets_in_a_row=[score.run for score in scores], hands_played=table.hands_played + 1,
            dime=next((side for side, score in enumerate(scores) if score.dime), None),
        )  # fmt: skip
        return totals, sets, ending

    def ending(self, bids: int, nils: int, taken: int) -> Ending | None:
        return self._after(self.scores(bids, nils, taken), taken)[2]

    def verdict(self, bids: int, nils: int, taken: int) -> int:
        """1 if this ending wins the game, -1 if it loses it, and 0 if the game goes on."""
        ending = self.ending(bids, nils, taken)
        return 0 if ending is None else 1 if ending.winner == self.side else -1

    def outcome(self, bids: int, nils: int, taken: int) -> float:
        """As `value`, but an overtrick counts only if it brings a penalty or ends the game."""
        table, scores = self.table, self.scores(bids, nils, taken)
        totals, sets, ending = self._after(scores, taken)
        if ending:
            return self._rate * (float(ending.winner == self.side) - self._now)
        plain = [now - self.rules.overtrick * each.overtricks for now, each in zip(totals, scores, strict=True)]
        hands = self._hands_left(max(table.scores))
        return self._rate * (self._chance(plain, table.bags, sets, [each.run for each in scores], hands) - self._now)

    def value(self, bids: int, nils: int, taken: int) -> float:
        """Close to `points` early in a game, and ever more a matter of winning it towards the end."""
        scores = self.scores(bids, nils, taken)
        totals, sets, ending = self._after(scores, taken)
        if ending:
            hands, chance = 0.0, float(ending.winner == self.side)
        else:
            hands = self._hands_left(max(totals))
            chance = self._chance(totals, [each.bags for each in scores], sets, [each.run for each in scores], hands)
        return self._for_points * self._lead(scores, hands) + (1 - self._for_points) * self._rate * (chance - self._now)
