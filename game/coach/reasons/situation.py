"""What one seat can tell for certain about the trick in progress."""

from collections.abc import Iterable, Sequence

from game.rules import Table, View, bits
from game.rules.cards import SPADES, Card, Suit
from game.rules.results import Trick
from game.rules.seats import SEATS, Seat, Side, opposite


def shown_out(table: Table, tricks: Iterable[Trick]) -> set[tuple[Seat, Suit]]:
    """Who failed to follow which suit in these tricks, and has not given the lie to it since."""
    suit, out = table.rules.pack.suit, set()
    for trick in tricks:
        for seat, card in trick.plays:
            out.discard((seat, suit(card)))
            if suit(card) != suit(trick.cards[0]):
                out.add((seat, suit(trick.cards[0])))
    return out


def still_needs(table: Table, side: Side) -> int:
    return max(0, table.contract(side) - table.towards_contract(side))


def overtricks_cost(table: Table) -> bool:
    return not table.bids_itself and (table.rules.bag_limit > 0 or table.rules.overtrick < 0)


class Situation:
    def __init__(self, view: View) -> None:
        table, rules = view.table, view.rules
        assert table.trick is not None
        self.table, self.seat, self.hand, self.pack = table, view.seat, view.hand, rules.pack
        self.word = rules.trick_word
        self.proper = view.proper_cards
        self.partner = opposite(view.seat) if rules.partners else None
        self.rivals = tuple(seat for seat in SEATS if rules.side_of(seat) != view.side)
        down = dict(table.trick.plays)
        self.led = self.pack.suit(table.trick.cards[0]) if down else None
        self.winner = table.trick.winner
        self.best = None if self.winner is None else down[self.winner]
        self.to_come = tuple(seat for seat in SEATS if seat not in down and seat != view.seat)
        seen = {card for _, card in table.plays}.union(view.hand)
        self.unseen = tuple(card for card in self.pack.cards if card not in seen)
        self.shown_out = shown_out(table, (*table.tricks, table.trick))
        self.tricks_left = 13 - len(table.tricks)
        self.needs = still_needs(table, view.side)
        self.made = table.contract(view.side) > 0 and not self.needs
        # What each rival side lacks, where it can still get there.
        lacking = (still_needs(table, side) for side in rules.sides if side != view.side)
        self.rivals_need = max((short for short in lacking if short <= self.tricks_left), default=0)

    def on_nil(self, seat: Seat | None) -> bool:
        """Whether this seat has a nil that still stands."""
        return seat is not None and self.table.is_nil(seat) and not self.table.taken[seat]

    def is_trump(self, card: Card) -> bool:
        return self.pack.suit(card) == SPADES

    def wins(self, card: Card) -> bool:
        """Whether the card would be on top once played."""
        return self.best is None or bits.beats(self.pack.place[card], self.pack.place[self.best])

    def suit_mates(self, card: Card, cards: Iterable[Card]) -> tuple[Card, ...]:
        return self.pack.of_suit(cards, self.pack.suit(card))

    def out_above(self, card: Card) -> tuple[Card, ...]:
        """The unseen cards of its suit that beat a card, low to high."""
        return tuple(c for c in self.suit_mates(card, self.unseen) if self.pack.place[c] > self.pack.place[card])

    def out_below(self, card: Card) -> tuple[Card, ...]:
        return tuple(c for c in self.suit_mates(card, self.unseen) if self.pack.place[c] < self.pack.place[card])

    def equal(self, card: Card, other: Card) -> bool:
        """Two cards of one suit with nothing that matters between them."""
        same_suit = self.pack.suit(card) == self.pack.suit(other)
        return same_suit and self.wins(card) == self.wins(other) and self.out_above(card) == self.out_above(other)

    def lowest(self, card: Card, among: Sequence[Card]) -> bool:
        """Whether no card of its suit among these is really lower."""
        place = self.pack.place
        return all(place[c] >= place[card] or self.equal(c, card) for c in self.suit_mates(card, among))

    def highest(self, card: Card, among: Sequence[Card]) -> bool:
        place = self.pack.place
        return all(place[c] <= place[card] or self.equal(c, card) for c in self.suit_mates(card, among))

    @property
    def winners(self) -> tuple[Card, ...]:
        return tuple(card for card in self.proper if self.wins(card))

    @property
    def losers(self) -> tuple[Card, ...]:
        return tuple(card for card in self.proper if not self.wins(card))
