"""Playing cards: which are proper, who is winning, and gathering the trick."""

from dataclasses import replace

from game.rules import bits
from game.rules.bidding import expect
from game.rules.cards import SUIT_NAMES, Card, Pack, Suit, card_name
from game.rules.results import Trick
from game.rules.seats import SEATS, Seat, left_of, put
from game.rules.table import Phase, Table


def suit_led(table: Table) -> Suit | None:
    return table.rules.pack.suit(table.trick.cards[0]) if table.trick and table.trick.cards else None


def _must_lead_lowest_club(table: Table) -> bool:
    return table.rules.first_lead == "lowest-club" and not table.tricks and suit_led(table) is None


def proper_cards(table: Table, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    pack = table.rules.pack
    if _must_lead_lowest_club(table):
        return tuple(card for card in hand if card == pack.lowest_club)
    if table.trick and table.trick.cards:
        mask = bits.proper(pack.mask(hand), pack.place[table.trick.cards[0]] >> 4, True)
    else:
        mask = bits.proper(pack.mask(hand), bits.NO_SUIT, table.rules.lead_spades == "anytime" or table.spades_broken)
    return tuple(card for card in hand if mask >> pack.place[card] & 1)


def objection(table: Table, hand: tuple[Card, ...], card: Card) -> str | None:
    """Why a card in the hand is improper, or None."""
    if card in proper_cards(table, hand):
        return None
    if led := suit_led(table):
        return f"{SUIT_NAMES[led]} were led, and you must follow suit"
    if _must_lead_lowest_club(table):
        return f"the {card_name(table.rules.pack.lowest_club)} must be led first"
    return "spades cannot be led until one has been played"


def may_renege(table: Table) -> bool:
    return table.rules.reneges and suit_led(table) is not None and not table.must_follow


def first_leader(table: Table, hands: tuple[tuple[Card, ...], ...]) -> Seat:
    if table.rules.first_lead == "lowest-club":
        return next(seat for seat in SEATS if table.rules.pack.lowest_club in hands[seat])
    return left_of(table.dealer)


def trick_of(pack: Pack, leader: Seat, cards: tuple[Card, ...]) -> Trick:
    best = 0
    for index in range(1, len(cards)):
        if bits.beats(pack.place[cards[index]], pack.place[cards[best]]):
            best = index
    return Trick(leader, cards, (leader + best) % 4 if cards else None)


def with_trick(table: Table, leader: Seat, cards: tuple[Card, ...] = (), must_follow: bool = False) -> Table:
    """The table with these cards on it."""
    full = len(cards) == 4
    return replace(
        table,
        trick=trick_of(table.rules.pack, leader, cards),
        phase=Phase.GATHER if full else Phase.PLAY,
        actors=() if full else ((leader + len(cards)) % 4,),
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
    if len(table.tricks) == 13:
        return replace(table, trick=None, phase=Phase.SCORE, actors=())
    return with_trick(table, winner)
