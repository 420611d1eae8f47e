"""What the player on turn can tell for certain, in the terms that ideas are stated in."""

from collections.abc import Iterable

from game.rules import Table, View
from game.rules.cards import SPADES, SUIT_NAMES, SUITS, Card, Suit
from game.rules.results import Trick
from game.rules.seats import SEAT_NAMES, Seat, Side
from game.rules.tricks import suit_led, trick_holding
from game.text.cards import in_trick
from game.text.grammar import counted
from game.text.players import Names

FEW_BAGS = 3  # so near the penalty, each one matters


def shown_out(table: Table, tricks: Iterable[Trick]) -> set[tuple[Seat, Suit]]:
    """Who failed to follow which suit in these tricks, and has not given the lie to it since."""
    suit, out = table.rules.pack.suit, set()
    for trick in tricks:
        led = trick.suit(table.rules.pack)
        for seat, card in trick.plays:
            out.discard((seat, suit(card)))
            if led and suit(card) != led:
                out.add((seat, led))
    return out


def still_needs(table: Table, side: Side) -> int:
    return max(0, table.contract(side) - table.towards_contract(side))


def overtricks_cost(table: Table) -> bool:
    return not table.bids_itself and (table.rules.bag_limit > 0 or table.rules.overtrick < 0)


def bags_now(table: Table, side: Side) -> int:
    """With this hand's overtricks so far, and less any that are already sure to be paid for."""
    over = table.won(side) - min(table.contract(side), table.towards_contract(side))
    return (table.bags[side] + over) % table.rules.bag_limit if table.rules.bag_limit else 0


def name_of(view: View, names: Names, seat: Seat) -> str:
    """Another player. A reason says "you" of the seat that chooses, so nobody else can go by that name."""
    if seat == view.rules.partner_of(view.seat):
        return "partner"
    return SEAT_NAMES[seat] if names[seat].lower() in ("", "you") else names[seat]


class Unseen:
    """The cards that one seat has not seen, by suit from high to low, and who is known to lack a suit."""

    def __init__(self, view: View) -> None:
        table, self._pack = view.table, view.rules.pack
        seen = {card for _, card in table.plays}.union(view.hand, view.discards)
        unseen = self._pack.sort(card for card in self._pack.cards if card not in seen)
        self.cards = {suit: self._pack.of_suit(unseen, suit) for suit in SUITS}
        self.voids = shown_out(table, table.tricks_so_far)

    def above(self, card: Card) -> int:
        place = self._pack.place
        return sum(place[other] > place[card] for other in self.cards[self._pack.suit(card)])


class Situation:
    def __init__(self, view: View, names: Names = SEAT_NAMES) -> None:
        table, rules = view.table, view.rules
        assert table.trick is not None
        self.view, self.table, self.rules, self.pack = view, table, rules, rules.pack
        self.seat, self.hand, self.proper = view.seat, rules.pack.sort(view.hand), rules.pack.sort(view.proper_cards)
        self.names, self.trick = names, rules.trick_word
        self.partner = rules.partner_of(view.seat)
        self.rivals = rules.opponents_of(view.seat)

        self.down = dict(table.trick.plays)
        self.led = suit_led(table)
        self.winner = table.trick.winner
        self.best = None if self.winner is None else self.down[self.winner]
        self.to_come = rules.clockwise_from(view.seat)[1 : rules.players - len(self.down)]
        self.rivals_to_come = tuple(seat for seat in self.to_come if seat != self.partner)
        self.contenders = self.to_come if self.winner is None else (self.winner, *self.to_come)  # for this trick
        self.winners = tuple(card for card in self.proper if self._would_be_winning(table.trick, card))
        self.losers = tuple(card for card in self.proper if card not in self.winners)

        self.unseen = Unseen(view)
        self._out, self.shown_out = self.unseen.cards, self.unseen.voids
        self.trumps, self.trumps_out = self.held(SPADES), self.out(SPADES)

        self.tricks_left = len(view.hand)
        self.needs = still_needs(table, view.side)
        self.made = table.contract(view.side) > 0 and not self.needs
        self.is_set = self.needs > self.tricks_left and self.counts_for_the_bid
        self.short = 0 < self.needs <= self.tricks_left and self.counts_for_the_bid
        lacking = {side: still_needs(table, side) for side in rules.sides if side != view.side}
        self.settable = {side: lack for side, lack in lacking.items() if 0 < lack <= self.tricks_left}
        self.spare = self.tricks_left - self.needs - sum(self.settable.values())  # tricks that nobody needs

    def _would_be_winning(self, trick: Trick, card: Card) -> bool:
        return trick_holding(self.pack, trick, (*trick.cards, card)).winner == self.seat

    @property
    def counts_for_the_bid(self) -> bool:
        return self.rules.failed_nil_helps or not self.table.is_nil(self.seat)

    def on_nil(self, seat: Seat | None) -> bool:
        """Whether this seat has a nil that still stands."""
        return seat is not None and self.table.is_nil(seat) and not self.table.taken[seat]

    @property
    def a_nil_stands(self) -> bool:
        return any(map(self.on_nil, self.rules.seats))

    @property
    def rival_nils(self) -> tuple[Seat, ...]:
        return tuple(filter(self.on_nil, self.rivals))

    @property
    def partner_is_winning(self) -> bool:
        return self.partner is not None and self.winner == self.partner

    def is_void(self, seat: Seat | None, suit: Suit) -> bool:
        return (seat, suit) in self.shown_out

    def may_trump(self, seat: Seat | None, suit: Suit) -> bool:
        """Whether a seat has shown out of a side suit, and may still hold a spade."""
        return suit != SPADES and self.is_void(seat, suit) and bool(self.trumps_out) and not self.is_void(seat, SPADES)

    def trumper(self, suit: Suit) -> Seat | None:
        """An opponent still to play who may trump this suit, and would want to."""
        return next((s for s in self.rivals_to_come if self.may_trump(s, suit) and not self.on_nil(s)), None)

    @property
    def rivals_may_trump(self) -> bool:
        """Whether any opponent may still hold a spade."""
        return bool(self.trumps_out) and not all(self.is_void(seat, SPADES) for seat in self.rivals)

    def may_follow(self, suit: Suit) -> tuple[Seat, ...]:
        """Those still to play who have not shown out of a suit."""
        return tuple(seat for seat in self.to_come if not self.is_void(seat, suit))

    def is_short(self, suit: Suit) -> bool:
        """Whether there are too few cards out for all of those to follow."""
        return len(self.out(suit)) < len(self.may_follow(suit))

    def comes_again(self, suit: Suit, rounds: int = 1) -> bool:
        """Whether somebody will have the suit left to lead, after following to so many rounds of it."""
        holders = sum(not self.is_void(seat, suit) for seat in self.rules.seats if seat != self.seat)
        return len(self.out(suit)) > rounds * holders

    @property
    def will_trump_something(self) -> bool:
        """Whether this hand is short in a side suit that others can still lead."""
        return any(len(self.held(suit)) < 3 and self.comes_again(suit, len(self.held(suit))) for suit in SUITS[1:])

    def suit(self, card: Card) -> Suit:
        return self.pack.suit(card)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == SPADES

    def follows(self, card: Card) -> bool:
        return self.suit(card) == self.led

    def is_discard(self, card: Card) -> bool:
        return self.led is not None and not self.follows(card) and not self.is_trump(card)

    def is_ruff(self, card: Card) -> bool:
        return self.led is not None and not self.follows(card) and self.wins(card)

    def wins(self, card: Card) -> bool:
        """Whether the card would be on top once played."""
        return card in self.winners

    def held(self, suit: Suit) -> tuple[Card, ...]:
        """High to low, as are all the cards given here."""
        return self.pack.of_suit(self.hand, suit)

    def out(self, suit: Suit) -> tuple[Card, ...]:
        return self._out[suit]

    def mates(self, card: Card) -> tuple[Card, ...]:
        """The cards held in its suit, itself included."""
        return self.held(self.suit(card))

    def outranks(self, card: Card, other: Card) -> bool:
        return self.suit(card) == self.suit(other) and self.pack.strength(card) > self.pack.strength(other)

    def out_above(self, card: Card) -> tuple[Card, ...]:
        return tuple(other for other in self.out(self.suit(card)) if self.pack.place[other] > self.pack.place[card])

    def out_below(self, card: Card) -> tuple[Card, ...]:
        return tuple(other for other in self.out(self.suit(card)) if self.pack.place[other] < self.pack.place[card])

    def is_master(self, card: Card) -> bool:
        return not self.out_above(card)

    def is_high(self, card: Card) -> bool:
        """More of the cards still out in its suit are below it than above."""
        return len(self.out_below(card)) > len(self.out_above(card))

    def equal(self, card: Card, other: Card) -> bool:
        """Two cards of one suit with nothing that matters between them."""
        same_suit = self.suit(card) == self.suit(other)
        return same_suit and self.wins(card) == self.wins(other) and self.out_above(card) == self.out_above(other)

    def lowest(self, card: Card, among: Iterable[Card]) -> bool:
        """Whether no card of its suit among these is really lower."""
        return all(self.equal(card, other) for other in among if self.outranks(card, other))

    def highest(self, card: Card, among: Iterable[Card]) -> bool:
        return all(self.equal(card, other) for other in among if self.outranks(other, card))

    def is_cheap(self, card: Card) -> bool:
        """The lowest of its suit that may be played, or a small card with a better one kept."""
        return self.lowest(card, self.proper) or not (self.is_high(card) or self.highest(card, self.proper))

    def guarded_honour(self, suit: Suit) -> Card | None:
        """The top card held, where only one or two beat it and there are enough small ones to wait them out."""
        held = self.held(suit)
        if held and 0 < len(self.out_above(held[0])) < min(3, len(held)) and self.is_high(held[0]):
            return held[0]
        return None

    @property
    def sure_trumps(self) -> int:
        """The tricks that the spades in hand must take, however the rest lie."""
        stoppers, sure = list(self.trumps_out), 0
        if self.best and self.is_trump(self.best):
            stoppers = list(self.pack.sort([*stoppers, self.best]))
        for trump in self.trumps:
            if stoppers and self.outranks(stoppers[0], trump):
                stoppers.pop(0)
            else:
                sure += 1
        return sure

    @property
    def bid_in_doubt(self) -> bool:
        return self.short and self.needs > self.sure_trumps

    @property
    def can_gain_by_trumping(self) -> bool:
        """A spade that wins whenever it is played gains nothing by a void."""
        return self.sure_trumps < len(self.trumps)

    def keeping_low(self, card: Card) -> str:
        """A clause to say why a card is not the lowest of its suit."""
        lowest = self.mates(card)[-1]
        use = "to get under their nil with" if self.rival_nils else f"for a {self.trick} that you would rather lose"
        return "" if self.equal(card, lowest) else f", and keep {self.rank(lowest)} {use}"

    def name(self, card: Card) -> str:
        """A card as it is called in this trick: "the 9" in the suit led, and otherwise in full."""
        return in_trick(card, self.led)

    def rank(self, card: Card) -> str:
        """A card whose suit has just been named."""
        return in_trick(card, self.suit(card))

    def suit_name(self, card: Card) -> str:
        return SUIT_NAMES[self.suit(card)]

    def one_of(self, card: Card) -> str:
        """Such as "heart"."""
        return self.suit_name(card)[:-1]

    def who(self, seat: Seat) -> str:
        return name_of(self.view, self.names, seat)

    @property
    def spades(self) -> str:
        """Those in the hand: "spade" or "spades"."""
        return "spades" if self.trumps[1:] else "spade"

    @property
    def we_need(self) -> str:
        subject = "You still need" if self.partner is None else "Your side still needs"
        return f"{subject} {counted(self.needs, self.trick)}"

    @property
    def nil_must_break(self) -> str:
        return f"Your {self.spades} must break your nil in the end"

    @property
    def to_beat(self) -> str:
        """Such as "Otis’s queen"."""
        assert self.winner is not None and self.best is not None
        return f"{self.who(self.winner)}’s {self.name(self.best).removeprefix('the ')}"
