"""The last tricks of a deal, solved exactly with every hand on view. A position's key has room for eight."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from game.ai.kernel.masks import (
    above,
    beating,
    bit,
    distinct,
    first,
    has,
    last,
    masters,
    run_of,
    size,
    sure_trumps,
    top,
)
from game.ai.kernel.playout import SampledDeal, ValueCache
from game.ai.kernel.position import Position
from game.ai.kernel.stakes import Stake, Stakes
from game.rules.bits import NO_SUIT, TRUMPS, beats, proper

_SLOTS: Final = 65521
_SCATTER: Final = 0x7CF56DE69


def _likeliest(choices: i64, led: i64, best: i64, ours: bool, behind: i64) -> i64:
    """The card to try first when a trick is wanted. `behind` is the next player's cards in the suit, if any."""
    winning = beating(choices, best)
    enough = winning if behind == 0 else masters(run_of(winning, led), behind) << (led << 4)
    if behind != 0 and winning != 0 and run_of(choices, led) == 0:
        enough = winning
    safe = ours and (best >> 4 != led or above(behind, best & 15) == 0)
    if enough != 0 and not safe:
        return first(enough)
    return first(choices & ~TRUMPS if choices & ~TRUMPS != 0 else choices)


class Solver:
    """The side on turn at the start raises the ending's value, and everyone else lowers it.

    Each search asks only whether a rank can be reached. It answers with a rank: one that is assured if it is at least
    the target, and otherwise one that cannot be bettered.
    """

    def __init__(self, start: Position, cache: ValueCache) -> None:
        self.start = start
        self.form = start.form
        self.live: i64 = 0  # the cards in the hands of this deal, at the start
        self.stakes = Stakes(start, cache)
        self.ours: i64 = (5 << (start.turn & 1)) if start.partners else (1 << start.turn)
        self.deal = SampledDeal(0, 0, 0, 0, 0)
        self.target: i64 = 0
        self.nodes: i64 = 0
        self.known = vec[i64]([0] * _SLOTS)  # a key, then a byte each for the least and the most that it is worth
        self.good_leads = vec[i64]([0] * 64)  # by tricks left and seat: the last that settled a search

    def values(self, place: i64, deals: list[SampledDeal]) -> list[float]:
        at = self.start
        now = self.stakes.now
        values: list[float] = []
        guess = now.hope >> 8
        for deal in deals:
            self.deal = deal
            self.live = at.live & ~deal.hand(self.form.empty) if self.form.empty >= 0 else at.live
            least, most = now.least, now.most
            while least < most:
                self.target = guess if guess > least else least + 1
                guess = self._play(place, self.live, at.turn, at.down, at.led, at.best, at.winner, at.left, now)
                if guess >= self.target:
                    least = guess
                else:
                    most = guess
            values.append(self.stakes.values[least])
        return values

    def _play(
        self, place: i64, live: i64, seat: i64, down: i64, led: i64, best: i64, winner: i64, left: i64, stake: Stake
    ) -> i64:
        self.nodes += 1
        live ^= bit(place)
        if down == 0:
            return self._follow(live, self.form.after(seat), self.start.second, place >> 4, place, seat, left, stake)
        if beats(place, best):
            best = place
            winner = seat
        if down == 3:
            return self._trick(live, winner, left - 1, stake.after[winner])
        return self._follow(live, self.form.after(seat), down + 1, led, best, winner, left, stake)

    def _trick(self, live: i64, seat: i64, left: i64, stake: Stake) -> i64:
        """Between tricks. Most searches end here, on what must happen or on what is already known."""
        deal = self.deal
        if left == 1:
            best = first(deal.hand(seat) & live)
            winner = seat
            other = self.form.after(seat)
            while other != seat:
                place = first(deal.hand(other) & live)
                if beats(place, best):
                    best = place
                    winner = other
                other = self.form.after(other)
            return stake.after[winner].least
        bounds = self._with_sure_trumps(live, stake)
        least, most = bounds.least, bounds.most
        if not least < self.target <= most:
            return least if least >= self.target else most
        free = self.start.spades_free or (self.live ^ live) & TRUMPS != 0
        key = self._key(live, (stake.number << 3) | (seat << 1) | i64(free))
        slot = key % _SLOTS
        key //= _SLOTS
        known = self.known[slot]
        if known >> 16 == key and known != 0:
            least = (known >> 8) & 0xFF
            most = known & 0xFF
            if not least < self.target <= most:
                return least if least >= self.target else most
        rank = self._lead(live, seat, left, stake, free)
        self.known[slot] = (key << 16) | ((rank << 8) | most if rank >= self.target else (least << 8) | rank)
        return rank

    def _with_sure_trumps(self, live: i64, stake: Stake) -> Stake:
        if live & TRUMPS != 0:
            holder: i64 = 0
            while not has(self.deal.hand(holder), top(live)):
                holder += 1
            mine = self.deal.hand(holder) & live & TRUMPS
            for _ in range(sure_trumps(mine, live & TRUMPS & ~mine)):
                stake = stake.after[holder]
        return stake

    def _key(self, live: i64, setting: i64) -> i64:
        """Only who holds each card in order matters, so one deal's answers serve another's."""
        deal = self.deal
        odd = deal.east | deal.west
        far = deal.south | deal.west
        setting = (((((setting << 4) | size(live)) << 4) | size(live >> 16)) << 4) | size(live >> 32)
        holders: i64 = 0
        while live != 0:
            card = live & -live
            holders = (holders << 2) | i64(odd & card != 0) | (i64(far & card != 0) << 1)
            live ^= card
        return holders + setting * _SCATTER

    def _eager(self, seat: i64, stake: Stake) -> bool:
        """Whether this seat probably wants the trick. It only decides which cards are tried first."""
        return (stake.after[seat].hope > stake.after[self.form.after(seat)].hope) == (has(self.ours, seat))

    def _lead(self, live: i64, seat: i64, left: i64, stake: Stake, free: bool) -> i64:
        hand = self.deal.hand(seat) & live
        rest = distinct(proper(hand, NO_SUIT, free), live & ~hand)
        raising = has(self.ours, seat)
        tops: i64 = 0
        if self._eager(seat, stake):
            suit: i64
            for suit in range(4):
                tops |= masters(run_of(rest, suit), run_of(live & ~hand, suit)) << (suit << 4)
        place = self.good_leads[(left << 2) | seat]
        result = i64(0) if raising else i64(255)
        while rest != 0:
            if not has(rest, place):
                place = first(rest & tops if rest & tops != 0 else rest)
            rank = self._play(place, live, seat, 0, NO_SUIT, 0, 0, left, stake)
            if (rank >= self.target) == raising:
                self.good_leads[(left << 2) | seat] = place
                return rank
            if (rank > result) == raising:
                result = rank
            rest ^= bit(place)
        return result

    def _follow(
        self, live: i64, seat: i64, down: i64, led: i64, best: i64, winner: i64, left: i64, stake: Stake
    ) -> i64:
        hand = self.deal.hand(seat) & live
        rest = distinct(proper(hand, led, True), (live & ~hand) | bit(best))
        if rest & (rest - 1) == 0:
            return self._play(first(rest), live, seat, down, led, best, winner, left, stake)
        raising = has(self.ours, seat)
        if self._eager(seat, stake):
            behind = run_of(self.deal.hand(self.form.after(seat)) & live, led) if down < 3 else i64(0)
            place = _likeliest(rest, led, best, self.start.partners and winner == seat ^ 2, behind)
        else:
            losing = rest & ~beating(rest, best)
            place = last(losing if losing != 0 else rest)
        result = i64(0) if raising else i64(255)
        while True:
            rank = self._play(place, live, seat, down, led, best, winner, left, stake)
            if (rank >= self.target) == raising:
                return rank
            if (rank > result) == raising:
                result = rank
            rest ^= bit(place)
            if rest == 0:
                return result
            place = first(rest)
