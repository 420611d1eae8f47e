"""A hand in progress, as everyone at the table sees it. Per-seat numbers are packed a byte to a seat."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from game.ai.kernel.form import ANY_CARD, LOW_CLUBS, Form
from game.ai.kernel.goals import Goals
from game.ai.kernel.masks import at_most, beating, bit, bottom, distinct, first, has, of_seat, run_of
from game.rules.bits import NO_SUIT, TRUMPS, proper

_BIAS: Final = 32  # keeps a need that has gone below zero inside its byte
_CLUBS: Final = 2


def _best_club(place: i64, best: i64) -> bool:
    return place >> 4 == _CLUBS and (best >> 4 != _CLUBS or place > best)


class Position:
    """It holds no hands, so a player that is given a Position and its own cards cannot peek."""

    def __init__(self, pack: i64, partners: bool, nil_helps: bool, spades_free: bool, goals: Goals, form: Form) -> None:
        self.form = form
        self.second: i64 = 5 - form.players  # what `down` becomes after the lead
        self.special: i64 = -1 if form.first_trick == ANY_CARD else form.tricks  # `left` on a trick with its own rule
        self.pack: i64 = pack
        self.partners = partners
        self.nil_helps = nil_helps
        self.spades_free = spades_free  # spades may be led
        self.goals = goals
        self.live: i64 = pack  # cards not yet played
        self.left: i64 = form.tricks  # tricks, this one included
        self.turn: i64 = 0
        self.down: i64 = 0  # the place in this trick, as if among four: 0 leads and 3 is last
        self.led: i64 = NO_SUIT
        self.best: i64 = 0  # the place of the card that is winning
        self.winner: i64 = 0
        self.voids: i64 = form.voids  # four bits to a seat
        self.bids: i64 = 0  # a team's bid is shared out between the partners; 0 is nil
        self.nils: i64 = 0  # a bit for each seat
        self.clean: i64 = 0  # the nils that have taken no trick
        self.taken: i64 = 0
        self.needs: i64 = 0
        self.openers: i64 = 0  # four bits to a suit: one more than the seat that first led it
        self.first_round = False  # this trick is the first in its suit
        self.nil_marks: i64 = 0  # a byte to a suit: one more than the strength of a clean nil's last card in it
        self.played: i64 = 0
        self.by_odd: i64 = 0  # the cards played by seats 1 and 3
        self.by_far: i64 = 0  # and by seats 2 and 3

    def copy(self) -> Position:
        other = Position(self.pack, self.partners, self.nil_helps, self.spades_free, self.goals, self.form)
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
        self.openers = other.openers
        self.first_round = other.first_round
        self.nil_marks = other.nil_marks
        self.played = other.played
        self.by_odd = other.by_odd
        self.by_far = other.by_far

    def start(self, bids: i64, nils: i64, leader: i64) -> None:
        self.bids = bids
        self.nils = nils
        self.clean = nils
        self.turn = leader
        self.needs = 0
        for seat in range(4):
            contract = of_seat(bids, seat) + (of_seat(bids, seat ^ 2) if self.partners else i64(0))
            self.needs |= (at_most(contract, self.form.tricks) + _BIAS) << (seat << 3)

    def need(self, seat: i64) -> i64:
        """Tricks that this seat's side still lacks for its contract; below zero, its overtricks."""
        return of_seat(self.needs, seat) - _BIAS

    def credit(self, seat: i64, tricks: i64) -> None:
        self.needs -= tricks * (bit(seat << 3) + bit((seat ^ 2) << 3) * i64(self.partners))

    def decisive(self) -> i64:
        """How many more tricks the side on turn must take to save the game or win it; 0 if none would."""
        return self._decisive() if self.goals.steps | self.goals.going_out != 0 else i64(0)

    def _decisive(self) -> i64:
        goals = self.goals
        tricks = goals.decisive(self.turn, self.need(self.turn), self.left)
        rivals = goals.going_out & ~bit(self.turn)
        if tricks == 0 and not self.partners and rivals != 0 and 0 < self.need(first(rivals)) <= self.left:
            return self.left - self.need(first(rivals)) + 1  # alone, it falls to everyone to set the leader
        return tricks

    def minds_bags(self) -> bool:
        return has(self.goals.bag_shy, self.turn) and self.decisive() == 0

    def ignores_nils(self) -> bool:
        """The contract of the side on turn wins the game, and is still to be made."""
        return has(self.goals.going_out, self.turn) and 0 < self.need(self.turn) <= self.left

    def partner(self) -> i64:
        """Of the seat on turn; -1 without partners."""
        return self.turn ^ 2 if self.partners else i64(-1)

    def next_seat(self) -> i64:
        return self.form.after(self.turn)

    def far_seat(self) -> i64:
        """Opposite the seat on turn; with fewer than four players, an empty seat."""
        return self.form.far_from(self.turn)

    def previous_seat(self) -> i64:
        return self.form.before(self.turn)

    def all_play_clubs(self) -> bool:
        return self.left == self.special and self.form.first_trick == LOW_CLUBS

    def is_last(self) -> bool:
        return self.down == 3

    def partner_is_winning(self) -> bool:
        return self.down > 0 and self.winner == self.partner()

    def counts(self, seat: i64) -> bool:
        """Whether a trick of this seat's would go towards its side's contract."""
        return self.nil_helps or not has(self.nils, seat)

    def wastes_trick(self, seat: i64) -> bool:
        """A trick of this seat's would not count, and its side could do with it."""
        return not self.counts(seat) and 0 < self.need(seat) <= self.left

    def side_has_trick(self) -> bool:
        """Partner is winning, and need not be relieved of the trick."""
        return self.partner_is_winning() and not self.wastes_trick(self.winner)

    def clinching(self, choices: i64) -> i64:
        """The choices that take, here and now, the last trick on which the game hangs; failing any, all of them."""
        if self.decisive() != 1 or not self.is_last() or not self.counts(self.turn) or self.is_clean(self.turn):
            return choices
        winning = self.winners(choices)
        return choices if winning == 0 or self.side_has_trick() or self.all_play_clubs() else winning

    def covers_nil(self) -> bool:
        return self.partners and self.is_clean(self.partner())

    def opener(self, suit: i64) -> i64:
        """The seat that first led a suit, or -1."""
        return ((self.openers >> ((suit & 3) << 2)) & 15) - 1

    def played_by(self, seat: i64) -> i64:
        return self.played & (self.by_odd ^ ((seat & 1) - 1)) & (self.by_far ^ ((seat >> 1) - 1))

    def is_void(self, seat: i64, suit: i64) -> bool:
        return has(self.voids, ((seat & 3) << 2) + suit)

    def may_trump(self, seat: i64, suit: i64, unseen: i64) -> bool:
        return self.is_void(seat, suit) and unseen & TRUMPS != 0 and not self.is_void(seat, 0)

    def may_be_trumped(self, suit: i64, unseen: i64) -> bool:
        """Whether an opponent of the seat on turn is known to be out of a suit, and not of trumps."""
        if not self.partners and self.may_trump(self.far_seat(), suit, unseen):
            return True
        return self.may_trump(self.next_seat(), suit, unseen) or self.may_trump(self.previous_seat(), suit, unseen)

    def is_clean(self, seat: i64) -> bool:
        return has(self.clean, seat & 3)

    def choices(self, hand: i64) -> i64:
        choices = proper(hand, self.led, self.spades_free)
        if self.left != self.special:
            return choices
        if self.all_play_clubs() and run_of(hand, _CLUBS) != 0:
            return bit((_CLUBS << 4) + bottom(run_of(hand, _CLUBS)))
        return choices & ~TRUMPS if choices & ~TRUMPS != 0 else choices

    def candidates(self, hand: i64, choices: i64) -> i64:
        """The choices that differ in effect: the lowest of each group of equals."""
        return distinct(choices, (self.live & ~hand) | (bit(self.best) if self.down > 0 else i64(0)))

    def has_choice(self, hand: i64, choices: i64) -> bool:
        options = self.candidates(hand, choices)
        return options & (options - 1) != 0

    def winners(self, choices: i64) -> i64:
        """The choices that would take the lead in this trick. They are all of one suit."""
        return beating(choices, self.best)

    def play(self, place: i64) -> None:
        """What depends on the card is done by arithmetic, since the processor cannot guess a branch on it."""
        seat, suit, card = self.turn & 3, (place >> 4) & 3, bit(place)
        self.live &= ~card
        self.played |= card
        self.by_odd |= card * (seat & 1)
        self.by_far |= card * (seat >> 1)
        self.spades_free |= suit == 0
        if self.clean != 0:
            mark = (place & 15) + 1 - of_seat(self.nil_marks, suit)
            self.nil_marks += (mark << (suit << 3)) * ((self.clean >> seat) & 1)
        clubs = self.all_play_clubs()
        if self.down == 0:
            self.led = i64(_CLUBS) if clubs else suit
            self.first_round = self.opener(self.led) < 0
            self.openers |= ((seat + 1) * i64(self.first_round)) << ((self.led & 3) << 2)
            self.best, self.winner, self.down = place, seat, self.second - 1
        else:
            wins = i64(_best_club(place, self.best) if clubs else beating(card, self.best) != 0)
            self.best += wins * (place - self.best)
            self.winner += wins * (seat - self.winner)
        self.voids |= i64(suit != self.led) << ((seat << 2) + (self.led & 3))
        self.down += 1
        self.turn = self.next_seat()
        if self.down == 4:
            winner = self.winner & 3
            self.taken += bit(winner << 3)
            self.clean &= ~bit(winner)
            self.credit(winner, i64(self.counts(winner)))
            self.turn, self.down, self.led = winner, 0, NO_SUIT
            self.left -= 1
