"""Playing cards: which are proper, who is winning, and gathering the trick."""

from dataclasses import replace

from game.rules import bits
from game.rules.bidding import expect
from game.rules.cards import CLUBS, SUIT_NAMES, SUITS, Card, Pack, Suit, card_name
from game.rules.results import Trick
from game.rules.seats import Seat, put
from game.rules.table import Phase, Table


def suit_led(table: Table) -> Suit | None:
    return table.trick.suit(table.rules.pack) if table.trick else None


def _opens_with(table: Table, first_lead: str) -> bool:
    return table.rules.first_lead == first_lead and not table.tricks


def _must_lead_lowest_club(table: Table) -> bool:
    return _opens_with(table, "lowest-club") and suit_led(table) is None


def _spades_barred(table: Table) -> bool:
    return _opens_with(table, "all-low-clubs") or not (table.tricks or table.rules.trump_first_trick)


def proper_cards(table: Table, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    pack = table.rules.pack
    if _must_lead_lowest_club(table):
        return tuple(card for card in hand if card == pack.lowest_club)
    if _opens_with(table, "all-low-clubs") and (clubs := pack.of_suit(hand, CLUBS)):
        return (min(clubs, key=pack.strength),)
    if led := suit_led(table):
        mask = bits.proper(pack.mask(hand), SUITS.index(led), True)
    else:
        mask = bits.proper(pack.mask(hand), bits.NO_SUIT, table.rules.lead_spades == "anytime" or table.spades_broken)
    if _spades_barred(table):
        mask = mask & ~bits.TRUMPS or mask
    return tuple(card for card in hand if mask >> pack.place[card] & 1)


def objection(table: Table, hand: tuple[Card, ...], card: Card) -> str | None:
    """Why a card in the hand is improper, or None."""
    pack, led = table.rules.pack, suit_led(table)
    if card in proper_cards(table, hand):
        return None
    if _must_lead_lowest_club(table):
        return f"the {card_name(pack.lowest_club)} must be led first"
    if _opens_with(table, "all-low-clubs") and pack.of_suit(hand, CLUBS):
        return f"everyone plays their lowest club to the first {table.rules.trick_word}"
    if led and pack.of_suit(hand, led):
        return f"{SUIT_NAMES[led]} were led, and you must follow suit"
    if _spades_barred(table):
        return f"spades cannot be played on the first {table.rules.trick_word}"
    return "spades cannot be led until one has been played"


def may_renege(table: Table) -> bool:
    return table.rules.reneges and suit_led(table) is not None and not table.must_follow


def renege_cards(table: Table, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    """The improper cards that can be played all the same: those that would be proper without the suit led."""
    others = tuple(card for card in hand if table.rules.pack.suit(card) != suit_led(table))
    return proper_cards(table, others) if may_renege(table) and len(others) < len(hand) else ()


def first_leader(table: Table, hands: tuple[tuple[Card, ...], ...]) -> Seat:
    rules = table.rules
    order = rules.clockwise_from(rules.left_of(table.dealer))

    def number(seat: Seat) -> int:
        bid = table.bid_of(seat) or table.team_bid(rules.side_of(seat))
        return bid.tricks if bid else 0

    match rules.first_lead:
        case "lowest-club":
            return next(seat for seat in order if rules.pack.lowest_club in hands[seat])
        case "high-bidder":
            return max(order, key=number)
        case "dealer":
            return table.dealer
    return order[0]


def _winner(pack: Pack, trick: Trick) -> Seat | None:
    plays = trick.plays
    if trick.all_clubs:
        plays = tuple(play for play in plays if pack.suit(play[1]) == CLUBS) or plays[:1]
    if not plays:
        return None
    winner, best = plays[0]
    for seat, card in plays[1:]:
        if bits.beats(pack.place[card], pack.place[best]):
            winner, best = seat, card
    return winner


def trick_holding(pack: Pack, trick: Trick, cards: tuple[Card, ...]) -> Trick:
    """The same trick with other cards in it, and whoever is then winning."""
    winner = _winner(pack, Trick(trick.leader, cards, None, trick.seats, trick.all_clubs))
    return Trick(trick.leader, cards, winner, trick.seats, trick.all_clubs)


def with_trick(table: Table, leader: Seat, cards: tuple[Card, ...] = (), must_follow: bool = False) -> Table:
    """The table with these cards on it."""
    rules = table.rules
    empty = Trick(leader, seats=rules.seats, all_clubs=_opens_with(table, "all-low-clubs"))
    still_to_play = rules.clockwise_from(leader)[len(cards) :]
    return replace(
        table,
        trick=trick_holding(rules.pack, empty, cards),
        phase=Phase.PLAY if still_to_play else Phase.GATHER,
        actors=still_to_play[:1],
        must_follow=must_follow,
    )


def with_card(table: Table, card: Card) -> Table:
    assert table.trick is not None
    return with_trick(table, table.trick.leader, (*table.trick.cards, card))


def gathered(table: Table) -> Table:
    expect(table, None, Phase.GATHER)
    assert table.trick is not None and table.trick.winner is not None
    winner = table.trick.winner
    table = replace(table, tricks=(*table.tricks, table.trick), taken=put(table.taken, winner, table.taken[winner] + 1))
    if len(table.tricks) == table.rules.hand_size:
        return replace(table, trick=None, phase=Phase.SCORE, actors=())
    return with_trick(table, winner)
