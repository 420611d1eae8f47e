"""A position as it really is, worked out from the whole deal with none of the coach's own code."""

from game.rules.tricks import trick_holding
from tests.coach.reasons.positions import NAMES

WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMBER = rf"\b({'|'.join(WORDS)}|thirteen|\d+)\b"


def number(word):
    return int(word) if word.isdigit() else (*WORDS, "thirteen").index(word.lower())


class Truth:
    def __init__(self, state, card, text):
        table = self.table = state.table
        rules = self.rules = table.rules
        self.card, self.text, self.pack = card, text, rules.pack
        self.seat, self.down, self.side = table.turn, table.trick.cards, rules.side_of(table.turn)
        self.hand, self.proper = state.hands[self.seat], state.view(self.seat).proper_cards
        self.suit, self.led = self.pack.suit(card), table.trick.suit(self.pack)
        self.winner, self.last = table.trick.winner, len(self.down) == rules.players - 1
        self.best = dict(table.trick.plays).get(self.winner)
        self.partner, self.rivals = rules.partner_of(self.seat), set(rules.opponents_of(self.seat))
        self.later = set(rules.seats) - {self.seat, *dict(table.trick.plays)}
        others = [
            pile for piles in (state.hands, state.discards) for seat, pile in enumerate(piles) if seat != self.seat
        ]
        self.out = [each for pile in others for each in pile]
        self.held, self.trumps = self.pack.of_suit(self.hand, self.suit), self.pack.of_suit(self.hand, "S")
        self.trumps_out = self.pack.of_suit(self.out, "S")
        self.left = len(self.pack.of_suit(self.out, self.suit))
        self.wins, self.follows = self.would_win(card), self.suit == self.led
        self.ruffs = bool(self.led) and self.wins and not self.follows
        self.discards = bool(self.led) and not self.follows and self.suit != "S"
        self.winners = [each for each in self.proper if self.would_win(each)]
        self.losers = [each for each in self.proper if each not in self.winners]
        self.needs = self.needed_by(self.side)
        self.bags_cost = (rules.bag_limit or rules.overtrick < 0) and not table.bids_itself

    def needed_by(self, side):
        return max(0, self.table.contract(side) - self.table.towards_contract(side))

    def would_win(self, card):
        return trick_holding(self.pack, self.table.trick, (*self.down, card)).winner == self.seat

    def above(self, card):
        strength = self.pack.strength
        return [each for each in self.pack.of_suit(self.out, self.pack.suit(card)) if strength(each) > strength(card)]

    def beaten_by(self, cards):
        return [len(self.above(each)) for each in self.pack.of_suit(cards, self.suit)]

    def lowest(self, cards):
        return len(self.above(self.card)) == max(self.beaten_by(cards))

    def highest(self, cards):
        return len(self.above(self.card)) == min(self.beaten_by(cards))

    @property
    def master(self):
        return not self.above(self.card)

    @property
    def most_bags(self):
        table = self.table
        return max(table.bags[s] + table.won(s) - table.contract(s) + self.needed_by(s) for s in self.rules.sides)

    @property
    def sure_trumps(self):
        """Whether one of its spades outranks all that could be played over those above it."""
        return any(len(self.above(card)) <= nth for nth, card in enumerate(self.pack.sort(self.trumps)))

    @property
    def rivals_hold_spades(self):
        """As far as can be told from this seat."""
        return bool(self.trumps_out) and not all(self.failed_to_follow(seat, "S") for seat in self.rivals)

    def nil(self, seat):
        return seat is not None and self.table.is_nil(seat) and self.table.taken[seat] == 0

    def failed_to_follow(self, seat, suit):
        tricks = (trick for trick in self.table.tricks_so_far if trick.suit(self.pack) == suit)
        return any(player == seat and self.pack.suit(card) != suit for trick in tricks for player, card in trick.plays)

    def names(self, seat):
        return ("South" if NAMES[seat] == "You" else NAMES[seat]) in self.text

    def named_void(self, suit):
        return any(self.names(seat) and self.failed_to_follow(seat, suit) for seat in self.rivals & self.later)
