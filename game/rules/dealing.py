"""The actions that chance decides in a numbered game. Only here is the game's number used."""

from collections.abc import Container

from game.rules.actions import Action, Cut, Deal, Draw, Gather, NextHand, Score
from game.rules.cards import JOKERS, RANKS, Card, Pack
from game.rules.options import Rules
from game.rules.seats import SEATS, SOUTH, Seat, left_of
from game.rules.shuffle import Chance
from game.rules.table import Phase, Table

MIDDLE_CUT = Cut(0).depth
DEALS_PER_SLIP = 30


def _draw_rank(card: Card) -> int:
    return len(RANKS) + JOKERS.index(card) if card in JOKERS else RANKS.index(card[1])


def _draw_high_card(pack: Pack, chance: Chance) -> Draw:
    drawn: list[tuple[Seat, Card]] = []
    seats: tuple[Seat, ...] = SEATS
    deck: list[Card] = []
    while len(seats) > 1:
        deck = deck if len(deck) >= len(seats) else chance.shuffled(pack.cards)
        turned = [(seat, deck.pop()) for seat in seats]
        drawn += turned
        top = max(_draw_rank(card) for _, card in turned)
        seats = tuple(seat for seat, card in turned if _draw_rank(card) == top)
    return Draw(seats[0], tuple(drawn))


def draw_for_dealer(rules: Rules, number: int) -> Draw:
    chance = Chance(number, "draw")
    if rules.first_dealer == "high-card":
        return _draw_high_card(rules.pack, chance)
    seat = chance.below(4)
    if rules.first_dealer == "random":
        return Draw(seat)
    deck = chance.shuffled(rules.pack.cards)
    first = next(index for index, card in enumerate(deck) if rules.pack.suit(card) == "D")
    turned = tuple(((seat + 1 + index) % 4, deck[index]) for index in range(first + 1))
    return Draw(turned[-1][0], turned, cutter=seat)


def deal_hands(
    rules: Rules, number: int, deal_number: int, dealer: Seat, cut: int | None = None
) -> tuple[tuple[Card, ...], ...]:
    """Four hands by seat, dealt one card at a time from the dealer's left."""
    # Merely rotating the deck would hand round the same four hands, and every fourth depth would change nothing.
    # So the depth picks the order of the deck, which nobody can tell from cutting an unseen one.
    deck = Chance(number, "deal", deal_number, cut or MIDDLE_CUT).shuffled(rules.pack.cards)
    return tuple(rules.pack.sort(deck[(seat - dealer - 1) % 4 :: 4]) for seat in SEATS)


def next_deal(table: Table, number: int, humans: Container[Seat] = (SOUTH,)) -> Deal:
    """The deal that the table is waiting for, with any slip by a computer dealer."""
    hands = list(deal_hands(table.rules, number, table.deal_number, table.dealer, table.cut))
    chance = Chance(number, "slip", table.deal_number)
    if not table.rules.misdeals or table.dealer in humans or chance.below(DEALS_PER_SLIP):
        return Deal(tuple(hands))
    seat, index = chance.below(4), chance.below(13)
    card = hands[seat][index]
    if chance.below(3):
        return Deal(tuple(hands), flipped=card)
    hands[seat] = tuple(each for each in hands[seat] if each != card)
    hands[left_of(seat)] += (card,)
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
