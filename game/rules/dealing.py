"""The actions that chance decides in a numbered game. Only here is the game's number used."""

from collections.abc import Container
from itertools import cycle

from game.rules.actions import Action, Cut, Deal, Draw, Gather, NextHand, Score, Stock
from game.rules.cards import JOKERS, RANKS, Card
from game.rules.options import Rules
from game.rules.seats import SEATS, SOUTH, Seat
from game.rules.shuffle import Chance
from game.rules.table import Phase, Table

MIDDLE_CUT = Cut(0).depth
DEALS_PER_SLIP = 30


def _draw_rank(card: Card) -> int:
    return len(RANKS) + JOKERS.index(card) if card in JOKERS else RANKS.index(card[1])


def _draw_high_card(rules: Rules, chance: Chance) -> Draw:
    drawn: list[tuple[Seat, Card]] = []
    seats = rules.seats
    deck: list[Card] = []
    while len(seats) > 1:
        deck = deck if len(deck) >= len(seats) else chance.shuffled(rules.pack.cards)
        turned = [(seat, deck.pop()) for seat in seats]
        drawn += turned
        top = max(_draw_rank(card) for _, card in turned)
        seats = tuple(seat for seat, card in turned if _draw_rank(card) == top)
    return Draw(seats[0], tuple(drawn))


def opening_cutter(rules: Rules, number: int) -> Seat | None:
    """Who cuts before cards are turned up for the first diamond."""
    return draw_for_dealer(rules, number).cutter


def draw_for_dealer(rules: Rules, number: int, cut: int = MIDDLE_CUT) -> Draw:
    chance = Chance(number, "draw")
    if rules.first_dealer == "high-card":
        return _draw_high_card(rules, chance)
    seat = rules.seats[chance.below(rules.players)]
    if rules.first_dealer == "random":
        return Draw(seat)
    deck = chance.shuffled(rules.pack.cards)
    deck = deck[cut - MIDDLE_CUT :] + deck[: cut - MIDDLE_CUT]
    first = next(index for index, card in enumerate(deck) if rules.pack.suit(card) == "D")
    turned = tuple(zip(cycle(rules.clockwise_from(rules.left_of(seat))), deck[: first + 1]))
    return Draw(turned[-1][0], turned, cutter=seat)


def shuffled_deck(rules: Rules, number: int, deal_number: int, cut: int | None = None) -> tuple[Card, ...]:
    # Merely rotating the deck would hand round the same four hands, and every fourth depth would change nothing.
    # So the depth picks the order of the deck, which nobody can tell from cutting an unseen one.
    return tuple(Chance(number, "deal", deal_number, cut or MIDDLE_CUT).shuffled(rules.pack.cards))


def deal_hands(
    rules: Rules, number: int, deal_number: int, dealer: Seat, cut: int | None = None
) -> tuple[tuple[Card, ...], ...]:
    """The hands by seat, dealt one card at a time from the dealer's left."""
    deck, order = shuffled_deck(rules, number, deal_number, cut), rules.clockwise_from(rules.left_of(dealer))
    hands = {seat: deck[index :: rules.players] for index, seat in enumerate(order)}
    return tuple(rules.pack.sort(hands.get(seat, ())) for seat in SEATS)


def next_deal(table: Table, number: int, humans: Container[Seat] = (SOUTH,)) -> Deal | Stock:
    """The deal that the table is waiting for, with any slip by a computer dealer."""
    rules = table.rules
    if rules.has_stock:
        return Stock(shuffled_deck(rules, number, table.deal_number, table.cut))
    hands = list(deal_hands(rules, number, table.deal_number, table.dealer, table.cut))
    chance = Chance(number, "slip", table.deal_number)
    if not rules.misdeals or table.dealer in humans or chance.below(DEALS_PER_SLIP):
        return Deal(tuple(hands))
    seat = rules.seats[chance.below(rules.players)]
    card = hands[seat][chance.below(rules.hand_size)]
    if chance.below(3):
        return Deal(tuple(hands), flipped=card)
    hands[seat] = tuple(each for each in hands[seat] if each != card)
    hands[rules.left_of(seat)] += (card,)
    return Deal(tuple(hands))


def referee_notices_gesture(number: int, actions_so_far: int) -> bool:
    return Chance(number, "gesture", actions_so_far).below(2) == 0


def routine_action(table: Table, number: int, humans: Container[Seat] = (SOUTH,)) -> Action | None:
    """The next action when it takes no judgement; None when a player must decide, or the game is over."""
    match table.phase:
        case Phase.DRAW:
            return draw_for_dealer(table.rules, number)
        case Phase.CUT:
            return Cut(table.actors[0])
        case Phase.DEAL:
            return next_deal(table, number, humans)
        case Phase.GATHER:
            return Gather()
        case Phase.SCORE:
            return Score()
        case Phase.HAND_OVER:
            return NextHand()
    return None
