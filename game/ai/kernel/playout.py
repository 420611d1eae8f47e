"""Playing imagined deals to the end, and putting a value on how they come out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ai.kernel.auction import TEAM, Auction, Bids
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.learned_policy import LearnedPolicy
from game.ai.kernel.masks import within
from game.ai.kernel.passing import cards_from_nil, cards_to_nil
from game.ai.kernel.position import Position

if TYPE_CHECKING:
    from mypy_extensions import i64


class SampledDeal:
    """One way the cards may lie, and which seats are imagined to follow the learned policy, not the heuristic."""

    def __init__(self, north: i64, east: i64, south: i64, west: i64, learned_seats: i64) -> None:
        self.north: i64 = north
        self.east: i64 = east
        self.south: i64 = south
        self.west: i64 = west
        self.learned_seats: i64 = learned_seats

    def hand(self, seat: i64) -> i64:
        if seat & 2 == 0:
            return self.north if seat & 1 == 0 else self.east
        return self.south if seat & 1 == 0 else self.west

    def after_passing(self, seat: i64, count: i64, pack: i64) -> SampledDeal:
        given = cards_from_nil(self.hand(seat), pack, count)
        moved = given ^ cards_to_nil(self.hand(seat ^ 2) | given, count)
        if seat & 1 == 0:
            return SampledDeal(self.north ^ moved, self.east, self.south ^ moved, self.west, self.learned_seats)
        return SampledDeal(self.north, self.east ^ moved, self.south, self.west ^ moved, self.learned_seats)


class ValueCache:
    """Remembers what `evaluate(bids, nils, taken)` says of each way that a hand can end."""

    def __init__(self, evaluate: Callable[[int, int, int], float]) -> None:
        self.evaluate = evaluate
        self.known: dict[int, float] = {}

    def value(self, at: Position, taken: i64) -> float:
        both = at.bids | (taken << 4)
        if at.partners:
            # Without a nil only a side's totals matter, and pooling them leaves far fewer endings to evaluate.
            side: i64
            for side in range(2):
                if (at.nils >> side) & 5 == 0:
                    first = (both >> (side << 3)) & 0xFF
                    second = (both >> ((side + 2) << 3)) & 0xFF
                    pooled = ((first & 0xF0) + (second & 0xF0)) | within((first & 15) + (second & 15), 0, 13)
                    both += ((pooled - first) << (side << 3)) - (second << ((side + 2) << 3))
        key = both | (at.nils << 32)
        if (value := self.known.get(key)) is None:
            value = self.known[key] = self.evaluate(both & 0x0F0F0F0F, at.nils, (both >> 4) & 0x0F0F0F0F)
        return value


def play_out(at: Position, deal: SampledDeal, learned: LearnedPolicy) -> None:
    """Each seat is handed its own cards only."""
    while at.left > 0:
        hand = deal.hand(at.turn) & at.live
        if (deal.learned_seats >> at.turn) & 1 != 0:
            at.play(learned.card(at, hand, at.choices(hand)))
        else:
            at.play(heuristic_card(at, hand, at.choices(hand)))


def card_values(
    start: Position, place: i64, deals: list[SampledDeal], learned: LearnedPolicy, cache: ValueCache
) -> list[float]:
    at = start.copy()
    values: list[float] = []
    for deal in deals:
        at.restore(start)
        at.play(place)
        play_out(at, deal, learned)
        values.append(cache.value(at, at.taken))
    return values


class BidPlayout:
    """Carries a deal from part of the way through the bidding to the first lead."""

    def __init__(self, blank: Position, auction: Auction, eldest: i64, opening_card: i64, blind_pass: i64) -> None:
        self.blank = blank
        self.auction = auction
        self.eldest: i64 = eldest  # the dealer's left
        self.opening_card: i64 = opening_card  # the place of the card that must be led, or -1
        self.blind_pass: i64 = blind_pass

    def finish_bidding(self, bids: Bids, deal: SampledDeal) -> Bids:
        auction = self.auction
        for step in range(4):
            seat = (self.eldest + step) & 3
            if bids.of(seat) < 0:
                if auction.kind == TEAM:
                    mine = auction.hand_value.tricks(deal.hand(seat))
                    partners = auction.hand_value.tricks(deal.hand(seat ^ 2))
                    bid = auction.team_bid(mine + partners)
                    share: i64 = int((float(bid) + mine - partners) / 2.0 + 0.5)
                    bids = bids.then_team(seat, bid, within(share, 0, bid))
                else:
                    bids = bids.then(seat, auction.bid(deal.hand(seat), seat, bids, 0.0, 0.0))
        return bids

    def begin(self, at: Position, bids: Bids, blind: i64, deal: SampledDeal) -> SampledDeal:
        """Set `at` to the start of play, and give the hands as they are after any passing."""
        bids = self.finish_bidding(bids, deal)
        leader = self.eldest
        for seat in range(4):
            count = self.blind_pass if (blind >> seat) & 1 != 0 else self.auction.passed
            if count > 0 and (bids.nils >> seat) & 1 != 0 and (bids.nils >> (seat ^ 2)) & 1 == 0:
                deal = deal.after_passing(seat, count, at.pack)
        while self.opening_card >= 0 and (deal.hand(leader) >> self.opening_card) & 1 == 0:
            leader = (leader + 1) & 3
        at.restore(self.blank)
        at.start(bids.tricks, bids.nils, leader)
        if self.opening_card >= 0:
            at.play(self.opening_card)
        return deal

    def values(
        self, bids: Bids, blind: i64, deals: list[SampledDeal], learned: LearnedPolicy, cache: ValueCache
    ) -> list[float]:
        at = self.blank.copy()
        values: list[float] = []
        for deal in deals:
            play_out(at, self.begin(at, bids, blind, deal), learned)
            values.append(cache.value(at, at.taken))
        return values
