"""Choosing a card without a search."""

from game.ai.cards.certainty import counted_out
from game.ai.cards.habits import habitual_cards, required_cards
from game.ai.cards.temperament import liked_cards
from game.ai.encoding import position_of, with_equals
from game.ai.kernel.heuristic_policy import heuristic_card
from game.ai.kernel.masks import first, places_in, run_of, top
from game.ai.kernel.position import Position
from game.ai.kernel.signals import signal_card
from game.ai.kernel.winning_tricks import wants_tricks
from game.ai.levels import Player
from game.ai.reading.conventions import agreed_bits, signalled_voids
from game.ai.reading.table_talk import suit_asked_for, told_cards
from game.ai.score.goals import position_for
from game.rules.bits import suit_mask
from game.rules.cards import SUITS, Card
from game.rules.state import View


def requested_cards(view: View, at: Position, choices: int) -> int:
    """The choices, narrowed to the suit that partner has asked to have led."""
    asked = suit_asked_for(view, at.partner()) if at.partners and at.down == 0 else None
    return choices if asked is None else choices & suit_mask(asked) or choices


def as_told(view: View, at: Position, player: Player) -> Position:
    """The position with the voids that were spoken of or signalled taken as true."""
    at, told = at.copy(), told_cards(view)
    for seat in view.rules.seats:
        for suit in range(4):
            if run_of(told.denied[seat], suit) and not run_of(told.seen[seat], suit):
                at.voids |= 1 << 4 * seat + suit
    for signal in signalled_voids(view, player.conventions):
        at.voids |= 1 << 4 * signal.seat + SUITS.index(signal.suit)
    return at


def _act_on_talk(view: View, at: Position, hand: int, choices: int) -> int:
    """The choices, narrowed by the top cards and voids that others are said to hold."""
    if not at.partners or at.clean or not wants_tricks(at, hand):
        return choices
    told, partner = told_cards(view), at.partner()

    def has_top(seat: int, suit: int) -> bool:
        return bool(run_of(told.seen[seat] | told.claimed[seat], suit) >> top(run_of(at.live, suit)) & 1)

    if at.down == 0:
        held = [suit for suit in (1, 2, 3, 0) if run_of(choices, suit)]
        for suit in held:
            if has_top(partner, suit) or (suit and run_of(told.denied[partner], suit)):
                return 1 << first(choices & suit_mask(suit))
        for seat in view.rules.opponents_of(view.seat):
            for suit in held:
                if has_top(seat, suit) or suit == suit_asked_for(view, seat):
                    choices = choices & ~suit_mask(suit) or choices
    elif at.down == 1 and has_top(partner, at.led):
        return 1 << first(choices) if run_of(choices, at.led) else choices & ~at.winners(choices) or choices
    return choices


def signalling_cards(at: Position, hand: int, choices: int, agreed: int) -> int:
    """The choices that keep the conventions. A side that is not after tricks may still lead low from honours."""
    if not at.down and (at.clean or not wants_tricks(at, hand)):
        return choices
    for suit in range(4):
        signal = signal_card(at, hand, suit, agreed)
        if signal >= 0 and choices >> signal & 1:
            choices = choices & ~suit_mask(suit) | with_equals(at, hand, choices, 1 << signal)
    return choices


def readable_card(view: View, at: Position, place: int, agreed: int) -> Card:
    """Of a card and its equals, the one that tells partner most: the signal, the top of a lead, or else the lowest."""
    pack = view.rules.pack
    hand = pack.mask(view.hand)
    equals = places_in(with_equals(at, hand, pack.mask(view.proper_cards), 1 << place))
    signal = signal_card(at, hand, place >> 4, agreed)
    if signal in equals:
        return pack.card_at[signal]
    heads_the_suit = equals[-1] & 15 == top(run_of(hand, place >> 4))
    return pack.card_at[equals[-1] if not at.down and heads_the_suit and not at.is_clean(at.turn) else equals[0]]


def medium_card(view: View, player: Player) -> Card:
    at, hand = position_for(view), view.rules.pack.mask(view.hand)
    agreed = agreed_bits(view.rules, player.conventions)
    choices = requested_cards(view, at, counted_out(view, at))
    at = as_told(view, at, player)
    choices = required_cards(at, hand, _act_on_talk(view, at, hand, choices))
    choices = liked_cards(at, hand, signalling_cards(at, hand, choices, agreed), player.style)
    choices = habitual_cards(at, hand, choices)
    return readable_card(view, at, heuristic_card(at, hand, choices), agreed)


def easy_card(view: View, player: Player) -> Card:
    """Easy remembers the last trick and some of the rest, and minds neither voids, bags nor the other side's nil."""
    table, pack, at = view.table, view.rules.pack, position_of(view)
    hand, chance = pack.mask(view.hand), player.chance(view, "memory")
    for trick in table.tricks[:-1]:
        at.live |= pack.mask(card for card in trick.cards if chance.below(3))
    at.voids = at.form.voids
    if at.need(view.seat) > -2:
        at.goals.bag_shy = 0
    at.clean &= sum(1 << seat for seat in view.rules.seats_of(view.side))
    choices = liked_cards(at, hand, requested_cards(view, at, pack.mask(view.proper_cards)), player.style)
    winning = at.winners(choices) if at.down and not at.is_last() and not at.clean and not at.minds_bags() else 0
    if run_of(winning, max(at.led, 0)) and not at.partner_is_winning() and not chance.below(2):
        return pack.cards_in(winning)[0]  # a beginner goes up with the highest, whoever is still to play
    at = as_told(view, at, Player())
    place = heuristic_card(at, hand, _act_on_talk(view, at, hand, choices))
    # It sends the signals that partner has asked for, though it reads none.
    signal = signal_card(at, hand, place >> 4, agreed_bits(view.rules, player.conventions))
    return pack.card_at[signal if signal >= 0 and choices >> signal & 1 else place]
