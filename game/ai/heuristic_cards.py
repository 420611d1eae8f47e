"""Choosing a card without a search."""

from game.ai.encoding import position_of
from game.ai.kernel.heuristic_policy import heuristic_card, wants_tricks
from game.ai.kernel.masks import first, run_of, top
from game.ai.kernel.position import Position
from game.ai.levels import Player
from game.ai.table_talk import suit_asked_for, told_cards
from game.rules.bits import suit_mask
from game.rules.cards import Card
from game.rules.seats import SEATS, left_of, opposite
from game.rules.state import View


def requested_cards(view: View, at: Position) -> int:
    """The proper cards, narrowed to the suit that partner asked to have led."""
    choices = view.rules.pack.mask(view.proper_cards)
    asked = suit_asked_for(view, opposite(view.seat)) if at.down == 0 else None
    return choices if asked is None else choices & suit_mask(asked) or choices


def _act_on_talk(view: View, at: Position, hand: int, choices: int) -> int:
    """Take in the voids spoken of, and narrow the choices by the top cards that others are known to hold."""
    told, partner = told_cards(view), opposite(view.seat)
    for seat in SEATS:
        for suit in range(4):
            if run_of(told.denied[seat], suit) and not run_of(told.seen[seat], suit):
                at.voids |= 1 << 4 * seat + suit
    if not view.rules.partners or at.clean or not wants_tricks(at, hand):
        return choices

    def has_top(seat: int, suit: int) -> bool:
        return bool(run_of(told.seen[seat] | told.claimed[seat], suit) >> top(run_of(at.live, suit)) & 1)

    if at.down == 0:
        held = [suit for suit in (1, 2, 3, 0) if run_of(choices, suit)]
        for suit in held:
            if has_top(partner, suit) or (suit and run_of(told.denied[partner], suit)):
                return 1 << first(choices & suit_mask(suit))
        for seat in (left_of(view.seat), left_of(partner)):
            for suit in held:
                if has_top(seat, suit) or suit == suit_asked_for(view, seat):
                    choices = choices & ~suit_mask(suit) or choices
    elif at.down == 1 and has_top(partner, at.led):
        return 1 << first(choices) if run_of(choices, at.led) else choices & ~at.winners(choices) or choices
    return choices


def heuristic_place(view: View, at: Position, choices: int) -> int:
    hand, at = view.rules.pack.mask(view.hand), at.copy()
    return heuristic_card(at, hand, _act_on_talk(view, at, hand, choices))


def medium_card(view: View) -> Card:
    """Medium's card."""
    at = position_of(view.table)
    return view.rules.pack.card_at[heuristic_place(view, at, requested_cards(view, at))]


def easy_card(view: View, player: Player) -> Card:
    """Easy remembers the last trick and some of the rest, and minds neither voids, bags nor the other side's nil."""
    table, pack, at = view.table, view.rules.pack, position_of(view.table)
    chance = player.chance(view, "memory")
    for trick in table.tricks[:-1]:
        at.live |= pack.mask(card for card in trick.cards if chance.below(3))
    at.voids = 0
    if at.need(view.seat) > -2:
        at.goals.bag_shy = 0
    at.clean &= sum(1 << seat for seat in view.rules.seats_of(view.side))
    choices = requested_cards(view, at)
    winning = at.winners(choices) if at.down in (1, 2) and not at.clean and not at.minds_bags() else 0
    if run_of(winning, max(at.led, 0)) and at.winner != opposite(view.seat) and not chance.below(2):
        return pack.cards_in(winning)[0]  # a beginner goes up with the highest, whoever is still to play
    return pack.card_at[heuristic_place(view, at, choices)]
