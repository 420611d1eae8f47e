"""Bidding by rule of thumb: Medium's bids, and everyone's in the deals that the search imagines."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from game.ai.kernel.form import Form
from game.ai.kernel.hand_value import HandEvaluator
from game.ai.kernel.masks import bit, of_seat, size, sure_trumps, within
from game.ai.kernel.passing import cards_from_nil
from game.rules.bits import TRUMPS

INDIVIDUAL: Final = 0
TEAM: Final = 1
WHIZ: Final = 2
MIRROR: Final = 3
SUICIDE: Final = 4
NEVER: Final = -1000.0
_BOARD_ALONE: Final = 5.0  # points a book of board, for the risk of leaving it to a partner who has not spoken
SLACK: Final = 0.3  # the share of the unbid tricks that the last bidder expects


def logistic(odds: float) -> float:
    return 1.0 / (1.0 + math.exp(-odds)) if odds > -40.0 else 0.0


class Bids:
    """The bids so far: a byte a seat, a bit for each nil, and a bit for each seat that has spoken."""

    def __init__(self, tricks: i64, nils: i64, spoken: i64) -> None:
        self.tricks: i64 = tricks
        self.nils: i64 = nils
        self.spoken: i64 = spoken

    def of(self, seat: i64) -> i64:
        """-1 before the seat has bid."""
        return of_seat(self.tricks, seat & 3) if (self.spoken >> (seat & 3)) & 1 != 0 else i64(-1)

    def total(self) -> i64:
        return self.tricks % 255  # the sum of its bytes

    def then_zero(self, seat: i64) -> Bids:
        """A plain zero, which is no nil."""
        return Bids(self.tricks, self.nils, self.spoken | bit(seat))

    def then(self, seat: i64, tricks: i64) -> Bids:
        mark = bit(seat)
        return Bids(
            self.tricks | (tricks << (seat << 3)), self.nils | (mark if tricks == 0 else i64(0)), self.spoken | mark
        )

    def then_team(self, seat: i64, tricks: i64, share: i64) -> Bids:
        both = (share << (seat << 3)) | ((tricks - share) << ((seat ^ 2) << 3))
        return Bids(self.tricks | both, self.nils, self.spoken | (10 if seat & 1 != 0 else 5))


class Auction:
    def __init__(
        self,
        hand_value: HandEvaluator,
        kind: i64,
        partners: bool,
        board: i64,
        nil: i64,
        passed: i64,
        dime: bool,
        shy: bool,
        form: Form,
    ) -> None:
        self.hand_value = hand_value
        self.kind: i64 = kind
        self.partners = partners
        self.board: i64 = board
        self.nil: i64 = nil
        self.passed: i64 = passed  # cards that a nil bidder exchanges
        self.dime = dime
        self.shy = shy  # overtricks cost points
        self.form = form
        self.least: i64 = 1  # that a player may bid, zero aside
        self.least_total: i64 = 0  # to which the last bidder must bring the bids
        self.barred_total: i64 = -1  # to which they may not
        self.boldness = 0.0  # tricks to add, for what a set costs under these rules
        self.overbids = [0.0, 0.0, 0.0, 0.0]  # tricks that each seat is known to add
        self.nil_likings = [0.0, 0.0, 0.0, 0.0]  # and points that it adds to a nil

    def rivals_bid(self, seat: i64, bids: Bids) -> i64:
        """The total of the seats on either side, or -1 until they have bid."""
        left, right = bids.of(self.form.after(seat)), bids.of(self.form.before(seat))
        if left < 0 or right < 0:
            return -1
        return left if self.form.players == 2 else left + right

    def _aim_alone(self, tricks: float, seat: i64, bids: Bids) -> float:
        rivals = self.rivals_bid(seat, bids)
        if self.form.players < 4 and rivals > 0:
            tricks += SLACK * (float(self.form.tricks) - tricks - float(rivals) / 0.85)
        return 0.85 * tricks + (0.13 if self.shy else 0.0) + self.boldness

    def aim(self, tricks: float, seat: i64, bids: Bids) -> float:
        """The number to bid on a hand worth `tricks`, before rounding."""
        if not self.partners:
            return self._aim_alone(tricks, seat, bids) + self.overbids[seat]
        aim = tricks - (0.42 if self.shy else 0.63) + 0.5 * self.boldness + self.overbids[seat]
        partner = bids.of(seat + 2)
        left, right = bids.of(seat + 1), bids.of(seat + 3)
        if partner == 0:
            aim += 0.2 - 0.1 * (tricks - 4.0)
        elif partner < 0:
            aim -= 0.11 * (tricks - 3.0)
        if left == 0 or right == 0:
            aim -= 0.2
        if left > 0 and right > 0 and partner > 0:
            aim += SLACK * (12.0 - tricks - float(left + right + partner))
        return aim

    def nil_chance(self, hand: i64, seat: i64, bids: Bids) -> float:
        pack = self.hand_value.pack
        kept = hand & ~cards_from_nil(hand, pack, self.passed)
        if sure_trumps(kept & TRUMPS, pack & ~hand & TRUMPS) > 0:
            return 0.0
        partner = bids.of(seat + 2) if self.partners else i64(1)
        return logistic(self.hand_value.nil_odds(kept, partner, self.rivals_bid(seat, bids)))

    def nil_margin(self, hand: i64, tricks: float, seat: i64, bids: Bids) -> float:
        """How many points better nil looks than a number."""
        partner = bids.of(seat + 2) if self.partners else i64(-1)
        if self.nil == 0 or 0 <= partner < self.board or (partner == 0 and self.kind == SUICIDE):
            return NEVER
        chance = self.nil_chance(hand, seat, bids)
        if chance == 0.0:
            return NEVER
        margin = float(self.nil) * (2.0 * chance - 1.0) + self.nil_likings[seat]
        if self.kind == SUICIDE:
            return margin + 96.0 - 4.0 * tricks  # or else partner must go nil, on any hand
        if self.kind == WHIZ:
            spades = float(size(hand))
            return margin + 25.0 * max(0.0, spades - tricks + 0.5) - 6.0 * spades - (54.0 if partner == 0 else 0.0)
        if not self.partners:
            return margin - 13.0 * tricks - 10.0
        return margin - 6.0 * tricks - (54.0 if partner == 0 else 0.0)

    def number(self, aim: float, seat: i64, bids: Bids) -> i64:
        """The legal number nearest to `aim`."""
        partner = bids.of(seat + 2) if self.partners else i64(-1)
        tricks: i64 = int(aim + 0.5)
        if partner < 0:
            least = self.board if self.kind == SUICIDE and self.board > self.least else self.least
            return self.for_total(within(tricks, least, self.form.tricks - self.least), seat, bids)
        if self.dime and partner + tricks == 9 and aim > float(tricks):
            tricks += 1
        least = self.board - partner if self.board - partner > self.least else self.least
        return self.for_total(within(tricks, least, 13 - partner), seat, bids)

    def for_total(self, tricks: i64, seat: i64, bids: Bids) -> i64:
        """The nearest number that the rule on the table's total leaves this bidder."""
        if self.least_total == 0 and self.barred_total < 0:
            return tricks
        speakers = bit(seat) | (bit(seat ^ 2) if self.kind == TEAM else 0)
        if size(bids.spoken | speakers) < self.form.players:
            return tricks
        total = bids.total() + tricks
        if total == self.barred_total:
            may_go_down = tricks > self.least and tricks + of_seat(bids.tricks, self.form.far_from(seat)) > self.board
            return tricks - 1 if may_go_down else tricks + 1
        return tricks + self.least_total - total if total < self.least_total else tricks

    def bid(self, hand: i64, seat: i64, bids: Bids, boldness: float, love_of_nil: float) -> i64:
        """One player's own bid; 0 is nil."""
        partner = bids.of(seat + 2) if self.partners else i64(-1)
        if self.kind == MIRROR:
            return size(hand)
        if self.kind == SUICIDE and partner > 0:
            return 0
        tricks = self.hand_value.tricks(hand)
        no_room = partner > 13 - self.least and self.kind != WHIZ
        if no_room:
            return 0
        if self.nil_margin(hand, tricks, seat, bids) + love_of_nil > 0.0 and self.for_total(0, seat, bids) == 0:
            return 0
        if self.kind == WHIZ:
            return size(hand)
        return self.number(self.aim(tricks, seat, bids) + boldness, seat, bids)

    def says_nil(self, hand: i64, seat: i64, bids: Bids) -> bool:
        """Under team bids, where partner must then reach board alone."""
        if self.nil == 0:
            return False
        return self.nil_margin(hand, self.hand_value.tricks(hand), seat, bids) > _BOARD_ALONE * float(self.board)

    def bid_beside_nil(self, tricks: float, seat: i64, bids: Bids) -> i64:
        """The team's bid, when partner has said nil."""
        least = self.board if self.board > 0 else 1
        return self.for_total(within(int(self.aim(tricks, seat, bids) + 0.5), least, 13), seat, bids)

    def claimed(self, tricks: float, seat: i64) -> float:
        """What this seat would say that a hand worth `tricks` brings to its team."""
        return max(0.0, tricks + self.overbids[seat])

    def team_aim(self, tricks: float) -> float:
        return max(float(self.board), tricks - (0.83 if self.shy else 1.2) + self.boldness)

    def team_bid(self, tricks: float) -> i64:
        """The bid for two hands worth `tricks` together."""
        if self.dime and 9.7 < tricks < 13.0:
            return 10  # twice the prize for the same risk, and little more for going higher
        return within(int(self.team_aim(tricks) + 0.5), 1, 13)
