"""Playing imagined deals to the end, and putting a value on how they come out."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from game.ai.kernel.auction import TEAM, Auction, Bids
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.learned_policy import LearnedPolicy
from game.ai.kernel.masks import first, has, within
from game.ai.kernel.passing import cards_from_nil, cards_to_nil
from game.ai.kernel.position import Position
from game.ai.kernel.tendencies import stray_card, strays_now

# Who leads first, where that is not known before the bids or without the cards.
HIGH_BIDDER: Final = -1
LOWEST_CLUB: Final = -2
_LOWEST_CLUB_PLACE: Final = 32


class SampledDeal:
    """One way the cards may lie, and which seats are imagined to follow the learned policy, not the heuristic."""

    def __init__(self, north: i64, east: i64, south: i64, west: i64, learned_seats: i64) -> None:
        self.north: i64 = north
        self.east: i64 = east
        self.south: i64 = south
        self.west: i64 = west
        self.learned_seats: i64 = learned_seats  # and above those, the turns on which a careless seat strays

    def hand(self, seat: i64) -> i64:
        odd, far = -(seat & 1), -((seat >> 1) & 1)  # masks and not branches, which could not be guessed
        near_side = self.north ^ ((self.north ^ self.east) & odd)
        far_side = self.south ^ ((self.south ^ self.west) & odd)
        return near_side ^ ((near_side ^ far_side) & far)

    def after_passing(self, seat: i64, count: i64, pack: i64) -> SampledDeal:
        given = cards_from_nil(self.hand(seat), pack, count)
        moved = given ^ cards_to_nil(self.hand(seat ^ 2) | given, count)
        if seat & 1 == 0:
            return SampledDeal(self.north ^ moved, self.east, self.south ^ moved, self.west, self.learned_seats)
        return SampledDeal(self.north, self.east ^ moved, self.south, self.west ^ moved, self.learned_seats)


class ValueCache:
    """Remembers what `evaluate(bids, nils, taken)` says of each way that a hand can end."""

    def __init__(self, evaluate: Callable[[int, int, int], float], by_seat: bool = False) -> None:
        self.evaluate = evaluate
        self.by_seat = by_seat  # each partner's own tricks are wanted
        self.known: dict[int, float] = {}

    def value(self, at: Position, taken: i64) -> float:
        bids = at.bids
        if at.partners and not self.by_seat:
            # Without a nil only a side's totals matter, and pooling them leaves far fewer endings to evaluate.
            far = 0xFF0000 * i64(at.nils & 5 == 0) + 0xFF000000 * i64(at.nils & 10 == 0)
            bids += ((bids & far) >> 16) - (bids & far)
            taken += ((taken & far) >> 16) - (taken & far)
        key = bids | (at.nils << 29) | (taken << 33)
        if (value := self.known.get(key)) is None:
            value = self.known[key] = self.evaluate(bids, at.nils, taken)
        return value


def play_out(at: Position, deal: SampledDeal, learned: LearnedPolicy) -> None:
    """Each seat is handed its own cards only."""
    while at.left > 0:
        hand = deal.hand(at.turn) & at.live
        if at.left == 1:
            at.play(first(hand))
        elif strays_now(deal.learned_seats, at):
            at.play(stray_card(deal.learned_seats, at, at.choices(hand)))
        elif has(deal.learned_seats, at.turn):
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

    def __init__(self, blank: Position, auction: Auction, eldest: i64, leader: i64, blind_pass: i64) -> None:
        self.blank = blank
        self.auction = auction
        self.eldest: i64 = eldest  # the dealer's left
        self.leader: i64 = leader  # a seat, HIGH_BIDDER or LOWEST_CLUB
        self.blind_pass: i64 = blind_pass

    def _team_bids(self, bids: Bids, seat: i64, deal: SampledDeal) -> Bids:
        auction = self.auction
        for each in (seat, seat ^ 2):
            if bids.of(seat) < 0 and bids.of(seat ^ 2) < 0 and auction.says_nil(deal.hand(each), each, bids):
                bids = bids.then(each, 0)
        if bids.of(seat) == 0 or bids.of(seat ^ 2) == 0:
            alone = seat ^ 2 if bids.of(seat) == 0 else seat
            return bids.then(alone, auction.bid_beside_nil(auction.hand_value.tricks(deal.hand(alone)), alone, bids))
        mine = auction.hand_value.tricks(deal.hand(seat))
        partners = auction.hand_value.tricks(deal.hand(seat ^ 2))
        claimed = auction.claimed(mine, seat) + auction.claimed(partners, seat ^ 2)
        bid = auction.for_total(auction.team_bid(claimed), seat, bids)
        share: i64 = int((float(bid) + mine - partners) / 2.0 + 0.5)
        return bids.then_team(seat, bid, within(share, 0, bid))

    def finish_bidding(self, bids: Bids, deal: SampledDeal) -> Bids:
        auction = self.auction
        seat = self.eldest
        for _ in range(auction.form.players):
            if bids.of(seat) < 0:
                if auction.kind == TEAM:
                    bids = self._team_bids(bids, seat, deal)
                else:
                    bids = bids.then(seat, auction.bid(deal.hand(seat), seat, bids, 0.0, 0.0))
            seat = auction.form.after(seat)
        return bids

    def _high_bidder(self, bids: Bids) -> i64:
        form = self.auction.form
        seat = leader = self.eldest
        highest: i64 = 0
        for _ in range(form.players):
            speaks_for_team = self.auction.kind == TEAM and (bids.nils >> seat) & 1 == 0
            number = bids.of(seat) + bids.of(seat ^ 2) * i64(speaks_for_team)
            if number > highest:
                highest = number
                leader = seat
            seat = form.after(seat)
        return leader

    def begin(self, at: Position, bids: Bids, blind: i64, deal: SampledDeal) -> SampledDeal:
        """Set `at` to the start of play, and give the hands as they are after any passing."""
        bids = self.finish_bidding(bids, deal)
        for seat in range(4):
            count = self.blind_pass if (blind >> seat) & 1 != 0 else self.auction.passed
            if count > 0 and (bids.nils >> seat) & 1 != 0 and (bids.nils >> (seat ^ 2)) & 1 == 0:
                deal = deal.after_passing(seat, count, at.pack)
        at.restore(self.blank)
        if self.leader != LOWEST_CLUB:
            at.start(bids.tricks, bids.nils, self._high_bidder(bids) if self.leader == HIGH_BIDDER else self.leader)
            return deal
        holder: i64 = 0
        while (deal.hand(holder) >> _LOWEST_CLUB_PLACE) & 1 == 0:
            holder += 1
        at.start(bids.tricks, bids.nils, holder)
        at.play(_LOWEST_CLUB_PLACE)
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
