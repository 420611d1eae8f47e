"""A partnership's conventions: sending a signal, reading one from the table, and knowing one that was acted on."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.ai.encoding import opening, position_of, replayed
from game.ai.kernel.masks import run_of, top
from game.ai.kernel.packing import place_at, strength_of, suit_of
from game.ai.kernel.position import Position
from game.ai.kernel.signals import HIGH_LOW, SEQUENCE_LEADS, SEQUENCES_IN_SPADES, signal_card
from game.ai.tendencies import STRANGERS, USUAL, Knowledge
from game.rules.actions import Action, Bid, PlaceBid, Play
from game.rules.cards import SPADES, SUITS, Suit
from game.rules.options import Rules
from game.rules.seats import Seat
from game.rules.state import View
from game.rules.table import Table

BIG_FIVE = Bid(5)
OUT_OF_THE_SUIT = ("doubleton", "ace-king-alone")  # the meanings that promise a void


@dataclass(frozen=True)
class Signal:
    convention: str
    meaning: str  # doubleton, length, king-lead, queen-lead, ace-king-alone or top-trump
    seat: Seat
    suit: Suit
    index: int  # among the hand's plays; -1 for a bid


def agreed_bits(rules: Rules, conventions: Collection[str]) -> int:
    """The conventions of card play, as the kernel takes them."""
    agreed = HIGH_LOW if "high-low" in conventions else 0
    if "sequence-leads" in conventions:
        agreed |= SEQUENCE_LEADS | (SEQUENCES_IN_SPADES if top_trumps(rules) == rules.pack.mask(("SA", "SK")) else 0)
    return agreed


def top_trumps(rules: Rules) -> int:
    """The two, of which a big five promises one."""
    return 3 << top(rules.pack.mask(rules.pack.cards)) - 1


def five_is_a_signal(table: Table, seat: Seat, conventions: Collection[str]) -> bool:
    """Whether this seat bids a number of its own choosing, and before its partner."""
    partner = table.rules.partner_of(seat)
    first = next((bidder for bidder, _ in table.bids if bidder in (seat, partner)), seat)
    return "big-five" in conventions and table.rules.bidding == "individual" and partner is not None and first == seat


def _card_signal(at: Position, hand: int, place: int, agreed: int, index: int) -> Signal | None:
    """What the card at `place` says, played from this hand."""
    suit = suit_of(place)
    if signal_card(at, hand, suit, agreed) != place:
        return None
    if at.down:
        meaning = "doubleton" if strength_of(place) == top(run_of(hand, suit)) else "length"
    else:
        meaning = ("ace-king-alone", "king-lead", "queen-lead")[top(run_of(at.pack, suit)) - strength_of(place)]
    return Signal("high-low" if at.down else "sequence-leads", meaning, int(at.turn), SUITS[suit], index)


def signal_given(view: View, action: Action, conventions: Collection[str]) -> Signal | None:
    """The signal that a bid or a card sends, if it is true of the hand."""
    table, pack = view.table, view.rules.pack
    hand = pack.mask(view.hand)
    if isinstance(action, Play):
        agreed = agreed_bits(view.rules, conventions)
        return _card_signal(position_of(view), hand, pack.place[action.card], agreed, len(table.plays))
    promises = action == PlaceBid(view.seat, BIG_FIVE) and five_is_a_signal(table, view.seat, conventions)
    return (
        Signal("big-five", "top-trump", view.seat, SPADES, -1) if promises and hand & top_trumps(view.rules) else None
    )


def _cards_read(table: Table, seat: Seat, agreed: int) -> Iterator[Signal]:
    """A card is read by asking what it would say, played from the smallest holding that fits what has been seen."""
    at = opening(table)
    first_cards: dict[int, tuple[Position, int] | None] = {}  # by suit, until a second card has followed
    for index, place in enumerate(replayed(table, at)):
        if at.turn != seat:
            continue
        suit, signal = suit_of(place), None
        if suit not in first_cards:
            first_cards[suit] = (at.copy(), place)
            if not at.down and at.opener(suit) < 0 and strength_of(place) < top(run_of(at.pack, suit)):
                signal = _card_signal(at, 3 << place >> 1, place, agreed, index)
        elif first := first_cards[suit]:
            signal = _card_signal(first[0], 1 << first[1] | 1 << place, first[1], agreed, index)
            signal = signal if signal and signal.meaning in OUT_OF_THE_SUIT else None
            first_cards[suit] = None
        if signal:
            yield signal


def signals_read(table: Table, seat: Seat, conventions: Collection[str]) -> list[Signal]:
    """What a seat has signalled so far, as anyone at the table who knows its conventions would take it."""
    signals = []
    if table.bid_of(seat) == BIG_FIVE and five_is_a_signal(table, seat, conventions):
        signals.append(Signal("big-five", "top-trump", seat, SPADES, -1))
    if agreed := agreed_bits(table.rules, conventions):
        signals += _cards_read(table, seat, agreed)
    return signals


def signalled_voids(view: View, conventions: Collection[str], knows: Knowledge = STRANGERS) -> list[Signal]:
    """Partner's signals of being out of a suit, but for any that a later card has belied, or that mean nothing."""
    table, partner = view.table, view.rules.partner_of(view.seat)
    if partner is None or knows[partner].signals < USUAL.signals:
        return []

    def stands(signal: Signal) -> bool:
        since = table.plays[signal.index + 1 :]
        return all(seat != partner or view.rules.pack.suit(card) != signal.suit for seat, card in since)

    signals = signals_read(table, partner, conventions)
    return [signal for signal in signals if signal.meaning in OUT_OF_THE_SUIT and stands(signal)]


def signal_answered(view: View, action: Action, conventions: Collection[str]) -> Signal | None:
    """Partner's signal that this bid or card acts on: a nil on a big five, or a lead for a ruff or to an honour."""
    table, pack, partner = view.table, view.rules.pack, view.rules.partner_of(view.seat)
    signals = signals_read(table, partner, conventions) if partner is not None else []
    if isinstance(action, PlaceBid) and action.bid.is_nil and signals:
        return signals[0]
    if not isinstance(action, Play) or (at := position_of(view)).down or partner is None:
        return None
    suit, unseen = SUITS.index(pack.suit(action.card)), at.live & ~pack.mask(view.hand)
    if at.is_void(partner, suit):
        return None  # showing out has said more than any signal
    if suit and run_of(unseen, 0) and not at.is_void(partner, 0):
        for signal in signalled_voids(view, conventions):
            if signal.suit == SUITS[suit]:
                return signal
    ace = 1 << place_at(suit, top(run_of(at.pack, suit)))
    promised = {"king-lead": ace | ace >> 2, "queen-lead": ace >> 3}
    best_left = 1 << place_at(suit, top(run_of(at.live, suit)))
    return next(
        (each for each in signals if each.suit == SUITS[suit] and promised.get(each.meaning, 0) & best_left & unseen),
        None,
    )
