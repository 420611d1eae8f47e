"""Playing imagined deals to the end, and putting a value on how they come out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ai.kernel.auction import TEAM, Auction, Bids
from game.ai.kernel.habits import usual_card
from game.ai.kernel.instinct import Instinct
from game.ai.kernel.masks import within
from game.ai.kernel.passing import cards_from_nil, cards_to_nil
from game.ai.kernel.position import Position

if TYPE_CHECKING:
    from mypy_extensions import i64


class Layout:
    """One way the cards may lie, and which seats are imagined to play by instinct rather than by habit."""

    def __init__(self, north: i64, east: i64, south: i64, west: i64, instinctive: i64) -> None:
        self.north: i64 = north
        self.east: i64 = east
        self.south: i64 = south
        self.west: i64 = west
        self.instinctive: i64 = instinctive

    def hand(self, seat: i64) -> i64:
        if seat & 2 == 0:
            return self.north if seat & 1 == 0 else self.east
        return self.south if seat & 1 == 0 else self.west

    def after_passing(self, seat: i64, count: i64, pack: i64) -> Layout:
        given = cards_from_nil(self.hand(seat), pack, count)
        moved = given ^ cards_to_nil(self.hand(seat ^ 2) | given, count)
        if seat & 1 == 0:
            return Layout(self.north ^ moved, self.east, self.south ^ moved, self.west, self.instinctive)
        return Layout(self.north, self.east ^ moved, self.south, self.west ^ moved, self.instinctive)


class Judge:
    """Remembers what `appraise(bids, nils, taken)` says of each way that a hand can end."""

    def __init__(self, appraise: Callable[[int, int, int], float]) -> None:
        self.appraise = appraise
        self.known: dict[int, float] = {}

    def value(self, at: Position) -> float:
        return self.value_with(at, at.taken)

    def value_with(self, at: Position, taken: i64) -> float:
        both = at.bids | (taken << 4)
        if at.partners:
            # Without a nil only a side's totals matter, and pooling them leaves far fewer endings to appraise.
            side: i64 = 0
            while side < 2:
                if (at.nils >> side) & 5 == 0:
                    first = (both >> (side << 3)) & 0xFF
                    second = (both >> ((side + 2) << 3)) & 0xFF
                    pooled = ((first & 0xF0) + (second & 0xF0)) | within((first & 15) + (second & 15), 0, 13)
                    both += ((pooled - first) << (side << 3)) - (second << ((side + 2) << 3))
                side += 1
        key = both | (at.nils << 32)
        value = self.known.get(key)
        if value is None:
            value = self.known[key] = self.appraise(both & 0x0F0F0F0F, at.nils, (both >> 4) & 0x0F0F0F0F)
        return value


def play_out(at: Position, layout: Layout, instinct: Instinct) -> None:
    """Each seat is handed its own cards only."""
    while at.left > 0:
        hand = layout.hand(at.turn) & at.live
        if (layout.instinctive >> at.turn) & 1 != 0:
            at.play(instinct.card(at, hand, at.choices(hand)))
        else:
            at.play(usual_card(at, hand, at.choices(hand)))


def card_values(start: Position, place: i64, layouts: list[Layout], instinct: Instinct, judge: Judge) -> list[float]:
    at = start.copy()
    values: list[float] = []
    for layout in layouts:
        at.restore(start)
        at.play(place)
        play_out(at, layout, instinct)
        values.append(judge.value(at))
    return values


class Rehearsal:
    """Carries a deal from part of the way through the bidding to the first lead."""

    def __init__(self, blank: Position, auction: Auction, eldest: i64, opening_card: i64, blind_pass: i64) -> None:
        self.blank = blank
        self.auction = auction
        self.eldest: i64 = eldest  # the dealer's left
        self.opening_card: i64 = opening_card  # the place of the card that must be led, or -1
        self.blind_pass: i64 = blind_pass

    def finish_bidding(self, bids: Bids, layout: Layout) -> Bids:
        auction = self.auction
        step: i64 = 0
        while step < 4:
            seat = (self.eldest + step) & 3
            if bids.of(seat) < 0:
                if auction.kind == TEAM:
                    mine = auction.appraiser.tricks(layout.hand(seat))
                    partners = auction.appraiser.tricks(layout.hand(seat ^ 2))
                    bid = auction.team_bid(mine + partners)
                    share: i64 = int((float(bid) + mine - partners) / 2.0 + 0.5)
                    bids = bids.then_team(seat, bid, within(share, 0, bid))
                else:
                    bids = bids.then(seat, auction.bid(layout.hand(seat), seat, bids, 0.0, 0.0))
            step += 1
        return bids

    def begin(self, at: Position, bids: Bids, blind: i64, layout: Layout) -> Layout:
        """Set `at` to the start of play, and give the hands as they are after any passing."""
        bids = self.finish_bidding(bids, layout)
        leader = self.eldest
        seat: i64 = 0
        while seat < 4:
            count = self.blind_pass if (blind >> seat) & 1 != 0 else self.auction.passed
            if count > 0 and (bids.nils >> seat) & 1 != 0 and (bids.nils >> (seat ^ 2)) & 1 == 0:
                layout = layout.after_passing(seat, count, at.pack)
            seat += 1
        while self.opening_card >= 0 and (layout.hand(leader) >> self.opening_card) & 1 == 0:
            leader = (leader + 1) & 3
        at.restore(self.blank)
        at.start(bids.tricks, bids.nils, leader)
        if self.opening_card >= 0:
            at.play(self.opening_card)
        return layout

    def values(self, bids: Bids, blind: i64, layouts: list[Layout], instinct: Instinct, judge: Judge) -> list[float]:
        at = self.blank.copy()
        values: list[float] = []
        for layout in layouts:
            play_out(at, self.begin(at, bids, blind, layout), instinct)
            values.append(judge.value(at))
        return values
